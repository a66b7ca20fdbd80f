"""Asking Telegram which groups have the bot, since it keeps a notice of removal for only a day."""

import asyncio
from collections.abc import Sequence
from enum import Enum, auto

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.chat.events import Place
from bot.chat.service import ChatService
from bot.platforms.base import Login, removal_date_after_switch
from bot.platforms.telegram.connection import logged_in
from bot.platforms.telegram.members import is_present
from bot.platforms.telegram.reading import PLATFORM
from bot.platforms.telegram.sending import OnNewId
from bot.play.community import EVENT_DAYS
from bot.storage.bots import presence
from bot.storage.bots.known import Identity
from bot.storage.places import Scope

GROUPS_A_ROUND = 400
_CHECK_EVERY_SECONDS = EVENT_DAYS * 24 * 60 * 60
PAUSE_SECONDS = 0.25  # the questions share Telegram's limit with the boards
_TELEGRAMS_403 = "forbidden: "  # how its own 403s begin


class _BotStatus(Enum):
    IN = auto()
    REMOVED = auto()
    OUTSIDE = auto()
    """The bot has left, or was never there, as after `switch-bot`. Telegram does not say which."""
    UNKNOWN = auto()


async def log_in(bot: Bot, groups: Sequence[str]) -> Login:
    """Find out whose token this is, and in how many of the groups that bot has been."""
    async with logged_in(bot):
        known = 0
        for group in groups:
            try:
                known += await _bot_status(bot, group) in (_BotStatus.IN, _BotStatus.REMOVED)
            except ChatMigrated:
                known += 1
        return Login(Identity(str(bot.id), f"@{bot.username}"), known)


async def check_groups(bot: Bot, service: ChatService, on_new_id: OnNewId) -> bool:
    """Ask about the groups that were not checked lately, and store whether each has the bot.

    False means that some removed group is still unchecked, so none may be deleted yet.
    """
    async with service.database.read() as tx:
        since = service.ports.clock() - _CHECK_EVERY_SECONDS
        groups = await presence.unchecked(tx, Scope(PLATFORM), since, GROUPS_A_ROUND)
    for group in groups:
        try:
            status = await _bot_status(bot, group.external_id)
        except ChatMigrated as moved:
            on_new_id(Place(PLATFORM, group.external_id, group.external_id), moved.new_chat_id)
            return False
        except TelegramError:
            return False
        now = service.ports.clock()
        dates = {_BotStatus.IN: None, _BotStatus.OUTSIDE: removal_date_after_switch(now)}
        async with service.database.write() as tx:
            await presence.note_checked(tx, group, now)
            if status is not _BotStatus.UNKNOWN:
                await presence.store(tx, group, dates.get(status, now))
        await asyncio.sleep(PAUSE_SECONDS)
    return len(groups) < GROUPS_A_ROUND or groups[-1].removed_at is None


async def _bot_status(bot: Bot, group: str) -> _BotStatus:
    try:
        member = await bot.get_chat_member(int(group), bot.id)
    except (BadRequest, Forbidden) as error:
        words = error.message.lower()
        if isinstance(error, Forbidden) and not words.startswith(_TELEGRAMS_403):
            raise  # the 403 came from a proxy, so Telegram was not reached
        if "bot was kicked" in words or "chat was deleted" in words:
            return _BotStatus.REMOVED
        is_outside = "bot is not a member" in words or "chat not found" in words
        return _BotStatus.OUTSIDE if is_outside else _BotStatus.UNKNOWN
    return _BotStatus.IN if is_present(member) else _BotStatus.OUTSIDE
