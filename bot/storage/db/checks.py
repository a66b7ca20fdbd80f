"""Telling a database of this bot from a damaged, foreign or newer one, without changing it."""

import os
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from alembic.runtime.migration import MigrationContext
from sqlalchemy import Connection, inspect

from bot.storage.db.errors import UnusableDatabaseError
from bot.storage.db.location import Location, connect_read_only
from bot.storage.schema import communities, metadata

_SMALLEST_PAGE = 512
_GIVE_ACCESS = "Check its owner and permissions, and that its disk is not read-only"


def check_is_file(path: Path) -> None:
    """Reject a path that holds something other than a file, or a file that may not be read."""
    if path.is_dir():
        raise UnusableDatabaseError(
            f"{path} is a folder, and a database is a file. Name a file, such as "
            f"{path / 'labyrinth.db'}"
        )
    if path.exists() and not path.is_file():
        raise UnusableDatabaseError(f"{path} is a device or a pipe, and a database is a file")
    if path.exists() and not os.access(path, os.R_OK):
        raise UnusableDatabaseError(f"This user may not read {path}. {_GIVE_ACCESS}")


def check_writable(file: Path) -> None:
    """Reject a place where a SQLite file and its side files cannot be written, and say why."""
    folder = next(each for each in file.parents if os.path.lexists(each))
    if not folder.is_dir():
        raise UnusableDatabaseError(f"Cannot use {file}: {folder} is not a folder")
    if not os.access(folder, os.W_OK | os.X_OK):
        raise UnusableDatabaseError(
            f"Cannot use {file}: this user may not write in the folder {folder}. {_GIVE_ACCESS}"
        )
    for path in (file, *side_files(file)):
        if path != file and path.is_dir():
            raise UnusableDatabaseError(f"Cannot use {file}: move the folder {path} away")
        check_is_file(path)
        if path.exists() and not os.access(path, os.W_OK):
            raise UnusableDatabaseError(f"This user may not write to {path}. {_GIVE_ACCESS}")


def prepare_folder(file: Path) -> None:
    """Make a database's folder if it is missing, or say why the database cannot be there."""
    check_writable(file)
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)


def side_files(file: Path) -> list[Path]:
    """Name the files that SQLite may keep beside a database."""
    return [file.with_name(file.name + suffix) for suffix in ("-wal", "-shm", "-journal")]


def check_file(file: Path) -> None:
    """Reject a SQLite file that fails SQLite's own check for corruption."""
    try:
        with closing(connect_read_only(file)) as connection:
            verdict = connection.execute("PRAGMA quick_check(1)").fetchone()[0]
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError as error:
        verdict = str(error)
    if verdict == "ok" and 0 < file.stat().st_size < _SMALLEST_PAGE:
        verdict = "it is too short"  # SQLite takes a file of one byte for an empty database
    if verdict != "ok":
        raise UnusableDatabaseError(
            f"The database {file} is damaged or is no SQLite file ({' '.join(verdict.split())}). "
            "It was left untouched. If it is the bot's own database, move it away with its -wal "
            "and -shm files, and run `labyrinth restore` with a sound backup"
        )


def check_no_orphan_log(file: Path) -> None:
    """Reject a missing or empty database whose log of recent moves is still there."""
    log = file.with_name(f"{file.name}-wal")
    if log.is_file() and log.stat().st_size and not (file.exists() and file.stat().st_size):
        raise UnusableDatabaseError(
            f"The database {file} is missing or empty, but its log {log.name} is there. "
            "It was left untouched: put the database back, or move the log away too"
        )


def checked_format(connection: Connection, location: Location, known: Sequence[str]) -> str | None:
    """A database's format, or None if it is empty. `known` has the newest first."""
    if not location.file and not connection.dialect.default_schema_name:
        raise UnusableDatabaseError(
            f"The database {location} has no schema {location.options.search_path or 'public'} "
            "that this user may use. Create it, or change the schema option of DATABASE_URL"
        )
    stamps = MigrationContext.configure(connection).get_current_heads()
    tables = set(inspect(connection).get_table_names())
    # A PostgreSQL database may be shared, so long as no name clashes.
    if not stamps and not (tables if location.file else tables & set(metadata.tables)):
        return None
    if len(stamps) != 1 or communities.name not in tables:
        fault = "holds another program's tables. It was left untouched"
    elif stamps[0] not in known:
        fault = (
            f"has format {stamps[0]}, from a newer version of the bot, and this one knows up to "
            f"{known[0]}. It was left untouched: upgrade the bot"
        )
    elif stamps[0] == known[0] and (missing := set(metadata.tables) - tables):
        fault = f"is damaged: it has no table {min(missing)}. It was left untouched"
    else:
        return stamps[0]
    raise UnusableDatabaseError(f"The database {location} {fault}")
