"""Messages in Discord's terms: Markdown, files and components."""

import html
import io
import re
from collections.abc import Callable
from typing import Any

import discord
from markupsafe import Markup, escape

from bot.chat.replies import Button, Form, Keyboard
from bot.locales.markup import clip
from bot.platforms.drawing import Drawn

CONTENT_LENGTH = 2000
ALT_LENGTH = 1024
LABEL_LENGTH = 80
TYPED_LENGTH = 200

_TAG = re.compile(r"</?(b|code|pre)>")
_MARKS = {"b": "**", "code": "`", "pre": "```\n"}
_TO_FULL_WIDTH = ord("\N{FULLWIDTH ASTERISK}") - ord("*")
# Also what starts a link, a heading, a quote or a list: Discord would renumber a shared place.
_SPECIAL = re.compile(
    r"[\\*_~|`\[\]<>#]|:(?=//)|^-|(?<=^\d)\.|(?<=^\d\d)\.|(?<=^\d{3})\.", re.MULTILINE
)


def markdown(text: Markup) -> str:
    """Turn the bot's markup into Markdown, in which nobody's name can format or mention."""
    written = _written(text, lambda sign: f"\\{sign[0]}")
    if len(written) > CONTENT_LENGTH:  # escapes count too, and a look-alike needs none
        written = _written(text, lambda sign: chr(ord(sign[0]) + _TO_FULL_WIDTH))
    return clip(written, CONTENT_LENGTH)


def for_sending(message: Drawn) -> dict[str, Any]:
    """Give the library's arguments for posting a message, which is silent unless it rings."""
    flags = {"suppress_embeds": True, "silent": not message.rings}
    fields = {"content": _content(message), "files": _files(message), **flags}
    return {**fields, "view": _view(message.buttons)} if message.buttons else fields


def for_editing(message: Drawn) -> dict[str, Any]:
    """Give the library's arguments for replacing all of a message."""
    view = _view(message.buttons) if message.buttons else None
    return {"content": _content(message), "attachments": _files(message), "view": view}


def modal(form: Form) -> discord.ui.Modal:
    """Make a form with one box for typed cells."""
    box = discord.ui.Modal(title=form.title, custom_id=form.data, timeout=None)
    cells: discord.ui.TextInput[Any] = discord.ui.TextInput(
        label=form.title, placeholder=form.example, custom_id="cells", max_length=TYPED_LENGTH
    )
    box.add_item(cells)
    box.stop()
    return box


def data_of(custom_id: str) -> str:
    """Take a button's data out of its component id, which also holds its row and column."""
    return custom_id.partition("|")[0]


def _content(message: Drawn) -> str:
    """Write a message, with its link unescaped and in the brackets that stop an embed."""
    written, link = markdown(message.text), message.link
    return written.replace(markdown(escape(link)), f"<{link}>") if link else written


def _written(text: Markup, neutralise: Callable[[re.Match[str]], str]) -> str:
    parts = _TAG.split(text)
    written, in_code = [], False
    for words, tag in zip(parts[::2], [*parts[1::2], ""], strict=True):
        words = html.unescape(words)
        written.append(words if in_code else _SPECIAL.sub(neutralise, words))
        written.append("\n```" if in_code and tag == "pre" else _MARKS.get(tag, ""))
        in_code ^= tag in ("code", "pre")
    return "".join(written)


def _files(message: Drawn) -> list[discord.File]:
    if not (picture := message.picture):
        return []
    alt = clip(message.alt, ALT_LENGTH)
    return [discord.File(io.BytesIO(picture.data), picture.filename, description=alt)]


def _view(buttons: Keyboard) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for row, keys in enumerate(buttons):
        for column, key in enumerate(keys):
            view.add_item(_button(key, row, column))
    # The library keeps no stopped view. Every tap comes through `on_interaction` by its id alone,
    # so buttons work after a restart and nothing grows with the number of messages.
    view.stop()
    return view


def _button(key: Button, row: int, column: int) -> discord.ui.Button[Any]:
    label = clip(key.label, LABEL_LENGTH)
    if key.url:
        return discord.ui.Button(label=label, url=key.url, row=row)
    style = discord.ButtonStyle[key.style or "secondary"]
    unique_id = f"{key.data}|{row}{column}"  # two buttons may do the same thing
    return discord.ui.Button(style=style, label=label, custom_id=unique_id, row=row)
