"""Whether the bot's own messages reach a private chat. Being blocked deletes nothing."""

from collections.abc import Collection
from enum import StrEnum

from sqlalchemy import BigInteger, bindparam, case, select, update

from bot.storage.db.listing import listed, on_listed
from bot.storage.db.transaction import Transaction
from bot.storage.places import Chat
from bot.storage.schema import communities


class Delivery(StrEnum):
    """Whether the bot may write to a private chat, as far as it knows."""

    UNKNOWN = "unknown"
    """Its player has never used it. Opening the Mini App stores such a chat."""
    OPEN = "open"
    BLOCKED = "refused"
    """Its player has blocked the bot or closed their direct messages, so nothing is sent."""
    DOUBTED = "doubted"
    """The chat was blocked, and has since had a tap or a command, which work even when blocked."""


USABLE = Delivery.OPEN, Delivery.DOUBTED
"""The states in which the bot tries to write."""

_THIS = communities.c.id == bindparam("community")
_STATE = communities.c.delivery
_READ = select(_STATE).where(_THIS)
_SET = update(communities).where(_THIS, bindparam("state") != _STATE)
_SET = _SET.values(delivery=bindparam("state"))
_AFTER_USE = {
    Delivery.UNKNOWN.value: Delivery.OPEN.value,
    Delivery.BLOCKED.value: Delivery.DOUBTED.value,
}
_USE = (
    update(communities)
    .where(_THIS, _STATE.in_(list(_AFTER_USE)))
    .values(delivery=case(_AFTER_USE, value=_STATE))
)
_BLOCKED_AMONG = on_listed(
    lambda asked: select(communities.c.id).where(
        communities.c.id.in_(select(asked.c.id)), _STATE.in_([Delivery.BLOCKED.value])
    ),
    id=BigInteger,
)


async def is_blocked(tx: Transaction, chat: Chat) -> bool:
    """Tell whether a chat is a private one that takes no messages."""
    if not chat.place.private:
        return False
    return bool(await tx.scalar(_READ, community=chat.community_id) == Delivery.BLOCKED)


async def blocked_among(tx: Transaction, community_ids: Collection[int]) -> set[int]:
    """Pick the private chats that take no messages, by the ids of their communities."""
    rows = await tx.run(_BLOCKED_AMONG, rows=listed(zip(community_ids))) if community_ids else ()
    return {row.id for row in rows}


async def note(tx: Transaction, chat: Chat, state: Delivery) -> None:
    """Store whether the bot may write to a private chat."""
    await tx.run(_SET, community=chat.community_id, state=state.value)


async def note_use(tx: Transaction, chat: Chat) -> None:
    """Note a tap or a slash command in a private chat. Neither proves that a block has ended."""
    await tx.run(_USE, community=chat.community_id)
