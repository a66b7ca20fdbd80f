"""How much the bot is used."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.storage import tallies
from bot.storage.db.transaction import Transaction
from bot.storage.tallies import KEPT_DAYS, BusyGroup

BUSIEST = 5
_DAY = 24 * 60 * 60


class DayUsage(NamedTuple):
    """One UTC day."""

    day: str
    games: int
    players: int
    newcomers: int


@dataclass(frozen=True, slots=True)
class Usage:
    """The totals, and the last `KEPT_DAYS` days."""

    groups: int
    players: int
    games: int
    days: list[DayUsage]
    """Oldest first, up to today."""
    newcomers: int
    """Those who first came on one of those days but today, and so could have come back."""
    came_back: int
    busiest: list[BusyGroup]

    @property
    def share_back(self) -> float | None:
        """The share of the newcomers who came on a later day too."""
        return self.came_back / self.newcomers if self.newcomers else None


async def usage(tx: Transaction, now: float) -> Usage:
    """Read the figures."""
    counts, arrivals = await tallies.by_day(tx), await tallies.arrivals(tx)
    names = [tallies.day_of(now - ago * _DAY) for ago in reversed(range(KEPT_DAYS))]
    earlier = [arrivals.get(day, (0, 0)) for day in names[:-1]]
    return Usage(
        await tallies.count_groups(tx),
        sum(came for came, _ in arrivals.values()),
        sum(games for games, _ in counts.values()),
        [DayUsage(day, *counts.get(day, (0, 0)), arrivals.get(day, (0, 0))[0]) for day in names],
        sum(came for came, _ in earlier),
        sum(back for _, back in earlier),
        await tallies.busiest(tx, now, BUSIEST),
    )
