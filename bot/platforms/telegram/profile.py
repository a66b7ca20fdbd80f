"""What Telegram shows of the bot outside its messages: the command menus and the descriptions."""

import logging
from collections.abc import Awaitable, Sequence

from telegram import (
    Bot,
    BotCommand,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
)
from telegram.error import TelegramError

from bot.chat.menus import Menu
from bot.locales.texts import DEFAULT_LANGUAGE, LANGUAGES, Texts, texts_for

_SCOPES = {
    Menu.PRIVATE: BotCommandScopeAllPrivateChats(),
    Menu.GROUP: BotCommandScopeAllGroupChats(),
    Menu.GROUP_ADMINS: BotCommandScopeAllChatAdministrators(),
}

log = logging.getLogger(__name__)


async def publish_profile(bot: Bot, commands: Sequence[str]) -> list[Exception]:
    """Set the menus and descriptions in each language, and give what was refused."""
    refused: list[Exception] = []
    for language in LANGUAGES:
        t, code = texts_for(language), None if language == DEFAULT_LANGUAGE else language[:2]
        refused += await _attempt("command menu", _set_menus(bot, t, code, commands))
        refused += await _attempt("description", _set_descriptions(bot, t, code))
    return refused


async def _attempt(what: str, requests: Awaitable[None]) -> list[Exception]:
    try:
        await requests
    except TelegramError as error:
        log.warning("Telegram did not take the %s: %s", what, type(error).__name__)
        return [error]
    return []


async def _set_menus(bot: Bot, t: Texts, code: str | None, commands: Sequence[str]) -> None:
    """Set a short menu for each kind of chat and role. The default one has every command."""
    short = [(scope, menu.among(commands)) for menu, scope in _SCOPES.items()]
    for scope, names in [*short, (None, commands)]:
        listed = [BotCommand(name, t.plain(f"command-{name}")) for name in names]
        await bot.set_my_commands(listed, scope, code)


async def _set_descriptions(bot: Bot, t: Texts, code: str | None) -> None:
    """Set only what is empty. An owner's own text stays, and no translation is put over it."""

    async def read_long(language: str | None) -> str:
        return (await bot.get_my_description(language)).description

    async def read_short(language: str | None) -> str:
        return (await bot.get_my_short_description(language)).short_description

    for key, read, write in (
        ("profile-description", read_long, bot.set_my_description),
        ("profile-short-description", read_short, bot.set_my_short_description),
    ):
        is_owners = code and await read(None) not in ("", texts_for().plain(key))
        if not (is_owners or await read(code)):
            await write(t.plain(key), code)
