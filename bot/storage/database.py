"""An open database and its transactions."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Any, Self

import sqlalchemy
from sqlalchemy import Executable
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.errors import OutageError, describe, is_outage
from bot.storage.location import BUSY_SECONDS, POSTGRES_CONNECTIONS, Location
from bot.storage.migrate import migrate

Row = sqlalchemy.Row[*tuple[Any, ...]]
Statement = Executable | Mapping[str, Executable]


def upsert(build: Callable[[Any], Executable]) -> Statement:
    """Build an ON CONFLICT statement once for each dialect, from that dialect's `insert`."""
    return {"sqlite": build(sqlite.insert), "postgresql": build(postgresql.insert)}


class Transaction:
    """Runs statements, which the other storage modules build once and keep."""

    def __init__(self, connection: AsyncConnection) -> None:
        self._connection = connection

    async def run(self, statement: Statement, /, **values: Any) -> Sequence[Row]:
        """Run a statement and give its rows, if it has any."""
        if isinstance(statement, Mapping):
            statement = statement[self._connection.dialect.name]
        result = await self._connection.execute(statement, values)
        return result.all() if result.returns_rows else ()

    async def first(self, statement: Statement, /, **values: Any) -> Row | None:
        """The first row, if there is one."""
        rows = await self.run(statement, **values)
        return rows[0] if rows else None

    async def scalar(self, statement: Statement, /, **values: Any) -> Any:
        """The first value of the first row, or None."""
        row = await self.first(statement, **values)
        return row[0] if row else None


class Database:
    """Hands out transactions in turn. One that cannot run just now raises `OutageError`."""

    def __init__(self, location: Location) -> None:
        self.location = location
        self._file = location.file
        self._inode = self._file.stat().st_ino if self._file else 0
        self._engine = location.engine()
        # SQLite's own busy handler sleeps and is unfair, so writers queue here instead.
        self._turns = asyncio.Semaphore(1 if self._file else POSTGRES_CONNECTIONS)

    @classmethod
    @asynccontextmanager
    async def open(cls, location: Location) -> AsyncIterator[Self]:
        """Check, create or migrate the database, and keep it open for the block."""
        await migrate(location)
        database = cls(location)
        try:
            yield database
        finally:
            await database._engine.dispose()

    def write(self) -> AbstractAsyncContextManager[Transaction]:
        """A transaction that commits when its block ends, and rolls back on an exception."""
        return self._transaction(writes=True)

    def read(self) -> AbstractAsyncContextManager[Transaction]:
        """A block of reads. Each sees what was committed when it ran."""
        return self._transaction(writes=False)

    @asynccontextmanager
    async def _transaction(self, *, writes: bool) -> AsyncIterator[Transaction]:
        try:
            async with asyncio.timeout(2 * BUSY_SECONDS):
                await self._turns.acquire()
            try:
                await self._follow_file()
                async with self._engine.connect() as connection:
                    if writes and self._file:
                        await connection.exec_driver_sql("BEGIN IMMEDIATE")
                    yield Transaction(connection)
                    if writes:
                        await connection.commit()
            finally:
                self._turns.release()
        except Exception as error:
            if is_outage(error):
                raise OutageError(describe(error)) from error
            raise

    async def _follow_file(self) -> None:
        """SQLite would go on writing to a deleted file, and announce moves that are lost."""
        if self._file and (inode := self._file.stat().st_ino) != self._inode:
            await self._engine.dispose()
            self._inode = inode
