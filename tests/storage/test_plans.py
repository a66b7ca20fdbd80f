"""A move and /leaderboard reach their rows by index, so they cost the same at any size."""

import re

import pytest
from sqlalchemy import text
from sqlalchemy.dialects import sqlite
from sqlalchemy.dialects.postgresql.base import PGDialect

from bot.chat.events import Event, Person, Trigger
from bot.storage.clocks import running
from bot.storage.db.transaction import Transaction
from bot.storage.jobs import Job, Task
from tests.harness.wordless import PLACE

# What each lookup has to be narrowed by, where an index's first column would not be enough.
NARROWED_BY = {"totals": "period", "actions": "game_id", "games": "(?:chat_id|rowid|id)"}


async def statements_of(stage, room, texts):
    seen, run = [], Transaction.run

    async def recording(tx, statement, /, **values):
        seen.append((statement[tx.dialect] if isinstance(statement, dict) else statement, values))
        return await run(tx, statement, **values)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Transaction, "run", recording)
        for number, words in enumerate(texts):
            key = f"{room.place.chat} {number}"
            event = Event(room.place, Trigger.TEXT, words, Person("ann", "ann"), key)
            await stage.service.handle(stage.console, event, inbox_id=1)
    return [(statement, values) for statement, values in seen if not statement.is_insert]


async def plan_of(connection, statement, values):
    on_sqlite = connection.dialect.name == "sqlite"
    dialect = (sqlite.dialect if on_sqlite else PGDialect)(paramstyle="named")
    compiled = statement.compile(dialect=dialect, column_keys=list(values))
    expanded = compiled.construct_expanded_state(values)
    explain = "EXPLAIN QUERY PLAN" if on_sqlite else "EXPLAIN"
    rows = await connection.execute(text(f"{explain} {expanded.statement}"), expanded.parameters)
    return "\n".join(row[-1] for row in rows)


async def test_no_table_is_scanned(on_both_databases):
    stage, location = on_both_databases, on_both_databases.database.location
    room = stage.group()
    await room.say(stage.user("ann"), "/newgame")
    texts = [await room.good_move(), "/leaderboard", "/leaderboard week sum10"]
    statements = await statements_of(stage, room, texts)
    async with location.connect() as connection:
        if not location.file:  # tables this small would be scanned by choice
            await connection.exec_driver_sql("SET enable_seqscan = off")
        plans = "\n".join([await plan_of(connection, *each) for each in statements])
    assert "totals" in plans and "actions" in plans
    # `anon_1` is no table, but the rows of one page.
    assert not re.search("SCAN (?!anon_1)|AUTOMATIC|Seq Scan", plans), plans
    for table, column in NARROWED_BY.items() if location.file else ():
        assert not re.search(rf"SEARCH {table} (?!.*\b{column}=)", plans), plans


async def test_history_is_read_in_the_order_of_an_index(on_both_databases):
    stage, location = on_both_databases, on_both_databases.database.location
    ann = stage.user("ann")
    rooms = stage.group(), stage.private(ann)
    statements = [each for room in rooms for each in await statements_of(stage, room, ["/history"])]
    async with location.connect() as connection:
        if not location.file:
            await connection.exec_driver_sql("SET enable_seqscan = off")
            await connection.exec_driver_sql("SET enable_bitmapscan = off")
        plans = [await plan_of(connection, *each) for each in statements]
    pages = [plan for plan in plans if "history" in plan]
    assert len(pages) == 2
    assert not re.search("SCAN|TEMP B-TREE|Seq Scan|Sort", "\n".join(pages)), pages


async def test_running_clocks_are_found_without_reading_every_chat_or_player(database):
    class Recorder(list):
        async def run(self, statement, **values):
            self.append((statement, values))
            return []

    await running.timed_ids(asked := Recorder(), "telegram")
    await running.ids_of_clock(asked, Job(1, Task.RACE_CLOCK, "1", PLACE, 0))
    async with database.location.connect() as connection:
        plans = "\n".join([await plan_of(connection, *each) for each in asked])
    assert len(asked) == 4 and not re.search("SCAN|platform=", plans), plans
