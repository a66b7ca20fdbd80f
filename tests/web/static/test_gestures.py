"""Picking cells with real touch events, a mouse and the keyboard."""

import pytest
from playwright.async_api import expect

from bot.engine import Mode
from tests.web.static.visitor import (
    BOARD,
    COLUMN,
    DESKTOP,
    DIAGONAL,
    KNIGHT,
    SIDE,
    in_browser,
)

pytestmark = in_browser


async def test_a_drag_plays_by_side_diagonal_and_knights_steps(server, visit):
    ann = await visit(animated=True)
    await server.say("ann", "/newgame sum10 12")
    await ann.open(await server.link("ann"))
    # One event a step is a finger so quick that it is never seen between two cells.
    for step, events in ((KNIGHT, 4), (DIAGONAL, 2), (SIDE, 1)):
        line = (await ann.lines(step=step))[0]
        await ann.drag(line, events=events)
        await ann.sees_owner(line, "ann")
        assert ann.moves_sent[-1] == line
    assert await ann.fits_the_window()

    # A tap at a cell's edge that slips towards the next cell is still a tap.
    await ann.drag([(0.45, 0), (0.7, 0)])
    await expect(ann.picked).to_have_attribute("data-cell", "A1")
    assert len(ann.moves_sent) == 3


async def test_a_drag_shows_its_sum_unpicks_and_cancels(ann):
    await ann.hold(COLUMN)
    await expect(ann["#tally[data-fits]"]).to_have_text("4 + 8 + 7 + 1 = 20")
    await ann.slide(["F4", "F3", "F2"])
    await expect(ann["#tally:not([data-fits])"]).to_have_text("4 + 8 = 12")
    await ann.slide(["F2", (5, 7)])
    await ann.sees("#tally", "Let go to cancel")
    await ann.lift()
    await expect(ann.picked).to_have_count(0)

    # A second finger cancels too, and spreading the two zooms nothing.
    await ann.hold(COLUMN)
    await ann.touch("Start", *await ann.points(["F4", "E4"]))
    await ann.touch("Move", *await ann.points(["F1", "A6"]))
    await ann.lift()
    await expect(ann.picked).to_have_count(0)
    assert await ann.page.evaluate("[scrollY, visualViewport.scale]") == [0, 1]
    assert not ann.moves_sent

    await ann.drag(["A1", "B1", "C1", "D1"])
    await ann.sees("#notice", "8+9+8+8 = 33, not a multiple of 10")
    await expect(ann.used).to_have_count(0)

    # A thumb may sag at one cell, or keep to the edge of its column and overshoot.
    await ann.drag([(0, 1), (1, 1), (2, 1.42), (3, 1)])
    await ann.sees("#notice", "3+9+8+3 = 23")
    await ann.drag([(4.58, 0), (4.58, 4)])
    await ann.sees_owner(COLUMN, "ann")


async def test_taps_come_in_any_order(server, ann):
    await ann.tap(["F3", "A1", "F1", "A1", "F4"])
    await expect(ann.picked).to_have_count(3)
    await ann.tap(["F2"])
    await ann.sees_owner(COLUMN, "ann")

    await server.say("ann", "/stop")
    await server.say("ann", f"/newgame progression board={BOARD}")
    await ann.press("Shared game")
    await ann.sees("#summary", "Progression")
    await ann.tap(["C4", "E6", "A2"])
    await ann.sees("#tally", "1 → 3 → 5 (step 2)")
    assert len(ann.moves_sent) == 1
    await ann.press("Play")
    await ann.sees_owner(["A2", "C4", "E6"], "ann")


async def test_the_keyboard_alone_plays_and_so_does_a_mouse(server, visit):
    ann = await visit(DESKTOP)
    await server.say("ann", f"/newgame progression board={BOARD}")
    await ann.open(await server.link("ann"))
    keyboard = ann.page.keyboard
    for _ in range(20):
        if not await ann[".cell:focus"].count():
            await keyboard.press("Tab")
    await expect(ann[".cell:focus"]).to_have_accessible_name("A1, 8, free")
    leap = "ArrowRight ArrowRight ArrowDown ArrowDown Space"
    for key in f"Space Escape ArrowDown Space {leap} {leap} Enter".split():
        await keyboard.press(key)
    await expect(ann[".cell:focus"]).to_have_accessible_name("E6, 5, ann")
    await ann.sees("#announcements", "A2 C4 E6")

    # A button keeps the focus when a typed undo takes Undo from beside it.
    await ann["#controls"].get_by_role("button", name="New game").focus()
    await server.say("ann", "/undo")
    await expect(ann["#controls"]).not_to_contain_text("Undo")
    await expect(ann["#controls :focus"]).to_have_text("New game")

    line = (await ann.lines(Mode.PROGRESSION, SIDE))[0]
    first, *others = await ann.points(line)
    await ann.page.mouse.move(*first)
    await ann.page.mouse.down()
    for point in others:
        await ann.page.mouse.move(*point)
    await ann.page.mouse.up()
    await ann.sees_owner(line, "ann")


async def test_a_cancelled_drag_keeps_the_cells_that_were_tapped(ann):
    await ann.tap(COLUMN[:2])
    await ann.drag(["A5", "A6", (0, 7)])
    await ann.hold(["A1", "B1"])
    await ann.touch("Cancel")
    await ann.tap(COLUMN[2:])
    await ann.sees_owner(COLUMN, "ann")
    assert ann.moves_sent == [COLUMN]


@pytest.mark.parametrize(
    ("board", "is_dragged"),
    [("8767/9391/9252/5232", False), ("2452/2476/8231/1141", True)],
)
async def test_a_hint_shows_a_drag_only_where_one_would_be_taken(server, visit, board, is_dragged):
    """Each board has one line: of knight's steps, or of touching cells."""
    await server.say("ann", f"/newgame twins board={board}")
    ann = await visit()
    await ann.open(await server.link("ann"))
    for _ in range(3):
        await server.say("ann", "/hint")
    await expect(ann["#stage [data-hint]"]).to_have_count(4)
    await expect(ann["#stage > .board .finger"]).to_be_visible(visible=is_dragged)
