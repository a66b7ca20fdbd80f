"""An open database."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from math import inf
from typing import Self

from sqlalchemy.exc import DBAPIError

from bot.storage.db.errors import OutageError, StatementError, describe, is_outage
from bot.storage.db.location import Location
from bot.storage.db.migrate import migrate
from bot.storage.db.on_postgres import OnPostgres
from bot.storage.db.on_sqlite import OnSqlite
from bot.storage.db.transaction import Transaction
from bot.storage.db.turns import ConnectionTurns


class Database:
    """Hands out transactions in turn. One that cannot run just now raises `OutageError`."""

    def __init__(self, location: Location, at_login: str = "") -> None:
        self.location = location
        file = location.file
        self._backend = OnSqlite(file) if file else OnPostgres(location, at_login)
        self.turns = ConnectionTurns(self._backend.at_once)

    @classmethod
    @asynccontextmanager
    async def open(cls, location: Location, *, at_login: str = "") -> AsyncIterator[Self]:
        """Check, create or migrate the database, and keep it open for the block.

        Each direct connection to PostgreSQL first runs the SQL in `at_login`.
        """
        await migrate(location)
        database = cls(location, at_login)
        try:
            async with database.read():  # connects now, while no shutdown can cut that short
                pass
            yield database
        finally:
            await database._backend.close()

    def write(self, patience: float = inf) -> AbstractAsyncContextManager[Transaction]:
        """A transaction that commits when its block ends, and rolls back on an exception.

        It raises `BusyError` if its turn has not come within `patience` seconds.
        """
        return self._transaction(patience, writes=True)

    def read(self) -> AbstractAsyncContextManager[Transaction]:
        """A block of reads. Each sees what was committed when it ran."""
        return self._transaction(inf, writes=False)

    @asynccontextmanager
    async def _transaction(self, patience: float, *, writes: bool) -> AsyncIterator[Transaction]:
        async with self.turns.take(patience):
            try:
                async with self._connected(writes=writes) as tx:
                    yield tx
            except OutageError:
                self.turns.note_outage()
                raise

    @asynccontextmanager
    async def _connected(self, *, writes: bool) -> AsyncIterator[Transaction]:
        callers_own = None
        try:
            async with self._backend.transaction(writes=writes) as tx:
                try:
                    yield tx
                except OSError as error:  # a statement's has become an outage already
                    callers_own = error
                    raise
        except Exception as error:
            if is_outage(error) and error is not callers_own:
                raise OutageError(describe(error)) from error
            if isinstance(error, DBAPIError):  # PostgreSQL's details would put names in the log
                failed = StatementError(f"{describe(error)}, in: {error.statement}")
                raise failed.with_traceback(error.__traceback__) from None
            raise
