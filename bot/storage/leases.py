"""Leases, by which one process at a time does a job. They run on the database's clock."""

import secrets
from typing import Any

from sqlalchemy import Double, bindparam, delete, literal_column, select, update
from sqlalchemy.dialects import postgresql, sqlite

from bot.storage.db.transaction import Transaction
from bot.storage.schema import leases

SERVING = "serving:"
"""Begins the name of the lease that each process holds on PostgreSQL."""
_ERASURE = "erasure"
_LONG_AGO = 10**9  # seconds, more than any clock is ever set back

_NOW = {
    "sqlite": literal_column("((julianday('now') - 2440587.5) * 86400)", Double),
    "postgresql": literal_column("extract(epoch from clock_timestamp())::float8", Double),
}


def _taking(insert: Any, now: Any) -> Any:
    claim = insert(leases).values(expires_at=now + bindparam("seconds", type_=Double))
    return claim.on_conflict_do_update(
        index_elements=leases.primary_key,
        set_={"holder": claim.excluded.holder, "expires_at": claim.excluded.expires_at},
        where=(leases.c.holder == claim.excluded.holder) | (leases.c.expires_at < now),
    ).returning(leases.c.holder)


_TAKE = {
    "sqlite": _taking(sqlite.insert, _NOW["sqlite"]),
    "postgresql": _taking(postgresql.insert, _NOW["postgresql"]),
}
ANY_HELD = {
    dialect: select(leases.c.name).where(leases.c.expires_at > now) for dialect, now in _NOW.items()
}
DROP_SERVING = delete(leases).where(leases.c.name.startswith(SERVING))
_RENEW = {
    dialect: update(leases)
    .where(leases.c.name == bindparam("lease"))
    .values(expires_at=now + bindparam("seconds", type_=Double))
    .returning(leases.c.name)
    for dialect, now in _NOW.items()
}
_ERASURE_ASKED = select(leases.c.holder).where(leases.c.name == _ERASURE)


async def take(tx: Transaction, name: str, holder: str, seconds: float) -> bool:
    """Take or renew a lease. False means that another process holds it."""
    return await tx.first(_TAKE, name=name, holder=holder, seconds=seconds) is not None


async def renew(tx: Transaction, name: str, seconds: float) -> bool:
    """Renew a lease whoever holds it, even a lapsed one. False means that it is gone."""
    return await tx.first(_RENEW, lease=name, seconds=seconds) is not None


async def release(tx: Transaction, name: str, holder: str) -> None:
    """Give a lease up, so that the next process need not wait for it to expire."""
    await tx.run(delete(leases).where(leases.c.name == name, leases.c.holder == holder))


async def drop_dead_processes(tx: Transaction, before: float) -> None:
    """Delete the leases of serving processes that were last renewed before a time."""
    await tx.run(DROP_SERVING.where(leases.c.expires_at < before))


async def ask_erasure(tx: Transaction) -> None:
    """Have the names that this transaction deletes erased from SQLite's files.

    The request is a lease that has lapsed already, so it commits with its cause, a later one
    replaces it, and no backup holds it.
    """
    if tx.dialect == "sqlite":
        await take(tx, _ERASURE, secrets.token_hex(8), -_LONG_AGO)


async def erasure_asked(tx: Transaction) -> str | None:
    """Give the token of the latest request for an erasure, unless that has been done."""
    token: str | None = await tx.scalar(_ERASURE_ASKED)
    return token


async def note_erased(tx: Transaction, token: str) -> None:
    """Drop a request for an erasure. One that has been made since stays."""
    await release(tx, _ERASURE, token)
