"""A game played with no words: outcomes, declines and the stored ending."""

import subprocess
import sys

import pytest

from bot.engine import Reason, parse_cells
from bot.play import finding, moves, starting
from bot.play.context import Person, Request
from bot.play.kinds import daily
from bot.play.outcomes import Declined, IllegalMove, Played, Undone, Why
from bot.storage.endings import Cause
from tests.harness.steps import DAY
from tests.harness.wordless import PLACE, PRACTICE, RANKED, Table

LEGAL = parse_cells("F1 F2 F3 F4")


async def declined(awaitable):
    with pytest.raises(Declined) as raised:
        await awaitable
    return raised.value


def test_play_loads_no_texts_and_no_pictures():
    code = "import sys, bot.play.service, bot.play.moves; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "bot.play.moves" in loaded.split()
    assert not {"fluent", "PIL", "renderers", "bot.locales", "bot.chat"} & set(loaded.split())


async def test_each_action_gives_its_outcome_as_data(table):
    await table.run("ann", starting.start, PRACTICE)
    played = await table.in_game("ann", moves.move, LEGAL)
    assert isinstance(played, Played)
    assert (played.move.points, played.move.new_cells) == (10, LEGAL)
    refused = await table.in_game("bob", moves.move, LEGAL)
    assert isinstance(refused, IllegalMove)
    assert refused.refusal.reason is Reason.NOTHING_NEW
    hint = await table.in_game("ann", moves.hint)
    assert (hint.grade, len(hint.cells), hint.shape) == (1, 1, None)
    undone = await table.in_game("ann", moves.undo)
    assert isinstance(undone, Undone)
    assert not undone.game.moves


async def test_a_decline_has_a_code_and_details(table):
    await table.run("ann", starting.start, RANKED)
    await table.move_well("ann")
    await table.move_well("bob")
    why = await declined(table.in_game("ann", moves.stop))
    assert (why.code, why.details) == (Why.MAY_NOT_STOP, {"minutes": 5})
    assert (await declined(table.in_game("ann", moves.undo))).code is Why.UNDO_NOT_ALONE


async def test_a_game_under_way_is_replaced_only_by_its_id(table):
    first = await table.run("ann", starting.start, RANKED)
    await table.move_well("ann")
    for wrong in (0, first.id + 7):
        in_the_way = await table.run("ann", starting.start, RANKED, replacing=wrong)
        assert in_the_way.game.id == first.id
    assert (await table.run("ann", starting.start, RANKED, replacing=first.id)).id > first.id


async def test_the_ending_is_stored_with_the_game(table):
    await table.run("ann", starting.start, RANKED)
    for name in ("ann", "bob", "bob", "bob"):
        await table.move_well(name)
    table.clock.now += 300
    await table.in_game("cy", moves.stop)
    ending = (await table.run("cy", finding.latest)).ending
    places = [(await table.id_of("bob"), 1), (await table.id_of("ann"), 2)]
    assert (ending.cause, list(ending.places.items())) == (Cause.STOPPED, places)


async def test_a_decline_still_commits(table):
    await table.run("ann", daily.begin)
    table.clock.now += DAY
    assert (await declined(table.move_well("ann"))).code is Why.DAILY_EXPIRED
    assert (await table.run("ann", finding.latest)).ending.cause is Cause.EXPIRED


async def test_a_use_case_checks_whose_game_it_is_given_and_where(table, any_database):
    await table.run("ann", daily.begin)
    hers = await table.run("ann", finding.latest)
    assert (await declined(table.run("bob", moves.hint, hers))).code is Why.NOT_YOUR_BOARD
    elsewhere = Table(any_database, type(PLACE)("console", "other", "other"))
    assert (await declined(elsewhere.run("bob", moves.hint, hers))).code is Why.NO_SUCH_GAME
    assert await elsewhere.run("ann", moves.hint, hers)  # her own game is hers anywhere
    shared = await table.run("bob", starting.start, RANKED)
    assert (await declined(elsewhere.run("bob", moves.hint, shared))).code is Why.NO_SUCH_GAME


async def test_a_request_with_an_id_is_done_once(table):
    request = Request(PLACE, Person("ann", "ann"), id="once")
    results = [
        await table.service.run(request, lambda play: starting.start(play, RANKED))
        for _ in range(2)
    ]
    assert results[0].live
    assert results[1] is None
