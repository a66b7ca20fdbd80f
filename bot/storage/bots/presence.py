"""Storing which groups still have the bot, from what a platform answers when it is asked."""

from collections.abc import Container
from typing import NamedTuple

from sqlalchemy import func, select, update

from bot.storage import places
from bot.storage.db.transaction import Transaction
from bot.storage.places import IS_GROUP, Scope
from bot.storage.schema import communities


class StoredGroup(NamedTuple):
    """A group or a server, and when it removed the bot."""

    id: int
    external_id: str
    removed_at: float | None


_GROUPS = select(*communities.c[*StoredGroup._fields]).where(IS_GROUP)


async def unchecked(tx: Transaction, scope: Scope, since: float, limit: int) -> list[StoredGroup]:
    """List groups that have not been checked since a time. Those nearest deletion come first."""
    rows = await tx.run(
        _GROUPS.where(scope.condition, communities.c.checked_at < since)
        .order_by(communities.c.removed_at.nulls_last(), func.random())
        .limit(limit)
    )
    return [StoredGroup(*row) for row in rows]


async def note_checked(tx: Transaction, group: StoredGroup, now: float) -> None:
    """Store when the platform was last asked about a group."""
    await tx.run(update(communities).where(communities.c.id == group.id).values(checked_at=now))


async def store(tx: Transaction, group: StoredGroup, removed_at: float | None) -> None:
    """Store when a group removed the bot, or None if it has it. An earlier date is kept."""
    if removed_at is None and group.removed_at is not None:
        await places.mark_present(tx, group.id)
    elif removed_at is not None and group.removed_at is None:
        await places.mark_removed(tx, group.id, removed_at)


async def store_all(tx: Transaction, scope: Scope, present: Container[str], now: float) -> None:
    """Mark a scope's groups as removed or not, by the platform's list of where the bot is."""
    for row in await tx.run(_GROUPS.where(scope.condition).order_by(communities.c.id)):
        await store(tx, StoredGroup(*row), None if row.external_id in present else now)
