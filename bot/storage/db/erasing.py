"""Erasing deleted names from SQLite's files.

`secure_delete` blanks a deleted row, but not the copies of it that stay in the log, or in the
unused part of a page from which SQLite once moved it. So the tables that hold names are written
afresh, and the log is emptied. A VACUUM would stop play for as long as copying every game takes.
"""

import asyncio
import re
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from bot.storage import leases
from bot.storage.db.database import Database
from bot.storage.db.location import BUSY_SECONDS, connect_to_write
from bot.storage.schema import metadata

# The columns that may hold a person's name, username or id on a platform, in any form.
_NAMING = {"external_id", "name", "named", "handle", "key", "payload", "rival_name"}
_TABLES_WITH_NAMES = [
    name for name, table in metadata.tables.items() if _NAMING & {*table.c.keys()}
]
_DEFINITIONS = (
    "SELECT sql FROM sqlite_master WHERE tbl_name = ? AND sql NOT NULL ORDER BY type DESC"
)
_READERS_SECONDS = 0.05  # emptying the log keeps writers out while it waits for readers


class Eraser:
    """Erases deleted names from the files, once any process has stored a request for that."""

    def __init__(self, database: Database, file: Path) -> None:
        self._database, self._file = database, file
        self._rewritten_for: str | None = None
        self.seconds = 0.0
        """How long the last call of `erase` kept the database to itself."""

    async def erase(self) -> None:
        """Erase, if that is requested. During a backup the log stays, and so does the request."""
        self.seconds = 0
        async with self._database.read() as tx:
            if not (request := await leases.erasure_asked(tx)):
                return
        if request != self._rewritten_for:
            for table in _TABLES_WITH_NAMES:
                await self._in_turn(partial(self._rewrite, table))
            self._rewritten_for = request
        if await self._in_turn(self._empty_log):
            async with self._database.write() as tx:
                await leases.note_erased(tx, request)

    async def _in_turn(self, step: Callable[[], bool | None]) -> bool | None:
        """Wait for the connection and run one step in a thread. Moves are played between steps."""
        async with self._database.read():
            began = time.monotonic()
            try:
                return await asyncio.to_thread(step)
            finally:
                self.seconds += time.monotonic() - began

    def _rewrite(self, table: str) -> None:
        """Copy a table out and back. Between twins with the same indexes, SQLite copies in bulk."""
        with closing(connect_to_write(self._file, BUSY_SECONDS)) as connection:
            connection.executescript("PRAGMA foreign_keys = OFF; ATTACH ':memory:' AS twin")
            for (made_by,) in connection.execute(_DEFINITIONS, [table]).fetchall():
                connection.execute(re.sub("(TABLE|INDEX) ", r"\1 twin.", made_by, count=1))
            connection.executescript(
                f"""
                BEGIN IMMEDIATE;
                INSERT INTO twin.{table} SELECT * FROM main.{table};
                DELETE FROM main.{table};
                INSERT INTO main.{table} SELECT * FROM twin.{table};
                COMMIT;
                """
            )

    def _empty_log(self) -> bool:
        with closing(connect_to_write(self._file, _READERS_SECONDS)) as connection:
            is_busy, *_ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        return not is_busy
