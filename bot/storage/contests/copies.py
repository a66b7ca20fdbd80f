"""The entrants' copies of a contest's board. They are changed together, as there may be hundreds.

A copy can be played from another chat than its contest's, so its own row is its lock.
"""

from typing import Any, NamedTuple, cast

from sqlalchemy import Select, bindparam, case, func, select, update

from bot.storage import screens
from bot.storage.contests.schema import entrants
from bot.storage.db.transaction import Transaction
from bot.storage.endings import Cause, Ending
from bot.storage.kind_data import CopyData, Kind, read_data
from bot.storage.schema import actions, games


class Tally(NamedTuple):
    """How a running contest stands, in sums."""

    points: int
    playing: int
    waiting: int
    """How many of those playing have not been sent their copy."""
    last_start: float | None
    """When the last clock began, or will. None once all have finished."""
    last_end: float | None
    """When the last copy to end so far ended. None if none has."""


class PlayedCopy(NamedTuple):
    """A line in a list of an organised contest's games."""

    id: int
    player_id: int
    name: str
    number: int
    """Which of the boards it is, from 0."""
    points: int


_COPIES = games.c.contest_id == bindparam("contest")
_OF_ENTRANT = _COPIES & (games.c.owner == entrants.c.player_id)
_POINTS = select(func.coalesce(func.sum(actions.c.points), 0)).where(
    actions.c.game_id == games.c.id
)
_THIS = games.c.id == bindparam("copy")
_NOW = bindparam("now", type_=games.c.started_at.type)
_LOCK = select(games.c.ended_at.is_(None)).where(_THIS).with_for_update()
_START = (
    update(games)
    .where(_THIS, games.c.live, games.c.started_at > _NOW)
    .values(started_at=_NOW, deadline=games.c.deadline - games.c.started_at + _NOW)
)
_TALLY = (
    select(
        func.coalesce(func.sum(entrants.c.points), 0),
        func.count(case((games.c.live, 1))),
        func.count(case((games.c.live & (games.c.started_at > _NOW), 1))),
        func.max(case((games.c.live, games.c.started_at))),
        func.max(games.c.ended_at),
    )
    .join_from(entrants, games)
    .where(entrants.c.contest_id == bindparam("contest"))
)
_CHANGE = update(games).values(version=games.c.version + 1).returning(games.c.id)
_CHANGE_ALL = _CHANGE.where(_COPIES)
_END = _CHANGE_ALL.where(games.c.ended_at.is_(None), games.c.deadline <= bindparam("due_by"))
_PLAYED = (
    select(games.c.id, games.c.owner, entrants.c.name, games.c.data, _POINTS.scalar_subquery())
    .join_from(entrants, games, _OF_ENTRANT)
    .where(entrants.c.contest_id == bindparam("contest"), entrants.c.name.is_not(None))
    .order_by(entrants.c.name, games.c.id)
    .limit(bindparam("most"))
    .offset(bindparam("skipped"))
)
_PLAYED_BY = _PLAYED.where(entrants.c.player_id == bindparam("player"))
_OF_PLAYER = select(games.c.id).where(_COPIES, games.c.owner == bindparam("player"))


async def lock(tx: Transaction, copy_id: int) -> bool:
    """Keep a copy from being ended until the commit. False means that it has been."""
    return bool(await tx.scalar(_LOCK, copy=copy_id))


async def start_clock(tx: Transaction, copy_id: int, now: float) -> None:
    """Start an entrant's time, unless it is running. Their board is not sent again for that."""
    await tx.run(_START, copy=copy_id, now=now)


async def tally(tx: Transaction, contest_id: int, now: float) -> Tally:
    """Add up a contest's points, count its live copies, and find their latest start and end."""
    [(points, *rest)] = await tx.run(_TALLY, contest=contest_id, now=now)
    return Tally(int(points), *rest)


async def end(tx: Transaction, contest_id: int, cause: Cause, now: float, due_by: float) -> None:
    """End the live and paused copies whose time is up by some moment."""
    changed = await tx.run(_END, contest=contest_id, due_by=due_by, **_ended(cause, now))
    await screens.outdate_games(tx, [row.id for row in changed])


async def stop(tx: Transaction, ids: Select[Any], now: float) -> None:
    """End those of some games that are unfinished copies in a contest with a code."""
    these = games.c.id.in_(ids), games.c.kind == Kind.CONTEST.value, games.c.ended_at.is_(None)
    changed = await tx.run(_CHANGE.where(*these).values(_ended(Cause.STOPPED, now)))
    await screens.outdate_games(tx, [row.id for row in changed])


async def reveal(tx: Transaction, contest_id: int) -> None:
    """End the secrecy of a contest's copies, those of removed entrants included."""
    changed = await tx.run(_CHANGE_ALL, contest=contest_id, secret_until=0)
    await screens.outdate_games(tx, [row.id for row in changed])


async def id_of(tx: Transaction, contest_id: int, player_id: int) -> int | None:
    """Find a player's copy in a contest, even if they have been removed from it since."""
    found: int | None = await tx.scalar(_OF_PLAYER, contest=contest_id, player=player_id)
    return found


async def played(
    tx: Transaction, contest_id: int, player_id: int | None, most: int, skipped: int
) -> list[PlayedCopy]:
    """List one player's copies in an organised contest, or everyone's by name."""
    chosen = {"contest": contest_id, "most": most, "skipped": skipped}
    rows = await (
        tx.run(_PLAYED_BY, player=player_id, **chosen) if player_id else tx.run(_PLAYED, **chosen)
    )
    return [
        PlayedCopy(
            game_id, owner, name, cast(CopyData, read_data(Kind.CONTEST, data)).number, int(points)
        )
        for game_id, owner, name, data, points in rows
    ]


def _ended(cause: Cause, now: float) -> dict[str, Any]:
    return {"live": False, "ended_at": now, "ending": Ending(cause, {}).to_json()}
