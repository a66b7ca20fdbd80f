"""Finding out cheaply which of many watched places and players have news."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Executable,
    Subquery,
    Text,
    TextClause,
    bindparam,
    func,
    select,
    text,
    union_all,
)

from bot.storage.contests.contests import latest_id
from bot.storage.contests.schema import contests
from bot.storage.db.listing import listed, on_listed
from bot.storage.db.newest import newest_first
from bot.storage.db.transaction import Statement, Transaction
from bot.storage.places import PlaceId
from bot.storage.records import NOBODY
from bot.storage.schema import chats, games


class Source(NamedTuple):
    """What is watched: a place's shared games, duels and contests, or a player's own games."""

    chat_id: int = 0
    thread: str = ""
    owner: int = NOBODY

    @classmethod
    def of(cls, place_id: PlaceId | None, owner: int) -> "Source":
        """Name a player's own games if there is an owner, and otherwise a place's."""
        return cls(*place_id) if place_id and not owner else cls(owner=owner)


class Extent(NamedTuple):
    """The newest id and live count of watched games. One changes when a game begins or resumes."""

    newest_id: int = 0
    live_count: int = 0


_LIVE = text("live")  # in the partial indexes' own words: SQLite does not match them to `live = 1`
_LIVE_AND_OWNED = text("live AND games.owner <> 0")


def _in_place(chat_id: object, thread: object) -> ColumnElement[bool]:
    return (games.c.chat_id == chat_id) & (games.c.thread == thread) & (games.c.owner == NOBODY)


def _listing(is_live: TextClause, **key: object) -> Executable:
    newest = newest_first(games, **key).limit(1).correlate(None).scalar_subquery()
    brief = select(*games.c["id", "version", "live"])
    live = brief.filter_by(**key).where(is_live)
    return union_all(live, brief.where(games.c.id == newest, ~games.c.live))


def _has_news(
    seen: Subquery, belongs: ColumnElement[bool], is_live: TextClause
) -> ColumnElement[bool]:
    newer = select(games.c.id).where(belongs, games.c.id > seen.c.newest_id)
    live = select(func.count()).select_from(games).where(belongs, is_live).scalar_subquery()
    return newer.exists() | (live != seen.c.live_count)


def _place_has_news(seen: Subquery) -> ColumnElement[bool]:
    return (
        _has_news(seen, _in_place(seen.c.chat_id, seen.c.thread), _LIVE)
        | (latest_id(seen.c.chat_id, seen.c.thread) > seen.c.newest_id)
        | ~select(chats.c.id).where(chats.c.id == seen.c.chat_id).exists()
    )


def _sources_where(has_news: Callable[[Subquery], ColumnElement[bool]]) -> Statement:
    numbers = dict.fromkeys(("owner", *Extent._fields), BigInteger)
    return on_listed(
        lambda seen: select(*seen.c[*Source._fields]).where(has_news(seen)),
        chat_id=BigInteger,
        thread=Text,
        **numbers,
    )


def _outdated(seen: Subquery) -> Executable:
    current = (
        select(table.c.id).where(table.c.id == seen.c.id, table.c.version == seen.c.version)
        for table in (games, contests)
    )
    return select(seen.c.id).where(*(~each.exists() for each in current))


_OF_PLACE = _listing(_LIVE, chat_id=bindparam("chat_id"), thread=bindparam("thread"), owner=NOBODY)
_OF_OWNER = _listing(_LIVE_AND_OWNED, owner=bindparam("owner"))
_PLACES_WITH_NEWS = _sources_where(_place_has_news)
_OWNERS_WITH_NEWS = _sources_where(
    lambda seen: _has_news(seen, games.c.owner == seen.c.owner, _LIVE_AND_OWNED)
)
_OUTDATED = on_listed(_outdated, id=BigInteger, version=BigInteger)


async def current(tx: Transaction, source: Source) -> tuple[dict[int, int], Extent]:
    """Give the versions of a source's live games and of its newest one, by id, and its extent."""
    if source.owner:
        rows = await tx.run(_OF_OWNER, owner=source.owner)
    else:
        rows = await tx.run(_OF_PLACE, chat_id=source.chat_id, thread=source.thread)
    versions = {game_id: version for game_id, version, _ in rows}
    return versions, Extent(max(versions, default=0), sum(live for *_, live in rows))


async def with_news(tx: Transaction, seen: Iterable[tuple[Source, Extent]]) -> set[Source]:
    """Pick the sources whose extent is no longer what was seen, or whose chat is gone."""
    places, owners = list[tuple[int | str, ...]](), list[tuple[int | str, ...]]()
    for source, extent in seen:
        (owners if source.owner else places).append(source + extent)
    return {
        Source(*row)
        for statement, rows in ((_PLACES_WITH_NEWS, places), (_OWNERS_WITH_NEWS, owners))
        if rows
        for row in await tx.run(statement, rows=listed(rows))
    }


async def outdated(tx: Transaction, seen: Iterable[tuple[int, int]]) -> set[int]:
    """Pick the games and contests that are gone or have changed, given ids with their versions."""
    rows = list(seen)
    return {row.id for row in await tx.run(_OUTDATED, rows=listed(rows))} if rows else set()
