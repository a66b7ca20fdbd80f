"""The calendar of dailies: which days had a board, and how the player did on each."""

from datetime import date, timedelta
from typing import NamedTuple

from bot.engine import Mode
from bot.play.context import Play
from bot.play.history import row_of
from bot.play.kinds.daily import mode_of
from bot.play.outcomes import HistoryRow
from bot.storage import dailies, games
from bot.storage.records import StoredGame

_DAY = timedelta(1)


class CalendarDay(NamedTuple):
    """A day that has a daily board. Today always does."""

    day: date
    mode: Mode
    attempt: StoredGame | None
    result: HistoryRow | None
    """None unless the player has an attempt that is over."""


class Calendar(NamedTuple):
    """The days with a board between two dates, in order, and the nearest such day on each side."""

    days: list[CalendarDay]
    earlier: date | None
    later: date | None


async def between(play: Play, first: date, last: date) -> Calendar:
    """Read the calendar from one day to another, both included, with the asker's results."""
    tx, today = play.tx, play.utc_day
    first, last = min(first, today + _DAY), min(last, today)
    found = await dailies.days_between(tx, play.player.id, first, last)
    days = []
    for day, mode, game_id in found:
        game = await games.by_id(tx, game_id)
        is_over = game and (game.over or game.has_expired(play.now))
        result = await row_of(play, game, play.player.id) if game and is_over else None
        days.append(CalendarDay(day, mode, game, result))
    if first <= today == last and not (days and days[-1].day == today):
        days.append(CalendarDay(today, mode_of(today), None, None))
    earlier, later = await dailies.days_around(tx, first, last)
    return Calendar(days, earlier, min(later or today, today) if last < today else None)
