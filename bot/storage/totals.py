"""Running totals per community, period, player and mode, kept in step with the log.

The sum of all modes has rows of its own, so that no leaderboard has to add any up.
"""

from calendar import monthrange
from collections.abc import Iterator
from datetime import date, timedelta
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    Integer,
    bindparam,
    cast,
    delete,
    func,
    literal,
    literal_column,
    or_,
    select,
    update,
)

from bot.engine import Mode, Shape
from bot.storage.db.ranking import Ranking, Table
from bot.storage.db.transaction import Transaction, upsert
from bot.storage.places import Chat
from bot.storage.players import PLAYER_COLUMNS, Player, Rating
from bot.storage.puzzles.schema import rushes
from bot.storage.records import NO_CREDIT, Act, Action, Credit
from bot.storage.schema import actions, attempts, chats, games, members, players, totals

ALL_MODES = ""


class Period(StrEnum):
    """The spans of a leaderboard. Weeks begin on Monday."""

    DAY = "day"
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    def key(self, day: date) -> str:
        """The stored name of the span that holds a day."""
        return self.value if self is Period.ALL else f"{self} {self.first_day(day)}"

    def first_day(self, day: date) -> date:
        """Give the day on which the day, week or month that holds a day began."""
        passed = {Period.DAY: 0, Period.WEEK: day.weekday(), Period.MONTH: day.day - 1}[self]
        return day - timedelta(passed)


class Finds(NamedTuple):
    """How often a member has scored with one shape, and the most points that it gave."""

    times: int
    best: int


def _adding(statement: Any) -> Any:
    sums = {name: totals.c[name] + statement.excluded[name] for name in Credit._fields}
    return statement.on_conflict_do_update(index_elements=totals.primary_key, set_=sums)


_ROW = {column.name: bindparam(f"new_{column.name}", type_=column.type) for column in totals.c}
_ROWS = [
    {**_ROW, "period": bindparam(period.value), "mode": bindparam(mode)}
    for period in Period
    for mode in ("new_mode", "all_modes")
]
_ADD = upsert(lambda insert: _adding(insert(totals).values(_ROWS)))
_SUMS = totals.c[*Credit._fields]
_IN_TABLE = (
    (totals.c.community_id == bindparam("community"))
    & (totals.c.period == bindparam("period"))
    & (totals.c.mode == bindparam("mode"))
    & or_(*(column != 0 for column in _SUMS))  # a refund can leave a row empty
)
_TOTAL = select(*_SUMS).where(_IN_TABLE, totals.c.player_id == bindparam("player"))
_HERE = members.c.community_id == bindparam("community")
_SCORERS = (
    select(*PLAYER_COLUMNS)
    .join_from(totals, players)
    .join(members, (members.c.player_id == players.c.id) & _HERE)
    .where(_IN_TABLE)
    .order_by(*(column.desc() for column in _SUMS), players.c.id)
)
_RATED = _HERE & (members.c.duels > 0)
_RATING = select(*members.c["mu", "sigma", "duels"]).where(
    _RATED, members.c.player_id == bindparam("player")
)
# This is `duel.shown_rating` in SQL, because players who show the same rating are level.
_SHOWN_RATING = cast(func.round(1000 + 40 * (members.c.mu - 3 * members.c.sigma)), Integer)
_BY_RATING = Ranking(
    select(members.c.player_id, _SHOWN_RATING.label("rating"), members.c.duels).where(_RATED)
)
_PLAYER = bindparam("player", type_=members.c.player_id.type)
_ZERO = literal_column("0", Integer)  # added to a column, it keeps the planner off that index
_WIPED_UP_TO = select(members.c.counted_after).where(_HERE, members.c.player_id == _PLAYER)
_COUNTED = (
    chats.c.community_id == bindparam("community"),
    actions.c.id + _ZERO > _WIPED_UP_TO.scalar_subquery(),
)
_FINDS = (
    select(actions.c.shape, func.count(), func.max(actions.c.credit_points))
    .select_from(actions.join(games, games.c.id == actions.c.game_id + _ZERO).join(chats))
    .where(*_COUNTED, actions.c.player_id == _PLAYER, games.c.ranked)
    .where(actions.c.kind == Act.MOVE.value, actions.c.credit_cells > 0)
    .group_by(actions.c.shape)
)
_EARNED = (
    select(actions.c.day, *(func.sum(actions.c[f"credit_{name}"]) for name in Credit._fields))
    .select_from(actions.join(games).join(chats))
    .where(*_COUNTED, actions.c.player_id + _ZERO == _PLAYER)
    .where(actions.c.game_id == bindparam("game"))
    .group_by(actions.c.day)
)


async def add(tx: Transaction, chat: Chat, mode: Mode, action: Action) -> None:
    """Add an action's credit to every period, in one statement."""
    day = date.fromisoformat(action.day)
    await tx.run(
        _ADD,
        new_community_id=chat.community_id,
        new_player_id=action.player_id,
        new_mode=mode.value,
        all_modes=ALL_MODES,
        **{f"new_{name}": amount for name, amount in action.credit._asdict().items()},
        **{period.value: period.key(day) for period in Period},
    )


