"""The shapes and sums that the page checks for instant feedback agree with the engine."""

import json
from itertools import combinations, combinations_with_replacement
from random import Random

import pytest_asyncio

from bot.engine import STEPS, Cell, Mode, Reason, Shape, classify, lines, parse_cell, rule_of
from bot.engine.shapes import MIN_CELLS, line_order
from tests.web.static.visitor import in_browser

pytestmark = in_browser


@pytest_asyncio.fixture(loop_scope="session")
async def on_page(server, visit):
    """Calls a function of `static/board` with each of many lists of arguments."""
    visitor = await visit()
    await visitor.page.goto(server.url)

    async def call(module, function, cases):
        # As text, which crosses to the browser many times faster.
        script = f"""cases => {{
            const {{ {function} }} = modules["board/{module}.js"];
            return JSON.stringify(JSON.parse(cases).map(each => {function}(...each) ?? null));
        }}"""
        return json.loads(await visitor.page.evaluate(script, json.dumps(cases)))

    return call


def names(cells):
    return list(map(str, cells))


def every_line(size):
    return [tuple(Cell(index % size, index // size) for index in line) for line in lines(size)]


async def test_digits_fit_on_the_page_as_in_the_engine(on_page):
    variants = [(mode, None) for mode in Mode] + [(Mode.PROGRESSION, step) for step in STEPS]
    shuffled = Random(1).sample
    picks = [
        shuffled(digits, count)
        for count in range(1, 7)
        for digits in combinations_with_replacement(range(1, 10), count)
    ]
    for mode, step in variants:
        cases = [({"mode": mode, "step": step}, digits) for digits in picks]
        fault = rule_of(mode, step).fault
        for digits, fits in zip(picks, await on_page("arithmetic", "fits", cases), strict=True):
            assert fits == (len(digits) >= MIN_CELLS and not fault(digits)), (mode, step, digits)


async def test_a_lines_cells_tapped_in_any_order_are_joined_as_that_line(on_page):
    found, shuffled = every_line(7), Random(1).sample
    taps = [[names(shuffled(line, len(line)))] for line in found]
    for line, order in zip(found, await on_page("geometry", "lineOrder", taps), strict=True):
        assert sorted(order) == sorted(names(line))
        assert classify(list(map(parse_cell, order))) is classify(line), order


async def test_the_page_joins_other_cells_only_if_just_their_angle_is_wrong(on_page):
    """It draws those, and the server's refusal then explains the angle."""
    cells = [Cell(column, row) for column in range(5) for row in range(5)]
    picks = [pick for n in (3, 4) for pick in combinations(cells, n) if not line_order(pick)]
    orders = await on_page("geometry", "lineOrder", [[names(pick)] for pick in picks])
    faults = {classify(list(map(parse_cell, order))) for order in orders if order}
    assert faults == {Reason.NOT_RIGHT_ANGLE, Reason.TILTED_ZIGZAG}


async def test_the_page_closes_the_lines_that_the_engine_closes(on_page):
    found = every_line(7)
    drawn = await on_page("geometry", "closed", [[names(line)] for line in found])
    assert {classify(line) for line in found} == set(Shape)
    for line, path in zip(found, drawn, strict=True):
        assert path == names(line + line[:1] if classify(line).closed else line)
