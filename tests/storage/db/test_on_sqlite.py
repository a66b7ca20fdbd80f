"""Which statements go to SQLite's thread, and when."""

import sqlite3

import pytest
from sqlalchemy import func, insert, literal, select

from bot.play import moves, starting
from bot.storage import games, inbox
from bot.storage.db.on_sqlite import OnSqlite
from bot.storage.schema import events
from tests.harness.wordless import RANKED, Table
from tests.storage.contents import sql

COUNT = select(func.count()).select_from(events)


@pytest.fixture
def trips(monkeypatch):
    made, send = [], OnSqlite.send
    monkeypatch.setattr(OnSqlite, "send", lambda *given: made.append(given[1]) or send(*given))
    return made


async def test_a_move_makes_two_trips(database, trips):
    table = Table(database)
    await table.run("ann", starting.start, RANKED)
    await table.in_game("ann", moves.hint)
    trips.clear()
    await table.move_well("ann")
    assert len(trips) == 2


async def test_noting_a_requests_id_makes_no_trip_and_is_rolled_back(database, trips):
    with pytest.raises(LookupError):
        async with database.write() as tx:
            await tx.scalar(COUNT)
            assert [await inbox.record(tx, "one", 0) for _ in range(2)] == [True, False]
            assert len(trips) == 1
            raise LookupError
    async with database.read() as tx:
        assert await tx.scalar(COUNT) == 0


async def test_a_game_is_read_in_one_trip(database, trips):
    game = await Table(database).run("ann", starting.start, RANKED)
    trips.clear()
    async with database.read() as tx:
        assert await games.by_id(tx, game.id) == game
    assert len(trips) == 1


async def test_long_reads_and_long_runs_of_reads_leave_the_event_loop(database, trips):
    numbers = select(literal(1).label("n")).cte(recursive=True)
    numbers = numbers.union_all(select(numbers.c.n + 1).where(numbers.c.n < 5_000))
    async with database.write() as tx:
        await tx.run(insert(events), id="1", at=0)
        assert await tx.scalar(COUNT) == 1
        assert await tx.scalar(select(func.max(numbers.c.n))) == 5_000
        assert len(trips) == 2
        for _ in range(18):
            assert await tx.scalar(COUNT) == 1
        assert len(trips) == 4
    assert len(await sql(database.location, "SELECT * FROM events")) == 1


async def test_a_waiting_write_that_fails_commits_nothing_even_if_its_error_is_caught(database):
    with pytest.raises(sqlite3.IntegrityError):
        async with database.write() as tx:
            await tx.run(COUNT)
            for _ in range(2):
                await tx.run(insert(events), id="1", at=0)
            for _ in range(2):
                with pytest.raises(sqlite3.IntegrityError):
                    await tx.run(COUNT)
    assert not await sql(database.location, "SELECT * FROM events")
