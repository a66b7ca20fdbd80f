"""An admin bars a player from a group's games."""

from hashlib import sha256

import pytest

from bot.chat.adapter import Adapter
from bot.chat.events import Event, Trigger
from bot.storage.db import backup
from bot.storage.db.database import Database
from bot.storage.db.location import Location
from tests.chat.commands.test_leaderboard import credit
from tests.harness.on_console import ConsoleStage
from tests.harness.racing import good_move, start
from tests.harness.steps import leaders, score, score_alone
from tests.storage.contents import sql

TOLD = "An admin has barred you"


async def group(stage):
    room, (ann, bob) = stage.group(), map(stage.user, ("ann", "bob"))
    room.admins.add(ann)
    await room.say(ann, "/newgame 6")
    await score(room, bob)
    return room, ann, bob


async def can_move(room, user):
    before = len((await room.game()).moves)
    await room.say(user, f"/move {await room.good_move()}")
    return len((await room.game()).moves) > before


async def test_a_removed_player_is_barred_by_a_button_and_told_once(stage):
    room, ann, bob = await group(stage)
    await room.say(ann, "/settings remove bob confirm")
    assert "bob is barred" in (await room.tap(ann, "Bar them too")).text
    assert TOLD in (await room.say(bob, f"/move {await room.good_move()}")).text
    for words in ("/newgame", "/race", "/duel", "/daily", "/hint", "/stop", "/settings unbar bob"):
        await room.say(bob, words)
        await room.say(bob, await room.good_move())
    assert not await can_move(room, bob)
    if stage.name != "console":  # which has nobody to hide an answer from
        assert sum(TOLD in each.text for each in room.visible(ann)) == 1
    assert "bob can play here again" in (await room.say(ann, "/settings unbar bob")).text
    assert await can_move(room, bob)


async def test_buttons_do_nothing_and_other_chats_stay_open(stage):
    room, ann, bob = await group(stage)
    await room.say(ann, "/settings bar bob")
    await room.say(ann, "/race")
    assert TOLD in (await room.tap(bob, data="join")).text
    assert "keyed hash" in (await room.say(bob, "/privacy")).text
    for elsewhere in (stage.private(bob), stage.group()):
        await elsewhere.say(bob, "/newgame")
        assert await can_move(elsewhere, bob)


async def test_the_longest_list_fits_a_message(chat_app):
    room, ann, _ = await group(chat_app)
    for number in range(13):
        await credit(room, f"p{number}", cells=1)
    await room.say(ann, "/settings bar bob")
    await room.say(ann, "/settings")
    labels = (await room.tap(ann, "Bar a player")).labels
    assert {"p0", "p11", "Lift a bar"} <= set(labels)
    assert "p11 is barred" in (await room.tap(ann, "p11")).text


async def test_it_resigns_a_duel_unrated(on_both_databases):
    room, ann, bob = await group(on_both_databases)
    await room.say(bob, "/duel")
    await room.say(ann, "/accept")
    await room.say(bob, "/pass")
    assert "ann wins" in (await room.say(ann, "/settings bar bob")).text
    assert await leaders(room, ann, "duels", "duels") == {}
    assert list(await leaders(room, ann)) == ["bob"]


async def test_it_ends_a_challenge_a_lobby_and_a_race(console):
    room, ann, bob = await group(console)
    cy, dee = console.user("cy"), console.user("dee")
    await room.say(cy, "/duel")
    await room.say(cy, "/race")
    await room.say(ann, "/settings bar cy")
    assert "No such challenge" in (await room.say(ann, "/accept")).text
    await start(room, ann, bob, dee)
    for racer in (bob, dee):
        await room.say(racer, await good_move(room, racer))
    await room.say(ann, "/settings bar bob")
    await room.wait(ann, 30)
    assert set(await leaders(room, ann, "races", "races")) == {"ann", "dee"}


async def test_private_dailies_do_not_count_in_the_group_meanwhile(on_both_databases):
    room, ann, bob = await group(on_both_databases)
    await room.say(ann, "/settings bar bob")
    alone = on_both_databases.private(bob)
    await alone.say(bob, "/daily")
    await score_alone(alone, bob)
    await alone.say(bob, "/finish")
    for words, is_listed in (("/rules", False), ("/settings unbar bob", True)):
        await room.say(ann, words)
        for table in ("daily", "season"):
            assert ("bob" in await leaders(room, ann, table, "user")) == is_listed


async def test_it_outlasts_forgetme_as_a_keyed_hash_alone(on_both_databases):
    stage = on_both_databases
    room, ann, bob = await group(stage)
    await room.say(ann, "/settings bar bob")
    await room.say(bob, "/forgetme")
    assert "are gone" in (await room.tap(bob, data="forgetme")).text
    [(digest, player)] = await sql(stage.database.location, "SELECT digest, player_id FROM bars")
    assert player is None
    assert digest != sha256(f"console {room.user_id(bob)}".encode()).hexdigest()
    await stage.private(bob).say(bob, "/newgame")
    assert "Barred: 1 forgotten" in (await room.say(ann, "/settings bar")).text
    assert not await can_move(room, bob)
    assert "Barred: bob." in (await room.say(ann, "/settings bar")).text

    await room.say(bob, "/forgetme confirm")
    await room.tap(ann, "Lift a bar")
    await room.tap(ann, "All who were forgotten")
    assert await can_move(room, bob)


async def test_it_outlasts_a_backup(console, tmp_path):
    room, ann, bob = await group(console)
    await room.say(ann, "/settings bar bob")
    await room.say(bob, "/forgetme confirm")
    file, restored = tmp_path / "backup.db", Location.of_file(tmp_path / "restored.db")
    await backup.back_up(console.database.location, file, overwrite=False, progress=float)
    await backup.restore(file, restored, overwrite=False, progress=float)
    async with Database.open(restored) as database, ConsoleStage(database) as stage:
        room.stage = stage
        assert TOLD in (await room.say(bob, "/newgame")).text


async def test_it_follows_a_group_to_its_new_id(on_both_databases):
    stage = on_both_databases
    old, ann, bob = await group(stage)
    new, cy = stage.group(), stage.user("cy")
    new.admins.add(ann)
    for user in (bob, cy):
        await new.say(user, "/rules")
        await new.say(ann, f"/settings bar {new.user_id(user)}")
    await old.say(stage.user("dee"), "/rules")
    for name in ("bob", "dee"):
        await old.say(ann, f"/settings bar {name}")
    await stage.service.handle(Adapter(), Event(old.place, Trigger.REKEYED, new.place.chat))
    assert "Barred: bob, cy, dee." in (await new.say(ann, "/settings bar")).text


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("bar", "Nobody is barred"),
        ("unbar", "Nobody is barred"),
        ("bar ann", "cannot bar yourself"),
        ("bar zed", "Nobody called “zed”"),
        ("unbar bob", "bob is not barred"),
        ("bar cy", "Whom shall I bar"),
        ("ban @bob", "bob is barred"),
        ("забанить Cy Young", "Cy Young is barred"),
    ],
)
async def test_the_words(console, words, said):
    room, ann, _ = await group(console)
    await room.say(console.user("Cy Young"), "/rules")
    assert said in (await room.say(ann, f"/settings {words}")).text


async def test_only_admins_bar_and_a_barred_admin_keeps_the_settings(console):
    room, ann, bob = await group(console)
    assert "Only admins" in (await room.say(bob, "/settings bar ann")).text
    room.admins.add(bob)
    await room.say(bob, "/settings bar ann")
    assert not await can_move(room, ann)
    await room.say(ann, "/settings unbar ann")
    assert await can_move(room, ann)
