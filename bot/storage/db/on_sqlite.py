"""Transactions on SQLite.

SQLAlchemy compiles the statements, and a thread of the connection's own runs them. A trip to that
thread costs more than most statements do, so one that gives no rows waits, and goes with the next
read or the commit. After the first trip a short statement makes none, since it waits for nobody.
SQLAlchemy's engine and aiosqlite can do neither, so this module does the engine's other work
itself: it expands lists, and converts typed values.
"""

import asyncio
import sqlite3
from collections import namedtuple
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from sqlalchemy import Executable
from sqlalchemy.dialects import sqlite

from bot.storage.db.location import BUSY_SECONDS, connect_to_write
from bot.storage.db.transaction import Row, Transaction

_DIALECT = sqlite.dialect(paramstyle="named")

# The first two bound how long reads keep the event loop between trips.
_STEPS_OF_A_SHORT_READ = 4_000  # of SQLite's virtual machine
_SHORT_READS_IN_A_ROW = 8
_STEPS_PER_CHECK = 1_000

_Convert = Callable[[Any], Any]


class _Compiled(NamedTuple):
    """A statement in the form that SQLite takes."""

    sql: str
    parameters: Mapping[str, Any]
    """The values that were written into the statement, already converted."""
    converters: Mapping[str, _Convert]
    """How to convert those of the caller's values that need it."""
    make_row: _Convert
    only_writes: bool
    """Whether it changes rows and gives none back, so that its caller has nothing to wait for."""
    only_reads: bool
    adds_one_row: bool
    reusable: bool
    """False if the caller gives a list to expand, since the SQL then depends on its length."""


class _Call(NamedTuple):
    """SQL with its values."""

    sql: str
    parameters: Mapping[str, Any] = {}


# The keys are weak, so that a statement built for one use is not kept until it is old garbage.
_COMPILED = WeakKeyDictionary[Executable, dict[tuple[str, ...], _Compiled]]()


class OnSqlite:
    """One connection, for one transaction at a time."""

    at_once = 1  # SQLite's own busy handler sleeps and is unfair, so writers queue before it

    def __init__(self, file: Path) -> None:
        self._file, self._inode = file, 0
        self._connection: sqlite3.Connection | None = None
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")

    @asynccontextmanager
    async def transaction(self, *, writes: bool) -> AsyncIterator[Transaction]:
        """Commit at the end of the block, or roll back on an exception.

        The write lock is taken with the first statement that is sent.
        """
        # SQLite would go on writing to a deleted file, and announce moves that are lost.
        inode = self._file.stat().st_ino
        if not self._connection or inode != self._inode:
            await self._in_thread(self._connect, inode)
        tx = _SqliteTransaction(self, writes=writes)
        if not writes:
            yield tx
            return
        try:
            yield tx
            await tx.send(_Call("COMMIT"))
        except BaseException:
            # The shield keeps a second cancellation from leaving the transaction open.
            await asyncio.shield(self._in_thread(self._roll_back))
            raise

    async def close(self) -> None:
        """Close the connection, if it is open."""
        await asyncio.shield(self._in_thread(self._disconnect))

    def _in_thread(self, work: Callable[..., Any], *arguments: Any) -> Awaitable[Any]:
        return asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)

    def send(self, calls: Sequence[_Call]) -> Awaitable[list[Any]]:
        """Run statements in one trip to the thread, and give the last one's rows."""
        return self._in_thread(self._run_all, calls)

    def run_if_short(self, call: _Call, may_interrupt: bool) -> list[Any] | None:
        """Run a statement on the event loop while the thread is idle. None if it took too long."""
        if not (connection := self._connection):
            return None
        if not may_interrupt:  # interrupting a write would roll its transaction back
            return connection.execute(*call).fetchall()
        steps = count(0, _STEPS_PER_CHECK)  # the first check may come at once
        connection.set_progress_handler(
            lambda: next(steps) >= _STEPS_OF_A_SHORT_READ, _STEPS_PER_CHECK
        )
        try:
            return connection.execute(*call).fetchall()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
                raise
            return None
        finally:
            connection.set_progress_handler(None, 0)

    # The rest runs in the thread.

    def _connect(self, inode: int) -> None:
        self._disconnect()
        self._connection, self._inode = connect_to_write(self._file, BUSY_SECONDS), inode

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            connection.close()

    def _run_all(self, calls: Sequence[_Call]) -> list[Any]:
        if not self._connection:
            raise ConnectionError("the database has been closed")
        rows = []
        for sql, parameters in calls:
            rows = self._connection.execute(sql, parameters).fetchall()
        return rows

    def _roll_back(self) -> None:
        if self._connection:
            self._connection.rollback()


