"""Backing up to a SQLite file, and restoring from one into either kind of database."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection, delete, inspect, literal, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.solver import Progress
from bot.storage import restoring
from bot.storage.db.checks import check_no_orphan_log, check_writable, side_files
from bot.storage.db.copier import TABLES, copy_tables, last_id
from bot.storage.db.copies import draft_folder
from bot.storage.db.database import Database
from bot.storage.db.erasing import Eraser
from bot.storage.db.errors import OutageError, UnusableDatabaseError, as_unusable
from bot.storage.db.location import Location
from bot.storage.db.migrate import copy_pages, known_formats, migrate, stored_format
from bot.storage.db.serving import LOCK_SUFFIX, check_unopened, check_unserved, lock_out_servers
from bot.storage.db.transaction import ConnectionTransaction
from bot.storage.restoring import CarriedOver
from bot.storage.schema import actions, players

_TABLE_NAMES = ", ".join(table.name for table in TABLES)

_NOTHING_REPLACED = (
    "There was no database here to compare it with. Anyone who has sent /forgetme since the backup "
    "is back, and later blocks and bars are lost"
)


async def back_up(location: Location, file: Path, *, overwrite: bool, progress: Progress) -> int:
    """Copy the database as of one moment, and count the rows. The bot may be running."""
    with as_unusable(f"Cannot back up to {file}"):
        file = _backup_target(location, file, overwrite=overwrite)
        async with _snapshot(location, location, file.parent) as source:
            with draft_folder(file.parent, location) as folder:
                rows = await _copy_to_file(source, draft := folder / "backup", progress)
                put_in_place(draft, _backup_target(location, file, overwrite=overwrite))
    return rows


async def restore(
    file: Path,
    location: Location,
    *,
    overwrite: bool,
    progress: Progress,
    say: Callable[[str], None] = lambda line: None,
) -> int:
    """Make a database hold what a backup does, in one transaction, and count the rows.

    Those who have been forgotten, barred or blocked since stay so, and `say` is told how many.
    It is rejected while a process serves the database, and none can begin to meanwhile.
    """
    with as_unusable(f"Cannot restore {file} to {location}"):
        _check_apart(file, location)
        async with _snapshot(Location.of_file(file), location) as source:
            with lock_out_servers(location):
                if not location.file or location.file.exists():
                    rows, carried = await _replace(source, location, overwrite, progress)
                    for line in _described(carried):
                        say(line)
                    if carried.forgotten:
                        await _erase(location)
                    return rows
                check_no_orphan_log(location.file)
                with draft_folder(location.file.resolve().parent, location) as folder:
                    rows = await _copy_to_file(source, folder / "backup", progress)
                    put_in_place(folder / "backup", location.file.resolve())
                say(_NOTHING_REPLACED)
                return rows


async def _copy_to_file(source: AsyncConnection, draft: Path, progress: Progress) -> int:
    """Copy to a new file, which is a draft so that the real one appears whole or not at all."""
    await migrate(Location.of_file(draft))
    async with Location.of_file(draft).connect() as target:
        await target.exec_driver_sql("PRAGMA journal_mode = DELETE")  # one file
        await target.exec_driver_sql("BEGIN")
        rows = await copy_tables(source, target, progress)
        await target.commit()
    return rows


async def _replace(
    source: AsyncConnection, location: Location, overwrite: bool, progress: Progress
) -> tuple[int, CarriedOver]:
    if found := await stored_format(location):  # a rejected restore must not even migrate it
        async with location.connect(read_only=True) as target:
            await check_unserved(ConnectionTransaction(target), location, read_only=True)
            await target.run_sync(_check_no_data, location, overwrite)
        if found != known_formats()[0]:  # only an older version serves it without the lock
            await asyncio.to_thread(check_unopened, location)
    await migrate(location)
    async with location.connect() as target:
        await target.exec_driver_sql(
            "BEGIN IMMEDIATE" if location.file else f"LOCK TABLE leases, {_TABLE_NAMES}"
        )
        await check_unserved(ConnectionTransaction(target), location)
        await target.run_sync(_check_no_data, location, overwrite)
        replaced = await restoring.read(tx := ConnectionTransaction(target))
        behind = [await last_id(target, t) < await last_id(source, t) for t in (players, actions)]
        await _empty(target, location)
        rows = await copy_tables(source, target, progress)
        carried = await restoring.carry_over(tx, replaced, is_behind=any(behind))
        if not location.file:
            await target.exec_driver_sql(f"ANALYZE {_TABLE_NAMES}")
        await target.commit()
    return rows, carried


async def _erase(location: Location) -> None:
    """Erase from SQLite's files the names that were forgotten again. Or the next start does."""
    if location.file:
        with suppress(OutageError, sqlite3.OperationalError):
            async with Database.open(location) as database:
                await Eraser(database, location.file).erase()


