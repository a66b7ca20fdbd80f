"""Who played each finished game, where and when. A page of it costs the same for any length."""

from functools import cache
from typing import NamedTuple

from sqlalchemy import bindparam, func, select, tuple_, update

from bot.storage.contests.schema import contests
from bot.storage.db.transaction import Statement, Transaction, upsert
from bot.storage.places import Chat, PlaceId
from bot.storage.schema import games, history


class Key(NamedTuple):
    """A game's position in a player's history."""

    ended_at: float
    game_id: int


_THEIRS = history.c.player_id == bindparam("player")
_OF_GAME = history.c.game_id == bindparam("game")
_KEY = history.c["ended_at", "game_id"]
_KEY_OF = select(*_KEY).where(_OF_GAME, _THEIRS)
_COMMUNITY_OF = select(history.c.community_id).where(_OF_GAME).limit(1)
_PLAYED_HERE = (  # a racer's copy counts as played in its race's place
    select(games.c.id)
    .outerjoin(contests, (contests.c.id == games.c.contest_id) & contests.c.code.is_(None))
    .where(games.c.id == history.c.game_id)
    .where(func.coalesce(contests.c.chat_id, games.c.chat_id) == bindparam("chat"))
    .where(func.coalesce(contests.c.thread, games.c.thread) == bindparam("in_thread"))
)
_NOW = bindparam("now", type_=history.c.ended_at.type)
_ADD = upsert(
    lambda insert: insert(history).on_conflict_do_update(
        index_elements=history.primary_key,
        set_={name: insert(history).excluded[name] for name in ("community_id", "ended_at")},
        where=insert(history).excluded.ended_at < history.c.ended_at,
    )
)
_COPIES = select(
    *games.c["id", "owner"], bindparam("community", type_=history.c.community_id.type), _NOW
).where(games.c.contest_id == bindparam("contest"))
_BRING_FORWARD = (
    update(history)
    .where(history.c.game_id.in_(_COPIES.with_only_columns(games.c.id)), history.c.ended_at > _NOW)
    .values(ended_at=_NOW)
)
_ADD_COPIES = upsert(
    lambda insert: insert(history).from_select(history.c, _COPIES).on_conflict_do_nothing()
)


async def add(
    tx: Transaction, game_id: int, player_id: int, community_id: int | None, ended_at: float
) -> None:
    """Put a game in a player's history from some moment on, unless it is there from earlier."""
    row = {"game_id": game_id, "player_id": player_id, "community_id": community_id}
    await tx.run(_ADD, **row, ended_at=ended_at)


async def add_copies(tx: Transaction, chat: Chat, contest_id: int, now: float) -> None:
    """Put each copy of a contest in its owner's history, as played in the contest's community."""
    await tx.run(_ADD_COPIES, contest=contest_id, community=chat.community_id, now=now)


async def bring_forward(tx: Transaction, contest_id: int, now: float) -> None:
    """List from now on the copies that were to be listed from their contest's deadline."""
    await tx.run(_BRING_FORWARD, contest=contest_id, now=now)


async def key_of(tx: Transaction, game_id: int, player_id: int) -> Key | None:
    """Find a game in a player's history. None means that it is not there."""
    row = await tx.first(_KEY_OF, game=game_id, player=player_id)
    return Key(*row) if row else None


async def community_of(tx: Transaction, game_id: int) -> int | None:
    """Give the id of the community in which a finished game was played, if there is one."""
    found: int | None = await tx.scalar(_COMMUNITY_OF, game=game_id)
    return found


async def beyond(
    tx: Transaction,
    player_id: int,
    community_id: int | None,
    start: Key,
    most: int,
    *,
    newer: bool,
    now: float,
    place: PlaceId | None = None,
) -> list[Key]:
    """List a player's games on one side of a key, the nearest first, in one community or all.

    With a `place`, it passes over the games of that community's other places.
    """
    values: dict[str, object] = {
        "player": player_id,
        "at": start.ended_at,
        "game": start.game_id,
        "most": most,
    }
    values |= {"community": community_id} if community_id else {}
    values |= {"now": now} if newer else {}
    values |= {"chat": place.chat_id, "in_thread": place.thread} if place else {}
    query = _beyond(bool(community_id), bool(place), newer)
    return [Key(*row) for row in await tx.run(query, **values)]


@cache
def _beyond(in_one_community: bool, in_one_place: bool, newer: bool) -> Statement:
    start = tuple_(bindparam("at", type_=_NOW.type), bindparam("game", type_=games.c.id.type))
    query = select(*_KEY).where(_THEIRS).limit(bindparam("most"))
    if in_one_community:
        query = query.where(history.c.community_id == bindparam("community"))
    if in_one_place:
        query = query.where(_PLAYED_HERE.exists())
    if newer:
        return query.where(tuple_(*_KEY) > start, history.c.ended_at <= _NOW).order_by(*_KEY)
    return query.where(tuple_(*_KEY) < start).order_by(*(column.desc() for column in _KEY))
