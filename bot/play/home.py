"""Where a player stands: today's daily, their puzzles and invitations, and their last games."""

from typing import NamedTuple

from bot.play import daily_calendar, history
from bot.play.context import Play
from bot.play.daily_calendar import CalendarDay
from bot.play.kinds import challenges, contest, puzzle
from bot.play.kinds.contest import AttemptState
from bot.play.outcomes import HistoryRow
from bot.play.rules.contest import ToBeat, to_beat
from bot.play.tournaments import entering
from bot.storage import dailies
from bot.storage.challenges import Challenge
from bot.storage.contests import contests, groups
from bot.storage.contests.contests import Contest
from bot.storage.contests.terms import ContestForm
from bot.storage.web import entered

RECENT_GAMES = 3
INVITATIONS = 6
PAST_EVENTS = 8


class Home(NamedTuple):
    """All that a player's Home shows, but for the live games of the place."""

    today: CalendarDay
    streak: int
    puzzles: puzzle.Progress
    recent: list[HistoryRow]
    invitations: list[tuple[ToBeat, AttemptState]]
    links: list[Challenge]
    """The player's links to a duel that nobody has taken up yet."""
    events: list[Contest]
    """The contests and tournaments that are open or to come."""


async def gather(play: Play) -> Home:
    """Read the asker's Home."""
    (today,) = (await daily_calendar.between(play, play.utc_day, play.utc_day)).days
    streak = await dailies.streak(play.tx, play.player.id, play.utc_day)
    puzzles, recent = await puzzle.progress(play), await history.recent(play, RECENT_GAMES)
    links = list((await challenges.own_links(play)).values())
    theirs = await _entered(play)
    live = [each for each in await _events(play, theirs, 0) if each.live]
    return Home(today, streak, puzzles, recent, await _invitations(play, theirs), links, live)


async def events(play: Play) -> list[Contest]:
    """List the asker's contests and tournaments and those of this place, the live ones first."""
    return await _events(play, await _entered(play), PAST_EVENTS)


async def _entered(play: Play) -> list[Contest]:
    ids = await entered.newest(play.tx, play.player_id, play.now, INVITATIONS)
    return [found for each in ids if (found := await contests.by_id(play.tx, each))]


async def _events(play: Play, theirs: list[Contest], past: int) -> list[Contest]:
    ended = await groups.last_ended(play.tx, play.chat.community_id, past) if past else []
    found = [await entering.meant(play), *await contest.live_here(play), *theirs, *ended]
    listed = {each.id: each for each in found if each and each.form is not ContestForm.INVITATION}
    return sorted(listed.values(), key=lambda each: (not each.live, -(each.ended_at or 0)))


async def _invitations(play: Play, theirs: list[Contest]) -> list[tuple[ToBeat, AttemptState]]:
    """List the asker's newest open invitations, with those that are yet to be played first."""
    listed = [
        (invitation, await contest.attempt_of(play, each))
        for each in theirs
        if (invitation := await to_beat(play.tx, each))
    ]
    return sorted(listed, key=lambda each: each[1] is AttemptState.OVER)