def _described(carried: CarriedOver) -> list[str]:
    counts = {
        "Players who have since asked to be forgotten, and stay so": carried.forgotten,
        "Players who asked to be forgotten, and may be back, since the backup has people whom "
        "this database did not": carried.forgotten_unmatched,
        "Blocks, allowed ids and bars that the backup lacks, and were kept": carried.bars,
        "Blocks, allowed ids and bars that are lost, and must be made again": carried.bars_lost,
    }
    said = [f"{what}: {count}" for what, count in counts.items() if count]
    return [*said, _NOTHING_REPLACED] if carried.was_empty else said


@asynccontextmanager
async def _snapshot(
    location: Location, own: Location, scratch: Path | None = None
) -> AsyncIterator[AsyncConnection]:
    """Read `location` as of one moment, in this version's format. It is never written to.

    An older file is first upgraded in a draft under `scratch`. `own` is the bot's database, whose
    upkeep deletes a draft that a kill leaves.
    """
    if not (found := await stored_format(location)):
        missing = location.file and not location.file.exists()
        state = "does not exist" if missing else "is empty"
        raise UnusableDatabaseError(f"There is nothing to copy: {location} {state}")
    async with AsyncExitStack() as stack:
        if found != known_formats()[0]:
            if not location.file:
                raise UnusableDatabaseError(
                    f"The database {location} has the older format {found}. "
                    "Back it up with the version that made it, or start this one once"
                )
            folder = stack.enter_context(draft_folder(scratch, own))
            await asyncio.to_thread(copy_pages, location.file, copy := folder / "older")
            await migrate(location := Location.of_file(copy))
        connection = await stack.enter_async_context(location.connect(read_only=True))
        if location.file:
            await connection.exec_driver_sql("BEGIN")
        else:
            await connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            # The tables are locked, or a restore's TRUNCATE would show through the snapshot.
            await connection.exec_driver_sql(f"LOCK TABLE {_TABLE_NAMES} IN ACCESS SHARE MODE")
        yield connection


def _backup_target(location: Location, file: Path, *, overwrite: bool) -> Path:
    file = file.expanduser().resolve()
    _check_apart(file, location)
    if not file.parent.exists():
        raise UnusableDatabaseError(f"Cannot back up to {file}: its folder does not exist")
    if file.exists() and not file.is_file():
        kind = "a folder" if file.is_dir() else "a device or a pipe"
        raise UnusableDatabaseError(f"Cannot back up to {file}: it is {kind}, so name a file")
    check_writable(file)
    if file.exists() and not overwrite:
        raise UnusableDatabaseError(f"{file} exists already. Add --overwrite to replace it")
    return file


def _check_apart(file: Path, location: Location) -> None:
    if not location.file:
        return
    file, own = file.expanduser().resolve(), location.file.resolve()
    beside = (own, *side_files(own), Path(f"{own}{LOCK_SUFFIX}"))
    if file in beside or (file.exists() and own.exists() and file.samefile(own)):
        raise UnusableDatabaseError(f"{file} is the database itself. Name another file")


def _check_no_data(connection: Connection, location: Location, overwrite: bool) -> None:
    present = inspect(connection).get_table_names()
    probes = (select(literal(1)).select_from(t).limit(1) for t in TABLES if t.name in present)
    if not overwrite and any(map(connection.scalar, probes)):
        raise UnusableDatabaseError(
            f"The database {location} holds data already. Add --overwrite to replace all of it"
        )


async def _empty(target: AsyncConnection, location: Location) -> None:
    if not location.file:
        await target.exec_driver_sql(f"TRUNCATE {_TABLE_NAMES}")
        return
    for table in reversed(TABLES):
        await target.execute(delete(table))


def put_in_place(draft: Path, file: Path) -> None:
    """Give a finished draft its real name, for good."""
    for stale in side_files(file):  # SQLite would apply an earlier file's log to this one
        stale.unlink(missing_ok=True)
    draft.replace(file)
    with suppress(OSError):  # Windows cannot open a folder
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
