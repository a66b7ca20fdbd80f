"""The words and phrases that the bot knows, in any form and on either keyboard layout."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from enum import StrEnum
from functools import cache
from itertools import islice
from typing import NamedTuple, TypeVar

from bot.locales.texts import LANGUAGES, texts_for
from bot.plaintext import normal, stem

Choice = TypeVar("Choice", bound=StrEnum)
Meaning = TypeVar("Meaning")

_LATIN_KEYS = "`qwertyuiop[]asdfghjkl;'zxcvbnm,."
_RUSSIAN_KEYS = "ёйцукенгшщзхъфывапролджэячсмитьбю"
_OTHER_LAYOUT = str.maketrans(_LATIN_KEYS + _RUSSIAN_KEYS, _RUSSIAN_KEYS + _LATIN_KEYS)
_SHORTEST_SWITCHED = 3  # a shorter word is too easily some other word on the other layout
_SWITCHED_LIKENESS = 0.8
_WORD = re.compile(r"[^\W_]+")


class Opening(NamedTuple):
    """What the first words of a text stand for, and the rest of it as it was typed."""

    name: str
    rest: str


class Phrases:
    """Things that go by several names, each of one or more words."""

    def __init__(self, names: Mapping[str, Iterable[str]]) -> None:
        worded = {
            tuple(_WORD.findall(normal(phrase))): name
            for name, phrases in names.items()
            for phrase in phrases
        }
        self.single_words = {words[0]: name for words, name in worded.items() if len(words) == 1}
        """What each name of one word stands for."""
        self._by_stems = {tuple(map(stem, words)): name for words, name in worded.items()}
        self._longest = max(map(len, worded))

    def opening(self, text: str) -> Opening | None:
        """Find the longest name that a text begins with."""
        found = list(islice(_WORD.finditer(text), self._longest))
        for length in range(len(found), 0, -1):
            typed = " ".join(normal(word[0]) for word in found[:length])
            for spelling in _spellings(typed):
                if name := self._by_stems.get(tuple(map(stem, spelling.split()))):
                    return Opening(name, text[found[length - 1].end() :].lstrip(" :=").strip())
        return None

    def whole(self, text: str) -> str | None:
        """Find what a text stands for, if it is one name and no other word."""
        found = self.opening(text)
        return found.name if found and not _WORD.search(found.rest) else None


def in_each_language(key: str) -> list[str]:
    """List a text in all of the bot's languages."""
    return [texts_for(tag).plain(key) for tag in LANGUAGES]


@cache
def said(name: str) -> list[str]:
    """List the words of the text `words-NAME`, in all of the bot's languages."""
    return " ".join(in_each_language(f"words-{name}")).split()


def any_of(name: str) -> str:
    """Make a pattern that matches any word of the text `words-NAME`, in any language."""
    return f"(?:{'|'.join(map(re.escape, said(name)))})"


def listed_phrases(table: str, name: str) -> list[str]:
    """List the other names of one thing, from a text whose lines read `name: this, that`."""
    rows = (line for text in in_each_language(f"phrases-{table}") for line in text.splitlines())
    theirs = (row.removeprefix(f"{name}:") for row in rows if row.startswith(f"{name}:"))
    return [phrase.strip() for row in theirs for phrase in row.split(",")]


@cache
def vocabulary(kind: type[Choice]) -> dict[str, Choice]:
    """Give every listed word for each choice of a kind."""
    return {word: choice for choice in kind for word in (choice.value, *said(choice))}


def look_up(word: str, known: Mapping[str, Meaning]) -> Meaning | None:
    """Find what a word in lower case means, also in another form or on the other layout."""
    if word in known:
        return known[word]
    stems = [stem(spelling) for spelling in _spellings(word)]
    return next((meaning for each, meaning in known.items() if stem(each) in stems), None)


def is_said(word: str, name: str) -> bool:
    """Tell whether a word in lower case is a form of any word of the text `words-NAME`."""
    return word in said(name) or not _stems_of(name).isdisjoint(map(stem, _spellings(word)))


def nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """Find the known word that this one probably misspells, perhaps on the other layout."""
    words, cutoffs = list(known), (likeness, max(likeness, _SWITCHED_LIKENESS))
    for spelling, cutoff in zip(_spellings(word[:40]), cutoffs, strict=False):
        if close := get_close_matches(spelling, words, n=1, cutoff=cutoff):
            return close[0]
    return None


@cache
def _stems_of(name: str) -> frozenset[str]:
    return frozenset(map(stem, said(name)))


def _spellings(text: str) -> list[str]:
    """List a text as it was typed, and as it reads if the keyboard was on the other layout."""
    return [text, text.translate(_OTHER_LAYOUT)] if len(text) >= _SHORTEST_SWITCHED else [text]
