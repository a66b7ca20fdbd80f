"""The main job, on all three platforms."""

import io
import re

from PIL import Image

from tests.data import EXAMPLE
from tests.harness.stage import PRACTICE


async def test_a_group_plays_a_whole_game_and_reads_its_leaderboard(stage):
    room, ann, bob = stage.group(), stage.user("ann"), stage.user("bob")
    seen = await room.say(ann, "/newgame sum10")
    assert "multiple of 10" in seen.text
    assert "cells in order (A1 is top left" in seen.text
    assert Image.open(io.BytesIO(seen.pictures[0])).width == 720

    seen = await room.play_out(ann, bob)
    game = await room.game()
    first, second = game.state.standings
    winner = game.players[first.player].name
    assert len(game.state.owners) == 36
    assert f"{winner} wins" in seen.text
    assert "Par (best found)" in seen.text
    assert "Play again" in seen.labels

    table = (await room.say(ann, "/leaderboard")).text
    assert f"1. {winner}: {first.score.cells} cells, {first.score.points} points" in table
    assert f"{second.score.cells} cells, {second.score.points} points" in table
    assert f"1. {winner}: 1 win" in (await room.say(ann, "/leaderboard wins")).text

    await room.tap(bob, "Play again")
    assert (await room.game()).live
    assert "already running" in (await room.tap(ann, "Play again")).text


async def test_a_moves_answer_names_shape_arithmetic_and_points_with_a_new_picture(stage):
    room, ann = stage.group(), stage.user("ann")
    empty = (await room.say(ann, PRACTICE)).pictures[0]
    seen = await room.say(ann, "f1, f2, f3, f4")
    assert "F1 F2 F3 F4, straight line, 4+8+7+1 = 20, +10" in seen.text
    assert seen.pictures[0] != empty


async def test_refusals_teach(stage):
    room, ann, bob = stage.group(), stage.user("ann"), stage.user("bob")
    await room.say(ann, PRACTICE)
    for cells, lesson in [
        ("A1 B2 C3", "a good line, but this mode takes exactly four cells"),
        ("A1 B2 C3 D4", "8+9+2+9 = 28, not a multiple of 10"),
        ("/move F1 F3 F2 F4", "in this order: F1 F2 F3 F4"),
        ("A1 B2 Z9", "Z9 is not on the board"),
        ("/move A1 B2 banana", "“banana” is not a cell"),
        ("а1 б2 г3 д4", "Latin letters"),
    ]:
        assert lesson in (await room.say(ann, cells)).text
    assert not (await room.game()).moves
    await room.say(ann, "F1 F2 F3 F4")
    assert "taken, by ann" in (await room.say(bob, "F4 F3 F2 F1")).text


async def test_talk_gets_silence(stage):
    room, ann = stage.group(), stage.user("ann")
    await room.say(ann, PRACTICE)
    for talk in ("hello", "see you at B2", "is A1 B2 C3 any good?", "q1 q2 q3", "5k 10k 15k"):
        assert not await room.say(ann, talk)


async def test_a_game_goes_on_after_a_restart(stage):
    room, ann = stage.group(), stage.user("ann")
    await room.say(ann, PRACTICE)
    await room.say(ann, "F1 F2 F3 F4")
    await stage.restart()
    assert "8/34" in (await room.say(ann, "A2 A3 B3 B2")).text
    assert str((await room.game()).board) == EXAMPLE


async def test_a_private_chat_plays_too(stage):
    ann = stage.user("ann")
    room = stage.private(ann)
    await room.say(ann, "/newgame twins 4")
    result = (await room.play_out(ann)).text
    assert result.splitlines()[1].startswith(f"Points: {(await room.game()).state.points}. Par")
    assert "The board is complete" in result
    assert not re.search(r"\bwins?\b", result)


async def test_a_new_game_over_moves_asks_first(stage):
    room, ann, bob = stage.group(), stage.user("ann"), stage.user("bob")
    await room.say(ann, "/newgame")
    await room.say(ann, await room.good_move())
    old = await room.game()
    assert "can be ended by an admin" in (await room.say(bob, "/newgame twins")).text
    assert "End it and start a new one?" in (await room.say(ann, "/newgame twins 5")).text
    await room.tap(ann, "Keep playing")
    assert (await room.game()).id == old.id
    await room.say(ann, "/newgame twins 5")
    await room.tap(ann, "End it and start")
    new = await room.game()
    assert (new.mode, new.board.size, new.live) == ("twins", 5, True)
    assert "ann: 4 cells" in (await room.say(ann, "/leaderboard")).text


async def test_who_may_stop(stage):
    room, ann, bob, cy = stage.group(), *map(stage.user, ("ann", "bob", "cy"))

    async def stops(user):
        await room.say(user, "/stop")
        return (await room.game()).over

    async def game_where_bob_scored():
        await room.say(ann, PRACTICE)
        await room.say(bob, "F1 F2 F3 F4")

    await room.say(ann, PRACTICE)
    await room.say(ann, "F1 F2 F3 F4")
    assert not await stops(bob)
    assert await stops(ann)

    await game_where_bob_scored()
    assert not await stops(ann)
    await stage.advance(299)
    assert not await stops(cy)
    await stage.advance(1)
    assert await stops(cy)

    await game_where_bob_scored()
    room.admins.add(cy)
    assert await stops(cy)
    assert len((await room.game()).state.owners) == 4


async def test_the_board_again_and_as_text(stage):
    room, ann = stage.group(), stage.user("ann")
    assert "/newgame" in (await room.say(ann, "/board")).text
    await room.say(ann, PRACTICE)
    await room.say(ann, "F1 F2 F3 F4")
    assert (await room.say(ann, "/board")).pictures
    seen = await room.say(ann, "/board text")
    assert "2  3  9  8  3  2 [8]" in seen.text
    assert not seen.pictures


async def test_rules_help_start_and_stats(stage):
    room, ann = stage.group(), stage.user("ann")
    rules = await room.say(ann, "/rules")
    assert "MVB Number Labyrinth" in rules.text
    assert rules.pictures
    assert "/leaderboard" in (await room.say(ann, "/help")).text
    assert "Learn in a minute" in (await room.say(ann, "/start")).labels
    await room.say(ann, "/newgame")
    await room.say(ann, await room.good_move())
    stats = (await room.say(ann, "/stats")).text
    shape = (await room.game()).moves[0].shape
    for figure in (
        "Games: 1, wins: 0",
        "Cells: 4, points: 10",
        "Best move: +10",
        f"found: {shape}",
    ):
        assert figure in stats
