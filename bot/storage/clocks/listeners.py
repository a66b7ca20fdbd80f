"""How far each listener has handled what players sent. It is a process's adapter or web board.

The rows tell other processes what to wait for, and the next process what it has missed.
"""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, select

from bot.storage.clocks.schema import listeners
from bot.storage.db.transaction import Transaction, upsert
from bot.storage.web.access import PLATFORM as WEB


class ListenerReport(NamedTuple):
    """One listener's last report."""

    name: str
    platform: str
    handled_until: float
    """The listener has handled all that players sent before this moment."""
    expires_at: float
    """No clock waits for the listener after this moment, unless the listener reports again."""
    least_lag: float | None = None
    """The shortest time that the listener has seen from a message's timestamp to its arrival."""


_ALL = select(*listeners.c[*ListenerReport._fields])
_SAVE = upsert(
    lambda insert: (new := insert(listeners)).on_conflict_do_update(
        index_elements=listeners.primary_key,
        set_={name: new.excluded[name] for name in ListenerReport._fields[1:]},
    )
)
_REMOVE = delete(listeners).where(listeners.c.name == bindparam("listener"))
_PRUNE = delete(listeners).where(listeners.c.expires_at < bindparam("before"))


async def by_name(tx: Transaction) -> dict[str, ListenerReport]:
    """Read all listeners by name, expired ones too."""
    return {row.name: ListenerReport(*row) for row in await tx.run(_ALL)}


async def handled_until(tx: Transaction, platform: str, now: float) -> float:
    """Give the moment before which all has been handled that came from a platform or a page."""
    heeded = (each for each in (await by_name(tx)).values() if each.expires_at > now)
    return min([now, *(each.handled_until for each in heeded if each.platform in (platform, WEB))])


async def save(tx: Transaction, listener: ListenerReport) -> None:
    """Store a report in place of the listener's last."""
    await tx.run(_SAVE, **listener._asdict())


async def remove(tx: Transaction, name: str) -> None:
    """Drop the report of a listener that has nothing left to handle."""
    await tx.run(_REMOVE, listener=name)


async def prune(tx: Transaction, before: float) -> None:
    """Drop the listeners that expired before a moment."""
    await tx.run(_PRUNE, before=before)
