"""Par, /replay, /solve and /share."""

import io
import re

from PIL import Image

from tests.data import EXAMPLE
from tests.harness.stage import PRACTICE, QuickSearches
from tests.harness.steps import score


async def test_a_finished_game_has_par_and_both_animations(stage):
    def frames(seen):
        return Image.open(io.BytesIO(seen.pictures[0])).n_frames

    room, ann = stage.group(), stage.user("ann")
    await room.say(ann, "/newgame 4")
    result = (await room.play_out(ann)).text
    points, par, percent = map(int, re.search(r"Points: (\d+)\D+(\d+)\D+(\d+)%", result).groups())
    game = await room.game()
    assert (points, percent) == (game.state.points, 100 * points // par)
    assert frames(await room.say(ann, "/replay")) > len(game.moves)
    seen = await room.say(ann, "/solve")
    assert f"Points: {par}," in seen.text
    assert frames(seen) > 1


async def test_the_solvers_game_can_be_played_for_par(room, ann):
    await room.say(ann, PRACTICE)
    await room.say(ann, "/stop")
    await room.say(ann, "/solve")
    moves = room.output["solution"]
    await room.say(ann, PRACTICE)
    for cells in moves:
        seen = await room.say(ann, cells)
    assert "complete" in seen.text
    assert "100% of par" in seen.text


async def test_par_is_found_once_for_each_board_and_mode(console, room, ann, monkeypatch):
    asked, solve = [], QuickSearches.solve

    async def counted(self, board, mode, step):
        asked.append(mode)
        return await solve(self, board, mode, step)

    monkeypatch.setattr(QuickSearches, "solve", counted)
    for mode in ("sum10", "twins", "sum10"):
        room = console.group()
        await room.say(ann, f"/newgame {mode} board={EXAMPLE}")
        await score(room, ann)
        assert "of par" in (await room.say(ann, "/stop")).text
    assert asked == ["sum10", "twins"]


async def test_nothing_is_given_away_before_the_end(room, ann):
    for command in ("/replay", "/solve", "/share"):
        assert "No game has been played" in (await room.say(ann, command)).text
    await room.say(ann, "/newgame")
    assert "no moves to replay" in (await room.say(ann, "/replay")).text
    game = await room.game()
    for name in ("solve", "share"):
        assert "still running" in (await room.say(ann, f"/{name}")).text
        assert "still running" in (await room.forge(ann, f"{name} {game.id}")).text


async def test_an_old_boards_buttons_are_about_that_board(room, ann):
    await room.say(ann, PRACTICE)
    await room.say(ann, "/stop")
    await room.say(ann, f"/history {(await room.game()).id}")
    await room.say(ann, "/newgame")
    assert EXAMPLE in (await room.tap(ann, "Share")).text


async def test_the_shared_lines_open_the_same_board_elsewhere(stage):
    room, ann = stage.group(), stage.user("ann")
    await room.say(ann, "/newgame progression points 4")
    await room.say(ann, "/stop")
    game = await room.game()
    lines = re.findall("^/newgame .*", (await room.say(ann, "/share")).text, re.MULTILINE)
    assert len(lines) == 2
    for line in lines:
        other = stage.group()
        await other.say(ann, line)
        copy = await other.game()
        assert (copy.board, copy.mode, copy.goal) == (game.board, game.mode, game.goal)
        assert not copy.ranked
