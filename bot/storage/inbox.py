"""Events that are received but not yet handled, and the ids of those that are."""

import json
from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from sqlalchemy import Text, bindparam, case, delete, func, select, update

from bot.storage.db.listing import listed, on_listed
from bot.storage.db.transaction import Transaction, upsert
from bot.storage.schema import events, inbox

MAX_FAILURES = 3
"""An event or job that has failed this often is set aside: kept, but not tried again."""


class WaitingEvent(NamedTuple):
    """A row of the inbox."""

    id: int
    payload: str
    at: float
    """The earliest moment at which it may have been sent."""


_THIS = inbox.c.id == bindparam("entry")
_OPEN = inbox.c.failures < MAX_FAILURES
_ADD = upsert(lambda insert: insert(inbox).on_conflict_do_nothing())
_NEXT = (
    select(inbox.c.id, inbox.c.payload, inbox.c.at)
    .where(_OPEN, inbox.c.chat == bindparam("chat"))
    .order_by(inbox.c.id)
    .limit(2)
)
_FIRST_SENT = select(func.min(inbox.c.at)).where(_OPEN)
_FIRST_SENT_IN = on_listed(
    lambda some: _FIRST_SENT.where(inbox.c.chat.in_(select(some.c.chat))), chat=Text
)
_NEWER = (
    select(inbox.c.id, inbox.c.chat)
    .where(_OPEN, inbox.c.id > bindparam("after"))
    .order_by(inbox.c.id)
)
_COUNT = select(func.count()).select_from(inbox)
_IS_THEIRS = case((inbox.c.payload.like(bindparam("pattern")), 1))
_COUNT_IN = select(func.count(), func.count(_IS_THEIRS)).where(
    _OPEN, inbox.c.chat == bindparam("chat")
)
_REMOVE = delete(inbox).where(_THIS)
_FAIL = update(inbox).where(_THIS).values(failures=inbox.c.failures + 1).returning(inbox.c.failures)
_NOTE = upsert(lambda insert: insert(events).on_conflict_do_nothing())
_NOTED = select(events.c.id).where(events.c.id == bindparam("key"))
_UNRECORD = delete(events).where(events.c.id == bindparam("key"))
_RECORD = upsert(lambda insert: insert(events).on_conflict_do_nothing().returning(events.c.id))


async def add(tx: Transaction, event_id: str, chat: str, payload: str, sent: float) -> None:
    """Queue an event, unless it is waiting already. It was not sent before `sent`."""
    await tx.run(_ADD, event_id=event_id, chat=chat, payload=payload, failures=0, at=sent)


async def count_waiting(tx: Transaction) -> int:
    """Count the events that wait to be handled."""
    return int(await tx.scalar(_COUNT.where(_OPEN)))


async def newer(tx: Transaction, after: int) -> dict[int, str]:
    """Map the ids of the waiting events above `after` to their chats."""
    return {row.id: row.chat for row in await tx.run(_NEWER, after=after)}


async def count(tx: Transaction) -> int:
    """Count all events, also those that were set aside."""
    return int(await tx.scalar(_COUNT))


async def count_in(tx: Transaction, chat: str, person_id: str) -> tuple[int, int]:
    """Count a chat's waiting events, and those of them that one person sent."""
    pattern = f'%"sender": {{"id": {json.dumps(person_id)}%'
    [(everyones, theirs)] = await tx.run(_COUNT_IN, chat=chat, pattern=pattern)
    return everyones, theirs


async def first_sent(tx: Transaction, chats: Iterable[str] | None = None) -> float:
    """Tell when the oldest waiting event was sent, of all or of some chats. Infinity means none."""
    if chats is None:
        found = await tx.scalar(_FIRST_SENT)
    else:
        found = await tx.scalar(_FIRST_SENT_IN, rows=listed([chat] for chat in chats))
    return inf if found is None else float(found)


async def oldest(tx: Transaction, chat: str) -> list[WaitingEvent]:
    """A chat's next event, and the one after it."""
    return [WaitingEvent(*row) for row in await tx.run(_NEXT, chat=chat)]


async def remove(tx: Transaction, entry_id: int) -> None:
    """Take an event off the queue."""
    await tx.run(_REMOVE, entry=entry_id)


async def count_failure(tx: Transaction, entry_id: int) -> bool:
    """Note that an event failed, and tell whether that sets it aside."""
    return (await tx.scalar(_FAIL, entry=entry_id) or MAX_FAILURES) >= MAX_FAILURES


async def record(tx: Transaction, event_id: str, now: float) -> bool:
    """Note an event as handled. False means that it already was."""
    return await tx.first(_RECORD, id=event_id, at=now) is not None


async def unrecord(tx: Transaction, event_id: str) -> None:
    """Let an event be handled again."""
    await tx.run(_UNRECORD, key=event_id)


async def note(tx: Transaction, key: str, now: float) -> None:
    """Store a marker among the handled events' ids, so that it is pruned along with them."""
    await tx.run(_NOTE, id=key, at=now)


async def is_noted(tx: Transaction, key: str) -> bool:
    """Tell whether a marker is stored among the handled events' ids."""
    return await tx.first(_NOTED, key=key) is not None


async def forget(tx: Transaction, person_id: str, *, waiting_too: bool = False) -> None:
    """Drop the events that were set aside and name a person. Waiting ones go once handled."""
    names_them = inbox.c.payload.contains(f'"id": {json.dumps(person_id)}', autoescape=True)
    await tx.run(delete(inbox).where(names_them if waiting_too else ~_OPEN & names_them))


async def prune(tx: Transaction, before: float) -> None:
    """Drop old event ids, and old events that were set aside."""
    await tx.run(delete(events).where(events.c.at < before))
    await tx.run(delete(inbox).where(inbox.c.at < before, ~_OPEN))
