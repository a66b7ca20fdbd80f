"""Transactions, which run SQLAlchemy Core statements on either database."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import sqlalchemy
from sqlalchemy import Executable
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.db.errors import OutageError, describe

Row = sqlalchemy.Row[*tuple[Any, ...]]
"""A tuple whose values can also be read by name."""
Statement = Executable | Mapping[str, Executable]


def upsert(build: Callable[[Any], Executable]) -> Statement:
    """Build an ON CONFLICT statement once for each dialect, from that dialect's `insert`."""
    return {"sqlite": build(sqlite.insert), "postgresql": build(postgresql.insert)}


class Transaction(ABC):
    """Runs SQLAlchemy Core statements. One that is built once and kept is compiled once."""

    dialect: str

    async def run(self, statement: Statement, /, **values: Any) -> Sequence[Row]:
        """Run a statement and give its rows, if it has any.

        On SQLite a write that gives no rows is sent with the next read or the commit, so it costs
        no trip of its own, and its error is raised there.
        """
        mine = statement[self.dialect] if isinstance(statement, Mapping) else statement
        try:
            return await self._execute(mine, values)
        except OSError as error:
            raise OutageError(describe(error)) from error

    async def first(self, statement: Statement, /, **values: Any) -> Row | None:
        """The first row, if there is one."""
        rows = await self.run(statement, **values)
        return rows[0] if rows else None

    async def scalar(self, statement: Statement, /, **values: Any) -> Any:
        """The first value of the first row, or None."""
        row = await self.first(statement, **values)
        return row[0] if row else None

    @abstractmethod
    async def _execute(self, statement: Executable, values: dict[str, Any]) -> Sequence[Row]: ...


class ConnectionTransaction(Transaction):
    """Runs statements on a connection of SQLAlchemy's, which its owner commits."""

    def __init__(self, connection: AsyncConnection) -> None:
        self._connection, self.dialect = connection, connection.dialect.name

    async def _execute(self, statement: Executable, values: dict[str, Any]) -> Sequence[Row]:
        result = await self._connection.execute(statement, values)
        return result.all() if result.returns_rows else ()
