"""The frozen tables of finished seasons. A champion is whoever tops one."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, insert, select, update

from bot.storage.db.transaction import Row, Transaction
from bot.storage.places import Chat
from bot.storage.players import PLAYER_COLUMNS, Player
from bot.storage.schema import members, players
from bot.storage.seasons.schema import club_shares, seasons
from bot.storage.seasons.schema import season_scores as scores


class SeasonScore(NamedTuple):
    """One player's season."""

    monday: date
    player: Player
    score: int
    days: tuple[int, ...]
    """What each day was worth, from Monday."""


_OURS = seasons.c.community_id == bindparam("community")
_LATEST = select(func.max(seasons.c.monday)).where(_OURS)
_ADD_SEASON, _ADD_ENTRY = insert(seasons), insert(scores)
_ANNOUNCE = (
    update(seasons)
    .where(_OURS, seasons.c.monday == bindparam("week"), ~seasons.c.announced)
    .values(announced=True)
    .returning(seasons.c.monday)
)
_ENTRIES = (
    select(*PLAYER_COLUMNS, *scores.c["monday", "score", "days"])
    .join_from(scores, members)
    .join(players)
    .where(scores.c.community_id == bindparam("community"))
)
_TABLE = _ENTRIES.where(scores.c.monday == bindparam("week"))
_SCORED = scores.c.community_id == bindparam("community")
_AROUND = select(
    select(func.max(scores.c.monday))
    .where(_SCORED, scores.c.monday < bindparam("week"))
    .scalar_subquery(),
    select(func.min(scores.c.monday))
    .where(_SCORED, scores.c.monday > bindparam("week"))
    .scalar_subquery(),
)
_rivals = scores.alias()
_TOP_SCORE = select(func.max(_rivals.c.score)).where(
    _rivals.c.community_id == scores.c.community_id, _rivals.c.monday == scores.c.monday
)
_CHAMPIONS = _ENTRIES.where(scores.c.score == _TOP_SCORE.scalar_subquery()).order_by(
    scores.c.monday.desc(), scores.c.player_id
)
_TITLES = _CHAMPIONS.where(scores.c.player_id == bindparam("player"))


async def latest(tx: Transaction, chat: Chat) -> date | None:
    """Give the Monday of a community's last frozen season."""
    monday = await tx.scalar(_LATEST, community=chat.community_id)
    return date.fromisoformat(monday) if monday else None


async def freeze(tx: Transaction, chat: Chat, last: date, entries: Iterable[SeasonScore]) -> None:
    """Store the final tables of all seasons up to the one that begins on `last`."""
    await tx.run(_ADD_SEASON, community_id=chat.community_id, monday=str(last), announced=False)
    for entry in entries:
        await tx.run(
            _ADD_ENTRY,
            community_id=chat.community_id,
            monday=str(entry.monday),
            player_id=entry.player.id,
            score=entry.score,
            days=" ".join(map(str, entry.days)),
        )


async def claim_announcement(tx: Transaction, chat: Chat, monday: date) -> bool:
    """Note that a frozen season's champion is announced. False means that they already were."""
    return await tx.first(_ANNOUNCE, community=chat.community_id, week=str(monday)) is not None


async def table(tx: Transaction, chat: Chat, monday: date) -> list[SeasonScore]:
    """Read a frozen season, in no order."""
    return list(map(_entry, await tx.run(_TABLE, community=chat.community_id, week=str(monday))))


async def around(tx: Transaction, chat: Chat, monday: date) -> list[date | None]:
    """Give the Mondays of the nearest frozen seasons with scores before a week, and after it."""
    [mondays] = await tx.run(_AROUND, community=chat.community_id, week=str(monday))
    return [date.fromisoformat(each) if each else None for each in mondays]


async def champions(tx: Transaction, chat: Chat) -> list[SeasonScore]:
    """List who topped each frozen season, the latest first. Level players share a title."""
    return list(map(_entry, await tx.run(_CHAMPIONS, community=chat.community_id)))


async def titles(tx: Transaction, chat: Chat, player_id: int) -> int:
    """Count the frozen seasons that a member has topped."""
    return len(await tx.run(_TITLES, community=chat.community_id, player=player_id))


async def wipe(tx: Transaction, chat: Chat, player_id: int | None) -> None:
    """Take one member, or all, out of every club race and off every final table."""
    for stored in (club_shares, scores):
        rows = delete(stored).where(stored.c.community_id == chat.community_id)
        await tx.run(rows.where(stored.c.player_id == player_id) if player_id else rows)


def _entry(row: Row) -> SeasonScore:
    *player, monday, score, days = row
    worths = tuple(map(int, days.split()))
    return SeasonScore(date.fromisoformat(monday), Player(*player), score, worths)
