"""The limit on all chats over a far network, on a fake clock."""

import asyncio
from random import Random

import pytest

from bot.platforms.outbox import rate_limit
from bot.platforms.outbox.transport import ThrottledError
from tests.fakes.telegram.faults import Latency
from tests.harness.outbox_rig import Rig
from tests.harness.virtual_time import in_virtual_time, now


async def pictures_a_second(chats, seconds):
    """Keep a board waiting in every chat. The first seconds are left out, as a burst is slower."""
    began = now()
    while now() < began + seconds:
        for chat in chats:
            chat.move()
        await asyncio.sleep(4)
    times = [request.time for chat in chats for request in chat.requests if request.picture]
    return sum(began + 6 <= time < began + seconds for time in times) / (seconds - 6)


def crowd(rig, count=150):
    return [rig.chat() for _ in range(count)]


@pytest.mark.parametrize("before", [0, 1])
@pytest.mark.parametrize("seconds", [0.5, 1])
@in_virtual_time
async def test_steady_uploads_go_at_27_a_second_wherever_they_are_counted(seconds, before):
    rig = Rig(latency=Latency(before, upload=(seconds, seconds)))
    assert await pictures_a_second(crowd(rig), 60) >= 27
    assert not rig.refused


@pytest.mark.parametrize(
    ("before", "upload"), [(0, (0.5, 1)), (1 / 3, (0.5, 1)), (0.5, (0.7, 1)), (1, (0.85, 1))]
)
@in_virtual_time
async def test_uploads_that_vary_by_150_ms_before_the_count_do_too(before, upload):
    rig = Rig(latency=Latency(before, upload=upload))
    assert await pictures_a_second(crowd(rig), 60) >= 27
    assert not rig.refused


@pytest.mark.parametrize(("before", "rate"), [(0.5, 25.5), (1, 23.5), (None, 21)])
@in_virtual_time
async def test_uploads_that_vary_more_before_the_count_settle_at_a_rate_with_no_429(before, rate):
    """With all of 0.5 to 1 s before the count, no sender is sure of over 30 / 1.25 a second."""
    rig = Rig(latency=Latency(before))
    chats = crowd(rig)
    await pictures_a_second(chats, 60)
    assert 0 < rig.refused.total() <= 6
    rig.refused.clear()
    assert await pictures_a_second(chats, 60) >= rate
    assert not rig.refused


@pytest.mark.parametrize("before", [0, 0.25])
@in_virtual_time
async def test_answers_among_the_uploads_cost_no_more_than_their_own_requests(before):
    rig = Rig(latency=Latency(before))
    chats = crowd(rig)
    for chat in chats:
        chat.answer("help")
    await pictures_a_second(chats, 60)
    assert all(chat.texts == ["help"] for chat in chats)
    assert sum(time >= 6 for time in rig.attempts) / (now() - 6) >= 27
    assert not rig.refused


@pytest.mark.parametrize("before", [0, 0.5, 1])
@in_virtual_time
async def test_300_chats_that_move_every_15_seconds_are_kept_up_with(before):
    rig = Rig(latency=Latency(before))
    chats = crowd(rig, 300)
    for chat in chats * 2:
        chat.move()
        await asyncio.sleep(15 / len(chats))
    asker, asked = rig.chat(), now()
    asker.answer("help")
    await rig.drained()
    assert asker.requests[0].time - asked < 1
    assert max(chat.worst_delay for chat in chats) < 1.5
    assert not rig.refused


@pytest.mark.parametrize("before", [0, 0.5, 1])
@in_virtual_time
async def test_a_burst_of_uploads_or_a_lasting_crowd_of_texts_earns_no_429(before):
    rig = Rig(latency=Latency(before))
    for chat in crowd(rig, 100):
        chat.move()
    await rig.drained()
    await asyncio.sleep(5)
    for chat in crowd(rig, 1000):
        chat.announce("daily")
    await rig.drained()
    assert not rig.refused


@in_virtual_time
async def test_a_rush_that_is_kept_up_with_earns_no_429():
    rig, random = Rig(latency=Latency(1)), Random(2)
    for chat in crowd(rig, 900):
        await asyncio.sleep(random.expovariate(22))
        if random.random() < 0.6:
            chat.move()
        else:
            chat.answer("help")
    await rig.drained()
    assert not rig.refused


@in_virtual_time
async def test_the_full_rate_returns_a_while_after_a_429(monkeypatch):
    monkeypatch.setattr(rate_limit, "CAREFUL_SECONDS", 60)
    rig = Rig(latency=Latency(0))
    chats = crowd(rig)
    chats[20].faults["send"].append(ThrottledError(1))
    assert await pictures_a_second(chats, 64) < 26.5
    assert await pictures_a_second(chats, 60) >= 27


@in_virtual_time
async def test_one_chats_429_in_a_quiet_hour_slows_no_other():
    rig = Rig(latency=Latency(0))
    chats = crowd(rig)
    chats[0].faults["send"] += [ThrottledError(5)] * 3
    chats[0].move()
    await rig.drained()
    assert await pictures_a_second(chats, 60) >= 27


@in_virtual_time
async def test_a_stop_amid_a_crowd_gives_back_every_slot():
    rig = Rig(latency=Latency(0))
    chats = crowd(rig)
    await pictures_a_second(chats, 8)
    await rig.outbox.close()
    assert await pictures_a_second(chats, 60) >= 27
    assert not rig.refused


@pytest.mark.parametrize("before", [0, 0.5, 1])
@in_virtual_time
async def test_a_crowd_with_racers_in_it_earns_no_429(before):
    rig = Rig(latency=Latency(before))
    chats = crowd(rig)
    for chat in chats[::2]:
        chat.timed = True
    assert await pictures_a_second(chats, 30) >= 19
    assert not rig.refused


@in_virtual_time
async def test_a_scoreboard_passes_the_queue_until_its_race_is_over():
    rig = Rig(latency=Latency(1))
    group, chats = rig.chat(), crowd(rig)

    async def wait_behind_the_crowd():
        for chat in (*chats, group):
            chat.move()
        await rig.drained()
        return group.shown_at[-1] - group.moved_at[group.version]

    group.urgent = True
    group.move()
    await asyncio.sleep(5)
    assert await wait_behind_the_crowd() < 3  # one slot's rest, and the upload
    group.urgent = False
    group.move()
    await asyncio.sleep(5)
    assert await wait_behind_the_crowd() > 5


@in_virtual_time
async def test_many_scoreboards_starve_no_other_chat():
    rig = Rig(latency=Latency(0))
    plain, *racing = chats = crowd(rig)
    for chat in racing:
        chat.urgent = True
    await pictures_a_second(chats, 40)
    await rig.drained()
    assert plain.worst_delay < 10
