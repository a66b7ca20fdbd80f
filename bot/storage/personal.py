"""What a player chooses for themselves: a language, and the hour of a reminder."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import bindparam, func, select, update

from bot.storage.db.transaction import Transaction
from bot.storage.delivery import Delivery
from bot.storage.places import CHAT_COLUMNS, IS_PRIVATE, Chat, chat_from
from bot.storage.schema import chats, communities, members, players


class PrivateChat(NamedTuple):
    """A player's own chat with the bot."""

    chat: Chat
    reminder: int | None
    """The hour of their reminder, in that chat's time zone."""
    delivery: Delivery


_THEY = players.c.id == bindparam("player")
_THEIRS = members.c.player_id == bindparam("player")
_HERE = members.c.community_id == bindparam("community")
_LANGUAGE = select(players.c.language).where(_THEY)
_LANGUAGE_HERE = select(func.max(players.c.language)).join_from(members, players).where(_HERE)
_SET_LANGUAGE = update(players).where(_THEY)
_PRIVATE_CHATS = (
    select(*CHAT_COLUMNS, members.c.reminder, communities.c.delivery)
    .join_from(chats, communities)
    .join(members)
    .where(_THEIRS, IS_PRIVATE)
    .order_by(members.c.seen_at.desc(), chats.c.id)
)
_CHANGE = update(members).where(_HERE, _THEIRS)
_REMINDERS = select(*members.c["player_id", "reminder"]).where(
    _HERE, members.c.reminder.is_not(None)
)
_LAST_REMINDED = select(func.max(members.c.reminded_day)).where(_THEIRS)
_LAST_SEEN = select(func.max(members.c.seen_at)).where(_THEIRS)


async def language(tx: Transaction, player_id: int) -> str:
    """Give the language that a player chose, or an empty string."""
    return str(await tx.scalar(_LANGUAGE, player=player_id) or "")


async def language_in(tx: Transaction, private: Chat) -> str:
    """Give the language that a private chat's player chose, or an empty string."""
    return str(await tx.scalar(_LANGUAGE_HERE, community=private.community_id) or "")


async def set_language(tx: Transaction, player_id: int, tag: str) -> None:
    """Store a player's language. An empty string leaves it to each chat."""
    await tx.run(_SET_LANGUAGE, player=player_id, language=tag)


async def private_chats(tx: Transaction, player_id: int) -> list[PrivateChat]:
    """List a player's chats with the bot, last used first. Only the console allows several."""
    rows = await tx.run(_PRIVATE_CHATS, player=player_id)
    return [PrivateChat(chat_from(row, ""), row.reminder, Delivery(row.delivery)) for row in rows]


async def set_reminder(tx: Transaction, chat: Chat, player_id: int, hour: int | None) -> None:
    """Store the hour of a player's reminder in a private chat, or that they want none."""
    await tx.run(_CHANGE, community=chat.community_id, player=player_id, reminder=hour)


async def reminders(tx: Transaction, chat: Chat) -> dict[int, int]:
    """Give the hour of each reminder in a chat, by its player's id."""
    rows = await tx.run(_REMINDERS, community=chat.community_id)
    return {row.player_id: row.reminder for row in rows}


async def reminded_day(tx: Transaction, player_id: int) -> str:
    """Give the day of the last board whose reminder fell due for a player, or an empty string."""
    return str(await tx.scalar(_LAST_REMINDED, player=player_id) or "")


async def note_reminded(tx: Transaction, chat: Chat, player_id: int, day: date) -> None:
    """Note that the reminder of a day's board has fallen due."""
    await tx.run(_CHANGE, community=chat.community_id, player=player_id, reminded_day=str(day))


async def last_seen(tx: Transaction, player_id: int) -> float:
    """Tell when a player last used the bot in any chat."""
    return float(await tx.scalar(_LAST_SEEN, player=player_id) or 0)
