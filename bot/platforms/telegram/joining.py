"""Telling when the bot has joined a group, so that the group is welcomed exactly once."""

from datetime import datetime, timedelta

from cachetools import LRUCache
from telegram import Chat, ChatMemberUpdated, Message, User

from bot.chat.events import Place
from bot.play.codes import is_whole
from bot.storage import places
from bot.storage.db.database import Database

_LINK_START_WITHIN = timedelta(seconds=15)
_JOINS_REMEMBERED = 1_000


def adds_bot(message: Message, me: User) -> bool:
    """Whether a message is the notice that someone added the bot."""
    return any(user.id == me.id for user in message.new_chat_members)


class Joins:
    """Tells the updates that look like the bot's joining a group, but must bring no greeting."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._joined_at = LRUCache[int, datetime](_JOINS_REMEMBERED)

    def note(self, notice: Message | ChatMemberUpdated) -> None:
        """Remember a join that brings a greeting."""
        self._joined_at[notice.chat.id] = notice.date

    def is_link_start(self, message: Message, me: User) -> bool:
        """Whether a message is the /start that an invite link sends once it has added the bot."""
        joined_at = self._joined_at.get(message.chat.id)
        command, _, payload = (message.text or "").partition(" ")
        return (
            joined_at is not None
            and not is_whole(payload)  # that enters the group in a contest
            and message.date - joined_at <= _LINK_START_WITHIN
            and command.lower() == f"/start@{me.username}".lower()
        )

    async def may_be_upgrade(self, change: ChatMemberUpdated, place: Place) -> bool:
        """Whether a join may only be a group's new id, which Telegram reports in the same words.

        A real join also brings the notice that someone added the bot, and is greeted for that.
        """
        if change.chat.type != Chat.SUPERGROUP:
            return False
        async with self._database.read() as tx:
            known = await places.find(tx, place)
        return not (known and known.removed)
