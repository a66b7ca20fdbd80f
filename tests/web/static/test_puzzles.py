"""A puzzle and a rush, on a phone."""

from playwright.async_api import expect

from bot.play.rules.rush import SECONDS
from tests.harness.puzzling import move_on_page, put_on_level
from tests.storage.contents import sql
from tests.web.static.visitor import in_browser

pytestmark = in_browser


async def solve(server, visitor, *, well=True):
    [(game_id,)] = await sql(server.database.location, "SELECT max(id) FROM games")
    await visitor.tap(await move_on_page(server, game_id, well=well))


async def test_a_solve_and_then_giving_up(axe, server, ann):
    await ann.from_menu("Puzzles")
    await ann.sees("#sheet", "Your level: 1 of 30")
    await ann.press("Solve a puzzle", "#sheet")
    await ann.sees(".task", "in 1 move")
    assert not await ann.barriers()
    ring = "cell => getComputedStyle(cell).getPropertyValue('--seat-line')"
    assert await ann["#stage [data-given]"].first.evaluate(ring)  # for a move through used cells
    await solve(server, ann)
    await ann.sees("#guide", "Your level: 1 → 2")
    await ann.press("Next puzzle")
    await ann.press("Give up")
    await ann.press("Give up", "#sheet")
    await expect(ann["#stage [data-hint]"]).to_have_count(4)
    await ann.press("Show the way")
    await expect(ann["#stage [data-wanted]"]).to_have_count(0)


async def test_a_miss_marks_the_cells_that_it_names(axe, server, ann):
    [(player_id,)] = await sql(server.database.location, "SELECT max(id) FROM players")
    await put_on_level(server.database, player_id, 12)
    await ann.from_menu("Puzzles")
    await ann.press("Solve a puzzle", "#sheet")
    await ann.sees(".task", "in 3 moves")
    await solve(server, ann, well=False)
    await ann.sees("#guide", "could no longer be reached")
    cells = "cells => cells.map(cell => cell.dataset.cell).join(' ')"
    marked = await ann["#stage [data-marked]"].evaluate_all(cells)
    await ann.sees("#guide", f"{marked} could no longer")
    assert marked and not await ann.is_cut("#commentary")
    assert not await ann.barriers()


async def test_a_rush_runs_out_of_time(server, ann):
    await ann.from_menu("Puzzles")
    await ann.press("Start a rush", "#sheet")
    await ann.sees("#scores .clock", "2:5")
    await solve(server, ann)
    await ann.sees("#notice", "Solved!")
    await ann.sees("#summary", "level 2")
    assert await ann.fits_the_window()
    server.clock.ahead += SECONDS
    await ann.sees("#guide", "Solved: 1. A new personal best")
    await ann.press("Week’s best")
    await ann.sees(".standings", "1 puzzle")
