"""Lists of what has been played: a player's finished games, and a community's past races.

A channel lists only its own, since those who read the list may not see the server's others.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from bot.engine import Score
from bot.play.context import Play
from bot.play.outcomes import Declined, HistoryPage, HistoryRow, Why
from bot.play.races.views import Scoreboard, scoreboard_of
from bot.play.rules import rules_of
from bot.play.web.other_places import has_channels
from bot.storage import games, history, pars
from bot.storage.contests import contests
from bot.storage.contests.contests import Contest
from bot.storage.endings import Cause, Ending
from bot.storage.history import Key
from bot.storage.kind_data import DayData
from bot.storage.players import Player
from bot.storage.records import NOBODY, StoredGame

PAGE_GAMES, PAGE_RACES = 10, 5
_AFTER_EVERY_ID = 2**62
_MOST_ROWS = 2**31 - 1  # a statement's limit is a 32-bit number


class RacesPage(NamedTuple):
    """Some of a community's past races, newest first."""

    races: Sequence[Scoreboard]
    newer: int | None
    """The id of the race with which the page before it starts, if there is such a page."""
    older: int | None


def newest_key(now: float) -> Key:
    """Give the position that comes after every game that has ended."""
    return Key(now, _AFTER_EVERY_ID)


async def recent(play: Play, count: int) -> list[HistoryRow]:
    """List the asker's last few finished games, newest first. In a group, those played there."""
    keys = await _beyond(play, play.player, newest_key(play.now), count)
    return await _rows(play, play.player, keys)


async def page(play: Play, player: Player, start: int = 0) -> HistoryPage:
    """Read a page of a player's finished games, from the one with the id `start` or the newest.

    A group has those played there, and only its admins may read another member's.
    """
    if player.id != play.player_id:
        check_may_read_others(play)
    newest = newest_key(play.now)
    first = await history.key_of(play.tx, start, player.id) if start else None
    after = min(newest, Key(first.ended_at, first.game_id + 1)) if first else newest
    keys = await _beyond(play, player, after, PAGE_GAMES + 1)
    newer = await _beyond(play, player, first, PAGE_GAMES, newer=True) if first else []
    return HistoryPage(
        await _rows(play, player, keys[:PAGE_GAMES]),
        newer=newer[-1].game_id if newer else None,
        older=keys[-1].game_id if len(keys) > PAGE_GAMES else None,
    )


async def page_starts(play: Play, player: Player, most: int) -> list[int]:
    """List the ids with which the first pages of a player's games start."""
    if player.id != play.player_id:
        check_may_read_others(play)
    keys = await _beyond(play, player, newest_key(play.now), _rows_in(most, PAGE_GAMES))
    return [key.game_id for key in keys[::PAGE_GAMES]]


async def race_page_starts(play: Play, most: int) -> list[int]:
    """List the ids with which the first pages of the past races start."""
    found = await _races(play, _AFTER_EVERY_ID, _rows_in(most, PAGE_RACES))
    return [race.id for race in found[::PAGE_RACES]]


def _rows_in(pages: int, size: int) -> int:
    return min(pages * size, _MOST_ROWS)


def may_read(play: Play, player_id: int) -> bool:
    """Tell whether the asker may list a player's games: their own, or as a group's admin."""
    is_own = bool(player_id) and player_id == play.player_id
    return is_own or (not play.is_alone and play.is_admin())


def check_may_read_others(play: Play) -> None:
    """Decline anyone but a group's admin who asks in that group."""
    if not may_read(play, NOBODY):
        raise Declined(Why.OTHERS_HISTORY)


async def row_of(play: Play, game: StoredGame, player_id: int) -> HistoryRow:
    """Sum up how one player did in a game that is over, or whose time is up."""
    game, par = as_ended(game), await pars.of(play.tx, game)
    ended = datetime.fromtimestamp(game.ended_at or play.now, play.preferences.zone).date()
    day = game.data.day if isinstance(game.data, DayData) and game.deadline else ended
    rules = rules_of(game)
    return HistoryRow(
        game,
        day,
        game.state.scores.get(player_id, Score()).points,
        par.points if par and rules.reviewable else None,
        await rules.achieved(play.tx, game, player_id),
    )


def as_ended(game: StoredGame) -> StoredGame:
    """Give a game whose time is up the ending that has yet to be stored. Nothing is written."""
    if game.over:
        return game
    return replace(game, live=False, ended_at=game.deadline, ending=Ending(Cause.EXPIRED, {}))


async def past_races(play: Play, start: int = 0) -> RacesPage:
    """Read a page of the races run here, from the id `start` or the newest."""
    found = await _races(play, start + 1 if start else _AFTER_EVERY_ID, PAGE_RACES + 1)
    newer = await _races(play, start, PAGE_RACES, newer=True) if start else []
    return RacesPage(
        [await scoreboard_of(play.tx, race) for race in found[:PAGE_RACES]],
        newer=newer[-1].id if newer else None,
        older=found[-1].id if len(found) > PAGE_RACES else None,
    )


async def has_past_races(play: Play) -> bool:
    """Tell whether a race has been run to its end here."""
    return bool(await _races(play, _AFTER_EVERY_ID, 1))


async def _races(play: Play, start: int, most: int, *, newer: bool = False) -> list[Contest]:
    return await contests.run_beyond(
        play.tx, play.chat, start, most, newer=newer, only_here=has_channels(play.place)
    )


async def _beyond(
    play: Play, player: Player, start: Key, most: int, *, newer: bool = False
) -> list[Key]:
    community_id = None if play.is_alone else play.chat.community_id
    place = play.chat.place_id if community_id and has_channels(play.place) else None
    return await history.beyond(
        play.tx, player.id, community_id, start, most, newer=newer, now=play.now, place=place
    )


async def _rows(play: Play, player: Player, keys: Sequence[Key]) -> list[HistoryRow]:
    found = [await games.by_id(play.tx, key.game_id) for key in keys]
    return [await row_of(play, game, player.id) for game in found if game]
