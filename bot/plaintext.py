"""Making people's own words safe to store and fit to compare."""

import re
import unicodedata

NAME_LENGTH = 24
"""How much of a name is shown."""

# Controls, direction overrides, and the lone surrogates that no database can store.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_CUSTOM_EMOJI = re.compile(r"<a?:\w{2,32}:\d+>")
_UNSEEN = ("Cc", "Cf", "Mn", "Me", "Zs", "Zl", "Zp")
# These count as letters or signs but are drawn empty: Hangul's fillers, blank Braille, a null note.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"


def clean(text: str) -> str:
    """Make text one line, with nothing that a terminal, a database or a layout would act on."""
    return " ".join(_UNSAFE.sub(" ", text).split())


def visible(text: str) -> str:
    """Drop the formatting characters that phones add and nobody sees."""
    if text.isascii():
        return text
    return "".join(char for char in text if unicodedata.category(char) != "Cf")


def normal(text: str) -> str:
    """Put text in lower case, with full-width and styled letters as ordinary ones."""
    return unicodedata.normalize("NFKC", visible(text)).lower()


def without_emoji(text: str) -> str:
    """Put spaces for emoji and other signs. It goes before `normal`, which spells ™ as "tm"."""
    return "".join(
        " " if unicodedata.category(char) in ("So", "Sk") or char in "\ufe0e\ufe0f" else char
        for char in _CUSTOM_EMOJI.sub(" ", text)
    )


def is_blank(text: str) -> bool:
    """Tell whether text shows nothing: it has only spaces, marks and formatting characters."""
    return all(char in _BLANKS or unicodedata.category(char) in _UNSEEN for char in text)
