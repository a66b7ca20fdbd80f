"""/privacy and /forgetme."""

import sqlite3
from contextlib import closing

import pytest

from tests.harness.steps import leaders, score, score_alone


def stored_text(tmp_path):
    with closing(sqlite3.connect(tmp_path / "labyrinth.db")) as database:
        return "\n".join(database.iterdump())


async def test_privacy_says_what_is_kept_and_how_to_remove_it(room, ann):
    text = (await room.say(ann, "/privacy")).text
    for fact in ("id and display name", "username", "hour of your last", "/forgetme", "30 days"):
        assert fact in text
    assert "resigns any duel" in (await room.say(ann, "/forgetme")).text


async def test_forgetting_drops_the_challenges_to_any_form_of_the_name(
    console, room, ann, bob, tmp_path
):
    peter = console.user("Пётр")
    await room.say(ann, "/duel Петра")
    await room.say(bob, "/duel Пётр Ильич")
    await room.say(peter, "/forgetme confirm")
    assert "Петра" not in stored_text(tmp_path)
    assert "to move" in (await room.say(console.user("Пётр Ильич"), "/accept")).text


async def test_forgetting_asks_first_and_leaves_no_trace(stage, tmp_path):
    room, ann, zelda = stage.group(), stage.user("ann"), stage.user("zelda")
    alone = stage.private(zelda)
    await room.say(ann, "/newgame")
    await score(room, ann, zelda)
    await alone.say(zelda, "/daily")
    await score_alone(alone, zelda)
    await alone.say(zelda, "/forgetme")
    assert "zelda" in stored_text(tmp_path)
    assert "are gone" in (await alone.tap(zelda, "Forget me")).text
    assert "zelda" not in stored_text(tmp_path)
    assert "someone: 4 cells" in (await room.say(ann, "/board")).text
    assert "Cells: 0" in (await room.say(zelda, "/stats")).text


async def test_the_button_is_the_askers_alone(room, ann, bob):
    await room.say(ann, "/newgame")
    await score(room, ann, bob)
    await room.say(ann, "/forgetme")
    assert "for someone else" in (await room.tap(bob, "Forget me")).text
    assert set(await leaders(room, ann)) == {"ann", "bob"}


async def test_a_forgotten_leader_gets_no_win(room, ann, bob, admin):
    await room.say(ann, "/newgame 5")
    await score(room, ann, ann, ann, bob)
    await room.say(ann, "/forgetme confirm")
    assert "someone wins" in (await room.say(admin, "/stop")).text
    assert await leaders(room, bob, "wins", "wins") == {"bob": 0}


async def test_a_forgotten_player_has_resigned_and_gives_no_rematch(room, ann, bob):
    await room.say(ann, "/duel bob")
    await room.say(bob, "/accept")
    await score(room, ann)
    assert "ann wins the duel" in (await room.say(bob, "/forgetme confirm")).text
    assert await leaders(room, ann, "duels", "duels") == {"ann": 1}
    with pytest.raises(LookupError):
        await room.tap(ann, "Rematch")
    assert "no finished duel" in (await room.say(ann, "/duel rematch")).text


async def test_whoever_adds_or_removes_the_bot_is_not_stored(telegram, tmp_path):
    room, zelda = telegram.group(), telegram.user("zelda")
    room.chat.add_bot(zelda)
    await telegram.settle()
    room.chat.kick_bot(zelda)
    await telegram.settle()
    assert "zelda" not in stored_text(tmp_path)
