"""Where a player stands: today's daily, their puzzles and invitations, and their last games."""

from typing import NamedTuple

from bot.play import daily_calendar, history
from bot.play.context import Play
from bot.play.daily_calendar import CalendarDay
from bot.play.kinds import challenges, contest, puzzle
from bot.play.kinds.contest import AttemptState
from bot.play.outcomes import HistoryRow
from bot.play.rules.contest import ToBeat, to_beat
from bot.storage import dailies
from bot.storage.challenges import Challenge
from bot.storage.contests import contests
from bot.storage.web import entered

RECENT_GAMES = 3
INVITATIONS = 6


class Home(NamedTuple):
    """All that a player's Home shows, but for the live games of the place."""

    today: CalendarDay
    streak: int
    puzzles: puzzle.Progress
    recent: list[HistoryRow]
    invitations: list[tuple[ToBeat, AttemptState]]
    links: list[Challenge]
    """The player's links to a duel that nobody has taken up yet."""


async def gather(play: Play) -> Home:
    """Read the asker's Home."""
    (today,) = (await daily_calendar.between(play, play.utc_day, play.utc_day)).days
    streak = await dailies.streak(play.tx, play.player.id, play.utc_day)
    puzzles, recent = await puzzle.progress(play), await history.recent(play, RECENT_GAMES)
    links = list((await challenges.own_links(play)).values())
    return Home(today, streak, puzzles, recent, await _invitations(play), links)


async def _invitations(play: Play) -> list[tuple[ToBeat, AttemptState]]:
    """List the asker's newest open invitations, with those that are yet to be played first."""
    listed = []
    for contest_id in await entered.newest(play.tx, play.player_id, play.now, INVITATIONS):
        found = await contests.by_id(play.tx, contest_id)
        if found and (invitation := await to_beat(play.tx, found)):
            listed.append((invitation, await contest.attempt_of(play, found)))
    return sorted(listed, key=lambda each: each[1] is AttemptState.OVER)
