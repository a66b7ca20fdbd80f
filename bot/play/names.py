"""Matching a name as it is typed to the players of a community."""

import re
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from anyascii import anyascii

from bot.plaintext import clean, normal, without_emoji
from bot.play.context import Play
from bot.play.declension import cases_of
from bot.storage import roster
from bot.storage.players import Member, Player

_NUMBER = re.compile("#[0-9]{1,15}")
_WORD = re.compile(r"[^\W_]+")
_LONGEST_NAME = 200
_NAMES_REMEMBERED = 8192


class Fit(IntEnum):
    """How well typed words fit a person. Only those who fit best are meant."""

    NONE = 0
    INFLECTED = 1
    """Their name or first name in another Russian case."""
    FIRST_NAME = 2
    RESPELT = 3
    """Their whole name or handle but for accents, signs, emoji or the alphabet."""
    EXACT = 4
    UNIQUE = 5
    """Their @handle, or their number."""


class Found(NamedTuple):
    """The players whom typed words fit best, and how well."""

    players: list[Player]
    fit: Fit

    def means(self, player_id: int, at_least: Fit = Fit.INFLECTED) -> bool:
        """Tell whether the words fit a player, and no other member better."""
        return self.fit >= at_least and any(each.id == player_id for each in self.players)


class _Forms(NamedTuple):
    exact: str
    words: tuple[str, ...]
    letters: str
    """The letters and digits alone, in ASCII."""
    first_letters: str


class _Entry(NamedTuple):
    id: int
    clues: tuple[str, ...]
    """Words that fit this member at all have one of these among their own clues."""


async def find(play: Play, typed: str) -> Found:
    """Find the members whom a name, a @handle or a number such as #7 means."""
    if is_number(typed):
        ids = [int(typed[1:])]
    else:  # a large community has too many members to load and judge each of them
        asked = _clues_in(typed)
        lines = await roster.lines(play.tx, play.chat)
        ids = [each.id for each in map(_entry, lines) if not asked.isdisjoint(each.clues)]
    return best_of(await roster.among(play.tx, play.chat, ids), typed)


def best_of(members: Iterable[Member], typed: str) -> Found:
    """Choose the members whom typed words fit best."""
    if is_number(typed):
        fits = {player: Fit.UNIQUE for player, _ in members if typed == f"#{player.id}"}
    else:
        fits = {player: fit_of(typed, player.name or "", handle) for player, handle in members}
    best = max(fits.values(), default=Fit.NONE)
    return Found([player for player, fit in fits.items() if best and fit is best], best)


def is_number(typed: str) -> bool:
    """Tell whether typed words are a player's number, as buttons give it."""
    return bool(_NUMBER.fullmatch(typed))


def as_spelt_here(found: Found, typed: str) -> str:
    """Give a name as the one member who bears it spells it. Any other stays as it was typed."""
    if len(found.players) != 1 or not (name := found.players[0].name):
        return typed
    return name if is_number(typed) or fit_of(typed, name) >= Fit.RESPELT else typed


def undeclined(found: Found, typed: str, asker: int) -> str:
    """Give the name of the one other member whom a Russian case of it means, or else the words."""
    if found.fit is not Fit.INFLECTED or len(found.players) != 1:
        return typed
    (meant,) = found.players
    return meant.name if meant.name and meant.id != asker else typed


def fit_of(typed: str, name: str, handle: str = "") -> Fit:
    """Tell how well typed words fit someone with a name and a handle."""
    asked, theirs = _forms(typed[:_LONGEST_NAME]), _forms(name[:_LONGEST_NAME])
    handle, bare = handle.lower(), asked.exact.removeprefix("@")
    if not bare:
        return Fit.NONE
    if handle and asked.exact == f"@{handle}":
        return Fit.UNIQUE
    if theirs.exact in (asked.exact, bare) or bare == handle:
        return Fit.EXACT
    if not asked.letters:
        return Fit.NONE
    if asked.letters == theirs.letters:
        return Fit.RESPELT
    if asked.letters == theirs.first_letters:
        return Fit.FIRST_NAME
    return Fit.INFLECTED if _is_inflection(asked.words, theirs.words) else Fit.NONE


def _is_inflection(typed: tuple[str, ...], name: tuple[str, ...]) -> bool:
    return 0 < len(typed) <= len(name) and all(
        word in cases_of(own) for word, own in zip(typed, name, strict=False)
    )


def _clues_in(typed: str) -> set[str]:
    asked = _forms(typed[:_LONGEST_NAME])
    last_word = f"{len(asked.words)} {asked.words[-1]}" if asked.words else ""  # fewest share it
    return {asked.exact, asked.exact.removeprefix("@"), asked.letters, last_word} - {""}


@lru_cache(_NAMES_REMEMBERED)
def _entry(line: str) -> _Entry:
    number, handle, name = line.split("\t", 2)
    theirs = _forms(name[:_LONGEST_NAME])
    spelt = handle.lower(), theirs.exact, theirs.letters, theirs.first_letters
    declined = (f"{at} {form}" for at, own in enumerate(theirs.words, 1) for form in cases_of(own))
    return _Entry(int(number), tuple({*spelt, *declined}))


@lru_cache(_NAMES_REMEMBERED)
def _forms(name: str) -> _Forms:
    parts = normal(without_emoji(clean(name))).replace("ё", "е").split()
    words = tuple(filter(None, ("".join(_WORD.findall(part)) for part in parts)))
    in_ascii = ["".join(_WORD.findall(anyascii(word).lower())) for word in words]
    return _Forms(normal(clean(name)), words, "".join(in_ascii), "".join(in_ascii[:1]))
