"""Who goes first when there is too much to do."""

import asyncio

import pytest

from bot.storage.db.errors import OutageError
from bot.storage.db.turns import BusyError, ConnectionTurns
from bot.urgency import Urgency, UrgencyQueue, with_urgency
from tests.harness.virtual_time import in_virtual_time, now


async def work(turns, urgency, seconds=0.01, patience=float("inf")):
    with with_urgency(urgency):
        async with turns.take(patience):
            await asyncio.sleep(seconds)
    return now()


@in_virtual_time
async def test_timed_games_go_first_then_moves_then_answers_and_pictures_last():
    turns, asked = ConnectionTurns(1), [Urgency.UPKEEP, *reversed(Urgency)]
    done = await asyncio.gather(*(work(turns, each) for each in asked))
    assert [each for _, each in sorted(zip(done, asked, strict=True))][1:] == list(Urgency)


@in_virtual_time
async def test_a_long_queue_is_no_outage_and_starves_nobody():
    turns = ConnectionTurns(1)
    order = [Urgency.MOVE, Urgency.PICTURE, *[Urgency.MOVE] * 100]
    _, picture, *moves = await asyncio.gather(*(work(turns, each, 1) for each in order))
    assert moves[10] < picture < moves[30]


@in_virtual_time
async def test_whoever_gives_up_leaves_the_queue_working():
    turns = ConnectionTurns(1)
    holder = asyncio.create_task(work(turns, Urgency.MOVE, 30))
    await asyncio.sleep(0)
    with pytest.raises(BusyError):
        await work(turns, Urgency.MOVE, patience=1)
    assert now() == pytest.approx(1, abs=0.01)
    with pytest.raises(OutageError):
        await work(turns, Urgency.MOVE)
    assert now() == pytest.approx(11, abs=0.01)
    await holder
    assert await work(turns, Urgency.PICTURE, 1) == pytest.approx(31, abs=0.01)


@in_virtual_time
async def test_a_waiter_can_become_more_urgent_but_not_less():
    queue = UrgencyQueue(oldest_every=20)
    for waiter, urgency in zip("abcbb", [2, 3, 2, 1, 4], strict=True):
        queue.add(waiter, Urgency(urgency))
    assert [queue.pop()[0] for _ in range(len(queue))] == ["b", "a", "c"]
