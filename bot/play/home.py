"""Where a player stands: today's daily, their puzzles, and what they played last."""

from typing import NamedTuple

from bot.play import daily_calendar, history
from bot.play.context import Play
from bot.play.daily_calendar import CalendarDay
from bot.play.kinds import puzzle
from bot.play.outcomes import HistoryRow
from bot.storage import dailies

RECENT_GAMES = 3


class Home(NamedTuple):
    """All that a player's Home shows, but for the live games of the place."""

    today: CalendarDay
    streak: int
    puzzles: puzzle.Progress
    recent: list[HistoryRow]


async def gather(play: Play) -> Home:
    """Read the asker's Home."""
    (today,) = (await daily_calendar.between(play, play.utc_day, play.utc_day)).days
    streak = await dailies.streak(play.tx, play.player.id, play.utc_day)
    return Home(
        today, streak, await puzzle.progress(play), await history.recent(play, RECENT_GAMES)
    )
