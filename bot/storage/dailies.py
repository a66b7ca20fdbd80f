"""The board of each day, and each player's one attempt at it."""

from collections.abc import Set
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from sqlalchemy import bindparam, func, insert, select, update

from bot.engine import Board, Mode
from bot.storage.bars import NOT_BARRED
from bot.storage.clocks import excused
from bot.storage.db.ranking import Ranking, Table
from bot.storage.db.transaction import Transaction, upsert
from bot.storage.places import Chat
from bot.storage.players import PLAYER_COLUMNS, Player
from bot.storage.schema import attempts, dailies, members, players

_ONE_MISS_IN = timedelta(7)


class Dealt(NamedTuple):
    """One day's board and mode."""

    board: Board
    mode: Mode


class Field(NamedTuple):
    """How many of a day's scorers, in all chats, have more than some points, as many, and fewer."""

    above: int
    level: int
    below: int


@dataclass(frozen=True, slots=True)
class Attempt:
    """A player's result so far on one day."""

    day: str
    game_id: int | None
    """None if it was played before /forgetme, which leaves only that it was used up."""
    points: int
    hints: int


_ATTEMPT_COLUMNS = attempts.c["day", "game_id", "points", "hints"]
_THEIRS = attempts.c.player_id == bindparam("player")
_BOARD = select(dailies).where(dailies.c.day == bindparam("day"))
_ADD_BOARD = upsert(lambda insert: insert(dailies).on_conflict_do_nothing())
_LATEST = (
    select(*_ATTEMPT_COLUMNS)
    .where(_THEIRS, attempts.c.day <= bindparam("day"))
    .order_by(attempts.c.day.desc())
    .limit(1)
)
_BEGIN = insert(attempts)
_SCORE = update(attempts).where(attempts.c.game_id == bindparam("game"))
_SCORING_DAYS = select(attempts.c.day).where(_THEIRS, attempts.c.points > 0)
_DAYS_SCORED = _SCORING_DAYS.with_only_columns(func.count(attempts.c.day))
_DAYS_BETWEEN = (
    select(dailies.c.day, dailies.c.mode, attempts.c.game_id)
    .outerjoin(attempts, (attempts.c.day == dailies.c.day) & _THEIRS)
    .where(dailies.c.day.between(bindparam("first"), bindparam("last")))
    .order_by(dailies.c.day)
)
_DAYS_AROUND = select(
    select(func.max(dailies.c.day)).where(dailies.c.day < bindparam("first")).scalar_subquery(),
    select(func.min(dailies.c.day)).where(dailies.c.day > bindparam("last")).scalar_subquery(),
)
_THAT_DAY = select(func.count()).select_from(attempts).where(attempts.c.day == bindparam("day"))
# Three ranges of one index, so that no row is read and no entry is read twice.
_FIELD = select(
    _THAT_DAY.where(attempts.c.points > bindparam("points")).scalar_subquery(),
    _THAT_DAY.where(attempts.c.points == bindparam("points")).scalar_subquery(),
    _THAT_DAY.where(
        attempts.c.points > 0, attempts.c.points < bindparam("points")
    ).scalar_subquery(),
)
_HERE = members.c.community_id == bindparam("community")
_COUNTS = (
    (attempts.c.player_id == members.c.player_id)
    & (attempts.c.day > members.c.dailies_after)
    & NOT_BARRED
    & (attempts.c.points > 0)
)
_RANKING = Ranking(
    select(members.c.player_id, attempts.c.points, (-attempts.c.hints).label("unaided")).where(
        _HERE, _COUNTS, attempts.c.day == bindparam("day")
    )
)
_SCORERS = (
    select(*PLAYER_COLUMNS)
    .join_from(members, players)
    .where(_HERE, select(attempts.c.day).where(_COUNTS).exists())
    .order_by(players.c.id)
)


async def board(tx: Transaction, day: date) -> Dealt | None:
    """A day's board, if it has been dealt."""
    row = await tx.first(_BOARD, day=str(day))
    return Dealt(Board.parse(row.digits), Mode(row.mode)) if row else None


async def add_board(tx: Transaction, day: date, dealt: Board, mode: Mode) -> None:
    """Store a day's board, unless another chat has just done so."""
    await tx.run(_ADD_BOARD, day=str(day), digits=str(dealt), mode=mode.value)


async def days_between(
    tx: Transaction, player_id: int, first: date, last: date
) -> list[tuple[date, Mode, int | None]]:
    """List the days of a span that had a board, each with its mode and a player's game's id."""
    rows = await tx.run(_DAYS_BETWEEN, player=player_id, first=str(first), last=str(last))
    return [(date.fromisoformat(day), Mode(mode), game_id) for day, mode, game_id in rows]


async def days_around(tx: Transaction, first: date, last: date) -> list[date | None]:
    """Give the nearest day with a board before a span, and the nearest after it."""
    [days] = await tx.run(_DAYS_AROUND, first=str(first), last=str(last))
    return [date.fromisoformat(day) if day else None for day in days]


async def days_scored(tx: Transaction, player_id: int) -> int:
    """Count the dailies in which a player has scored."""
    return int(await tx.scalar(_DAYS_SCORED, player=player_id))


async def latest_attempt(tx: Transaction, player_id: int, day: date) -> Attempt | None:
    """A player's attempt on a day, or else their last one before it."""
    row = await tx.first(_LATEST, player=player_id, day=str(day))
    return Attempt(*row) if row else None


async def begin(tx: Transaction, player_id: int, day: date, game_id: int) -> None:
    """Store that a player has begun a day's daily, which uses up their one attempt."""
    await tx.run(_BEGIN, player_id=player_id, day=str(day), game_id=game_id, points=0, hints=0)


async def score(tx: Transaction, game_id: int, points: int, hints: int) -> None:
    """Store the points and the count of hints that a daily attempt has so far."""
    await tx.run(_SCORE, game=game_id, points=points, hints=hints)


async def field(tx: Transaction, day: date, points: int) -> Field:
    """Set some points among everyone's on a day."""
    [counts] = await tx.run(_FIELD, day=str(day), points=points)
    return Field(*counts)


async def streak(tx: Transaction, player_id: int, today: date) -> int:
    """Measure a player's streak of days with a score."""
    rows = await tx.run(_SCORING_DAYS, player=player_id)
    played = {date.fromisoformat(row.day) for row in rows}
    return streak_of(played, today, await excused.for_player(tx, player_id))


def streak_of(played: Set[date], today: date, excused_days: Set[date] = frozenset()) -> int:
    """Count the days played since the streak last broke. Today breaks nothing until it is over.

    A missed day adds nothing, and breaks it only if it is the second in any seven. An excused
    day is not missed.
    """
    days, last, forgiven = 0, date.min, date.min
    for day in sorted({today, *(each for each in {*played, *excused_days} if each < today)}):
        missed = (day - last).days - 1
        if missed == 1 and day - forgiven >= _ONE_MISS_IN:
            forgiven = day
        elif missed:
            days, forgiven = 0, date.min
        days, last = days + (day in played), day
    return days


def ranking(chat: Chat, day: date) -> Table:
    """Rank a day's results among a community's members, by points and then by minus the hints."""
    return Table(_RANKING, {"community": chat.community_id, "day": str(day)})


async def scorers(tx: Transaction, chat: Chat) -> list[Player]:
    """List the members who are on any of a community's daily tables."""
    return [Player(*row) for row in await tx.run(_SCORERS, community=chat.community_id)]
