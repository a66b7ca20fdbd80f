"""Checking a database and bringing it to this version's schema."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect
from sqlalchemy.exc import SQLAlchemyError

from bot.storage.errors import UnusableDatabaseError, describe, is_outage
from bot.storage.location import BUSY_SECONDS, Location
from bot.storage.schema import metadata

SCRIPTS = Path(__file__).parent / "migrations"
_MIGRATION_LOCK = 0x4C4142  # any number that all processes agree on


async def migrate(location: Location) -> None:
    """Create or upgrade the schema. A database that is refused is left as it was."""
    engine = location.engine()
    try:
        if location.file:
            await asyncio.to_thread(_check_file, location.file)
        async with engine.connect() as connection:
            await connection.exec_driver_sql(
                "BEGIN IMMEDIATE"
                if location.file
                else f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
            )
            await connection.run_sync(_upgrade, location)
            await connection.commit()
            if location.file:
                await connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    except Exception as error:
        # asyncpg raises its own errors, or TypeError, for a bad address or option.
        if is_outage(error) or isinstance(error, SQLAlchemyError | sqlite3.Error | TypeError):
            raise UnusableDatabaseError(
                f"Cannot open the database {location}: {describe(error)}"
            ) from error
        raise
    finally:
        await engine.dispose()


def _check_file(file: Path) -> None:
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)  # it holds players' names
        return
    try:
        with closing(_read_only(file)) as connection:
            verdict = connection.execute("PRAGMA quick_check(1)").fetchone()[0]
    except sqlite3.DatabaseError as error:
        if isinstance(error, sqlite3.OperationalError):
            raise
        verdict = str(error)
    if verdict != "ok":
        raise UnusableDatabaseError(
            f"The database {file} is damaged or is no SQLite file ({' '.join(verdict.split())}). "
            "It was left untouched: move it away and run `labyrinth restore` with a backup"
        )


def _upgrade(connection: Connection, location: Location) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    current = MigrationContext.configure(connection).get_current_revision()
    tables = set(inspect(connection).get_table_names())
    if current is None and (tables if location.file else tables & set(metadata.tables)):
        raise UnusableDatabaseError(
            f"The database {location} holds another program's tables. It was left untouched"
        )
    if current is not None and current not in known:
        raise UnusableDatabaseError(
            f"The database {location} has format {current}, from a newer version of the bot, "
            f"and this one knows up to {known[0]}. It was left untouched: upgrade the bot"
        )
    if current != known[0]:
        if current and location.file:
            _back_up(location.file, current)
        command.upgrade(config, "head")
    elif missing := set(metadata.tables) - tables:
        raise UnusableDatabaseError(
            f"The database {location} is damaged: it has no table {min(missing)}. "
            "It was left untouched"
        )


def _back_up(file: Path, revision: str) -> None:
    """Copy pages, not tables, since only the old version knew the old schema."""
    copy = file.with_name(f"{file.name}.format-{revision}.bak")
    copy.touch(mode=0o600)
    with closing(_read_only(file)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)


def _read_only(file: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True, timeout=BUSY_SECONDS)
