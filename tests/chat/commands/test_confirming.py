"""A tap that cannot be taken back is asked about first."""

import pytest

from bot.chat.commands.confirming import ANSWER_SECONDS
from tests.harness.steps import score_alone

ENDINGS = [
    ("/duel bot easy", "Resign"),
    ("/daily", "Finish"),
    ("/puzzle", "Give up"),
    ("/rush", "End the rush"),
]


async def latest(room, user):
    return await room.game(user) or await room.game()


@pytest.mark.parametrize(("command", "label"), ENDINGS)
async def test_one_tap_ends_nothing_and_yes_does(stage, command, label):
    ann = stage.user("ann")
    room = stage.private(ann)
    await room.say(ann, command)
    assert (await room.tap(ann, label)).labels == ["Yes", "No"]
    assert "Nothing has changed" in (await room.tap(ann, "No")).text
    assert (await latest(room, ann)).live
    await room.tap(ann, label)
    assert "Yes" not in (await room.tap(ann, "Yes")).labels
    assert (await latest(room, ann)).over


async def test_a_question_is_its_players_alone_and_does_not_last(room, ann, bob):
    await room.say(ann, "/puzzle")
    await room.tap(ann, "Give up")
    for label in ("Yes", "No"):
        assert "for someone else" in (await room.tap(bob, label)).text
    await room.wait(ann, ANSWER_SECONDS + 1)
    assert "too old" in (await room.tap(ann, "Yes")).text
    assert (await room.game(ann)).live


async def test_a_hidden_boards_result_takes_the_questions_place(discord_app):
    room, ann = discord_app.group(), discord_app.user("ann")
    await room.say(ann, "/daily")
    await score_alone(room, ann)
    [question] = await room.tap(ann, "Finish")
    [result] = await room.tap(ann, "Yes")
    assert (result.id, result.private, "Points: 10" in result.text) == (question.id, True, True)


async def test_a_button_that_would_end_a_rush_asks_first(console, ann):
    room = console.private(ann)
    await room.say(ann, "/start")
    await room.say(ann, "/rush")
    rush = await room.game(ann)
    assert "Rush" in (await room.forge(ann, "rush")).text
    for label in ("Learn in a minute", "Daily board", "Puzzle"):
        assert "would end the game that you are playing (Rush)" in (await room.tap(ann, label)).text
        assert (await room.game(ann)).id == rush.id
    assert "out of date" in (await room.forge(ann, "daily " + "x" * 50)).text
    await room.tap(ann, "Yes")
    assert room.output["game"]["kind"] == "puzzle"


@pytest.mark.parametrize("data", ["yes", "yes 1", "yes 1 x", "yes 1 9999999999 yes", "ask 1 x"])
async def test_a_broken_button_is_out_of_date(room, ann, data):
    await room.say(ann, "/newgame")
    assert "out of date" in (await room.forge(ann, data)).text
