"""Matching a name as it is typed to the players of a community."""

import re
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from bot.name_forms import forms_of, key_of, typed_keys
from bot.play.context import Play
from bot.play.declension import cases_of, words_with_case
from bot.storage import name_index, players
from bot.storage.db.transaction import Transaction
from bot.storage.places import Chat
from bot.storage.players import Member, Player

_NUMBER = re.compile("#[0-9]{1,15}")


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


async def find(play: Play, typed: str) -> Found:
    """Find the members here whom a name, a @handle or a number such as #7 means."""
    return await find_in(play.tx, play.chat, typed, play.player_id)


async def find_in(tx: Transaction, chat: Chat, typed: str, asker: int) -> Found:
    """Find the members of a chat's community whom a name, a @handle or a number means.

    Of many namesakes it may give only the first twelve, and the player who asks.
    """
    if is_number(typed):
        ids = {int(typed[1:])}
    else:
        spelt = await name_index.bearers(tx, chat, typed_keys(typed))
        found = spelt or await _bearers_in_another_case(tx, chat, typed)
        ids = {asker}.union(*found.values()) if found else set()
    return best_of(await players.among(tx, chat, ids), typed)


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
    """Give a typed name as the one member who bears it spells it, or else as it was typed."""
    if len(found.players) != 1 or not (name := found.players[0].name):
        return typed
    return name if is_number(typed) or fit_of(typed, name) >= Fit.RESPELT else typed


def undeclined(found: Found, typed: str, asker: int) -> str:
    """Give a member's name if it was typed in another Russian case, or else the typed words.

    The words must mean one member alone, and not the asker.
    """
    if found.fit is not Fit.INFLECTED or len(found.players) != 1:
        return typed
    (meant,) = found.players
    return meant.name if meant.name and meant.id != asker else typed


def fit_of(typed: str, name: str, handle: str = "") -> Fit:
    """Tell how well typed words fit someone with a name and a handle."""
    asked, theirs = forms_of(typed), forms_of(name)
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


async def _bearers_in_another_case(tx: Transaction, chat: Chat, typed: str) -> dict[str, list[int]]:
    """Look up the names that begin with the typed words, in whichever Russian case those are.

    It goes word by word and drops the readings that nobody bears, or they would multiply.
    """
    found: dict[str, list[int]] = {}
    openings: list[tuple[str, ...]] = [()]
    for word in forms_of(typed).words:
        longer = [(*opening, own) for own in words_with_case(word) for opening in openings]
        by_key = {key_of(opening): opening for opening in longer}
        if not (found := await name_index.bearers(tx, chat, by_key)):
            break
        openings = [by_key[key] for key in found]
    return found
