"""Reading and writing contests. A contest is boards, a time for each entrant, and standings."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, bindparam, func, insert, select, update

from bot.engine import Board, Deal, Goal, Mode, cell_names
from bot.engine.deal import DealtBoard
from bot.storage import screens
from bot.storage.contests.schema import contest_boards, contests
from bot.storage.contests.terms import ContestForm, ContestTerms, read_terms, write_terms
from bot.storage.db.newest import newest_first
from bot.storage.db.transaction import Row, Transaction
from bot.storage.endings import Cause
from bot.storage.games.reading import parse_board, parse_cell_set
from bot.storage.places import CHAT_COLUMNS, Chat, PlaceId, Scope, chat_from
from bot.storage.records import NOBODY, StoredGame
from bot.storage.schema import chats, communities, members

_CLOCKS_DIFFER_SECONDS = 5


class Stage(StrEnum):
    """How far a contest has got."""

    LOBBY = "lobby"
    RUNNING = "running"
    OVER = "over"
    """The contest was run to its end."""
    CALLED_OFF = "called_off"
    """The contest expired in the lobby or was stopped, and counts for nothing."""
    OPEN = "open"
    """The one live stage of a contest with a code. Entering it keeps nobody from other games."""


@dataclass(frozen=True, slots=True)
class Contest:
    """A contest without its digits, so that no view of it can give them away. See `board`."""

    id: int
    """No game has the same id, so a button or a screen can name either."""
    chat_id: int
    thread: str
    mode: Mode
    step: int | None
    size: int
    starter: int
    seconds: int
    """The time that each entrant has for a board, or for a tournament's turn. 0 is no limit."""
    opened_at: float
    ends_at: float
    """When the lobby closes, and after the start when the last entrant's time is up.

    In a tournament it is when the next round may be paired.
    """
    checked_at: float
    """When the contest's clock job last ran, which it does every second after the start."""
    attended_at: float
    """When the bot was last known to be receiving the entrants' moves."""
    stage: Stage = Stage.LOBBY
    starts_at: float | None = None
    """None in a lobby that waits to be started."""
    club_day: date | None = None
    """The local day whose club race this is. None for any other contest."""
    spoiled: bool = False
    """Whether an outage affected the contest, which then gives no rating or season points."""
    par: int | None = None
    """None until the board is solved. A contest that is over has it."""
    progress: int = 0
    """A number that changes with all that the scoreboard shows, as of its last version."""
    version: int = 1
    ended_at: float | None = None
    cause: Cause | None = None
    code: str | None = None
    """The secret by which it is entered from anywhere. None for a race, which has a lobby."""
    form: ContestForm = ContestForm.RACE
    terms: ContestTerms = ContestTerms()  # noqa: RUF009 - it is frozen
    deal: Deal = Deal.FRIENDLY
    round: int = 0
    """A tournament's latest round, from 1."""

    @property
    def live(self) -> bool:
        """Whether the contest is in its lobby or running."""
        return self.ended_at is None

    @property
    def owner(self) -> int:
        """Nobody, since a contest belongs to its place as a shared game does."""
        return NOBODY

    @property
    def place_id(self) -> PlaceId:
        """The place in which the contest was opened."""
        return PlaceId(self.chat_id, self.thread)

    @property
    def recency(self) -> tuple[bool, float, int]:
        """A sort key among a place's games and contests: live ones last, the rest by their end."""
        return self.live, self.ended_at or self.opened_at, self.id


Subject = StoredGame | Contest
"""What a screen shows, and what a button or a command can name."""


class LocatedContest(NamedTuple):
    """A contest with its chat."""

    chat: Chat
    contest: Contest


IS_RACE = contests.c.code.is_(None)


def latest_id(chat_id: object, thread: object) -> ColumnElement[int]:
    """Select the id of a place's live race, or else of its newest.

    After a group's change of id, the live one may be the older.
    """
    place = {"chat_id": chat_id, "thread": thread}
    live = select(contests.c.id).filter_by(**place, ended_at=None, code=None)
    both = live, newest_first(contests, **place).where(IS_RACE).limit(1)
    return func.coalesce(*(each.correlate_except(contests).scalar_subquery() for each in both))


