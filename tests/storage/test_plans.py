"""Moves, tables and watchers reach their rows by index, so they cost the same at any size."""

import re

import pytest
from sqlalchemy import text
from sqlalchemy.dialects import sqlite
from sqlalchemy.dialects.postgresql.base import PGDialect

from bot.chat.events import Event, Person, Trigger
from bot.play.rules import OUTSIDE_CONTESTS
from bot.storage import games, jobs, places, players, screens, totals, watched
from bot.storage.clocks import running
from bot.storage.contests import contests
from bot.storage.db.transaction import Transaction
from bot.storage.jobs import CLOCKS, Job, Task
from bot.storage.places import Scope
from bot.storage.watched import Extent, Source
from tests.harness.history import ANN, GROUP, PRIVATE, Size, stock
from tests.harness.wordless import PLACE

# What each lookup has to be narrowed by, where an index's first column would not be enough.
NARROWED_BY = {"totals": "period", "actions": "game_id", "games": "(?:chat_id|rowid|id)"}
# Every history is longer than FEW_ROWS, and so is the list of games that began after it.
CROWDED, FEW_ROWS = Size(20, 1_500, 1_500, 10, 150, 2, 600, 600), 450
BY_PLACE = "ix_games_chat_id_thread_owner_id ((chat_id,thread,owner)>"


class Recorder(list):
    """Stands in for a transaction, to keep its statements."""

    async def run(self, statement, **values):
        self.append((statement, values))
        return []

    async def first(self, statement, **values):
        await self.run(statement, **values)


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


async def plan_of(connection, statement, values, explain="EXPLAIN"):
    on_sqlite = connection.dialect.name == "sqlite"
    statement = statement[connection.dialect.name] if isinstance(statement, dict) else statement
    dialect = (sqlite.dialect if on_sqlite else PGDialect)(paramstyle="named")
    compiled = statement.compile(dialect=dialect, column_keys=list(values))
    expanded = compiled.construct_expanded_state(values)
    explain = "EXPLAIN QUERY PLAN" if on_sqlite else explain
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
    # `shown` is no table, but the rows of one page.
    assert not re.search("SCAN (?!shown)|AUTOMATIC|Seq Scan", plans), plans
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
    await running.timed_ids(asked := Recorder(), "telegram", 0)
    for task in CLOCKS:
        await running.ids_of_clock(asked, Job(1, task, "1", PLACE, 0))
    async with database.location.connect() as connection:
        plans = "\n".join([await plan_of(connection, *each) for each in asked])
    assert len(asked) == 10 and not re.search("SCAN|platform=", plans), plans


def lookups(group, private, ann):
    """List lookups with their arguments, each after a part of its right plan on SQLite."""
    places_seen = [(Source(chat_id), Extent(10**6)) for chat_id in (group.id, *range(100, 120))]
    anns = Source(owner=ann)
    return [
        ("games USING INTEGER PRIMARY KEY", watched.outdated, [(1, 1), (50, 1)]),
        ("ix_contests_chat_id_thread_id ((chat_id,thread)>", watched.with_news, places_seen),
        ("ix_games_owner_id (owner=? AND id>", watched.with_news, [(anns, Extent(10**6))]),
        (BY_PLACE, watched.current, Source(group.id)),
        ("ix_games_owner_id (owner>", watched.current, anns),
        ("live_games_of_owner (owner=", watched.with_news, [(anns, Extent(10**6))]),
        ("live_games_of_owner (owner=", watched.current, anns),
        ("(chat_id=? AND thread=? AND owner=?)", games.live_shared, group),
        ("SCAN screens USING INDEX screens_behind", screens.behind, Scope(GROUP.platform), 10),
        ("games USING INTEGER PRIMARY KEY", jobs.due, None, 0, [Task.PAR], 1),
        ("live_games_of_owner (owner=", jobs.due, None, 0, [Task.RUSH_CLOCK], 1),
        (BY_PLACE, last_own_on_a_page, group, ann),
        (BY_PLACE, last_own_on_a_page, private, ann),
        (BY_PLACE, games.last_shared, group),
        (BY_PLACE, games.last_unowned, group),
        ("live_games_of_owner (owner=", games.live_own, group, ann),
        ("live_games (chat_id=", games.duels_in_community, group, ann),
        ("live_games (chat_id=", games.duels_in_private, ann),
        ("live_games (chat_id=", games.live_in_community, group.community_id),
        ("live_games (chat_id=", games.ranked_boards_of, ann),
        ("ix_contests_chat_id_thread_id ((chat_id,thread)>", contests.latest, group),
        ("sqlite_autoindex_actions_1 (game_id=", totals.earned, group, 3, ann),
    ]


async def last_own_on_a_page(tx, chat, player_id):
    await games.last_own(tx, chat, player_id, OUTSIDE_CONTESTS, in_no_chat_too=True)


def rows_read(plan):
    """Count the rows that PostgreSQL read of the tables which grow with play.

    Each look into an index counts as a row, even if it found none.
    """
    scans = re.findall(
        r"Scan .*on (?:games|actions|screens|contests)\b.*rows=([\d.]+) loops=(\d+)\)"
        r"(?:\n.*(?:Cond|Filter): \D.*)*(?:\n.*Removed by Filter: (\d+))?",
        plan,
    )
    return sum(max(1, float(kept) + int(gone or 0)) * int(loops) for kept, loops, gone in scans)


async def test_no_lookup_reads_a_long_history_or_the_other_chats(any_database):
    await stock(any_database, CROWDED)
    async with any_database.write() as tx:
        group, private = [await places.find(tx, place) for place in (GROUP, PRIVATE)]
        ann = await players.find(tx, group, GROUP.platform, ANN.id)
    wrong = []
    async with any_database.location.connect() as connection:
        if not any_database.location.file:  # tables this small would be scanned by choice
            await connection.exec_driver_sql("SET enable_seqscan = off")
        for on_sqlite, lookup, *arguments in lookups(group, private, ann.id):
            await lookup(asked := Recorder(), *arguments)
            [statement] = asked
            plan = await plan_of(connection, *statement, "EXPLAIN (ANALYZE, COSTS off, TIMING off)")
            if any_database.location.file:
                scans = re.search("SCAN (games|actions|contests|chats|communities)", plan)
                is_right = on_sqlite in plan and not scans
            else:
                is_right = rows_read(plan) < FEW_ROWS
            wrong += [] if is_right else [f"{lookup.__name__}:\n{plan}"]
    assert not wrong, "\n\n".join(wrong)
