"""What the owner has been sent. The marks are kept, and pruned, with the ids of handled events."""

from hashlib import blake2b

from sqlalchemy import delete, update

from bot.storage import inbox
from bot.storage.db.transaction import Transaction
from bot.storage.schema import events

_MARK_BYTES = 3  # hundreds of ids share a mark, so it may outlast /forgetme


async def claim_alert(tx: Transaction, key: str, now: float, since: float) -> bool:
    """Note that a trouble is seen now. True means that it has not been since a moment."""
    await tx.run(delete(events).where(events.c.id == key, events.c.at < since))
    await tx.run(update(events).where(events.c.id == key).values(at=now))
    return await inbox.record(tx, key, now)


async def claim_feedback(tx: Transaction, day: str, sender: str, most: int, now: float) -> str:
    """Take one of a sender's messages of a day, and give its mark. Empty means none is left."""
    who = blake2b(f"{day} {sender}".encode(errors="replace"), digest_size=_MARK_BYTES).hexdigest()
    for number in range(most):
        if await inbox.record(tx, mark := f"feedback:{day}:{who}:{number}", now):
            return mark
    return ""
