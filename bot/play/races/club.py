"""The club race, which opens and starts by itself at a time of chosen days.

A race belongs to the day on the community's calendar, and each day has one at most. Its job runs
every day, so that a week's champion does not wait for the next race.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from bot.play import starting
from bot.play.context import Play
from bot.play.outcomes import Declined, Why
from bot.play.races import lobby
from bot.play.races.views import LATE_MINUTES
from bot.play.seasons.scoring import monday_of
from bot.storage import jobs
from bot.storage.contests import contests
from bot.storage.jobs import Task
from bot.storage.seasons import finals

_LOBBY_SECONDS = lobby.LOBBY_MINUTES * 60
_SHORTEST_LOBBY_SECONDS = 120
_LATE_SECONDS = LATE_MINUTES * 60
_RETRY_SECONDS = 10
_DAYS_AHEAD = 15


async def schedule(play: Play, at: time | None, days: Collection[int]) -> None:
    """Hold the club race here at a local time of some weekdays, or with no time call it off."""
    play.check_admin()
    if at:
        if play.place.private:
            raise Declined(Why.CLUB_NEEDS_GROUP)
        starting.check_place(play)
    hour, minute = (at.hour, at.minute) if at else (None, 0)
    await play.save_preferences(
        replace(play.preferences, race=hour, race_minute=minute, race_days=tuple(sorted(days)))
    )
    await jobs.cancel_all(play.tx, play.chat, Task.CLUB_RACE)
    if at:
        await jobs.schedule(play.tx, play.chat, Task.CLUB_RACE, "", _opening_after(play, play.now))


async def follow_time_zone(play: Play) -> None:
    """Reschedule the club race's next lobby for the community's new time zone, in the same chat."""
    if play.preferences.race is not None:
        await jobs.postpone_all(play.tx, play.chat, Task.CLUB_RACE, _opening_after(play, play.now))


async def next_start(play: Play) -> datetime | None:
    """Say when the next club race that has no lobby yet will start, if one is scheduled."""
    for start in _starts(play):
        if start.timestamp() > play.now and await _is_wanted(play, start.date()):
            return datetime.fromtimestamp(start.timestamp(), start.tzinfo)  # clocks may skip it
    return None


async def awaited_day(play: Play) -> date | None:
    """Find a day that is over in UTC, but whose club race is still to open."""
    for start in _starts(play):
        day, ahead = start.date(), play.now <= start.timestamp() + _LATE_SECONDS
        if day < play.utc_day and ahead and await _is_wanted(play, day):
            return day
    return None


async def open_if_due(play: Play) -> None:
    """Open the club race's lobby if today is a chosen day, and schedule tomorrow's opening."""
    if not (begun := [s for s in _starts(play) if s.timestamp() - _LOBBY_SECONDS <= play.now]):
        return
    planned, day, preferences = begun[-1].timestamp(), begun[-1].date(), play.preferences
    starts_at = max(planned, play.now + _SHORTEST_LOBBY_SECONDS)
    again = _opening_after(play, planned)
    in_time = play.now <= planned + _LATE_SECONDS
    welcome = not (play.chat.removed or play.is_paused) and preferences.allows(play.place)
    if in_time and welcome and await _is_wanted(play, day):
        usual = preferences.variant()
        terms = lobby.Terms(usual, preferences.size)
        if not await lobby.open_club_race(play, terms, starts_at, day):
            again = play.now + _RETRY_SECONDS
    await jobs.schedule(play.tx, play.chat, Task.CLUB_RACE, "", again)


async def _is_wanted(play: Play, day: date) -> bool:
    """Tell whether a day is chosen, has had no race, and can still count in its season."""
    if day.weekday() not in play.preferences.race_days:
        return False
    closed = monday_of(day) <= (await finals.latest(play.tx, play.chat) or date.min)
    return not closed and not await contests.has_club_race(play.tx, play.chat, day)


def _opening_after(play: Play, moment: float) -> float:
    starts = map(datetime.timestamp, _starts(play))
    return next(start for start in starts if start > moment) - _LOBBY_SECONDS


def _starts(play: Play) -> Iterator[datetime]:
    """Give the race's start on each day from yesterday on, chosen or not."""
    now, at = play.local_time, play.preferences.race_time
    if at:
        for ahead in range(-1, _DAYS_AHEAD):
            yield datetime.combine(now.date() + timedelta(ahead), at, now.tzinfo)
