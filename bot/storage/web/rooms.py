"""How long the rooms that exist only on the web board are kept."""

from datetime import UTC, date, datetime, time

from sqlalchemy import bindparam, case, func, select, update

from bot.storage import forgetting, places
from bot.storage.db.transaction import Transaction, upsert
from bot.storage.places import Chat
from bot.storage.players import PLAYER_COLUMNS, Player
from bot.storage.schema import actions, communities, games, members, players
from bot.storage.web.access import PLATFORM
from bot.storage.web.schema import rooms

_NEW_END, _OLD_END = bindparam("until", type_=rooms.c.kept_until.type), rooms.c.kept_until
_KEEP = upsert(
    lambda insert: (
        insert(rooms)
        .values(community_id=bindparam("room"), visited_at=bindparam("now"), kept_until=_NEW_END)
        .on_conflict_do_update(
            index_elements=rooms.primary_key,
            set_={
                "visited_at": insert(rooms).excluded.visited_at,
                "kept_until": case((_NEW_END > _OLD_END, _NEW_END), else_=_OLD_END),
            },
        )
    )
)
_IN_THE_ROOM = members.c.community_id == rooms.c.community_id
_ROOMS_MADE = select(func.count()).where(
    rooms.c.visited_at >= bindparam("since"),
    ~select(members).where(_IN_THE_ROOM, members.c.first_day < bindparam("day")).exists(),
)
_PLAYED_HERE = (
    select(actions.c.id)
    .join_from(actions, games)
    .where(actions.c.player_id == members.c.player_id)
    .where((games.c.chat_id == bindparam("chat")) | games.c.chat_id.is_(None))
)
_PLAYERS_SEEN = select(members.c.player_id).where(
    members.c.community_id == bindparam("room"),
    members.c.seen_at > bindparam("since"),
    _PLAYED_HERE.exists(),
)
_GUESTS = (
    select(*PLAYER_COLUMNS)
    .join_from(members, players)
    .where(members.c.community_id == bindparam("room"))
    .order_by(members.c.seen_at.desc(), members.c.player_id)
    .limit(bindparam("most"))
)


async def guests_of(tx: Transaction, room: Chat, most: int) -> list[Player]:
    """List a room's guests, from the last who was there."""
    return [Player(*row) for row in await tx.run(_GUESTS, room=room.community_id, most=most)]


async def keep(tx: Transaction, room: Chat, now: float, until: float) -> None:
    """Note a visit to a guests' room, and keep it until a time, unless it is kept longer."""
    await tx.run(_KEEP, room=room.community_id, now=now, until=until)


async def date_undated(tx: Transaction, now: float, until: float) -> None:
    """Give a time of last visit and of expiry to the rooms that a migration left with neither."""
    undated = update(rooms).where(rooms.c.visited_at == 0, _OLD_END == 0)
    await tx.run(undated.values(visited_at=now, kept_until=until))


async def count_made(tx: Transaction, day: date) -> int:
    """Count the guests' rooms that were made on a UTC day or later, by their guests' first days."""
    began = datetime.combine(day, time(), UTC).timestamp()
    return int(await tx.scalar(_ROOMS_MADE, since=began, day=str(day)))


async def players_seen(tx: Transaction, room: Chat, since: float) -> set[int]:
    """Give the ids of a room's guests who have played, and were seen there after a time."""
    rows = await tx.run(_PLAYERS_SEEN, room=room.community_id, chat=room.id, since=since)
    return {row.player_id for row in rows}


async def delete_idle(tx: Transaction, since: float, now: float) -> None:
    """Delete a few guests' rooms that had no visit after `since`, and are kept no longer.

    No erasure is asked for, since that may come up at every round.
    """
    idle = select(rooms.c.community_id).where(rooms.c.visited_at < since, now > _OLD_END)
    few = select(communities.c.id).where(communities.c.id.in_(idle)).limit(places.PURGED_AT_ONCE)
    for (room,) in await tx.run(few.with_for_update(skip_locked=True)):
        await forgetting.purge_room(tx, room)


async def delete_if_empty(tx: Transaction, community_id: int) -> None:
    """Delete a community if it is a guests' room with no guest left."""
    guest = select(members).join(players).where(_IN_THE_ROOM, players.c.platform == PLATFORM)
    empty = select(rooms).where(rooms.c.community_id == community_id, ~guest.exists())
    if await tx.first(empty):
        await places.purge(tx, community_id)
