"""Work for later, stored with its cause so that it survives a restart."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    bindparam,
    case,
    cast,
    delete,
    func,
    insert,
    literal_column,
    select,
    text,
    update,
)

from bot.storage.db.transaction import Statement, Transaction
from bot.storage.inbox import MAX_FAILURES
from bot.storage.kind_data import Kind
from bot.storage.places import CHAT_COLUMNS, Chat, Place, Scope, chat_from
from bot.storage.records import NOBODY
from bot.storage.schema import chats, communities, games, jobs
from bot.urgency import Urgency


class Task(StrEnum):
    """The kinds of job. The key is a game's id unless noted."""

    PAR = "par"
    DAILY_PAR = "daily_par"
    SOLUTION = "solution"
    REVIEW = "review"  # a game's id, then a player's
    TURN_CLOCK = "turn_clock"
    BOT_TURN = "bot_turn"
    RACE_PAR = "race_par"
    RACE_CLOCK = "race_clock"
    RUSH_CLOCK = "rush_clock"  # a player's id
    COPY_CLOCK = "copy_clock"
    CONTEST_STEP = "contest_step"  # a contest's id
    ANNOUNCE_AGAIN = "announce_again"  # a contest's id, which message, and until when
    TOURNAMENT_STEP = "tournament_step"  # a contest's id
    TOURNAMENT_NOTICE = "tournament_notice"  # a contest's id
    DAILY_POST = "daily_post"  # no key
    REMINDER = "reminder"  # a player's id
    CLUB_RACE = "club_race"  # no key
    CHALLENGE_POST = "challenge_post"  # a challenge's id
    CALL_OFF_POST = "call_off_post"  # the ids of who called a challenge off, and of who made it
    TURN_NOTICE = "turn_notice"
    LINKED_CHALLENGE = "linked_challenge"  # a challenge's code
    INVITATION_NEWS = "invitation_news"  # a contest's id
    REMATCH_OFFER = "rematch_offer"  # a contest's id
    RETIRE_BOARD = "retire_board"  # a message id

    @property
    def urgency(self) -> Urgency:
        """How soon such a job is done when the bot is busy."""
        is_timed = self in (*CLOCKS, Task.BOT_TURN, Task.RACE_PAR, Task.CLUB_RACE)
        return Urgency.TIMED if is_timed else Urgency.ANSWER


_TAKING_TURNS = (Task.PAR, Task.SOLUTION, Task.REVIEW)
CLOCKS = (Task.TURN_CLOCK, Task.RACE_CLOCK, Task.RUSH_CLOCK, Task.COPY_CLOCK)
"""The jobs that end a player's time."""
_NEVER_SET_ASIDE = (*CLOCKS, Task.CONTEST_STEP, Task.TOURNAMENT_STEP)


@dataclass(frozen=True, slots=True)
class Job:
    """A job that is due."""

    id: int
    task: Task
    key: str
    place: Place
    due: float


_THIS = jobs.c.id == bindparam("job")
_OPEN = jobs.c.failures < MAX_FAILURES
_IN_CHAT = jobs.c.chat_id == bindparam("chat_id")
_IN_COMMUNITY = jobs.c.chat_id.in_(
    select(chats.c.id).where(chats.c.community_id == bindparam("community"))
)
_OF_TASK = jobs.c.kind == bindparam("task")
_ADD = insert(jobs)
_CANCEL = delete(jobs).where(
    _IN_CHAT, jobs.c.kind == bindparam("kind"), jobs.c.key == bindparam("key")
)
_CANCEL_ALL = delete(jobs).where(_OF_TASK, _IN_COMMUNITY)
_POSTPONE_ALL = update(jobs).where(_OF_TASK, _IN_COMMUNITY)
_COUNT = select(func.count()).where(_OPEN, _IN_CHAT, _OF_TASK)
_WAITING = _COUNT.where(jobs.c.key == bindparam("key"))
_DUE_AT = _WAITING.with_only_columns(jobs.c.due)
_TURN = select(func.max(jobs.c.turn)).where(_OPEN, jobs.c.kind.in_(list(map(str, _TAKING_TURNS))))
_LAST_TURNS = select(
    _TURN.where(_IN_COMMUNITY).scalar_subquery(),
    _TURN.where(jobs.c.asker == bindparam("asker"), jobs.c.asker != NOBODY).scalar_subquery(),
)
_CLAIM = delete(jobs).where(_THIS).returning(jobs.c.id)
_FAIL = update(jobs).where(_THIS).values(failures=jobs.c.failures + 1, due=bindparam("again"))
_PUT_OFF = update(jobs).where(_THIS).values(due=bindparam("again"))
_DUE = (
    select(jobs, *CHAT_COLUMNS)
    .join_from(jobs, chats)
    .join(communities)
    .where(_OPEN, jobs.c.due <= bindparam("now"))
)


def _key_of(*tasks: Task) -> ColumnElement[int]:
    """Read the key of some kinds of job as an id. PostgreSQL would fail on the others' keys."""
    return case((jobs.c.kind.in_(list(map(str, tasks))), cast(jobs.c.key, BigInteger)))


