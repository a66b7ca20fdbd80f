"""An organised contest's time: its opening, its reminder, its close and its next week.

Each entered group has a job of its own, so that its platform's process posts there. Whichever
runs first at the deadline closes the contest.
"""

from dataclasses import replace
from datetime import datetime, timedelta
from itertools import count
from typing import NamedTuple

from bot.play.contests import admitting, making
from bot.play.context import Play
from bot.play.preferences import Variant, preferences_of
from bot.storage import history, jobs
from bot.storage.clocks import listeners
from bot.storage.contests import contests, copies, groups, open_table
from bot.storage.contests.contests import Contest, Stage
from bot.storage.contests.groups import Told
from bot.storage.contests.terms import ContestForm
from bot.storage.endings import Cause
from bot.storage.jobs import Task
from bot.storage.places import Chat
from bot.storage.records import FOREVER

_HOUR, _DAY = 60 * 60, 24 * 60 * 60
_WAITING_SECONDS = 2
AGAIN_SECONDS = 60


class Announcement(NamedTuple):
    """One of the three messages that a group is due."""

    contest: Contest
    told: Told


def has_opened(contest: Contest, now: float) -> bool:
    """Tell whether a contest's start has come."""
    return now >= (contest.starts_at or 0)


def reminder_seconds(contest: Contest) -> int:
    """Say how long before the end a group is reminded. 0 means that the contest is too short."""
    length = contest.ends_at - (contest.starts_at or contest.opened_at)
    return _DAY if length >= 2 * _DAY else _HOUR if length > _HOUR else 0


async def add_group(play: Play, contest: Contest, chat: Chat, name: str) -> None:
    """Enter a chat in a contest, and book its first message."""
    await groups.add(play.tx, contest.id, chat, name)
    await _book(play, chat, contest, max(play.now, contest.starts_at or 0))


async def step(play: Play, key: str) -> Announcement | None:
    """Do what is due here for the contest whose id is `key`, and book what comes next."""
    contest = await contests.lock(play.tx, int(key))
    entered = await groups.of(play.tx, int(key))
    group = next((each for each in entered if each.chat.id == play.chat.id), None)
    if not (contest and group):
        return None
    if contest.live and play.now >= contest.ends_at:
        if not await _has_all_moves(play, contest):
            await _book(play, play.chat, contest, play.now + _WAITING_SECONDS)
            return None
        contest = await close(play, contest)
    reminded_at = contest.ends_at - reminder_seconds(contest)
    if contest.live:
        due = Told.REMINDER if play.now >= reminded_at else Told.OPENING
        await _book(
            play, play.chat, contest, contest.ends_at if due > Told.OPENING else reminded_at
        )
    else:
        due = Told.PODIUM
    if due <= group.told:
        return None
    await groups.note_told(play.tx, contest.id, play.chat, due)
    if play.chat.removed or (contest.stage is Stage.CALLED_OFF and not group.told):
        return None
    # A group that comes in late gets the opening in place of the reminder.
    return Announcement(contest, Told.OPENING if contest.live and not group.told else due)


async def book_again(play: Play, due: Announcement) -> str:
    """Book the job that repeats a message which a crash or a failed send loses. Give its key."""
    key = f"{due.contest.id} {due.told.value} {int(play.now + _HOUR)}"
    await jobs.schedule(play.tx, play.chat, Task.ANNOUNCE_AGAIN, key, play.now + AGAIN_SECONDS)
    return key


async def unsent(play: Play, key: str) -> Announcement | None:
    """Give the message that a key of `book_again` names, unless it is out of date."""
    contest_id, told, until = map(int, key.split())
    contest, entered = (
        await contests.by_id(play.tx, contest_id),
        await groups.of(play.tx, contest_id),
    )
    group = next((each for each in entered if each.chat.id == play.chat.id), None)
    if not (contest and group) or play.chat.removed:
        return None
    if told < Told.PODIUM and play.now >= contest.ends_at:
        return None
    if play.now < until:
        await jobs.schedule(play.tx, play.chat, Task.ANNOUNCE_AGAIN, key, play.now + AGAIN_SECONDS)
    return Announcement(contest, Told(told))


async def close(play: Play, contest: Contest, *, called_off: bool = False) -> Contest:
    """End a locked contest and its copies, open them to review, and book each group's podium."""
    called_off |= not has_opened(contest, play.now)
    cause = Cause.STOPPED if play.now < contest.ends_at else Cause.EXPIRED
    if contest.terms.weekly and not called_off:
        await _repeat(play, contest)
    await copies.end(play.tx, contest.id, Cause.EXPIRED, play.now, due_by=FOREVER)
    await copies.reveal(play.tx, contest.id)
    await history.bring_forward(play.tx, contest.id, play.now)
    ended = replace(
        contest,
        stage=Stage.CALLED_OFF if called_off else Stage.OVER,
        ends_at=min(contest.ends_at, play.now),
        ended_at=play.now,
        cause=cause,
    )
    for group in await groups.of(play.tx, contest.id):
        await _book(play, group.chat, contest, play.now)
    return await contests.publish(play.tx, ended)


async def _has_all_moves(play: Play, contest: Contest) -> bool:
    """Tell whether each platform of the entrants has handled all that was sent in time."""
    for platform in await open_table.platforms(play.tx, contest.id):
        if await listeners.handled_until(play.tx, platform, play.now) < contest.ends_at:
            return False
    return True


async def _repeat(play: Play, last: Contest) -> None:
    """Open next week's contest on new boards, at the same time of its group's day."""
    assert last.starts_at
    entered = [each for each in await groups.of(play.tx, last.id) if not each.chat.removed]
    if not entered:
        return
    zone = preferences_of(await admitting.home_of(play, last)).zone
    began, length = datetime.fromtimestamp(last.starts_at, zone), last.ends_at - last.starts_at
    weeks = ((began + timedelta(weeks=ahead)).timestamp() for ahead in count(1))
    starts_at = next(each for each in weeks if each + length > play.now)
    variant = Variant(last.mode, last.step)
    boards = making.dealt_boards(play, last.terms.boards, variant, last.size, last.deal)
    new = await making.new_contest(play, ContestForm.ORGANISED, variant, last.size, 0)
    contest = replace(last, id=new.id, code=new.code, version=1, opened_at=play.now)
    contest = replace(contest, starts_at=starts_at, ends_at=starts_at + length)
    await contests.add(play.tx, contest, boards)
    for group in entered:
        await groups.add(play.tx, contest.id, group.chat, group.name)
        # It comes after the last one's podium.
        await _book(play, group.chat, contest, max(starts_at, play.now + _WAITING_SECONDS))


async def _book(play: Play, chat: Chat, contest: Contest, due: float) -> None:
    await jobs.schedule(play.tx, chat, Task.CONTEST_STEP, contest.id, due)
