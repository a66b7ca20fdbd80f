"""The bot's commands as Discord's slash commands."""

from typing import Any

import discord

from bot.chat.registry import COMMANDS, Option
from bot.locales.texts import DEFAULT_LANGUAGE, texts_for

_Type = discord.AppCommandOptionType
# Installed to a server: there, and in the bot's own chat. Installed to a user too: in any chat.
_WITH_THE_BOT = {"integration_types": [0], "contexts": [0, 1]}
_ANYWHERE = {"integration_types": [0, 1], "contexts": [0, 1, 2]}
FOR_USER_INSTALLS = {"newgame", "duel", "invite", "start", "contest", "move", "board", "stop"}
FOR_USER_INSTALLS |= {"finish", "accept", "resign", "history", "privacy", "forgetme", "help"}
_FOR_ADMINS = {"settings", "export"}
_ADMINS = {"default_member_permissions": str(discord.Permissions(manage_guild=True).value)}


def slash_commands(*, user_install: bool) -> list[Any]:
    """The payload that registers every command, in every language.

    Discord refuses all of it if one command is for user installs and the application has none.
    """
    return [
        {
            "name": name,
            **(_ANYWHERE if user_install and name in FOR_USER_INSTALLS else _WITH_THE_BOT),
            **(_ADMINS if name in _FOR_ADMINS else {}),
            **_described(f"command-{name}"),
            "options": list(map(_option, entry.options)),
        }
        for name, entry in COMMANDS.items()
    ]


def command_text(name: str, values: dict[str, Any]) -> str:
    """Write a slash command as it would be typed, leaving out any option that names a person."""
    options = COMMANDS[name].options if name in COMMANDS else ()
    given = [option for option in options if option.name in values and not option.person]
    return " ".join([f"/{name}", *(f"{option.prefix}{values[option.name]}" for option in given)])


def _option(option: Option) -> dict[str, Any]:
    numbers = bool(option.choices) and all(map(str.isdigit, option.choices))
    kind = _Type.user if option.person else _Type.integer if numbers else _Type.string
    choices = [
        {
            "name": choice,
            "value": int(choice) if numbers else choice,
            "name_localizations": _translations(f"{option.labels}-{choice}")
            if option.labels and not choice.isdigit()
            else {},
        }
        for choice in option.choices
    ]
    fields = {"name": option.name, "type": kind.value, **_described(f"option-{option.name}")}
    return {**fields, "choices": choices} if choices else fields


def _described(key: str) -> dict[str, Any]:
    return {"description": texts_for().plain(key), "description_localizations": _translations(key)}


def _translations(key: str) -> dict[str, str]:
    texts = {locale.value: texts_for(locale.value) for locale in discord.Locale}
    return {code: t.plain(key) for code, t in texts.items() if t.language != DEFAULT_LANGUAGE}
