"""A race's time: its start, a look at it every second, and its par.

A move touches only its racer's rows. The look gathers them, so a move costs the same however many
race, and the scoreboard changes at most once a second.
"""

from dataclasses import replace
from enum import Enum, auto

from bot.play import changes
from bot.play.contests import teams
from bot.play.contests.copies import hand_out
from bot.play.context import Play
from bot.play.outcomes import Change, News
from bot.play.races import results
from bot.play.races.views import LATE_MINUTES
from bot.play.timing import OUTAGE_SECONDS
from bot.storage import jobs, tallies
from bot.storage.contests import contests, copies, entrants
from bot.storage.contests.contests import Contest, Stage
from bot.storage.endings import Cause
from bot.storage.jobs import Task

FETCH_SECONDS = 20
"""How long after the start a racer's time runs even if their board has not been sent."""
_LOOK_SECONDS = 1
_WAITING_SECONDS = 0.1
_RESENDING_SECONDS = 3  # what a racer needs to send a lost move again
_TIME_SHOWN_EVERY = 30


class Attendance(Enum):
    """Whether racers can reach the bot just now."""

    LISTENING = auto()
    CUT_OFF = auto()
    ON_DEMAND = auto()
    """The bot runs only when spoken to, as in the console, so a silence is no outage."""


async def start(play: Play, race: Contest) -> None:
    """Give each racer a copy of the board. A race with no racer is called off."""
    if not (entered := await entrants.best_first(play.tx, race.id)):
        await results.end(play, race, Cause.EXPIRED)
        return
    await teams.fill(play.tx, race, entered)
    await tallies.add(play.tx, play.chat.community_id, play.now, games=1)
    asked_for: list[Change] = []
    board, last_start = await contests.board(play.tx, race), play.now
    for racer in entered:
        starts_at = play.now + (0 if racer.at_once else FETCH_SECONDS)
        copy = await hand_out(play, race, board, racer, starts_at)
        last_start = max(last_start, starts_at)
        # Watchers and schedulers find the others, which this request must not show.
        if racer.at_once and racer.player.id == play.player_id:
            asked_for.append(Change(copy, News.BEGUN))
    race = replace(race, stage=Stage.RUNNING, starts_at=play.now, ends_at=last_start + race.seconds)
    progress = _progress(race, await copies.tally(play.tx, race.id, play.now))
    race = replace(race, progress=progress, checked_at=play.now, attended_at=play.now)
    await _look_again(play, await changes.publish(play, race, News.RECALLED))
    play.changes += asked_for


async def look(play: Play, key: str, attendance: Attendance = Attendance.LISTENING) -> None:
    """Advance the race whose id is `key`: close its lobby, publish its scores, or end it.

    A clock's `play.sent` is the moment up to which all that players sent has been handled.
    Nothing is closed before that has passed its time.
    """
    if not (race := await _race_of_job(play, key)):
        return
    if race.stage is Stage.RUNNING:
        await _follow(play, race, attendance)
    elif play.sent.at < race.ends_at and (race.club_day or race.starts_at is None):
        await _look_again(play, race)
    elif race.starts_at is None or play.now > race.starts_at + LATE_MINUTES * 60:
        await results.end(play, race, Cause.EXPIRED)
    else:
        # Racers who waited in vain may have gone, and must lose no rating for that.
        late = play.now > race.starts_at + OUTAGE_SECONDS and attendance is not Attendance.ON_DEMAND
        await start(play, replace(race, spoiled=late))


async def find_par(play: Play, key: str) -> None:
    """Solve the board of the race whose id is `key`, so that its result need not wait for par."""
    if race := await _race_of_job(play, key):
        await contests.save(play.tx, replace(race, par=await results.par_of(play, race)))


async def _race_of_job(play: Play, key: str) -> Contest | None:
    race = await contests.by_id(play.tx, int(key))
    return race if race and race.live and race.chat_id == play.chat.id else None


def _attended(race: Contest, tally: copies.Tally, now: float, attendance: Attendance) -> Contest:
    """Spoil a race if the bot has been away for long while anyone was racing."""
    raced_until = now if tally.playing else tally.last_end or now
    away = min(raced_until, race.ends_at) - race.attended_at
    too_long = away > min(OUTAGE_SECONDS, race.seconds / 2)
    spoiled = race.spoiled or (too_long and attendance is not Attendance.ON_DEMAND)
    attended_at = race.attended_at if attendance is Attendance.CUT_OFF else now
    return replace(race, spoiled=spoiled, attended_at=attended_at, checked_at=now)


async def _follow(play: Play, race: Contest, attendance: Attendance) -> None:
    starts_at = race.starts_at
    assert starts_at is not None
    heard, first_end = play.sent.at, starts_at + race.seconds
    if heard >= first_end:
        await copies.end(play.tx, race.id, Cause.EXPIRED, play.now, heard)
        if play.request.missed_until + _RESENDING_SECONDS > first_end:
            race = replace(race, spoiled=True)
    tally = await copies.tally(play.tx, race.id, play.now)
    race = _attended(race, tally, play.now, attendance)
    if tally.last_start is None:
        await contests.save(play.tx, race)
        await results.end(play, race, Cause.COMPLETE, News.RECALLED)
        return
    progress = _progress(race, tally) + int(play.now - starts_at) // _TIME_SHOWN_EVERY
    has_news = progress != race.progress
    race = replace(race, progress=progress, ends_at=tally.last_start + race.seconds)
    await (changes.publish(play, race) if has_news else contests.save(play.tx, race))
    await _look_again(play, race)


def _progress(race: Contest, tally: copies.Tally) -> int:
    """Give a number that rises whenever a running race's scoreboard has something new to show."""
    return tally.points - tally.playing - tally.waiting + race.spoiled


async def _look_again(play: Play, race: Contest) -> None:
    is_ahead = race.ends_at > play.now
    due = min(play.now + _LOOK_SECONDS, race.ends_at) if is_ahead else play.now + _WAITING_SECONDS
    await jobs.schedule(play.tx, play.chat, Task.RACE_CLOCK, race.id, due)
