"""A player is never left wondering what became of what they sent."""

import pytest

from bot.chat.reading.cells import Unreadable, might_be_move, read_plain
from bot.engine import parse_cells
from bot.locales.markup import quoted
from tests.harness.picking import tap_move
from tests.harness.stage import PRACTICE
from tests.harness.steps import DAY


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("F1 F2 F3 F4 maybe", Unreadable("word", "maybe")),
        ("F1 F2 F3 FF4", Unreadable("word", "ff4")),
        ("G7 G8 G9 G10", parse_cells("G7 G8 G9 G10")),
        ("e2 e4", parse_cells("E2 E4")),
    ],
)
def test_a_near_miss_is_answered_only_if_it_is_said_to_the_bot(text, read):
    assert read_plain(text, 6, addressed=True) == read
    assert read_plain(text, 6) is None


def test_talk_that_is_two_cells_is_not_passed_on():
    assert not might_be_move("e2 e4")


@pytest.mark.parametrize("name", ["/stop", "evil.com", "@everyone", "✏️ Pen"])
def test_a_name_is_no_command_link_mention_or_prompt(name):
    assert name not in quoted(name)
    assert quoted(name).replace("\u2060", "") == name


async def test_a_move_for_the_shared_board_goes_past_a_tutorial(room, ann, bob):
    await room.say(bob, PRACTICE)
    assert "Tutorial 1/5 · ann" in (await room.say(ann, "/tutorial")).text
    assert "4/34" in (await room.say(ann, "F1 F2 F3 F4")).text
    assert "your tutorial’s board" in (await room.say(ann, "A1 B1 C1")).text
    assert "not your tutorial’s" in (await room.say(ann, "B2 C3 E5")).text
    assert "Tutorial 2/5" in (await room.say(ann, "A2 B2 C2 D2")).text


async def test_stop_ends_an_idle_tutorial_before_the_groups_game(console, room, ann, bob):
    await room.say(bob, PRACTICE)
    await room.say(ann, "/tutorial")
    await console.advance(301)
    await room.say(ann, "/stop")
    assert ((await room.game(ann)).over, (await room.game()).over) == (True, False)
    await room.say(ann, "/stop")
    assert (await room.game()).over


async def test_the_last_game_is_the_one_that_ended_last(console, ann):
    alone = console.private(ann)
    await alone.say(ann, "/newgame 4")
    await alone.say(ann, "/daily")
    await alone.say(ann, "/finish")
    await console.advance(1)
    await alone.play_out(ann)
    assert "Replay: " in (await alone.say(ann, "/replay")).text


async def test_digits_may_be_spaced_out(room, ann):
    await room.say(ann, "/newgame board=1 2 3 4/8 7 9 5/6 9 2 5/3 8 7 6 points")
    assert str((await room.game()).board) == "1234/8795/6925/3876"
    assert "4, 4, 4, 3" in (await room.say(ann, "/newgame board=1234 5678 9123 456")).text
    assert "8×8" in (await room.say(ann, "/newgame board 8x8")).text


async def test_settings_take_the_menus_own_words(room, admin):
    await room.say(admin, "/settings language ru")
    assert "Language: English" in (await room.say(admin, "/settings Язык english")).text


async def test_a_board_left_under_unheard_talk_comes_back_down(deaf_app):
    room, ann = deaf_app.group(), deaf_app.user("ann")
    board = (await room.say(ann, PRACTICE)).board
    await room.say(ann, "so, about lunch")
    await deaf_app.advance(301)
    await tap_move(room, ann, "F1 F2 F3 F4")
    newest = [message for message in room.visible(ann) if message.picture][-1]
    assert newest.id != board.id
    assert "4/34" in newest.text


async def test_an_older_private_board_gets_the_present_picture(discord_app):
    room, ann = discord_app.group(), discord_app.user("ann")
    old = (await room.say(ann, "/daily")).board
    new = (await room.say(ann, f"/move {await room.good_move(ann)}")).board
    assert (await room.tap(ann, "Play", on=old)).pictures == [new.picture]


async def test_a_reply_that_arrives_empty_is_explained_once(discord_app):
    room, ann = discord_app.group(), discord_app.user("ann")
    await room.say(ann, PRACTICE)
    (board,) = [message for message in room.visible(ann) if message.picture]
    said = await room.actor(ann).send(room.channel, "hello", reply_to=board.raw)
    said.content, said.reference.resolved = "", board.raw
    for _ in range(2):
        await discord_app.platform.on_message(said)
        await discord_app.settle()
    assert sum("ping off" in message.text for message in room.visible(ann)) == 1


async def test_a_stopped_tutorial_does_not_hide_the_daily_before_it(console, ann):
    room = console.private(ann)
    await room.say(ann, "/daily")
    await room.say(ann, await room.good_move(ann))
    for text in ("/tutorial", "/stop"):
        await room.say(ann, text)
    assert "This attempt is paused" in (await room.say(ann, "/board")).text
    assert room.output["game"]["kind"] == "daily"
    await console.advance(DAY)
    assert "Replay: 1 move" in (await room.say(ann, "/replay")).text
    assert "paused" not in (await room.say(ann, "/board")).text
    assert room.output["game"]["over"]
