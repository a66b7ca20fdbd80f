"""How each language is written: its letters, its keyboard and the stems of its words.

A language's `writing.toml` has what differs from the defaults. Most in Latin letters need none.
"""

import re
import tomllib
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache

import snowballstemmer
from babel import Locale

from bot.locales.texts import DEFAULT_LANGUAGE, LANGUAGES, LOCALES

LATIN = "a-z"
LATIN_KEYBOARD = "`qwertyuiop[]asdfghjkl;'zxcvbnm,."
_LONGEST_WORD = 40
_STEMS_REMEMBERED = 4096


@dataclass(frozen=True)
class Writing:
    """The keys of a `writing.toml`."""

    read_everywhere: bool = False
    """Whether its words are read in every chat, and not only where it is chosen."""
    letters: str = LATIN
    """Its small letters, as in a pattern's brackets. Latin ones lose their accents first."""
    lookalikes: Mapping[str, str] = field(default_factory=dict)
    """The letters that look like a column's, with that column."""
    column_orders: Sequence[str] = ()
    """Its letters in the orders in which someone might take them for the columns."""
    keyboard: str = ""
    """The letters on the keys of `LATIN_KEYBOARD`, for words typed on the wrong layout."""
    ordinals: Sequence[str] = ()
    """What may follow the number of a day."""
    clock_mark: str = ""
    """The letter that makes an hour a time of day and not a length, as in 18h30."""
    times: str = ""
    """The letters that may stand for × in a size."""
    smileys: str = ""
    """The letters that may be a smiley's mouth or eyes."""


@cache
def writing_of(language: str) -> Writing:
    """Read how a language is written."""
    file = LOCALES / language / "writing.toml"
    return Writing(**tomllib.loads(file.read_text("utf-8-sig"))) if file.exists() else Writing()


READ_EVERYWHERE = tuple(tag for tag in LANGUAGES if writing_of(tag).read_everywhere)


def without_accents(word: str) -> str:
    """Take the accents off a word in Latin letters, as people on phones do. Leave any other."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c))
    return bare if bare.isascii() else word


@lru_cache(_STEMS_REMEMBERED)
def stem(word: str, languages: tuple[str, ...]) -> str:
    """Stem a word in lower case, in the first of some languages whose letters it has."""
    word = without_accents(word)
    for language in languages if len(word) <= _LONGEST_WORD else ():
        if re.fullmatch(rf"[\W\d_{writing_of(language).letters}]*", word):
            name = (Locale.parse(language).get_language_name(DEFAULT_LANGUAGE) or "").lower()
            if name in snowballstemmer.algorithms():
                return str(snowballstemmer.stemmer(name).stemWord(word))
    return word
