"""Snapshots, and watchers in this process and another."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from bot.engine import Level, Mode, parse_cells
from bot.play import community, moves, solving, starting, watching
from bot.play.kinds import challenges, daily, tutorial
from bot.play.kinds.duel import DuelTerms
from bot.play.preferences import Variant
from bot.play.rules.lessons import LESSONS
from bot.play.rules.tutorial import lesson_number
from bot.storage.db.database import Database
from bot.storage.db.errors import OutageError
from bot.storage.endings import Cause
from bot.storage.kind_data import TURN_SECONDS
from bot.storage.places import Audience
from tests.harness.steps import DAY
from tests.harness.wordless import PLACE, RANKED, Table


@pytest.fixture(params=["this process", "another process"])
async def watch(request, table, any_database, monkeypatch):
    """Gives `Watchers.watch`. Another process has its own connections, and is never woken."""
    if request.param == "this process":
        monkeypatch.setattr(watching, "POLL_SECONDS", 3600)  # so that only a commit can wake it
        yield table.service.watchers.watch
    else:
        monkeypatch.setattr(watching, "POLL_SECONDS", 0.01)
        async with Database.open(any_database.location) as other:
            yield Table(other, clock=table.clock).service.watchers.watch


async def next_one(watcher, wanted=lambda shot: True):
    async with asyncio.timeout(20):
        async for shot in watcher:
            if wanted(shot):
                return shot
    raise AssertionError


async def test_a_watcher_follows_a_place_from_no_game_to_the_next_game(table, watch):
    async with watch(PLACE) as watcher:
        assert await next_one(watcher) is None
        first = await table.run("ann", starting.start, RANKED)
        assert (await next_one(watcher)).game.id == first.id
        played = await table.move_well("ann")
        shot = await next_one(watcher)
        assert [row.score.points for row in shot.standings] == [played.move.points]
        await table.in_game("ann", moves.hint)
        assert (await next_one(watcher)).hint.grade == 1
        await table.in_game("ann", moves.stop)
        shot = await next_one(watcher)
        assert (shot.game.ending.cause, shot.hint, shot.par) == (Cause.STOPPED, None, None)
        await table.run("ann", solving.find_par, str(first.id))
        assert (await next_one(watcher)).par.points > 0
        second = await table.run("ann", starting.start, RANKED)
        assert (await next_one(watcher)).game.id == second.id


async def test_a_slow_reader_gets_the_latest(table, watch):
    await table.run("ann", starting.start, RANKED)
    async with watch(PLACE) as slow, watch(PLACE) as quick:
        for _ in range(3):
            await table.move_well("ann")
        await next_one(quick, lambda shot: len(shot.game.moves) == 3)
        assert len((await next_one(slow)).game.moves) == 3


async def test_a_duel_shows_its_turn_and_deadline(table, watch):
    await table.run("ann", challenges.duel_the_bot, DuelTerms(Variant(Mode.SUM10), 6), Level.EASY)
    async with watch(PLACE) as watcher:
        turn = (await next_one(watcher)).turn
    assert turn == (await table.id_of("ann"), 1, table.clock() + TURN_SECONDS)


async def test_a_watcher_follows_a_tutorial_to_its_next_lesson(table, watch):
    await table.run("ann", tutorial.begin)
    ann = await table.id_of("ann")
    async with watch(PLACE, viewer=ann, owner=ann) as watcher:
        assert lesson_number((await next_one(watcher)).game) == 0
        await table.in_game("ann", moves.move, parse_cells(LESSONS[0].exercises[0].example))
        assert lesson_number((await next_one(watcher)).game) == 1


async def test_a_watcher_sees_a_forgotten_players_game_go(table):
    await table.run("ann", tutorial.begin)
    async with table.service.watchers.watch(PLACE, owner=await table.id_of("ann")) as watcher:
        assert await next_one(watcher)
        await table.run("ann", community.forget)
        assert await next_one(watcher) is None


async def test_a_daily_is_seen_by_its_owner_alone_until_its_day_is_over(table, watch):
    await table.run("ann", daily.begin)
    ann, bob = await table.id_of("ann"), await table.id_of("bob")
    async with (
        watch(PLACE, viewer=ann, owner=ann) as hers,
        watch(PLACE, viewer=bob, owner=ann) as his,
    ):
        assert (await next_one(hers)).par is None
        assert await next_one(his) is None
        await table.move_well("ann")
        await next_one(hers, lambda shot: shot.game.moves)
        his_next = asyncio.create_task(next_one(his))
        await asyncio.sleep(0)
        assert not his_next.done()
        his_next.cancel()
    table.clock.now += DAY
    async with watch(PLACE, viewer=bob, owner=ann) as his:
        assert (await next_one(his)).game.moves


async def test_a_watcher_follows_a_daily_to_another_chat_and_back(table, watch):
    await table.run("ann", daily.begin)
    ann, here = await table.id_of("ann"), table.place
    async with watch(PLACE, viewer=ann, owner=ann) as watcher:
        game_id = (await next_one(watcher)).game.id
        table.place = type(PLACE)("console", "other", "other")
        await table.run("ann", daily.begin)
        assert (await next_one(watcher)).game.id == game_id
        table.place = here
        await table.run("ann", tutorial.begin)
        assert (await next_one(watcher)).game.id > game_id
        await table.in_game("ann", moves.stop)
        await next_one(watcher)
        assert [shot.game.over for shot in watcher.shots] == [True, False]
        await table.run("ann", daily.begin)
        assert (await next_one(watcher)).game.id == game_id
        table.clock.now += 1
        await table.in_game("ann", moves.finish)
        ended = (await next_one(watcher)).game
        assert (ended.id, ended.over) == (game_id, True)


async def test_a_watcher_outlives_its_chats_row_and_drops_a_forgotten_name(table):
    await table.run("ann", starting.start, RANKED)
    await table.move_well("ann")
    group, table.place = (
        table.place,
        type(PLACE)("console", "~ann", "~ann", audience=Audience.PLAYER),
    )
    await table.run("ann", starting.start, RANKED)
    watch = table.service.watchers.watch
    async with watch(table.place) as alone, watch(group) as shared:
        assert await next_one(alone)
        assert [each.name for each in (await next_one(shared)).game.players.values()] == ["ann"]
        await table.run("ann", community.forget)
        assert await next_one(alone) is None
        assert [each.name for each in (await next_one(shared)).game.players.values()] == [None]
        again = await table.run("ann", starting.start, RANKED)
        assert (await next_one(alone)).game.id == again.id


async def test_a_change_is_told_after_an_outage_and_no_task_is_left(table, monkeypatch):
    database, tasks = table.service.database, asyncio.all_tasks()
    read, failures = database.read, [OutageError("down")] * 2
    monkeypatch.setattr(watching, "POLL_SECONDS", 0.01)

    @asynccontextmanager
    async def failing_read():
        if failures:
            raise failures.pop()
        async with read() as tx:
            yield tx

    async with table.service.watchers.watch(PLACE) as watcher:
        await next_one(watcher)
        monkeypatch.setattr(database, "read", failing_read)
        await table.run("ann", starting.start, RANKED)
        assert (await next_one(watcher)).game.live
    assert not failures
    assert asyncio.all_tasks() == tasks


async def test_a_watcher_sees_each_of_the_games_that_run_side_by_side(table, watch):
    await table.run("ann", challenges.duel_the_bot, DuelTerms(Variant(Mode.SUM10), 6), Level.EASY)
    async with watch(PLACE) as watcher:
        await next_one(watcher)
        await table.run("cy", starting.start, RANKED)
        await table.run(
            "bob", challenges.duel_the_bot, DuelTerms(Variant(Mode.SUM10), 6), Level.EASY
        )
        await next_one(watcher, lambda _: len(watcher.shots) == 3)
        await table.move_well("ann")
        await next_one(watcher, lambda _: watcher.shots[0].game.moves)
        assert [shot.game.kind for shot in watcher.shots] == ["duel", "shared", "duel"]


async def test_a_crowd_is_told_ahead_of_those_who_watch_alone(table):
    watch = table.service.watchers.watch
    await table.run("ann", starting.start, RANKED)
    async with AsyncExitStack() as stack:
        alone = [await stack.enter_async_context(watch(PLACE, owner=n)) for n in range(1, 21)]
        crowd = [await stack.enter_async_context(watch(PLACE)) for _ in range(watching.CROWD)]
        told = []

        async def wait_for(watcher):
            await next_one(watcher)
            told.append(watcher)

        await asyncio.gather(*map(wait_for, alone + crowd))
    assert set(told[: watching.CROWD]) == set(crowd)
