"""No clock runs out against a move that was sent in time."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.platforms.telegram import polling
from bot.play.context import day_end, utc_day
from bot.runtime import scheduler
from bot.runtime.handled import report_platform
from bot.storage import leases
from bot.storage.records import Act
from tests.faults.process import eventually
from tests.harness import racing
from tests.harness.on_telegram import is_idle
from tests.harness.stage import until
from tests.harness.steps import DAY
from tests.storage.contents import sql


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    monkeypatch.setattr(scheduler, "TICK_SECONDS", 0.005)
    monkeypatch.setattr(scheduler, "REPORT_SECONDS", 0.02)
    monkeypatch.setattr(polling, "POLL_SECONDS", 1)


@asynccontextmanager
async def ticking(stage):
    """Run the scheduler, and give a way to wait for some of its ticks."""
    ticks, start_due_jobs = [], stage.scheduler.start_due_jobs

    async def counted():
        ticks.append(started := await start_due_jobs())
        return started

    async def some_ticks():
        enough = len(ticks) + 10
        await until(lambda: len(ticks) >= enough)

    stage.scheduler.start_due_jobs = counted
    task = asyncio.create_task(stage.scheduler.run())
    try:
        yield some_ticks
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)


async def duel(stage):
    room, ann = stage.group(), stage.user("ann")
    await room.say(ann, "/duel")
    await room.say(stage.user("bob"), "/accept")
    return room, ann


async def shows(room, words):
    await until(lambda: any(words in message.text for message in room.visible(None)))


async def timeouts(room):
    return len((await room.game()).logged(Act.TIMEOUT))


@pytest.mark.parametrize("talk_ahead", [0, 45])
async def test_a_hang_of_the_api_costs_no_turn(either, talk_ahead):
    room, ann = await duel(either)
    async with ticking(either) as some_ticks:
        either.clock.now += 74
        either.tg.hang()
        for _ in range(talk_ahead):
            room.chat.send(ann, "hmm")
        room.chat.send(ann, await room.good_move())
        either.clock.now += 3600
        await some_ticks()
        assert not await timeouts(room)
        either.tg.heal()
        await shows(room, "bob to move")
        assert not await timeouts(room)
        await until(lambda: is_idle(either.platform))
        either.clock.now += 92
        await shows(room, "bob ran out of time")


async def test_an_answer_that_hung_on_its_way_proves_nothing_of_the_time_since(telegram):
    (room, ann), tg = await duel(telegram), telegram.tg
    async with ticking(telegram) as some_ticks:
        tg.hang()
        room.chat.send(ann, "hmm")  # ends the poll that is under way
        await some_ticks()
        room.chat.send(ann, await room.good_move())
        telegram.clock.now += 100
        polls = tg.call_counts["getUpdates"]
        tg.heal()
        tg.delay("getUpdates", 60)
        await until(lambda: tg.call_counts["getUpdates"] > polls)
        await some_ticks()
        assert tg.pending_updates
        assert not await timeouts(room)


async def test_a_move_in_the_inbox_holds_the_clock_of_its_own_chat_alone(either, monkeypatch):
    (room, ann), (other, _) = await duel(either), await duel(either)
    answered = asyncio.Event()
    monkeypatch.setattr(either.platform, "is_admin", lambda *_: answered.wait())
    async with ticking(either) as some_ticks:
        room.chat.send(ann, "/settings")
        room.chat.send(ann, await room.good_move())
        either.clock.now += 92
        await shows(other, "ann ran out of time")
        await some_ticks()
        answered.set()
        await shows(room, "bob to move")
        assert not await timeouts(room)


async def test_posts_that_do_not_get_through_hold_the_clock(hooked, monkeypatch, caplog):
    room, ann = await duel(hooked)
    async with ticking(hooked) as some_ticks:
        with monkeypatch.context() as broken:
            broken.setattr("bot.platforms.telegram.webhook._SECRET_HEADER", "Lost-By-A-Proxy")
            room.chat.send(ann, await room.good_move())
            hooked.clock.now += 100
            await until(lambda: "Wrong response from the webhook: 403" in caplog.text)
            await some_ticks()
        await shows(room, "bob to move")
        assert not await timeouts(room)


async def test_a_turn_begins_when_its_board_is_out(telegram):
    room, ann = await duel(telegram)
    for method in ("sendPhoto", "editMessageMedia"):
        telegram.tg.fail(method, 502, times=None)
    async with ticking(telegram) as some_ticks:
        room.chat.send(ann, await room.good_move())
        await eventually(lambda: stored(telegram, "count(*) FROM actions WHERE kind = 'move'"))
        telegram.clock.now += 100
        await until(lambda: telegram.platform.received_until() > telegram.clock.now - 2)
        await some_ticks()
        telegram.tg.heal()
        await shows(room, "bob to move")
        due = "due FROM jobs WHERE kind = 'turn_clock'"
        await eventually(lambda: is_stored(telegram, due, telegram.clock.now + 90))
        assert not await timeouts(room)


async def stored(stage, query):
    rows = await sql(stage.database.location, f"SELECT {query}")
    return rows[0][0] if rows else None


async def is_stored(stage, query, value):
    return await stored(stage, query) == value


async def over(stage):
    """Let the clock creep on until the race has ended."""

    def has_ended():
        stage.clock.now += 0.1
        return is_stored(stage, "stage FROM contests", "over")

    await eventually(has_ended)


async def race_near_its_end(stage):
    room, ann, bob = stage.group(), stage.user("ann"), stage.user("bob")
    for user in (ann, bob):
        await stage.private(user).say(user, "/start")
    await racing.start(room, ann, bob, words="60s")
    await racing.pass_time(room, ann, 0)
    await racing.pass_time(room, ann, 54)
    await stage.private(bob).say(bob, await racing.good_move(room, bob))
    return room, stage.private(ann), ann


@pytest.mark.parametrize("host_ahead", [0, 300, -300])
@pytest.mark.parametrize(("sent_after", "counts"), [(1, True), (8, False)])
async def test_a_stall_over_a_races_end_goes_by_timestamps(either, host_ahead, sent_after, counts):
    either.tg.advance(-host_ahead)
    room, own, ann = await race_near_its_end(either)
    async with ticking(either):
        move = await racing.good_move(room, ann)
        either.tg.hang()
        either.clock.now += sent_after
        own.chat.send(ann, move)
        either.clock.now += 11 - sent_after
        either.tg.heal()
        await over(either)
    assert await stored(either, "count(*) FROM entrants WHERE points > 0") == 1 + counts
    assert await stored(either, "count(*) FROM race_ratings") == 2


async def test_a_webhook_dates_the_backlog_that_comes_before_its_lease(hooked):
    room, own, ann = await race_near_its_end(hooked)
    async with ticking(hooked):
        await eventually(lambda: stored(hooked, "least_lag IS NOT NULL FROM listeners"))
    move = await racing.good_move(room, ann)
    await hooked.stop()
    async with hooked.database.write() as tx:
        await leases.take(tx, "telegram", "killed", 600)
    own.chat.send(ann, move)
    hooked.clock.now += 11
    starting = asyncio.create_task(hooked.start())
    await eventually(lambda: stored(hooked, "count(*) FROM inbox"))
    async with hooked.database.write() as tx:
        await leases.release(tx, "telegram", "killed")
    await starting
    assert await stored(hooked, "count(*) FROM entrants WHERE points > 0") == 2


@pytest.mark.parametrize("seconds", [0, 120])
async def test_a_race_is_unrated_if_the_hosts_clock_is_put_back(telegram, seconds):
    await race_near_its_end(telegram)
    telegram.clock.now -= seconds
    await report_platform(telegram.platform)
    assert await stored(telegram, "spoiled FROM contests") == bool(seconds)


async def test_a_tie_that_a_stall_hides_names_no_one_winner(telegram):
    room, own, ann = await race_near_its_end(telegram)
    await own.say(ann, await racing.good_move(room, ann))
    await sql(telegram.database.location, "UPDATE entrants SET took_doubt = 5")
    result = (await racing.pass_time(room, ann, 10)).text
    assert "The win is shared by 2" in result and "cannot tell who got there sooner" in result


async def test_a_late_edit_of_an_early_message_does_not_count(telegram):
    room, own, ann = await race_near_its_end(telegram)
    await own.say(ann, "hmm")
    move = await racing.good_move(room, ann)
    telegram.clock.now += 8
    own.chat.edit(own.last_sent, move)
    await telegram.settle()
    assert await stored(telegram, "count(*) FROM entrants WHERE points > 0") == 1


async def test_a_tap_in_a_stall_over_a_races_end_leaves_it_unrated(either):
    room, own, ann = await race_near_its_end(either)
    board = next(each for each in reversed(own.visible(ann)) if each.picture)
    async with ticking(either):
        either.tg.hang()
        own.chat.tap(ann, board.raw, data=board.buttons[0][1])
        either.clock.now += 11
        either.tg.heal()
        await over(either)
        await shows(room, "so it is unrated")
    assert not await stored(either, "count(*) FROM race_ratings")


async def test_a_late_tap_casts_no_doubt_once_a_stall_has_been_made_up(telegram):
    room, own, ann = await race_near_its_end(telegram)
    telegram.service.play.arrivals.note_gap(telegram.clock.now - 3)
    telegram.clock.now += 6.5
    telegram.platform.reception.note_received(telegram.clock.now)
    board = next(each for each in reversed(own.visible(ann)) if each.picture)
    assert "time in that race is up" in (await own.tap(ann, board.buttons[0][0], on=board)).text
    assert "Race rating" in (await racing.pass_time(own, ann, 0)).text
    assert "unrated" not in room.visible(ann)[-1].text


async def test_a_race_waits_for_a_racers_own_chat(telegram, monkeypatch):
    room, own, ann = await race_near_its_end(telegram)
    free, handle = asyncio.Event(), telegram.platform.handle

    async def held(*arguments):
        await free.wait()
        return await handle(*arguments)

    monkeypatch.setattr(telegram.platform, "handle", held)
    async with ticking(telegram) as some_ticks:
        own.chat.send(ann, await racing.good_move(room, ann))
        await eventually(lambda: stored(telegram, "count(*) FROM inbox"))
        telegram.clock.now += 11
        await until(lambda: telegram.platform.received_until() > telegram.clock.now - 2)
        await some_ticks()
        await shows(room, "I am counting the last moves")
        free.set()
        await over(telegram)
    assert await stored(telegram, "count(*) FROM entrants WHERE points > 0") == 2


@pytest.mark.parametrize(("away", "excused"), [(10, 0), (600, 1), (600 + DAY, 2)])
async def test_a_day_whose_end_the_bot_missed_is_excused(telegram, away, excused):
    await telegram.advance(
        day_end(utc_day(telegram.clock.now)).timestamp() - 5 - telegram.clock.now
    )
    reported = "handled_until FROM listeners"
    async with ticking(telegram):
        await eventually(lambda: stored(telegram, reported))
    await telegram.stop()
    telegram.clock.now += away
    await telegram.start()
    async with ticking(telegram):
        await eventually(lambda: is_stored(telegram, reported, telegram.clock.now - 1))
    assert await stored(telegram, "count(*) FROM excused_days") == excused
