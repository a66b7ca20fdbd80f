"""The words and phrases that the bot knows, in any form and on either keyboard layout."""

import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from enum import StrEnum
from itertools import islice
from typing import NamedTuple, TypeVar

from bot.chat.reading.languages import languages_read, per_language, writings_read
from bot.locales.texts import texts_for
from bot.locales.writing import LATIN_KEYBOARD, READ_EVERYWHERE, stem, without_accents
from bot.plaintext import normal

Choice = TypeVar("Choice", bound=StrEnum)
Meaning = TypeVar("Meaning")
_Stems = tuple[str, ...]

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
        self._by_stems = {stems: name for words, name in worded.items() for stems in _stems(words)}
        self._longest = max(map(len, worded))

    def opening(self, text: str) -> Opening | None:
        """Find the longest name that a text begins with."""
        found = list(islice(_WORD.finditer(text), self._longest))
        for length in range(len(found), 0, -1):
            typed = " ".join(normal(word[0]) for word in found[:length])
            for spelling in _spellings(typed):
                named = map(self._by_stems.get, _stems(spelling.split()))
                if name := next(filter(None, named), None):
                    return Opening(name, text[found[length - 1].end() :].lstrip(" :=").strip())
        return None

    def whole(self, text: str) -> str | None:
        """Find what a text stands for, if it is one name and no other word."""
        found = self.opening(text)
        return found.name if found and not _WORD.search(found.rest) else None


def in_each_language(key: str) -> list[str]:
    """List a text in the languages that are read."""
    return [texts_for(tag).plain(key) for tag in languages_read()]


@per_language
def said(name: str) -> list[str]:
    """List the words of the text `words-NAME`, in the languages that are read."""
    words = " ".join(in_each_language(f"words-{name}")).split()
    return list(dict.fromkeys([*words, *map(without_accents, words)]))


@per_language
def any_of(name: str) -> str:
    """Make a pattern that matches any word of the text `words-NAME`, in any language."""
    return f"(?:{'|'.join(map(re.escape, said(name)))})"


def listed_phrases(table: str, name: str) -> list[str]:
    """List the other names of one thing, from a text whose lines read `name: this, that`."""
    rows = (line for text in in_each_language(f"phrases-{table}") for line in text.splitlines())
    theirs = (row.removeprefix(f"{name}:") for row in rows if row.startswith(f"{name}:"))
    return [phrase.strip() for row in theirs for phrase in row.split(",")]


@per_language
def vocabulary(kind: type[Choice]) -> dict[str, Choice]:
    """Give every listed word for each choice of a kind."""
    return {word: choice for choice in kind for word in (choice.value, *said(choice))}


def look_up(word: str, known: Mapping[str, Meaning]) -> Meaning | None:
    """Find what a word in lower case means, also in another form or on the other layout."""
    if word in known:
        return known[word]
    for order in _stemmings():
        stems = [stem(spelling, order) for spelling in _spellings(word)]
        for each, meaning in known.items():
            if stem(each, order) in stems:
                return meaning
    return None


def is_said(word: str, name: str) -> bool:
    """Tell whether a word in lower case is a form of any word of the text `words-NAME`."""
    forms = (stems for spelling in _spellings(word) for stems in _stems([spelling]))
    return word in said(name) or not _stems_of(name).isdisjoint(forms)


def nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """Find the known word that this one probably misspells, perhaps on the other layout."""
    words = list(known)
    for is_switched, spelling in enumerate(_spellings(word[:40])):
        cutoff = max(likeness, _SWITCHED_LIKENESS) if is_switched else likeness
        if close := get_close_matches(spelling, words, n=1, cutoff=cutoff):
            return close[0]
    return None


@per_language
def _stems_of(name: str) -> frozenset[_Stems]:
    return frozenset(stems for word in said(name) for stems in _stems([word]))


def _stems(words: Sequence[str]) -> list[_Stems]:
    """Stem some words in each way. Stems are compared only with those made in the same way."""
    return [(order[0], *(stem(word, order) for word in words)) for order in _stemmings()]


@per_language
def _stemmings() -> list[tuple[str, ...]]:
    """List the ways to stem a word: as in every chat, and then in each chosen language."""
    return [READ_EVERYWHERE, *((tag,) for tag in languages_read() if tag not in READ_EVERYWHERE)]


def _spellings(text: str) -> list[str]:
    """List a text as it was typed, and as it reads if the keyboard was on another layout."""
    return [text, *map(text.translate, _layouts() if len(text) >= _SHORTEST_SWITCHED else ())]


@per_language
def _layouts() -> list[dict[int, int]]:
    keyboards = (each.keyboard for each in writings_read() if each.keyboard)
    return [str.maketrans(LATIN_KEYBOARD + keys, keys + LATIN_KEYBOARD) for keys in keyboards]
