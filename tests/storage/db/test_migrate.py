"""Creating, checking and upgrading a database."""

import asyncio
import re
import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from bot.chat.events import Event
from bot.storage import inbox
from bot.storage.db.backup import restore
from bot.storage.db.database import Database
from bot.storage.db.errors import UnusableDatabaseError
from bot.storage.db.location import Location
from bot.storage.db.migrate import known_formats, migrate, stored_format
from bot.storage.schema import metadata
from tests.harness.on_console import ConsoleStage
from tests.storage.contents import check_totals_equal_log, contents, copy_of_format, sql

NEWER = "UPDATE alembic_version SET version_num = '9999'"


async def check_refused(location, words):
    before = location.file and location.file.read_bytes()
    with pytest.raises(UnusableDatabaseError, match=words) as refusal:
        await migrate(location)
    assert "\n" not in str(refusal.value)
    assert before == (location.file and location.file.read_bytes())


def copy_as_if_killed(file, side, to):
    for suffix in ("", side):
        shutil.copy(f"{file}{suffix}", f"{to}{suffix}")
    return Location.of_file(to)


async def test_the_migrations_give_the_schema(location):
    """Alembic's comparison overlooks partial indexes, key order and AUTOINCREMENT."""
    definitions = (
        "SELECT sql FROM sqlite_master WHERE sql NOT NULL AND tbl_name != 'alembic_version'"
        if location.file
        else "SELECT indexdef FROM pg_indexes "
        "WHERE schemaname = 'public' AND tablename != 'alembic_version'"
    )

    async def described():
        rows = await sql(location, definitions)
        # SQLite puts an added column on the line before, and quotes a remade table's name.
        parts = (
            re.split(r",? *\n|, (?=\w+ [A-Z]{4})", row[0].replace('"games"', "games"))
            for row in rows
        )
        return sorted(sorted(part.strip(", \t") for part in each) for each in parts)

    await migrate(location)
    migrated = await described()
    async with location.connect() as connection:
        assert not await connection.run_sync(
            lambda sync: compare_metadata(MigrationContext.configure(sync), metadata)
        )
        await connection.run_sync(metadata.drop_all)
        await connection.run_sync(metadata.create_all)
        await connection.commit()
    assert migrated == await described()


async def test_several_may_create_one_database_at_once(location):
    await asyncio.gather(*(migrate(location) for _ in range(4)))
    assert await stored_format(location) == known_formats()[0]
    if location.file:
        assert location.file.stat().st_mode & 0o777 == 0o600
        assert await sql(location, "PRAGMA journal_mode") == [("wal",)]


async def test_a_kill_during_the_first_start_is_rolled_back(tmp_path):
    with closing(sqlite3.connect(tmp_path / "first.db", isolation_level=None)) as first:
        first.executescript(
            "PRAGMA cache_size = 1; BEGIN; CREATE TABLE half AS SELECT zeroblob(500000)"
        )
        killed = copy_as_if_killed(tmp_path / "first.db", "-journal", tmp_path / "killed.db")
    await migrate(killed)
    assert await stored_format(killed)


@pytest.mark.parametrize(
    "harm",
    [
        lambda data: b"x",
        lambda data: b"Dear diary,\n" * 500,
        lambda data: data[: len(data) // 2],
        lambda data: data[:30_000] + b"\xff" * 9_000 + data[39_000:],
    ],
    ids=["one byte", "text", "cut short", "overwritten"],
)
async def test_a_damaged_file_is_refused_untouched(sample, harm):
    sample.file.write_bytes(harm(sample.file.read_bytes()))
    await check_refused(sample, "damaged")


async def test_an_incomplete_or_newer_database_is_refused_untouched(location):
    await migrate(location)
    await sql(location, "DROP TABLE pars")
    await check_refused(location, "no table pars")
    await sql(location, NEWER)
    await check_refused(location, "newer version")


async def test_a_newer_database_keeps_its_unfolded_log(sample, tmp_path):
    with closing(sqlite3.connect(sample.file)) as newer:
        newer.executescript(f"PRAGMA journal_mode = WAL; {NEWER}")
        killed = copy_as_if_killed(sample.file, "-wal", tmp_path / "killed.db")
    await check_refused(killed, "newer version")


async def test_another_programs_database_is_refused_untouched(location):
    await sql(location, "CREATE TABLE games (title TEXT)")
    await check_refused(location, "another program")
    await sql(location, "CREATE TABLE alembic_version (version_num TEXT)")
    for stamp in ("0001", "f00d"):
        await sql(location, f"INSERT INTO alembic_version VALUES ('{stamp}')")
        await check_refused(location, "another program")


async def test_an_upgrade_keeps_every_row_and_backs_sqlite_up(sample, location, add_migration):
    await restore(sample.file, location, overwrite=False, progress=lambda share: None)
    before, was = await contents(location), await stored_format(location)
    add_migration()
    await migrate(location)
    assert await stored_format(location) == "9998"
    assert await contents(location) == before
    if location.file:
        kept = Location.of_file(location.file.with_name(f"labyrinth.db.format-{was}.bak"))
        assert kept.file.stat().st_mode & 0o777 == 0o600
        assert (await stored_format(kept), await contents(kept)) == (was, before)


async def test_an_upgrade_that_fails_is_undone(location, add_migration):
    await migrate(location)
    was = await stored_format(location)
    add_migration("op.execute('SELECT * FROM nowhere')")
    await check_refused(location, "nowhere")
    assert await stored_format(location) == was


async def test_an_upgrade_may_not_orphan_rows(sample, add_migration):
    add_migration("op.execute('DELETE FROM players')")
    await check_refused(sample, "break its references")


@pytest.mark.parametrize("name", known_formats())
async def test_each_format_opens_whole_and_plays_on(name, tmp_path):
    location = copy_of_format(name, tmp_path)
    listed = await sql(location, "SELECT name FROM sqlite_master WHERE type = 'table'")
    counts = {row.name: f"SELECT count(*) FROM {row.name}" for row in listed}
    counts["totals"] += " WHERE mode != ''"  # an upgrade adds their sums, which are checked below
    counts["games"] += " WHERE kind != 'scoreboard'"  # those become contests, as races do
    if "races" in counts:
        counts["actions"] += (
            " WHERE game_id NOT IN (SELECT id FROM games WHERE kind = 'scoreboard')"
        )
    before = {table: (await sql(location, count))[0][0] for table, count in counts.items()}
    assert all(before.values()), before
    async with Database.open(location) as database, ConsoleStage(database) as stage:
        renamed = {
            t: n.replace("races", "contests").replace("racers", "entrants")
            for t, n in counts.items()
        }
        assert {table: (await sql(location, n))[0][0] for table, n in renamed.items()} == before
        room, ann, bob = stage.group(), stage.user("ann"), stage.user("Боб")
        assert len((await room.game()).moves) == 1
        await room.play_out(ann, bob)
        assert "Боб" in (await room.say(ann, "/leaderboard")).text
        assert (await stage.private(bob).game(bob)).moves
        async with database.read() as tx:
            (waiting,) = await inbox.oldest(tx, "-1")
        assert Event.from_json(waiting.payload).text == "/newgame"
    await check_totals_equal_log(location)