_FIELDS = [field.name for field in fields(Contest)]
_THIS = contests.c.id == bindparam("contest")
IS_LIVE = contests.c.stage.in_([Stage.LOBBY.value, Stage.RUNNING.value])
_RUNNING = contests.c.stage == Stage.RUNNING.value
_READ = select(contests).where(_THIS)
_LOCK = _READ.with_for_update(key_share=True)  # so that rows can still be made to refer to it
_BOARD = select(contest_boards).where(
    contest_boards.c.contest_id == bindparam("contest"), contest_boards.c.number == bindparam("at")
)
_ADD_BOARD = insert(contest_boards)
_BY_CODE = select(contests).where(contests.c.code == bindparam("code"))
_LATEST = select(contests).where(
    contests.c.id == latest_id(bindparam("chat"), bindparam("in_thread"))
)
_LOCATED = (
    select(contests, *CHAT_COLUMNS).join_from(contests, chats).join(communities).where(IS_LIVE)
)
_OURS = chats.c.community_id == bindparam("community")
_LIVE_IN_COMMUNITY = _LOCATED.where(_OURS).order_by(contests.c.id)
_ADD = insert(contests)
_CHANGE = update(contests).where(_THIS)
_SPOIL = _CHANGE.where(_RUNNING).values(spoiled=True)
_SPOIL_AHEAD = (
    update(contests)
    .where(_RUNNING, contests.c.checked_at > bindparam("moment"))
    .values(spoiled=True)
)
_RUNNING_AROUND = (
    select(contest_boards.c.digits)
    .join_from(contests, contest_boards)
    .join(chats, chats.c.id == contests.c.chat_id)
    .join(members, members.c.community_id == chats.c.community_id)
    .where(_RUNNING, members.c.player_id == bindparam("player"))
)
_RACED_ON = (
    select(contests.c.id)
    .join_from(contest_boards, contests)
    .where(contest_boards.c.digits.in_(bindparam("boards", expanding=True)), IS_LIVE)
)
_IN_COMMUNITY = select(contests.c.id).join_from(contests, chats).where(_OURS)
_OF_CLUB = _IN_COMMUNITY.where(
    contests.c.club_day == bindparam("day"), contests.c.stage != Stage.CALLED_OFF.value
)
_RUN = (
    select(contests)
    .join_from(contests, chats)
    .where(_OURS, IS_RACE, contests.c.stage == Stage.OVER.value)
    .limit(bindparam("most"))
)
_RUN_BEFORE = _RUN.where(contests.c.id < bindparam("contest")).order_by(contests.c.id.desc())
_RUN_AFTER = _RUN.where(contests.c.id > bindparam("contest")).order_by(contests.c.id)
_IN_PLACE = contests.c.chat_id == bindparam("chat"), contests.c.thread == bindparam("in_thread")
_RUN_HERE_BEFORE, _RUN_HERE_AFTER = _RUN_BEFORE.where(*_IN_PLACE), _RUN_AFTER.where(*_IN_PLACE)
_OPEN_CLUB_DAY = _IN_COMMUNITY.with_only_columns(func.min(contests.c.club_day)).where(IS_LIVE)


async def add(tx: Transaction, contest: Contest, boards: Sequence[DealtBoard]) -> None:
    """Store a new contest with the boards that it will be played on."""
    await tx.run(_ADD, **_values(contest))
    for number, (digits, reachable) in enumerate(boards):
        board = {"digits": str(digits), "reachable": cell_names(sorted(reachable))}
        await tx.run(_ADD_BOARD, contest_id=contest.id, number=number, **board)


async def lock(tx: Transaction, contest_id: int) -> Contest | None:
    """Read a contest that is acted on from several communities, and hold it until the commit."""
    row = await tx.first(_LOCK, contest=contest_id)
    return contest_from(row) if row else None


async def move_home(tx: Transaction, contest_id: int, chat: Chat) -> None:
    """Make a contest belong to another chat."""
    await tx.run(_CHANGE, contest=contest_id, chat_id=chat.id, thread=chat.place.thread)


async def by_id(tx: Transaction, contest_id: int | None) -> Contest | None:
    """Read a contest, unless its chat has been deleted."""
    row = await tx.first(_READ, contest=contest_id) if contest_id else None
    return contest_from(row) if row else None


async def race_by_id(tx: Transaction, contest_id: int | None) -> Contest | None:
    """Read a race. Any other contest is named by its code, so its id finds nothing."""
    found = await by_id(tx, contest_id)
    return found if found and not found.code else None


async def by_code(tx: Transaction, code: str) -> Contest | None:
    """Read the contest that a code opens."""
    row = await tx.first(_BY_CODE, code=code)
    return contest_from(row) if row else None


async def latest(tx: Transaction, chat: Chat) -> Contest | None:
    """Read the live race here, or else the newest."""
    row = await tx.first(_LATEST, chat=chat.id, in_thread=chat.place.thread)
    return contest_from(row) if row else None


