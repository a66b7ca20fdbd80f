"""The teams of a race or an organised contest, each scoring the sum of its best players."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import bindparam, case, func, select

from bot.storage.contests.contests import Contest
from bot.storage.contests.schema import entrants
from bot.storage.db.transaction import Transaction


class TeamScore(NamedTuple):
    """One row of the teams' table."""

    team: str
    points: int
    players: int


_RANK = func.row_number().over(partition_by=entrants.c.team, order_by=entrants.c.points.desc())
_RANKED = (
    select(*entrants.c["team", "points"], _RANK.label("rank"))
    .where(entrants.c.contest_id == bindparam("contest"), ~entrants.c.absent)
    .subquery()
)
_COUNTED = case((_RANKED.c.rank <= bindparam("best"), _RANKED.c.points), else_=0)
_SUMS = select(_RANKED.c.team, func.sum(_COUNTED), func.count()).group_by(_RANKED.c.team)


async def table(tx: Transaction, contest: Contest, names: Iterable[str]) -> tuple[TeamScore, ...]:
    """List some teams by points, and level ones in the order given."""
    if not (scores := {name: TeamScore(name, 0, 0) for name in names}):
        return ()
    for name, points, players in await tx.run(_SUMS, contest=contest.id, best=contest.terms.best):
        if name in scores:
            scores[name] = TeamScore(name, int(points), players)
    return tuple(sorted(scores.values(), key=lambda each: -each.points))
