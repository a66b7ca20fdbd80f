"""Choosing a progression's step on the page, and playing by it."""

from playwright.async_api import expect

from bot.engine import Board, Mode, cell_names, legal_groups
from tests.web.static.visitor import in_browser

pytestmark = in_browser


async def test_a_step_is_chosen_for_a_progression_alone(server, visit):
    ann = await visit()
    await ann.enter(server.url, "Ann")
    await ann.from_more("Other board")
    steps = ann["#sheet fieldset"].filter(has_text="Any")
    await expect(steps).to_be_hidden()
    await ann.choose("Progression")
    await steps.get_by_label("0").check()
    await ann.sees("#sheet", "equal digits in a line: 4 4 4")
    await ann["#sheet"].get_by_label("12").check()  # so that other steps lie on the board too
    await ann.press("Start", "#sheet")
    await ann.sees("#guide", "equal digits in a line: 4 4 4")

    board = Board.parse("/".join(await ann.rows()))
    line = min(legal_groups(board, Mode.PROGRESSION, 1), key=len)
    await ann.tap(cell_names(map(board.cell, line)).split())
    await ann.sees("#tally", "(step 1, not 0)")
    await ann.press("Play")
    await ann.sees("#notice", "takes only step 0")

    await ann.from_more("Other board")
    await ann.choose("Twins")
    await ann.press("Start", "#sheet")
    await ann.sees("#guide", "twin")
