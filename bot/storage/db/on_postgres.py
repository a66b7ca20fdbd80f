"""Transactions on PostgreSQL."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.storage.db.location import Location
from bot.storage.db.transaction import ConnectionTransaction, Transaction


class OnPostgres:
    """A pool of connections."""

    def __init__(self, location: Location, at_login: str) -> None:
        self.at_once = location.options.connections
        self._engine = location.pool(at_login)

    @asynccontextmanager
    async def transaction(self, *, writes: bool) -> AsyncIterator[Transaction]:
        """Commit at the end of the block, or roll back on an exception."""
        async with self._engine.connect() as connection:
            yield ConnectionTransaction(connection)
            if writes:
                await connection.commit()

    async def close(self) -> None:
        """Close every connection."""
        await self._engine.dispose()
