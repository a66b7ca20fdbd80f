"""Copying every table from one database to another, of either kind, and checking the result."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from hashlib import blake2b
from typing import NamedTuple

from sqlalchemy import Table, func, insert, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.solver import Progress
from bot.storage.db.errors import UnusableDatabaseError
from bot.storage.db.transaction import Row
from bot.storage.schema import leases, metadata

TABLES = [table for table in metadata.sorted_tables if table is not leases]
"""Parents first. A lease belongs to a running process, not to the data."""
BATCH_ROWS = 2_000

_LAST_ID = {
    "sqlite": text("SELECT seq FROM sqlite_sequence WHERE name = :name"),
    "postgresql": text(
        "SELECT pg_sequence_last_value(pg_get_serial_sequence(:name, 'id')::regclass)"
    ),
}
_SET_LAST_ID = {
    "sqlite": [
        text("DELETE FROM sqlite_sequence WHERE name = :name"),
        text("INSERT INTO sqlite_sequence (name, seq) VALUES (:name, :last)"),
    ],
    "postgresql": [text("SELECT setval(pg_get_serial_sequence(:name, 'id'), :last)")],
}


class _Checksum(NamedTuple):
    """A sum of the rows' hashes, since the two databases need not give rows in one order."""

    rows: int = 0
    digest: int = 0

    def plus(self, batch: Sequence[Row]) -> "_Checksum":
        hashes = (blake2b(repr(tuple(row)).encode(), digest_size=16).digest() for row in batch)
        return _Checksum(self.rows + len(batch), self.digest + sum(map(int.from_bytes, hashes)))


async def copy_tables(source: AsyncConnection, target: AsyncConnection, progress: Progress) -> int:
    """Fill empty tables, read them back, and count the rows. The transactions are the caller's."""
    counts = [await source.scalar(select(func.count()).select_from(table)) for table in TABLES]
    total, done = sum(count or 0 for count in counts), 0

    async def batches(
        connection: AsyncConnection, table: Table
    ) -> AsyncGenerator[Sequence[Row], None]:
        nonlocal done
        async with connection.stream(select(table)) as result:
            async for batch in result.partitions(BATCH_ROWS):
                yield batch
                done += len(batch)
                progress(min(1, done / (2 * total or 1)))

    for table, count in zip(TABLES, counts, strict=True):
        sent = arrived = _Checksum()
        async with aclosing(batches(source, table)) as originals:
            async for batch in originals:
                await target.execute(insert(table), [row._asdict() for row in batch])
                sent = sent.plus(batch)
        async for batch in batches(target, table):
            arrived = arrived.plus(batch)
        if arrived != sent or arrived.rows != count:
            raise UnusableDatabaseError(
                f"The copy of the table {table.name} differs from its source. Nothing was changed"
            )
    for table in TABLES:
        await _carry_last_id(source, target, table)
    progress(1)
    return total


async def last_id(connection: AsyncConnection, table: Table) -> int:
    """Give the highest id that a table has given out."""
    return await connection.scalar(_LAST_ID[connection.dialect.name], {"name": table.name}) or 0


async def _carry_last_id(source: AsyncConnection, target: AsyncConnection, table: Table) -> None:
    """Set the next id above all that either side gave out, since an old button may name one."""
    if table.autoincrement_column is None:
        return
    name = {"name": table.name}
    used = [await last_id(side, table) for side in (source, target)]
    if last := max(*used, await target.scalar(select(func.max(table.c.id))) or 0):
        for statement in _SET_LAST_ID[target.dialect.name]:
            await target.execute(statement, {**name, "last": last})
