"""Which of a chat's threads have been played in."""

from sqlalchemy import bindparam, exists, or_, select

from bot.storage.contests.schema import contests
from bot.storage.db.transaction import Transaction
from bot.storage.places import Place
from bot.storage.schema import challenges, chats, games

_HAS_ANY = (
    exists().where(table.c.chat_id == chats.c.id, table.c.thread == bindparam("in_thread"))
    for table in (games, contests, challenges)
)
_USED = select(chats.c.id).where(
    chats.c.platform == bindparam("platform"),
    chats.c.external_id == bindparam("chat"),
    or_(*_HAS_ANY),
)


async def is_used(tx: Transaction, place: Place) -> bool:
    """Whether a thread has a game, a contest or a challenge."""
    found = await tx.first(_USED, platform=place.platform, chat=place.chat, in_thread=place.thread)
    return found is not None
