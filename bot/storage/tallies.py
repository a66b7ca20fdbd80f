"""Counts of games started and players active, by UTC day and community, and the owner's totals."""

from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import bindparam, case, delete, func, select

from bot.storage import schema
from bot.storage.db.transaction import Transaction, upsert
from bot.storage.places import CHAT_COLUMNS, IS_GROUP, Chat, chat_from
from bot.storage.schema import chats, communities, tallies

KEPT_DAYS = 30
"""Older days are kept only as one sum."""

_ADD = upsert(
    lambda insert: insert(tallies).on_conflict_do_update(
        index_elements=tallies.primary_key,
        set_={n: tallies.c[n] + insert(tallies).excluded[n] for n in ("games", "players")},
    )
)
_IS_RECENT = tallies.c.day >= bindparam("since")
_FOLD = delete(tallies).where(tallies.c.day != "", ~_IS_RECENT).returning(tallies.c.games)
_GAMES = func.sum(tallies.c.games)
_BY_DAY = select(tallies.c.day, _GAMES, func.sum(tallies.c.players)).group_by(tallies.c.day)
_FIRST, _LAST = schema.players.c["first_day", "last_day"]
_ARRIVALS = (
    select(_FIRST, func.count(), func.sum(case((_LAST > _FIRST, 1), else_=0)))
    .where(_LAST != "")
    .group_by(_FIRST)
)
_HAS_BOT = IS_GROUP, communities.c.removed_at.is_(None), communities.c.platform != "web"
_GROUPS = select(func.count()).where(*_HAS_BOT)
_BUSIEST = (
    select(tallies.c.community_id, _GAMES.label("games"))
    .join(communities, communities.c.id == tallies.c.community_id)
    .where(_IS_RECENT, tallies.c.games > 0, *_HAS_BOT)
    .group_by(tallies.c.community_id)
    .order_by(_GAMES.desc(), tallies.c.community_id)
    .limit(bindparam("most"))
)
_A_CHAT = (
    select(*CHAT_COLUMNS)
    .join_from(chats, communities)
    .where(chats.c.community_id == bindparam("community"))
    .order_by(chats.c.external_id == "", chats.c.id)
    .limit(1)
)


class BusyGroup(NamedTuple):
    """A group, by one of its chats, and how many games were started there lately."""

    chat: Chat
    games: int


def day_of(moment: float) -> str:
    """Name a moment's UTC day as it is stored."""
    return str(datetime.fromtimestamp(moment, UTC).date())


def first_kept_day(now: float) -> str:
    """Name the first day that still has counts of its own."""
    return day_of(now - (KEPT_DAYS - 1) * 24 * 60 * 60)


async def add(
    tx: Transaction, community_id: int, now: float, *, games: int = 0, players: int = 0
) -> None:
    """Add to today's counts. Each community has its own row, so that none waits for another."""
    await tx.run(_ADD, day=day_of(now), community_id=community_id, games=games, players=players)


async def fold_old_days(tx: Transaction, now: float) -> None:
    """Replace the counts of old days by their sum."""
    if games := sum(row.games for row in await tx.run(_FOLD, since=first_kept_day(now))):
        await tx.run(_ADD, day="", community_id=0, games=games, players=0)


async def by_day(tx: Transaction) -> dict[str, tuple[int, int]]:
    """Give each day's games and active players."""
    return {day: (int(games), int(active)) for day, games, active in await tx.run(_BY_DAY)}


async def arrivals(tx: Transaction) -> dict[str, tuple[int, int]]:
    """Give, by first day, how many players came, and how many of them came on a later day too."""
    return {day: (came, int(back)) for day, came, back in await tx.run(_ARRIVALS)}


async def count_groups(tx: Transaction) -> int:
    """Count the groups and servers that have the bot."""
    return int(await tx.scalar(_GROUPS))


async def busiest(tx: Transaction, now: float, most: int) -> list[BusyGroup]:
    """List the groups with the most games in the days that are kept."""
    found = []
    for community, games in await tx.run(_BUSIEST, since=first_kept_day(now), most=most):
        if row := await tx.first(_A_CHAT, community=community):
            found.append(BusyGroup(chat_from(row, ""), int(games)))
    return found