# The sum keeps the planner off the index of all games that are in no chat.
_IN_NO_CHAT = select(games.c.id).where((games.c.chat_id + literal_column("0")).is_(None))
_FOR_GAME_IN_NO_CHAT = (
    _IN_NO_CHAT.where(games.c.id == _key_of(Task.PAR, Task.DAILY_PAR)).exists()
    | _IN_NO_CHAT.where(
        text("live AND owner <> 0"),
        games.c.owner == _key_of(Task.RUSH_CLOCK),
        games.c.kind == Kind.RUSH.value,
    ).exists()
)


async def schedule(tx: Transaction, chat: Chat, task: Task, key: object, due: float) -> None:
    """Add a job, in place of any with the same chat, task and key."""
    which = {"chat_id": chat.id, "kind": task.value, "key": str(key)}
    await tx.run(_CANCEL, **which)
    await tx.run(_ADD, thread=chat.place.thread, due=due, failures=0, **which)


async def queue(
    tx: Transaction, chat: Chat, task: Task, key: object, now: float, *, asker: int, seconds: float
) -> None:
    """Add a job of about so many seconds for the solver, which is shared fairly.

    Its turn is when it would end if its asker and its community had a solver to themselves. So
    whoever asks for much waits behind their own jobs, and nobody else does.
    """
    which = {"chat_id": chat.id, "kind": task.value, "key": str(key)}
    await tx.run(_CANCEL, **which)
    [turns] = await tx.run(_LAST_TURNS, community=chat.community_id, asker=asker)
    turn = max(now, *(each or now for each in turns)) + seconds
    await tx.run(
        _ADD, thread=chat.place.thread, due=now, failures=0, asker=asker, turn=turn, **which
    )


async def cancel(tx: Transaction, chat: Chat, task: Task, key: object) -> None:
    """Drop one job."""
    await tx.run(_CANCEL, chat_id=chat.id, kind=task.value, key=str(key))


async def cancel_all(tx: Transaction, chat: Chat, task: Task) -> None:
    """Drop a kind of job throughout a community."""
    await tx.run(_CANCEL_ALL, task=task.value, community=chat.community_id)


async def postpone_all(tx: Transaction, chat: Chat, task: Task, due: float) -> None:
    """Give a kind of job a new time throughout a community."""
    await tx.run(_POSTPONE_ALL, task=task.value, community=chat.community_id, due=due)


async def count(tx: Transaction, chat: Chat, task: Task) -> int:
    """Count a chat's waiting jobs of one kind."""
    return int(await tx.scalar(_COUNT, chat_id=chat.id, task=task.value))


async def is_waiting(tx: Transaction, chat: Chat, task: Task, key: object) -> bool:
    """Tell whether a job is still to be done, or is being done."""
    return bool(await tx.scalar(_WAITING, chat_id=chat.id, task=task.value, key=str(key)))


async def due_at(tx: Transaction, chat: Chat, task: Task, key: object) -> float | None:
    """Tell when a job falls due, if it is still to be done."""
    found: float | None = await tx.scalar(_DUE_AT, chat_id=chat.id, task=task.value, key=str(key))
    return found


async def due(
    tx: Transaction,
    scope: Scope | None,
    now: float,
    tasks: Iterable[Task],
    limit: int,
    chat: str | None = None,
) -> list[Job]:
    """List the next due jobs of these kinds, in a scope or in one chat of it.

    With no scope, list the pars and rush clocks of games that are open in no chat.
    The solver's jobs alone come by their turns, and any others oldest first.
    """
    chosen = _due(scope, tuple(tasks), limit, one_chat=chat is not None)
    rows = await tx.run(chosen, now=now, **({} if chat is None else {"only": chat}))
    return [
        Job(row.id, Task(row.kind), row.key, chat_from(row, row.thread).place, row.due)
        for row in rows
    ]


@cache
def _due(scope: Scope | None, tasks: tuple[Task, ...], limit: int, *, one_chat: bool) -> Statement:
    whose = scope.condition if scope else _FOR_GAME_IN_NO_CHAT
    chosen = _DUE.where(whose, jobs.c.kind.in_(list(map(str, tasks)))).limit(limit)
    first = jobs.c.turn if set(tasks) <= set(_TAKING_TURNS) else jobs.c.due
    chosen = chosen.order_by(first, jobs.c.id)
    return chosen.where(chats.c.external_id == bindparam("only")) if one_chat else chosen


async def claim(tx: Transaction, job: Job) -> bool:
    """Delete a job in the transaction that does it. False means done or replaced already."""
    return await tx.first(_CLAIM, job=job.id) is not None


async def count_failure(tx: Transaction, job: Job, again: float) -> None:
    """Note that a job failed, and when to try again.

    One without which a game or a contest would never end is never set aside.
    """
    await tx.run(_PUT_OFF if job.task in _NEVER_SET_ASIDE else _FAIL, job=job.id, again=again)


async def expire(tx: Transaction, task: Task, before: float) -> None:
    """Drop jobs of a kind that have waited too long to be of use."""
    await tx.run(delete(jobs).where(jobs.c.kind == task.value, jobs.c.due < before))


async def prune(tx: Transaction, before: float) -> None:
    """Drop old jobs that were set aside."""
    await tx.run(delete(jobs).where(jobs.c.due < before, ~_OPEN))
