"""Keeping people's own words as text inside the bot's markup."""

import html
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup

from bot.plaintext import NAME_LENGTH, clean

CAPTION_LENGTH = 1024  # Telegram's limit. With a text board it also fits Discord's 2,000.
_JOINER = "\u2060"
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_RIGHT_TO_LEFT = ("R", "AL", "AN")
_TAG = re.compile(r"</?(?:b|code|pre)>")
# Mentions, commands and links, and the pencil that marks the bot's own prompt for cells.
_LIVE = re.compile(r"@|✏|(?<![\w<])/(?=\w)|(?<=\w)\.(?=[^\W\d]{2})")


def clip(text: str, length: int) -> str:
    """Cut text to a length, with an ellipsis if any is lost. An isolate that is cut is closed."""
    if len(text) <= length:
        return text
    if not _ends_isolated(text[: length - 1]):
        return f"{text[: length - 1]}…"
    kept = text[: length - 2]
    return f"{kept}…{_END_ISOLATE * _ends_isolated(kept)}"


@lru_cache(256)  # a caption names each player several times
def quoted(text: str, length: int = NAME_LENGTH) -> str:
    """Make someone's name or word short, and unable to be a mention, a command or a link.

    Right-to-left text is isolated, or it would draw the figures beside it into its own order.
    """
    text = clean(text)
    if any(unicodedata.bidirectional(char) in _RIGHT_TO_LEFT for char in text[:length]):
        text = f"{_ISOLATE}{text}{_END_ISOLATE}"
    return _LIVE.sub(rf"\g<0>{_JOINER}", clip(text, length))


def lines(parts: Iterable[str]) -> Markup:
    """The parts that are not empty, one to a line. Plain strings are escaped."""
    return Markup("\n").join(filter(None, parts))


def paragraphs(*parts: str) -> Markup:
    """The parts that are not empty, with blank lines between."""
    return Markup("\n\n").join(filter(None, parts))


def plain(text: Markup) -> str:
    """The words alone, for where nothing is formatted and nobody can be mentioned."""
    return _words(text).replace(_JOINER, "")


def shown_length(text: Markup) -> int:
    """The length as Telegram counts it: UTF-16 units, without the tags."""
    return len(_words(text).encode("utf-16-le")) // 2


def _ends_isolated(text: str) -> bool:
    return text.rfind(_ISOLATE) > text.rfind(_END_ISOLATE)


def _words(text: Markup) -> str:
    return html.unescape(_TAG.sub("", text))
