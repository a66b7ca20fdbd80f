"""Migration 0002, on games that ended in every way."""

import sqlite3
from contextlib import closing
from dataclasses import replace

from bot.storage import games
from bot.storage.db.database import Database
from bot.storage.endings import Cause, RatingChange
from tests.harness.on_console import ConsoleStage
from tests.harness.steps import DAY, score, score_alone
from tests.storage.contents import copy_of_format, sql

FORMER = {  # columns of format 0001, from today's
    ("communities", "private"): "audience = 'player'",
    ("games", "tag"): "coalesce(data ->> 'bot_level', data ->> 'lesson', data ->> 'day', '')",
    ("games", "shown_version"): "version",
    ("games", "message_id"): "''",
}


async def as_format_0001(location, folder):
    """Copy a database into a file of the first format, leaving out all that is newer."""
    old = copy_of_format("0001", folder)
    names = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'alembic_version'"
    tables = [row.name for row in await sql(old, names)]
    with closing(sqlite3.connect(old.file)) as connection, connection:
        connection.execute("ATTACH ? AS new", [str(location.file)])
        for table in tables:
            listed = connection.execute(f"PRAGMA main.table_info({table})")
            columns = ", ".join(FORMER.get((table, row[1]), f'"{row[1]}"') for row in listed)
            connection.execute(f"DELETE FROM main.{table}")
            connection.execute(f"INSERT INTO main.{table} SELECT {columns} FROM new.{table}")
        connection.execute("DELETE FROM main.totals WHERE mode = ''")  # the sums of all modes
    return old


async def duel(room, opener, rival):
    await room.say(opener, "/duel 4")
    await room.say(rival, "/accept")


async def end_in_every_way(stage):
    room, ann, bob, cy = stage.group(), *map(stage.user, ("ann", "bob", "cy"))
    room.admins.add(cy)
    for goal in ("cells", "points"):
        await room.say(ann, f"/newgame 5 {goal}")
        await room.play_out(ann, bob, cy)
    await room.say(ann, "/newgame")
    await score(room, ann, ann)
    for text in ("/undo", "/stop", "/tutorial", "/stop"):
        await room.say(ann, text)
    await duel(room, ann, bob)
    await room.play_out(ann, bob, bob, ann)
    await duel(room, ann, bob)
    await score(room, ann)
    for _ in range(3):
        await stage.advance(90)
    await duel(room, ann, cy)
    await score(room, ann)
    await room.say(ann, "/resign")
    for last_word in ((bob, "/pass"), (cy, "/stop")):
        await duel(room, ann, bob)
        await room.say(ann, "/pass")
        await room.say(*last_word)
    alone = stage.private(bob)
    await alone.say(bob, "/daily")
    await score_alone(alone, bob)
    await stage.advance(DAY)
    await alone.say(bob, "/daily")


async def endings(database):
    ids = [row.id for row in await sql(database.location, "SELECT id FROM games ORDER BY id")]
    async with database.read() as tx:
        return [(await games.by_id(tx, game_id)).ending for game_id in ids]


async def test_old_games_get_the_endings_that_they_would_get_today(database, tmp_path):
    async with ConsoleStage(database) as stage:
        await end_in_every_way(stage)
        stored = await endings(database)
    # Only a puzzle can be missed, and format 0001 had none.
    assert {ending.cause for ending in stored if ending} == set(Cause) - {Cause.MISSED}
    async with Database.open(await as_format_0001(database.location, tmp_path)) as upgraded:
        migrated = await endings(upgraded)

    # Only each player's latest rating was kept, so it goes to their last rated duel alone.
    expected, seen = [], set()
    for ending in reversed(stored):
        changes = ending.rating_changes if ending else {}
        kept = {who: RatingChange(None, changes[who].after) for who in changes.keys() - seen}
        seen |= changes.keys()
        expected.insert(0, ending and replace(ending, rating_changes=kept))
    assert migrated == expected
    assert [list(each.places) for each in migrated if each] == [
        list(each.places) for each in stored if each
    ]


async def test_a_duel_that_was_stuck_on_the_bots_turn_goes_on(database, tmp_path, monkeypatch):
    async with ConsoleStage(database) as stage:
        room, ann = stage.group(), stage.user("ann")
        await room.say(ann, "/duel bot easy")
        with monkeypatch.context() as patch:
            patch.setattr(stage.console, "_due_jobs", lambda line: no_jobs())
            await score(room, ann)
    stuck = ("DELETE FROM jobs WHERE kind = 'turn_clock'", "UPDATE jobs SET failures = 3")
    await sql(database.location, *stuck)
    old = await as_format_0001(database.location, tmp_path)
    async with Database.open(old) as upgraded, ConsoleStage(upgraded) as stage:
        room = stage.group()
        assert "ann to move" in (await room.wait(ann, 90)).text


async def no_jobs():
    return []
