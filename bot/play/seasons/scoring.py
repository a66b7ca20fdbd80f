"""The arithmetic of a season, which is a week of UTC days from Monday to Sunday."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from functools import lru_cache

from bot.play.credit import percent_of
from bot.storage.players import Player
from bot.storage.seasons.finals import SeasonScore
from bot.storage.seasons.results import BoardResult

WEEK = timedelta(weeks=1)
DAYS_COUNTED = 5


@lru_cache(64)  # a season asks once for each result
def monday_of(day: date) -> date:
    """Give the first day of the season that holds a day."""
    return day - timedelta(day.weekday())


def counted_days(days: Sequence[int]) -> frozenset[int]:
    """Pick the indexes of the best days. Of level days the earlier count, and empty ones never."""
    best_first = sorted(range(len(days)), key=lambda index: -days[index])
    return frozenset(index for index in best_first[:DAYS_COUNTED] if days[index])


def entries_of(results: Iterable[BoardResult]) -> list[SeasonScore]:
    """Add results up into each player's seasons, leaving out those with no score."""
    weeks: defaultdict[tuple[date, Player], list[int]] = defaultdict(lambda: [0] * WEEK.days)
    for player, day, points, par in results:
        if par is not None:
            weeks[monday_of(day), player][day.weekday()] += percent_of(points, par)
    return [
        SeasonScore(monday, player, score, tuple(days))
        for (monday, player), days in weeks.items()
        if (score := sum(sorted(days)[-DAYS_COUNTED:]))
    ]