@cache
def _ranking(figures: tuple[str, ...]) -> Ranking:
    return Ranking(select(totals.c.player_id, *totals.c[*figures]).where(_IN_TABLE))


def ranking(chat: Chat, period_key: str, mode: Mode | None, figures: tuple[str, ...]) -> Table:
    """Rank the members who have totals in a period by some of the fields of `Credit`."""
    return Table(_ranking(figures), _table(chat, period_key, mode))


@cache
def _summed_ranking(figures: tuple[str, ...]) -> Ranking:
    sums = {name: cast(func.sum(totals.c[name]), BigInteger) for name in Credit._fields}
    summed = (
        select(totals.c.player_id, *(sums[name].label(name) for name in figures))
        .where(totals.c.community_id == bindparam("community"), totals.c.mode == bindparam("mode"))
        .where(totals.c.period.in_(bindparam("periods", expanding=True)))
        .group_by(totals.c.player_id)
        .having(or_(*(each != 0 for each in sums.values())))
    )
    return Ranking(select(summed.subquery()))


def ranking_between(
    chat: Chat, first: date, last: date, mode: Mode | None, figures: tuple[str, ...]
) -> Table:
    """Rank the members by their totals from one day to another, both included."""
    where = {"community": chat.community_id, "mode": str(mode or ALL_MODES)}
    return Table(_summed_ranking(figures), {**where, "periods": list(_keys_between(first, last))})


def _keys_between(day: date, last: date) -> Iterator[str]:
    """Cover some days with whole months, and with weeks and days where no month fits."""
    while day <= last:
        left, month = (last - day).days + 1, monthrange(day.year, day.month)[1]
        if day.day == 1 and month <= left:
            period, length = Period.MONTH, month
        elif not day.weekday() and min(left, month - day.day + 1) >= 7:
            period, length = Period.WEEK, 7
        else:
            period, length = Period.DAY, 1
        yield period.key(day)
        day += timedelta(length)


def duel_ranking(chat: Chat) -> Table:
    """Rank the members who have played a rated duel by their rating, and then by their duels."""
    return Table(_BY_RATING, {"community": chat.community_id})


async def of_member(tx: Transaction, chat: Chat, player_id: int) -> Credit:
    """Read a member's totals over all time and all modes."""
    row = await tx.first(_TOTAL, player=player_id, **_table(chat))
    return Credit(*row) if row else NO_CREDIT


async def rating_of(tx: Transaction, chat: Chat, player_id: int) -> Rating | None:
    """Read a member's rating, if they have played a rated duel."""
    row = await tx.first(_RATING, community=chat.community_id, player=player_id)
    return Rating(*row) if row else None


async def scorers(tx: Transaction, chat: Chat) -> list[Player]:
    """List the members who have totals, the highest first."""
    return [Player(*row) for row in await tx.run(_SCORERS, **_table(chat))]


def _table(chat: Chat, period_key: str = Period.ALL, mode: Mode | None = None) -> dict[str, object]:
    return {
        "community": chat.community_id,
        "period": str(period_key),
        "mode": str(mode or ALL_MODES),
    }


async def finds(tx: Transaction, chat: Chat, player_id: int) -> dict[Shape, Finds]:
    """Count a member's scoring moves by their shape."""
    rows = await tx.run(_FINDS, community=chat.community_id, player=player_id)
    return {Shape(shape): Finds(count, best) for shape, count, best in rows}


async def earned(tx: Transaction, chat: Chat, game_id: int, player_id: int) -> dict[str, Credit]:
    """A member's credit from one game that the totals still hold, by day."""
    rows = await tx.run(_EARNED, community=chat.community_id, player=player_id, game=game_id)
    return {row[0]: Credit(*row[1:]) for row in rows}


async def reset(tx: Transaction, chat: Chat, player_id: int | None = None) -> None:
    """Take one member, or all, off each of a community's tables. What they played stays stored."""
    last_action = select(func.coalesce(func.max(actions.c.id), 0)).scalar_subquery()
    last_daily = select(func.coalesce(func.max(attempts.c.day), "")).where(
        attempts.c.player_id == members.c.player_id
    )
    fresh = update(members).values(
        counted_after=last_action,
        dailies_after=last_daily.scalar_subquery(),
        rushes_after=select(func.coalesce(func.max(rushes.c.id), 0)).scalar_subquery(),
        duels=0,
        mu=None,
        sigma=None,
    )
    for wiped, statement in ((totals, delete(totals)), (members, fresh)):
        statement = statement.where(wiped.c.community_id == chat.community_id)
        await tx.run(statement.where(wiped.c.player_id == player_id) if player_id else statement)


async def merge(tx: Transaction, community_id: int, into: int) -> None:
    """Add one community's totals to another's."""
    rows = select(literal(into), *list(totals.c)[1:]).where(totals.c.community_id == community_id)
    await tx.run(upsert(lambda insert: _adding(insert(totals).from_select(totals.c, rows))))
