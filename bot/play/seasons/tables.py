"""A community's seasons. The running one is added up when asked for, and finished ones frozen."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from math import ceil
from typing import NamedTuple

from bot.play.context import Play, utc_day
from bot.play.outcomes import PAGE_ROWS, Declined, Row, TablePage, Why
from bot.play.races import club
from bot.play.seasons.scoring import WEEK, entries_of, monday_of
from bot.storage import dailies, pars
from bot.storage.clocks import excused, listeners
from bot.storage.contests import contests
from bot.storage.players import Player
from bot.storage.seasons import finals, results
from bot.storage.seasons.finals import SeasonScore


@dataclass(frozen=True)
class SeasonTable:
    """One season's whole table."""

    monday: date
    days_left: int
    """Today included, so it is 0 only once the season is over."""
    entries: tuple[SeasonScore, ...]
    """The best first. A row's `position` is its index here."""
    awaits_race: bool = False
    """Whether its week is over in UTC, and only Sunday's club race keeps it open."""

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        """Every player's row. Level ones share a place."""
        places: dict[int, int] = {}
        return tuple(
            Row(at, places.setdefault(each.score, at + 1), each.player, {"score": each.score})
            for at, each in enumerate(self.entries)
        )

    @property
    def leaders(self) -> list[SeasonScore]:
        """Those in first place."""
        return [entry for entry in self.entries if entry.score == self.entries[0].score]

    def page(self, number: int, asker: int) -> TablePage:
        """Cut out one page, or the last if there are fewer, and add the asker's own row."""
        pages = _pages(self.entries)
        number = min(number, pages - 1)
        rows = (r for r in self.rows if r.position // PAGE_ROWS == number or r.player.id == asker)
        return TablePage(tuple(rows), number, pages)


class Champions(NamedTuple):
    """One page of the roll of champions, the latest first."""

    entries: Sequence[SeasonScore]
    number: int
    pages: int

    @property
    def page(self) -> TablePage:
        """These champions as a page of a leaderboard, each in first place."""
        rows = (Row(at, 1, e.player, {"score": e.score}) for at, e in enumerate(self.entries))
        return TablePage(tuple(rows), self.number, self.pages)


async def current(play: Play) -> SeasonTable:
    """Give the running season. A daily joins it once its par is known, within seconds."""
    today = await _today(play)
    monday = monday_of(today)
    entries = entries_of(await results.between(play.tx, play.chat, monday, monday + WEEK))
    season = _season(monday, (monday + WEEK - today).days, entries)
    return replace(season, awaits_race=play.utc_day >= monday + WEEK)


async def last(play: Play) -> SeasonTable:
    """Give the final table of the season before this one."""
    monday = await _freeze(play)
    return _season(monday, 0, await finals.table(play.tx, play.chat, monday))


async def of_week(play: Play, day: date) -> SeasonTable:
    """Give the season that a day is in, running or over."""
    if day > play.utc_day:
        raise Declined(Why.SEASON_TO_COME)
    if (monday := monday_of(day)) > await _freeze(play):
        return await current(play)
    return _season(monday, 0, await finals.table(play.tx, play.chat, monday))


async def neighbours(play: Play, season: SeasonTable) -> tuple[date | None, date | None]:
    """Give the Mondays of the seasons before and after one, skipping past ones with no score."""
    running = await _freeze(play) + WEEK
    earlier, later = await finals.around(play.tx, play.chat, season.monday)
    return earlier, None if season.days_left else later or running


async def champions(play: Play, page: int | None = 0) -> Champions:
    """Give one page of the champions, or with None all of them."""
    await _freeze(play)
    everyone = await finals.champions(play.tx, play.chat)
    if page is None:
        return Champions(everyone, 0, 1)
    number = min(page, _pages(everyone) - 1)
    return Champions(everyone[number * PAGE_ROWS :][:PAGE_ROWS], number, _pages(everyone))


async def titles(play: Play, player: Player) -> int:
    """Count the seasons that a member has won here. A private chat has nobody to beat."""
    if play.place.private:
        return 0
    await _freeze(play)
    return await finals.titles(play.tx, play.chat, player.id)


async def group_streak(play: Play) -> int:
    """Measure the streak of the days on which anyone's daily counted here."""
    played = await results.days_played(play.tx, play.chat)
    excused_days = await excused.on_platform(play.tx, play.place.platform)
    return dailies.streak_of(played, play.utc_day, excused_days)


async def claim_announcement(play: Play) -> SeasonTable | None:
    """Give the last season if its champion has not been announced, and mark it as announced."""
    if play.place.private or play.chat.removed:
        return None
    season = await last(play)
    is_news = season.entries and await finals.claim_announcement(play.tx, play.chat, season.monday)
    return season if is_news else None


async def wipe(play: Play, player: Player | None) -> None:
    """Take one member, or all, out of every season. A title passes to whoever is then on top."""
    await finals.wipe(play.tx, play.chat, player.id if player else None)


async def _today(play: Play) -> date:
    """Give the season's day, which lasts past midnight until its moves and club race are in."""
    handled = await listeners.handled_until(play.tx, play.place.platform, play.now)
    unfinished = await contests.open_club_day(play.tx, play.chat), await club.awaited_day(play)
    return min(filter(None, (utc_day(handled), *unfinished)))


async def _freeze(play: Play) -> date:
    """Store each finished season that is not stored yet, and give the Monday of the last."""
    this_monday = monday_of(await _today(play))
    frozen = await finals.latest(play.tx, play.chat)
    since = frozen + WEEK if frozen else date.min
    if since < this_monday:
        found = await results.between(play.tx, play.chat, since, this_monday)
        if unsolved := {result.day for result in found if result.par is None}:
            for day in sorted(unsolved):
                await _solve(play, day)
            found = await results.between(play.tx, play.chat, since, this_monday)
        await finals.freeze(play.tx, play.chat, this_monday - WEEK, entries_of(found))
    return this_monday - WEEK


async def _solve(play: Play, day: date) -> None:
    """Work out a daily's par whose job has not run, or its day would be frozen as nothing."""
    if dealt := await dailies.board(play.tx, day):
        solution = play.need(("par", day), lambda: play.ports.searches.solve_at_once(*dealt))
        await pars.add(play.tx, dealt.board, dealt.mode, solution)


def _season(monday: date, days_left: int, entries: list[SeasonScore]) -> SeasonTable:
    in_order = sorted(entries, key=lambda entry: (-entry.score, entry.player.id))
    return SeasonTable(monday, days_left, tuple(in_order))


def _pages(entries: Sequence[SeasonScore]) -> int:
    return max(1, ceil(len(entries) / PAGE_ROWS))
