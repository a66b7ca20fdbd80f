"""What people really type, from the reference data."""

import re

import pytest

from tests.data import read_lines
from tests.harness.stage import PRACTICE
from tests.harness.steps import leaders, score

# What the answer has to show for each `right`.
SHOWN = {
    "a 6×6 sum10 game": "Sum 10 6×6",
    "a twins game": "Twins 6×6",
    "an 8×8 game": "Sum 10 8×8",
    "this week's table": "Leaderboard · Week",
    "a duel with the medium bot": "medium.* to move",
    "a duel with the bot": "medium.* to move",
    "a challenge that anyone can accept": "challenges anyone",
    "the daily post is at 9:00": "Daily post: 9:00",
    "the daily post is off": "Daily post: off",
    "size 8": "Size: 8×8",
    "Russian": "Язык: Русский",
    "the dark theme": "Colours: dark",
    "Bob's record, not the asker's": "^Bob in this chat.*Cells: 4,",
    "the word is honoured or refused by name, never dropped": "“week”",
    "never starts today's attempt": "^No daily board was dealt on 2026-03-10",
    "does what was meant, or points to /help": "/help|Sum 10 6×6|^/tutorial – Learn",
    "the leaderboard, never a suggestion of /stop": "^Leaderboard",
}
ZONES = {"a central European zone": "Europe/Berlin"}


def cases(*kinds):
    chosen = [case for case in read_lines("asked") if case["kind"] in kinds]
    return pytest.mark.parametrize("case", chosen, ids=lambda case: case["text"])


@cases("move")
async def test_moves(room, admin, case):
    await room.say(admin, PRACTICE)
    seen = await room.say(admin, case["text"])
    if case["right"] == "is talk":
        assert not seen
    else:
        assert "plays " + " ".join(room.output["game"]["used"]) == case["right"]


@cases("words", "ignored", "silence")
async def test_commands(console, room, admin, case):
    if case["text"].startswith("/settings"):  # so that the defaults prove nothing
        await room.say(admin, "/settings daily 7")
        await room.say(admin, "/settings theme light")
    if case["text"].startswith("/stats"):
        await room.say(admin, "/newgame")
        await score(room, console.user("Bob"))
    where = console.private(admin) if case.get("private") else room
    seen = await where.say(admin, case["text"])
    assert re.search(SHOWN[case["right"]], seen.text, re.DOTALL), seen.text
    if case["text"].startswith("/daily"):
        assert not await where.game(admin)


@cases("name")
async def test_names(console, room, admin, bob, case):
    player = console.user(case["right"].removeprefix("finds the player called "))
    await room.say(admin, "/newgame")
    await score(room, player, bob)
    await room.say(admin, "/stop")
    assert player.name in (await room.say(admin, case["text"])).text
    if case["text"].startswith("/duel"):
        assert "That challenge is for" in (await room.say(bob, "/accept")).text
        assert "to move" in (await room.say(player, "/accept")).text
    else:
        await room.tap(admin, "Yes, wipe")
        assert list(await leaders(room, admin)) == ["bob"]


@cases("zone")
async def test_zones(room, admin, case):
    zone = ZONES.get(case["right"], case["right"].partition(",")[0])
    assert f"Time zone: {zone}\n" in (await room.say(admin, case["text"])).text


def test_no_kind_is_left_out():
    kinds = {case["kind"] for case in read_lines("asked")}
    assert kinds == {"move", "words", "ignored", "silence", "name", "zone"}


async def test_an_illegal_range_is_answered_only_if_it_is_said_to_the_bot(console, room, ann):
    assert not await room.say(ann, "F1-F4")
    alone = console.private(ann)
    for where in (room, alone):
        await where.say(ann, PRACTICE)
    assert not await room.say(ann, "A1,2,3,4")
    assert "A1 A2 A3 A4" in (await room.say(ann, "/move A1-A4")).text
    assert "A1 A2 A3 A4" in (await alone.say(ann, "A1-A4")).text


async def test_a_range_reaches_the_game_on_every_platform(stage):
    room, ann = stage.group(), stage.user("ann")
    await room.say(ann, PRACTICE)
    assert not await room.say(ann, "A1-A4")
    await room.say(ann, "F4–F1")
    assert len((await room.game()).moves) == 1


async def test_a_question_mark_makes_talk_of_a_range_but_not_of_cells(room, ann):
    await room.say(ann, PRACTICE)
    assert not await room.say(ann, "F1-F4?")
    await room.say(ann, "F1 F2 F3 F4?")
    assert len((await room.game()).moves) == 1