async def run_beyond(
    tx: Transaction, chat: Chat, contest_id: int, most: int, *, newer: bool, only_here: bool
) -> list[Contest]:
    """List a community's or a place's completed contests on one side of an id, nearest first."""
    values: dict[str, object] = {"community": chat.community_id, "contest": contest_id}
    query = _RUN_AFTER if newer else _RUN_BEFORE
    if only_here:
        query = _RUN_HERE_AFTER if newer else _RUN_HERE_BEFORE
        values |= {"chat": chat.id, "in_thread": chat.place.thread}
    return list(map(contest_from, await tx.run(query, most=most, **values)))


async def live_in_community(tx: Transaction, community_id: int) -> list[LocatedContest]:
    """List the contests that are waiting or running in any of a community's chats."""
    return list(map(_located, await tx.run(_LIVE_IN_COMMUNITY, community=community_id)))


async def live_in_scope(tx: Transaction, scope: Scope) -> list[LocatedContest]:
    """List the contests that are waiting or running in the chats that one process serves."""
    return list(map(_located, await tx.run(_LOCATED.where(scope.condition))))


async def save(tx: Transaction, contest: Contest) -> None:
    """Store a contest under the version that it has. One that was spoiled meanwhile stays so."""
    values = _values(contest)
    del values["id"], values["chat_id"]
    if not contest.spoiled:
        del values["spoiled"]
    await tx.run(_CHANGE, contest=contest.id, **values)


async def publish(tx: Transaction, contest: Contest) -> Contest:
    """Store a contest as its next version, so that its watchers and screens show it."""
    await save(tx, contest := replace(contest, version=contest.version + 1))
    await screens.outdate(tx, contest.id, contest.version)
    return contest


async def spoil(tx: Transaction, contest_id: int | None) -> None:
    """Make a running contest count for nothing. Its entrants may do so from any chat."""
    await tx.run(_SPOIL, contest=contest_id)


async def spoil_if_clock_went_back(tx: Transaction, now: float) -> None:
    """Spoil contests that were last looked at in what is now the future. They would run long."""
    await tx.run(_SPOIL_AHEAD, moment=now + _CLOCKS_DIFFER_SECONDS)


async def board(tx: Transaction, contest: Contest, number: int = 0) -> StoredGame:
    """Give a contest's board as a game with no moves, which no view may see before the end.

    It is not stored. It has the contest's id, by which a job can find it again.
    """
    [row] = await tx.run(_BOARD, contest=contest.id, at=number)
    rules = parse_board(row.digits), contest.mode, Goal.POINTS, contest.deal
    return StoredGame(
        contest.chat_id,
        contest.thread,
        *rules,
        parse_cell_set(row.reachable),
        contest.starter,
        contest.opened_at,
        id=contest.id,
        live=contest.live,
        ended_at=contest.ended_at,
        step=contest.step,
    )


async def running_boards_of(tx: Transaction, player_id: int) -> list[Board]:
    """List the boards of the contests that are running in a player's communities."""
    return [parse_board(row.digits) for row in await tx.run(_RUNNING_AROUND, player=player_id)]


async def is_raced_on(tx: Transaction, boards: Iterable[Board]) -> bool:
    """Tell whether a race is waiting or running on one of some boards, in any chat."""
    return await tx.first(_RACED_ON, boards=list(map(str, boards))) is not None


async def has_club_race(tx: Transaction, chat: Chat, day: date) -> bool:
    """Tell whether a community's club race of a local day is open, running or over."""
    return await tx.first(_OF_CLUB, community=chat.community_id, day=str(day)) is not None


async def open_club_day(tx: Transaction, chat: Chat) -> date | None:
    """Give the earliest day whose club race in a community is still waiting or running."""
    day = await tx.scalar(_OPEN_CLUB_DAY, community=chat.community_id)
    return date.fromisoformat(day) if day else None


def _located(row: Row) -> LocatedContest:
    return LocatedContest(chat_from(row, row.thread), contest_from(row))


def contest_from(row: Row) -> Contest:
    """Read a row of the contests' table."""
    typed: dict[str, Any] = {
        "mode": Mode(row.mode),
        "form": ContestForm(row.form),
        "terms": read_terms(row.terms),
        "deal": Deal(row.deal),
        "stage": Stage(row.stage),
        "club_day": row.club_day and date.fromisoformat(row.club_day),
        "cause": row.cause and Cause(row.cause),
    }
    return Contest(**{name: getattr(row, name) for name in _FIELDS} | typed)


def _values(contest: Contest) -> dict[str, Any]:
    values = {name: getattr(contest, name) for name in _FIELDS}
    values["terms"] = write_terms(contest.terms)
    words = ("mode", "stage", "club_day", "cause", "form", "deal")
    return values | {name: str(values[name]) for name in words if values[name]}
