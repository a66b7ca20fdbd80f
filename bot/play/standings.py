"""A community's leaderboards, and one player's record."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from typing import NamedTuple

from bot.engine import Mode, Shape
from bot.play.context import Play
from bot.play.credit import percent_of
from bot.play.exports import Days
from bot.play.outcomes import PAGE_ROWS, Row, TablePage
from bot.play.reviews.progress import Share, shares_of_par
from bot.play.rules.duel import shown_rating
from bot.play.seasons import tables as seasons
from bot.storage import dailies, pars, players, totals
from bot.storage.contests import entrants, ratings
from bot.storage.db.ranking import Table
from bot.storage.players import Player
from bot.storage.puzzles import learners, rushes
from bot.storage.records import Credit
from bot.storage.seasons import results
from bot.storage.totals import Finds, Period

_ALL_ROWS = 2**31 - 1


class Span(StrEnum):
    """The times that a leaderboard can cover, by the community's clock."""

    DAY = "day"
    WEEK = "week"
    MONTH = "month"
    ALL = "all"
    YESTERDAY = "yesterday"
    LAST_WEEK = "last-week"
    LAST_MONTH = "last-month"

    @property
    def is_past(self) -> bool:
        """Whether the span is yesterday, last week or last month."""
        return self in SPAN_BEFORE.values()

    def key(self, today: date) -> str:
        """Give the stored name of this span as seen from a day."""
        for period, earlier in SPAN_BEFORE.items():
            if self is earlier:
                return period.key(period.first_day(today) - timedelta(1))
        return Period(self).key(today)


SPAN_BEFORE = {
    Period.DAY: Span.YESTERDAY,
    Period.WEEK: Span.LAST_WEEK,
    Period.MONTH: Span.LAST_MONTH,
}


class Order(StrEnum):
    """What a leaderboard ranks by."""

    CELLS = "cells"
    POINTS = "points"
    WINS = "wins"


class TableKind(StrEnum):
    """The tables beside the ordinary leaderboard."""

    DUELS = "duels"
    RACES = "races"
    DAILY = "daily"
    RUSH = "rush"


class TableChoice(NamedTuple):
    """Which table to show. With no kind, it is the ordinary leaderboard."""

    table: TableKind | None
    span: Span = Span.ALL
    mode: Mode | None = None
    order: Order = Order.CELLS


@dataclass(frozen=True, slots=True)
class Learning:
    """How a player is getting on at puzzles, rushes and games against par."""

    level: int
    """Their puzzle level, which like their best rush is the same in every chat."""
    best_rush: int
    shares: Sequence[Share]


@dataclass(frozen=True, slots=True)
class Record:
    """What one player has done in a community."""

    player: Player
    total: Credit
    finds: Mapping[Shape, Finds]
    dailies: int
    """How many they have scored in, which like their streak is the same in every chat."""
    streak: int
    duels: int
    rating: int | None
    racing: ratings.RaceRating | None
    race_wins: int
    titles: int
    learning: Learning


async def chosen_table(play: Play, choice: TableChoice, page: int | None) -> TablePage:
    """Read one page of any table, or with None all of it."""
    match choice.table:
        case TableKind.DUELS:
            return await duel_table(play, page)
        case TableKind.RACES:
            return await race_table(play, page)
        case TableKind.RUSH:
            return await rush_table(play, page)
        case TableKind.DAILY:
            return await daily_table(play, page, days_ago=int(choice.span.is_past))
    return await leaderboard(play, choice.span, choice.mode, choice.order, page)


async def leaderboard(
    play: Play, span: Span | Days, mode: Mode | None, order: Order, page: int | None = 0
) -> TablePage:
    """Rank the community's members by what they earned in shared games."""
    names = tuple(dict.fromkeys(map(str, (order, Order.CELLS, Order.POINTS))))
    today = play.local_time.date()
    if isinstance(span, Days):
        table = totals.ranking_between(play.chat, *span.until(today), mode, names)
    else:
        table = totals.ranking(play.chat, span.key(today), mode, names)
    return await _page(play, table, page, lambda *sums: dict(zip(names, sums, strict=True)))


async def duel_table(play: Play, page: int | None = 0) -> TablePage:
    """Rank the community's members by their duel ratings."""
    table = totals.duel_ranking(play.chat)
    return await _page(play, table, page, lambda rating, duels: {"rating": rating, "duels": duels})


async def race_table(play: Play, page: int | None = 0) -> TablePage:
    """Rank the community's members by their race ratings."""
    table = ratings.ranking(play.chat)
    return await _page(play, table, page, lambda rating, races: {"rating": rating, "races": races})


async def rush_table(play: Play, page: int | None = 0) -> TablePage:
    """Rank the community's members by their best rush of its week."""
    now = play.local_time
    monday = datetime.combine(Period.WEEK.first_day(now.date()), time(), now.tzinfo)
    table = rushes.ranking(play.chat, monday.timestamp())
    return await _page(play, table, page, lambda solved: {"solved": solved})


async def daily_table(play: Play, page: int | None = 0, *, days_ago: int = 0) -> TablePage:
    """Rank the community's members by their points on one day's board."""
    day = play.utc_day - timedelta(days_ago)
    dealt = await dailies.board(play.tx, day)
    par = await pars.read(play.tx, dealt.board, dealt.mode) if dealt else None

    def figures(points: int, minus_hints: int) -> dict[str, int]:
        return {
            "points": points,
            **({"percent": percent_of(points, par.points)} if par else {}),
            **({"hints": -minus_hints} if minus_hints else {}),
        }

    return await _page(play, dailies.ranking(play.chat, day), page, figures)


async def learning(play: Play, player: Player) -> Learning:
    """Read how a member is getting on."""
    level = (await learners.read(play.tx, player.id)).level
    return Learning(level, await rushes.best(play.tx, player.id), await shares_of_par(play, player))


async def record(play: Play, player: Player) -> Record:
    """Gather a member's record."""
    rating = await totals.rating_of(play.tx, play.chat, player.id)
    total = await totals.of_member(play.tx, play.chat, player.id)
    return Record(
        player,
        total,
        await totals.finds(play.tx, play.chat, player.id) if total.cells else {},
        await dailies.days_scored(play.tx, player.id),
        await dailies.streak(play.tx, player.id, play.utc_day),
        duels=rating.duels if rating else 0,
        rating=shown_rating(rating) if rating else None,
        racing=await ratings.of_member(play.tx, play.chat, player.id),
        race_wins=await entrants.wins(play.tx, play.chat, player.id),
        titles=await seasons.titles(play, player),
        learning=await learning(play, player),
    )


async def scorers(play: Play) -> list[Player]:
    """List the members who are on any table here, or racing for one, the highest totals first."""
    tables = (
        totals.scorers,
        players.ratings,
        ratings.rated,
        dailies.scorers,
        results.racers,
        rushes.scorers,
        entrants.under_way,
    )
    return list(dict.fromkeys([who for read in tables for who in await read(play.tx, play.chat)]))


async def _page(
    play: Play, table: Table, number: int | None, figures: Callable[..., Mapping[str, int]]
) -> TablePage:
    """Read one page of a table, or with None all of it. `figures` names a row's merits."""
    length = _ALL_ROWS if number is None else PAGE_ROWS
    leaf = await table.page(play.tx, number or 0, length, play.player_id)
    rows = (Row(row.position, row.place, row.player, figures(*row.merits)) for row in leaf.rows)
    return TablePage(tuple(rows), leaf.number, leaf.pages)
