"""The racers' copies of a board. They are changed together, as there may be hundreds.

A copy can be played from another chat than its race's, so its own row is its lock.
"""

from typing import NamedTuple

from sqlalchemy import Text, bindparam, case, func, select, update

from bot.storage.db.transaction import Transaction
from bot.storage.endings import Cause, Ending
from bot.storage.places import IS_PRIVATE
from bot.storage.races.schema import racers
from bot.storage.records import Kind
from bot.storage.schema import actions, chats, communities, games


class Tally(NamedTuple):
    """How a running race stands, in sums."""

    points: int
    playing: int
    waiting: int
    """How many of those playing have not been sent their copy."""
    last_start: float | None
    """When the last clock began, or will. None once all have finished."""
    last_end: float | None
    """When the latest to finish did."""


_OF_RACE = racers.c.race_id == bindparam("race")
_COPIES = games.c.id.in_(select(racers.c.copy_id).where(_OF_RACE))
_THIS = games.c.id == bindparam("copy")
_LOCK = select(games.c.live).where(_THIS).with_for_update()
_START = update(games).where(_THIS, games.c.live, games.c.started_at > bindparam("now"))
_TALLY = (
    select(
        func.coalesce(func.sum(racers.c.points), 0),
        func.count(case((games.c.live, 1))),
        func.count(case((games.c.live & (games.c.started_at > bindparam("now")), 1))),
        func.max(case((games.c.live, games.c.started_at))),
        func.max(games.c.ended_at),
    )
    .join_from(racers, games)
    .where(_OF_RACE)
)
_NEXT_VERSION = update(games).values(version=games.c.version + 1)
_END = _NEXT_VERSION.where(_COPIES, games.c.live, games.c.started_at <= bindparam("begun_by"))
# A removed racer's copy is known only by its tag. The id keeps the search to the latest games.
_TAGGED = (
    (games.c.id > bindparam("race"))
    & (games.c.kind == Kind.RACE.value)
    & (games.c.tag == bindparam("tagged"))
)
_THEIRS = select(actions.c.game_id).where(actions.c.player_id == bindparam("player"))
_PLAYED_BY = select(games.c.id).where(games.c.id.in_(_THEIRS), _TAGGED)
_MARK = _NEXT_VERSION.where(_TAGGED).values(tag=games.c.tag + bindparam("mark", type_=Text))
_IN_PRIVATE = select(IS_PRIVATE).join_from(chats, communities).where(chats.c.id == games.c.chat_id)
_UNPOSTED = (
    update(games).where(~_IN_PRIVATE.scalar_subquery()).values(shown_version=games.c.version)
)
_ONE_UNPOSTED = _UNPOSTED.where(_THIS)
_TAGGED_UNPOSTED = _UNPOSTED.where(_TAGGED)
_ALL_UNPOSTED = _UNPOSTED.where(_COPIES, games.c.shown_version < games.c.version)


async def lock(tx: Transaction, copy_id: int) -> bool:
    """Keep a copy from being ended until the commit. False means that it has been."""
    return bool(await tx.scalar(_LOCK, copy=copy_id))


async def start_clock(tx: Transaction, copy_id: int, now: float) -> None:
    """Start a racer's time, unless it is running. Their board is not sent again for that."""
    await tx.run(_START, copy=copy_id, now=now, started_at=now)


async def tally(tx: Transaction, race_id: int, now: float) -> Tally:
    """Sum up a race's copies."""
    [(points, *rest)] = await tx.run(_TALLY, race=race_id, now=now)
    return Tally(int(points), *rest)


async def end(tx: Transaction, race_id: int, cause: Cause, now: float, begun_by: float) -> None:
    """End the live copies whose clocks began by some moment."""
    ended = {"live": False, "ended_at": now, "ending": Ending(cause, {}).to_json()}
    await tx.run(_END, race=race_id, begun_by=begun_by, **ended)
    await skip_posting_all(tx, race_id)


async def mark(tx: Transaction, race_id: int, tag: str, suffix: str) -> None:
    """Add to the tag of each of a race's copies, those of removed racers included."""
    await tx.run(_MARK, race=race_id, tagged=tag, mark=suffix)
    await tx.run(_TAGGED_UNPOSTED, race=race_id, tagged=tag + suffix)


async def played_by(tx: Transaction, race_id: int, tag: str, player_id: int) -> int | None:
    """Find a copy with a tag on which a player has moved, whether or not they are a racer."""
    found: int | None = await tx.scalar(_PLAYED_BY, race=race_id, tagged=tag, player=player_id)
    return found


async def skip_posting(tx: Transaction, copy_id: int) -> None:
    """Count a copy as shown if it lies in a group, whose outbox would never post it."""
    await tx.run(_ONE_UNPOSTED, copy=copy_id)


async def skip_posting_all(tx: Transaction, race_id: int) -> None:
    """Work as `skip_posting` does, for each of a race's copies."""
    await tx.run(_ALL_UNPOSTED, race=race_id)
