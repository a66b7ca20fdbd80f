"""Ranking and paging in SQL, so that a long table sends only the rows that are shown."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, and_, bindparam, func, select, tuple_

from bot.storage.db.transaction import Transaction
from bot.storage.players import Player
from bot.storage.schema import members, players

Merits = tuple[int, ...]
"""The figures that order a table, the deciding one first."""
Rows = Select[*tuple[Any, ...]]
_MEMBERS_NAME = (
    select(members.c.name)
    .where(members.c.player_id == players.c.id, members.c.community_id == bindparam("community"))
    .correlate(players)
    .scalar_subquery()
)


class Ranked(NamedTuple):
    """One player's row."""

    position: int
    """How many rows the whole table has above this one."""
    place: int
    player: Player
    merits: Merits


class RankedPage(NamedTuple):
    """One page of a table, with the asker's row wherever that is."""

    rows: list[Ranked]
    number: int
    pages: int


class Ranking:
    """The statements that order members by some merits, highest first. Level ones share a place."""

    def __init__(self, table: Rows, name: ColumnElement[str] = _MEMBERS_NAME) -> None:
        """Take a select of a player's id and then the merits, and how to name a row of `players`.

        The usual name is the one in the community that a `community` parameter gives.
        """
        who, *merits = table.selected_columns
        given = [bindparam(f"merit_{at}", type_=merit.type) for at, merit in enumerate(merits)]
        self.count = table.with_only_columns(func.count(), maintain_column_froms=True)
        level = and_(*(merit == value for merit, value in zip(merits, given, strict=True)))
        self.tally = self.count.add_columns(
            func.count().filter(tuple_(*merits) > tuple_(*given)),
            func.count().filter(level, who < bindparam("player")),
        )
        self.own = _named(table.where(who == bindparam("player")), name)
        in_order = table.order_by(*(merit.desc() for merit in merits), who)
        self.page = _named(in_order.limit(bindparam("length")).offset(bindparam("skipped")), name)


class Table(NamedTuple):
    """A ranking with the values of its parameters."""

    ranking: Ranking
    where: Mapping[str, object]

    async def page(self, tx: Transaction, number: int, length: int, asker: int) -> RankedPage:
        """Read a page, or the last one if there are fewer."""
        ranking, where = self
        skipped = number * length
        found = await tx.run(ranking.page, length=length, skipped=skipped, **where)
        rows: list[Ranked] = []
        count = None
        for position, (player, merits) in enumerate(map(_split, found), skipped):
            if rows and rows[-1].merits == merits:
                place = rows[-1].place
            elif skipped and not rows:  # it may be level with the end of the page before
                first, count = await self._place(tx, player, merits)
                place = first.place
            else:
                place = position + 1
            rows.append(Ranked(position, place, player, merits))
        is_elsewhere = rows and all(row.player.id != asker for row in rows)
        if is_elsewhere and (theirs := await tx.first(ranking.own, player=asker, **where)):
            own, count = await self._place(tx, *_split(theirs))
            rows.append(own)
        pages = max(1, ceil((count or await tx.scalar(ranking.count, **where)) / length))
        if number >= pages:
            return await self.page(tx, pages - 1, length, asker)
        return RankedPage(sorted(rows, key=lambda row: row.position), number, pages)

    async def _place(self, tx: Transaction, player: Player, merits: Merits) -> tuple[Ranked, int]:
        """Place a player and count the table's rows, in one pass over it."""
        values = {f"merit_{at}": merit for at, merit in enumerate(merits)} | dict(self.where)
        [(rows, better, level)] = await tx.run(self.ranking.tally, player=player.id, **values)
        return Ranked(better + level, better + 1, player, merits), rows


def _named(chosen: Rows, name: ColumnElement[str]) -> Rows:
    """Add names to rows that have been chosen already, so that no others are looked up."""
    rows = chosen.subquery("shown")
    who, *merits = rows.c
    return (
        select(*players.c["id", "external_id"], name, *merits)
        .join_from(rows, players, players.c.id == who)
        .order_by(*(merit.desc() for merit in merits), who)
    )


def _split(row: Sequence[Any]) -> tuple[Player, Merits]:
    return Player(*row[:3]), tuple(row[3:])
