"""Logging in to the Bot API, and the command menu."""

import logging
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from telegram import Bot, BotCommand
from telegram.error import InvalidToken, TelegramError
from telegram.request import HTTPXRequest

from bot.chat.table import COMMANDS
from bot.chat.texts import DEFAULT_LANGUAGE, LANGUAGES, texts_for
from bot.platforms.base import RefusedError, UnreachableError
from bot.platforms.pacing import IN_FLIGHT, SLOW_IN_FLIGHT

REFUSED = "Telegram refused TELEGRAM_BOT_TOKEN. Get the token again from @BotFather"
_CONNECTIONS = IN_FLIGHT + SLOW_IN_FLIGHT + 16  # the outbox's sends, and room for toasts

log = logging.getLogger(__name__)


def make_bot(token: str, api_url: str) -> Bot:
    """A client that has not connected yet."""
    request = HTTPXRequest(connection_pool_size=_CONNECTIONS, pool_timeout=10, read_timeout=10)
    root = api_url.rstrip("/")
    return Bot(token, f"{root}/bot", f"{root}/file/bot", request=request)


@asynccontextmanager
async def logged_in(bot: Bot) -> AsyncIterator[Bot]:
    """Keep a client open. The library's own errors are not passed on, as one holds the token."""
    if not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", bot.token):
        raise RefusedError("TELEGRAM_BOT_TOKEN is not a token: one looks like 123456:ABC-def")
    try:
        await bot.initialize()
        yield bot
    except InvalidToken:
        raise RefusedError(REFUSED) from None
    except TelegramError as error:
        raise UnreachableError(f"Cannot reach Telegram: {error.message}") from None
    finally:
        await bot.shutdown()


async def publish_commands(bot: Bot) -> None:
    """Set the menu in each language. The game works without it."""
    try:
        for language in LANGUAGES:
            t = texts_for(language)
            menu = [BotCommand(name, t.plain(f"command-{name}")) for name in COMMANDS]
            code = None if language == DEFAULT_LANGUAGE else language[:2]
            await bot.set_my_commands(menu, language_code=code)
    except TelegramError as error:
        log.warning("Telegram did not take the command menu: %s", type(error).__name__)
