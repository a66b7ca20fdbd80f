"""The bot's commands as Discord's slash commands."""

from typing import Any

import discord

from bot.chat.registry import COMMANDS, Option
from bot.locales.texts import DEFAULT_LANGUAGE, texts_for

_Type = discord.AppCommandOptionType
# Servers and the bot's own direct messages. Installed by a user elsewhere, it could post no board.
_WHERE = {"integration_types": [0], "contexts": [0, 1]}


def slash_commands() -> list[Any]:
    """The payload that registers every command, in every language."""
    return [
        {
            "name": name,
            **_WHERE,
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
