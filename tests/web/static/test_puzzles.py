"""A puzzle and a rush, on a phone."""

import re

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
    await ann.from_home("Puzzles")
    await ann.sees("#page[data-page=puzzles]", "Your level: 1 of 30")
    await ann.follow("Solve a puzzle")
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
    await ann.from_home("Puzzles")
    await ann.follow("Solve a puzzle")
    await ann.sees(".task", "in 3 moves")
    await solve(server, ann, well=False)
    await ann.sees("#guide", "could no longer be reached")
    cells = "cells => cells.map(cell => cell.dataset.cell).join(' ')"
    marked = await ann["#stage [data-marked]"].evaluate_all(cells)
    await ann.sees("#guide", f"{marked} could no longer")
    assert marked and not await ann.is_cut("#commentary")
    assert not await ann.barriers()


async def test_a_rush_runs_out_of_time(server, ann):
    await ann.from_home("Puzzles")
    await ann.follow("Start a rush")
    await expect(ann["#scores .clock"]).to_have_text(re.compile(r"2:\d\d"))
    await solve(server, ann)
    await ann.sees("#notice", "Solved!")
    await ann.sees("#summary", "level 2")
    assert await ann.fits_the_window()
    server.clock.ahead += SECONDS
    await ann.sees("#guide", "Solved: 1. A new personal best")
    await ann.press("Week’s best")
    await ann.sees(".standings", "1 puzzle")


async def test_a_rush_is_ended_after_its_first_puzzle_and_is_one_step_back(server, ann):
    await ann.from_home("Puzzles")
    await ann.follow("Start a rush")
    await ann.sees("#summary", "level 1")
    await solve(server, ann)
    await ann.sees("#summary", "level 2")
    await ann.press("End the rush")
    await ann.press("End the rush", "#sheet")
    await ann.sees("#guide", "Solved: 1.")
    await ann.page.go_back()  # each puzzle took the last one's place in the history
    await ann.is_at("puzzles")


async def miss_one_in_a_rush(server, page):
    """The first puzzles may have no wrong move, so some are solved on the way."""
    game = await page.do("rush", "own")
    while not game["puzzle"]["rush"]["misses"]:
        cells = await move_on_page(server, game["id"], well=False)
        game = await page.do("move", "own", cells=cells)
    return await page.do("stop", "own")


async def test_a_retry_and_the_puzzle_that_it_paused_each_keep_their_own_result(server, ann):
    page = await server.player("ann")
    await put_on_level(server.database, page.id, 12)
    puzzle = await page.do("puzzle", "own")
    await miss_one_in_a_rush(server, page)
    await ann.from_home("Puzzles")
    await ann.follow("Retry missed")
    await ann.press("Give up")
    await expect(ann["#guide .result"]).to_be_visible()
    [given_up] = [each["game"] for each in ann.sent if each["type"] == "stop"]
    assert ann.address == f"game/{given_up}" != f"game/{puzzle['id']}"

    await ann.from_home("Puzzles")
    await ann.follow("Back to your puzzle")
    await ann.is_at(f"game/{puzzle['id']}")
    await ann.sees(".task", "in 3 moves")
    await ann.tap(await move_on_page(server, puzzle["id"], well=False))
    await ann.sees("#guide", "could no longer be reached")
