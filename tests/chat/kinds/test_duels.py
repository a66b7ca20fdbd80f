"""Playing a duel: turns, the clock, the bot and the ratings."""

import re

import pytest

from bot.engine import Level
from bot.play.kinds import duel
from bot.storage.kind_data import TURN_SECONDS
from tests.harness.stage import QuickSearches
from tests.harness.steps import leaders, score


async def begin(room, opener, rival, size=6):
    await room.say(opener, f"/duel {size}")
    await room.say(rival, "/accept")


async def test_turns_go_one_then_two_each_and_points_decide(stage):
    room, ann, bob = stage.group(), stage.user("ann"), stage.user("bob")
    await begin(room, ann, bob, 5)
    assert "It is ann’s turn" in (await room.say(bob, await room.good_move())).text
    assert "bob to move, twice" in (await score(room, ann)).text
    seen = await room.play_out(ann, bob, bob, ann)
    game = await room.game()
    first, second = game.state.standings
    assert first.score.points > second.score.points
    winner = game.players[first.player].name
    assert f"{winner} wins the duel" in seen.text
    assert f"1. {winner}: 1" in (await room.say(ann, "/leaderboard duels")).text
    assert "No ranked cells" in (await room.say(ann, "/leaderboard")).text


async def test_the_clock_survives_a_restart_and_two_timeouts_in_a_row_lose(stage):
    room, ann, bob = stage.group(), stage.user("ann"), stage.user("bob")
    await begin(room, ann, bob)
    await stage.advance(60)
    await score(room, ann)
    await stage.advance(45)
    await room.say(bob, "A1 A2 F6")  # a mistake buys no time
    await stage.restart()
    assert "ran out of time" not in (await room.wait(ann, 44)).text
    seen = await room.wait(ann, 1)
    assert "bob ran out of time" in seen.text
    assert "ann to move, twice" in seen.text
    warning = "bob missed a turn. Another timeout in a row loses"
    assert warning in seen.text
    assert warning in (await score(room, ann, ann)).text
    result = (await room.wait(ann, 90)).text
    assert "ann wins the duel" in result
    assert "Ratings: ann 1138, bob 927." in result


@pytest.mark.parametrize("passes", [False, True])
async def test_the_clock_decides_nothing_if_nobody_moves(console, room, ann, bob, passes):
    await begin(room, ann, bob)
    await console.advance(90)
    await (room.say(bob, "/pass") if passes else console.advance(90))
    result = (await room.wait(ann, 90)).text
    assert "Nobody made a move, so the duel has no winner and is not rated" in result
    assert list((await room.game()).ending.places.values()) == [1, 1]
    assert not await leaders(room, ann, "duels", "rating")


async def test_a_move_between_timeouts_saves_the_player(console, room, ann, bob):
    await begin(room, ann, bob)
    await console.advance(90)
    assert "missed a turn" not in (await score(room, bob, bob, ann)).text
    assert "bob to move" in (await room.wait(ann, 90)).text


async def test_a_pass_by_each_ends_it(stage):
    room, ann, bob = stage.group(), stage.user("ann"), stage.user("bob")
    await begin(room, ann, bob)
    await score(room, ann)
    assert "It is bob’s turn" in (await room.tap(ann, "Pass")).text
    assert "ann to move, twice" in (await room.tap_and_confirm(bob, "Pass")).text
    assert "Both sides passed. 🏆 ann wins the duel" in (await room.say(ann, "/pass")).text
    assert "ran out of time" not in (await room.wait(ann, 90)).text


async def test_resigning_loses_whatever_the_score_and_a_rematch_swaps_the_opener(stage):
    room, ann, bob, cy = stage.group(), *map(stage.user, ("ann", "bob", "cy"))
    await begin(room, ann, bob)
    await score(room, ann)
    assert "between ann and bob" in (await room.tap(cy, "Resign")).text
    result = (await room.tap_and_confirm(ann, "Resign")).text
    assert "ann resigned. 🏆 bob wins the duel" in result
    assert re.findall(r"^(\d)\. \S+ (\w+):", result, re.MULTILINE) == [("1", "bob"), ("2", "ann")]
    assert "between ann and bob" in (await room.tap(cy, "Rematch")).text
    assert "ann challenges bob" in (await room.tap(ann, "Rematch")).text
    assert "bob to move." in (await room.tap(bob, "Accept")).text


async def test_both_asking_for_a_rematch_starts_it(room, ann, bob):
    await begin(room, ann, bob)
    await room.say(ann, "/resign")
    await room.tap(bob, "Rematch")
    assert "bob to move." in (await room.say(ann, "/duel rematch")).text