class _SqliteTransaction(Transaction):
    dialect = "sqlite"

    def __init__(self, backend: OnSqlite, *, writes: bool) -> None:
        self._backend, self._writes = backend, writes
        self._short_reads_left = 0
        self._waiting = [_Call("BEGIN IMMEDIATE")] if writes else []
        self._failure: BaseException | None = None

    async def send(self, last: _Call) -> list[Any]:
        """Run the waiting statements and one more in a single trip, and give that one's rows.

        A failure may have lost writes that had already returned, so nothing runs after one.
        """
        if self._failure:
            raise self._failure
        calls, self._waiting = [*self._waiting, last], []
        self._short_reads_left = 0
        try:
            rows = await self._backend.send(calls)
        except BaseException as error:
            self._fail(error)
            raise
        self._short_reads_left = _SHORT_READS_IN_A_ROW
        return rows

    def _fail(self, error: BaseException) -> None:
        self._short_reads_left = 0
        self._failure = error if self._writes else None

    async def _execute(self, statement: Executable, values: dict[str, Any]) -> Sequence[Row]:
        forms, names = _COMPILED.setdefault(statement, {}), tuple(values)
        if not (compiled := forms.get(names)):
            compiled = _compile(statement, values)
            if compiled.reusable:
                forms[names] = compiled
        parameters = {**compiled.parameters, **values}
        for name, convert in compiled.converters.items():
            parameters[name] = convert(values[name])
        call = _Call(compiled.sql, parameters)
        if self._writes and compiled.only_writes:
            self._waiting.append(call)
            return ()
        rows = None
        # Under the write lock a new row waits for nobody, and stays in memory until the commit.
        is_quick = compiled.only_reads or (self._writes and compiled.adds_one_row)
        if is_quick and self._short_reads_left and not self._waiting:
            self._short_reads_left -= 1
            try:
                rows = self._backend.run_if_short(call, compiled.only_reads)
            except sqlite3.Error as error:
                self._fail(error)
                raise
        return list(map(compiled.make_row, await self.send(call) if rows is None else rows))


def _compile(statement: Any, values: Mapping[str, Any]) -> _Compiled:
    compiled = statement.compile(dialect=_DIALECT, column_keys=list(values))
    expanded = compiled.construct_expanded_state(values)
    binds = {name: bind for bind, name in compiled.bind_names.items()}
    converters = {
        name: convert
        for name, bind in binds.items()
        if not bind.expanding
        and (convert := bind.type.dialect_impl(_DIALECT).bind_processor(_DIALECT))
    }
    every_converter = {**converters, **expanded.processors}
    columns = getattr(statement, "exported_columns", {})
    readers = [
        column.type.dialect_impl(_DIALECT).result_processor(_DIALECT, None) for column in columns
    ]
    return _Compiled(
        expanded.statement,
        {
            name: every_converter[name](value) if name in every_converter else value
            for name, value in expanded.parameters.items()
            if name not in values
        },
        {name: convert for name, convert in converters.items() if name in values},
        _row_maker(tuple(columns.keys()), readers),
        only_writes=statement.is_dml and not columns,
        only_reads=statement.is_select,
        adds_one_row=statement.is_insert and statement.select is None,
        reusable=not any(bind.expanding and name in values for name, bind in binds.items()),
    )


def _row_maker(names: tuple[str, ...], readers: Sequence[_Convert | None]) -> _Convert:
    make: _Convert = _row_type(names)._make
    needed = [(at, read) for at, read in enumerate(readers) if read]

    def converted(row: Sequence[Any]) -> Any:
        values = list(row)
        for at, read in needed:
            values[at] = read(values[at])
        return make(values)

    return converted if needed else make


@cache
def _row_type(names: tuple[str, ...]) -> Any:
    """Make the class of a statement's rows once, since only a full collection frees a class."""
    return namedtuple("Row", names, rename=True)
