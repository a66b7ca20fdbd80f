"""Bringing a database to this version's schema."""

import asyncio
import sqlite3
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from bot.storage.db import checks
from bot.storage.db.copies import upgrade_copy
from bot.storage.db.errors import UnusableDatabaseError, as_unusable
from bot.storage.db.location import BUSY_SECONDS, Location, connect_read_only, connect_to_write

SCRIPTS = Path(__file__).parents[1] / "migrations"
_MIGRATION_LOCK = 0x4C4142  # any number that all processes agree on
_RETRY_SECONDS = 0.05


def known_formats() -> list[str]:
    """The formats that this version can open, newest first."""
    return list(_formats_in(SCRIPTS))


async def stored_format(location: Location) -> str | None:
    """Check a database without writing to it. None means that it is missing or empty."""
    with as_unusable(f"Cannot open the database {location}"):
        if location.file:
            checks.check_is_file(location.file)
            checks.check_no_orphan_log(location.file)
            if not location.file.exists():
                return None
            await asyncio.to_thread(checks.check_file, location.file)
        async with location.connect(read_only=True) as connection:
            await connection.exec_driver_sql("BEGIN" if location.file else _lock(shared=True))
            return await connection.run_sync(checks.checked_format, location, known_formats())


async def migrate(location: Location) -> None:
    """Create or upgrade the schema. A database that is rejected is left as it was."""
    with as_unusable(f"Cannot open the database {location}"):
        if location.file:
            await asyncio.to_thread(_prepare, location.file)
        # Read-only first: merely closing a writer would fold SQLite's log into a rejected file.
        if await stored_format(location) != known_formats()[0]:
            async with location.connect() as connection:
                await connection.run_sync(_upgrade, location)
        if location.file:
            await _switch_to_wal(location)
            await asyncio.to_thread(_vacuum_once, location.file)


def copy_pages(file: Path, copy: Path) -> None:
    """Copy a SQLite database of any format, as of one moment, to a file that stands alone."""
    copy.unlink(missing_ok=True)
    copy.touch(mode=0o600)
    with closing(connect_read_only(file)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)
        target.execute("PRAGMA journal_mode = DELETE")


@cache  # listing the scripts runs every one of them
def _formats_in(folder: Path) -> tuple[str, ...]:
    return tuple(script.revision for script in ScriptDirectory(folder).walk_revisions())


def _prepare(file: Path) -> None:
    checks.prepare_folder(file)
    checks.check_no_orphan_log(file)
    if not file.exists():
        file.touch(mode=0o600)  # it holds players' names
    elif not file.stat().st_size:
        with suppress(PermissionError):  # made by the owner, who may be another user
            file.chmod(file.stat().st_mode & 0o770)
    if file.with_name(f"{file.name}-journal").exists():
        # The very first start was killed, and only a writer can roll that back.
        with closing(sqlite3.connect(file, timeout=BUSY_SECONDS)) as connection:
            connection.execute("PRAGMA schema_version")


def _upgrade(connection: Connection, location: Location) -> None:
    if location.file:
        # SQLite alters a table by dropping it, which would cascade to all that refers to it.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if location.file else _lock())
    known = known_formats()
    if (current := checks.checked_format(connection, location, known)) == known[0]:
        return  # another process was quicker
    if current and (file := location.file):
        copy_pages(file, upgrade_copy(file, current))
    command.upgrade(_config(connection), "head")
    if location.file and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise UnusableDatabaseError(
            f"Upgrading the database {location} would break its references. It was left untouched"
        )
    connection.commit()


def _vacuum_once(file: Path) -> None:
    """Rewrite a file in which names may have been deleted without being erased.

    That needs room for two more copies. If it fails, the next start tries again.
    """
    with closing(connect_to_write(file, BUSY_SECONDS)) as connection:
        if connection.execute("PRAGMA user_version").fetchone() == (0,):
            with suppress(sqlite3.OperationalError):
                connection.executescript(
                    "VACUUM; PRAGMA user_version = 1; PRAGMA wal_checkpoint(TRUNCATE)"
                )


async def _switch_to_wal(location: Location) -> None:
    """Switch to WAL mode, with retries, since that statement does not wait for other processes."""
    async with asyncio.timeout(BUSY_SECONDS), location.connect() as connection:
        while True:
            try:
                await connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                return
            except OperationalError as error:
                if getattr(error.orig, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
                    raise
                await asyncio.sleep(_RETRY_SECONDS)


def _lock(*, shared: bool = False) -> str:
    return f"SELECT pg_advisory_xact_lock{'_shared' if shared else ''}({_MIGRATION_LOCK})"


def _config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    return config