async def test_there_are_no_hints_and_no_undo(room, ann, bob):
    await begin(room, ann, bob)
    await score(room, ann)
    for command in ("/hint", "/undo"):
        assert "no hints and no undo" in (await room.say(ann, command)).text
    assert "still running" in (await room.say(ann, "/solve")).text


async def test_resign_is_not_under_play(telegram):
    room, ann = telegram.group(), telegram.user("ann")
    labels = (await room.say(ann, "/duel bot 4")).labels
    assert labels[-6:] == ["↩ Back", "✖ Clear", "✔ Play", "Pass", "Resign", "Rules"]


async def test_ratings_belong_to_the_group(console, room, ann, bob, admin):
    await begin(room, ann, bob)
    await room.say(ann, "/pass")
    result = (await room.say(bob, "/pass")).text
    assert "draw. With cells left, it is not rated" in result
    assert "If your rival passes" not in result
    assert not await leaders(room, ann, "duels", "rating")  # or both would rise for nothing

    await begin(room, ann, bob)
    await room.say(ann, "/resign")
    rated = await leaders(room, ann, "duels", "rating")
    assert rated["bob"] > 1000 > rated["ann"]
    assert f"Duel rating: {rated['bob']}, after 1 duel" in (await room.say(bob, "/stats")).text
    assert not await leaders(console.group(), ann, "duels")

    await begin(room, ann, bob)
    assert "not rated" in (await room.say(admin, "/stop")).text
    await console.advance(TURN_SECONDS)
    assert await leaders(room, ann, "duels", "rating") == rated
    await room.say(admin, "/settings reset confirm")
    assert not await leaders(room, ann, "duels")


@pytest.mark.parametrize("level", Level)
async def test_the_bot_plays_a_whole_unrated_duel(room, ann, level):
    assert f"{level} bot" in (await room.say(ann, f"/duel bot {level} 5")).text
    assert "Ratings" not in (await room.play_out(ann)).text
    game = await room.game()
    assert game.state.complete
    assert [game.players[move.player_id].is_bot for move in game.moves[:5]] == [0, 1, 1, 0, 0]
    assert not await leaders(room, ann, "duels")
    assert not await leaders(room, ann)


async def test_the_bot_answers_in_private_and_opens_the_rematch(stage):
    ann = stage.user("ann")
    room = stage.private(ann)
    await room.say(ann, "/duel bot easy")
    assert "ann to move, twice" in (await score(room, ann)).text
    assert "Bot wins the duel" in (await room.say(ann, "/resign")).text
    assert "ann to move, twice" in (await room.tap(ann, "Rematch")).text
    game = await room.game()
    assert (game.data.bot_level, len(game.moves)) == ("easy", 1)


async def test_a_finished_duel_keeps_its_own_ratings(room, ann, bob):
    await begin(room, ann, bob)
    first = await room.say(ann, "/resign")
    assert "Ratings: ann 927, bob 1138." in first.text
    old = await room.game()
    for _ in range(2):
        await begin(room, ann, bob)
        await room.say(bob, "/resign")
    assert (await leaders(room, ann, "duels", "rating"))["ann"] > 1000
    frame = await room.stage.service.frame(room.stage.console, room.place, old.id)
    assert "Ratings: ann 927, bob 1138." in frame.content.text

    await room.say(ann, "/forgetme confirm")
    frame = await room.stage.service.frame(room.stage.console, room.place, old.id)
    assert "Ratings: bob 1138." in frame.content.text


@pytest.mark.logs_errors
async def test_the_bot_loses_on_time_if_its_move_keeps_failing(stage, monkeypatch):
    async def fail(*_question):
        raise RuntimeError("no worker")

    room, ann = stage.group(), stage.user("ann")
    await room.say(ann, "/duel bot easy")
    monkeypatch.setattr(QuickSearches, "choose_move", fail)
    assert "Bot to move" in (await score(room, ann)).text
    for seconds in (5, 5, 5):
        await stage.advance(seconds)
    assert "Bot ran out of time" in (await room.wait(ann, 75)).text
    await score(room, ann, ann)
    assert "ann wins the duel" in (await room.wait(ann, 90)).text


@pytest.mark.logs_errors
async def test_a_clock_that_fails_is_never_set_aside(console, room, ann, bob, monkeypatch):
    await begin(room, ann, bob)
    with monkeypatch.context() as patch:
        patch.setattr(duel, "game_of_job", None)
        for seconds in (90, 5, 5, 5, 5):
            await console.advance(seconds)
    assert "ann ran out of time" in (await room.wait(ann, 5)).text
