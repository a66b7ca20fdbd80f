"""Who is in a race, and how each of them stands."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, insert, select, update

from bot.storage.db.transaction import Row, Transaction
from bot.storage.endings import RatingChange
from bot.storage.places import IS_PRIVATE, Chat
from bot.storage.players import PLAYER_COLUMNS, Player
from bot.storage.races.races import Stage, running
from bot.storage.races.schema import racers, races
from bot.storage.schema import actions, chats, communities, games, members, players


class Racer(NamedTuple):
    """One player in one race."""

    player: Player
    chat_id: int | None
    """The private chat to which their copy is sent. None keeps it in the race's own chat."""
    copy_id: int | None
    """None before the start."""
    at_once: bool
    """Whether they see their copy as soon as it exists, as on the page."""
    points: int
    took: float
    """The seconds on their own clock at which they reached those points."""
    place: int | None
    """None until the race is over."""
    rating: RatingChange | None
    playing_since: float | None
    """When their clock began, or will at the latest. None unless their copy is live."""
    took_doubt: float = 0
    """The seconds by which `took` may be too high, since the bot was behind."""


class Entry(NamedTuple):
    """A player's part in a race."""

    race_id: int
    copy_id: int | None
    """None in the lobby."""
    starts_at: float | None
    ends_at: float
    community_id: int


_OF_RACE = racers.c.race_id == bindparam("race")
_THEIRS = racers.c.player_id == bindparam("player")
_THIS = _OF_RACE & _THEIRS
_COPIES = games.alias("copies")
_COMMUNITY = (
    select(chats.c.community_id).join_from(games, chats).where(games.c.id == bindparam("race"))
)
_RACERS = (
    select(
        *PLAYER_COLUMNS,
        *racers.c["chat_id", "copy_id", "at_once", "points", "took", "place"],
        *racers.c["rating_before", "rating_after", "took_doubt"],
        *_COPIES.c["live", "started_at"],
    )
    .join_from(racers, players)
    .outerjoin(_COPIES, _COPIES.c.id == racers.c.copy_id)
    .outerjoin(
        members,
        (members.c.player_id == players.c.id)
        & (members.c.community_id == _COMMUNITY.scalar_subquery()),
    )
)
_ONE = _RACERS.where(_THIS)
_BEST_FIRST = _RACERS.where(_OF_RACE).order_by(
    racers.c.points.desc(), *racers.c["took", "last_move", "joined_at", "player_id"]
)
_COUNT = select(func.count()).select_from(racers).where(_OF_RACE)
_ENTRIES = (
    select(*racers.c["race_id", "copy_id"], *races.c["starts_at", "ends_at"], chats.c.community_id)
    .join_from(races, racers)
    .join(games, games.c.id == races.c.game_id)
    .join(chats, chats.c.id == games.c.chat_id)
    .where(_THEIRS)
    .limit(1)
)
_ENTRY = (
    _ENTRIES.outerjoin(_COPIES, _COPIES.c.id == racers.c.copy_id)
    .where(races.c.stage.in_([Stage.LOBBY.value, Stage.RUNNING.value]))
    .where(racers.c.copy_id.is_(None) | _COPIES.c.live)
    .order_by(races.c.ends_at.desc())
)
_LAST_RUN = _ENTRIES.where(racers.c.copy_id.is_not(None)).order_by(racers.c.copy_id.desc())
_OWN_CHAT = (
    select(chats.c.id)
    .join(communities)
    .where(chats.c.platform == bindparam("platform"), chats.c.external_id == bindparam("person"))
    .where(IS_PRIVATE, communities.c.removed_at.is_(None))
)
_ADD = insert(racers)
_REMOVE = delete(racers).where(_THIS)
_CHANGE = update(racers).where(_THIS)
_LAST_MOVE = select(func.max(actions.c.id)).where(actions.c.game_id == bindparam("copy"))
_SCORE = (
    update(racers)
    .where(racers.c.copy_id == bindparam("copy"))
    .values(last_move=_LAST_MOVE.scalar_subquery())
)
# Watchers must drop the name. No scoreboard is posted again for it, so both versions rise.
_WITHOUT_THEM = (
    update(games)
    .where(games.c.id.in_(select(racers.c.race_id).where(_THEIRS)))
    .values(version=games.c.version + 1, shown_version=games.c.shown_version + 1)
)


async def add(tx: Transaction, race_id: int, player_id: int, now: float) -> None:
    """Enter a player in a race."""
    entered = {"race_id": race_id, "player_id": player_id, "joined_at": now}
    await tx.run(_ADD, **entered, at_once=False, points=0, took=0, last_move=0)


async def remove(tx: Transaction, race_id: int, player_id: int) -> None:
    """Take a player out of one race."""
    await tx.run(_REMOVE, race=race_id, player=player_id)


async def forget(tx: Transaction, player_id: int) -> None:
    """Take a player out of every race, past ones too. The others keep their places."""
    await tx.run(_WITHOUT_THEM, player=player_id)
    await tx.run(delete(racers).where(_THEIRS), player=player_id)


async def one(tx: Transaction, race_id: int, player_id: int) -> Racer | None:
    """Read one racer, without reading the others."""
    row = await tx.first(_ONE, race=race_id, player=player_id)
    return _racer(row) if row else None


async def best_first(tx: Transaction, race_id: int) -> list[Racer]:
    """List a race's racers by points, then by who got there sooner, then as they joined."""
    return list(map(_racer, await tx.run(_BEST_FIRST, race=race_id)))


async def under_way(tx: Transaction, chat: Chat) -> list[Player]:
    """List the racers of a community's running races."""
    return [each.player for race in await running(tx, chat) for each in await best_first(tx, race)]


async def count(tx: Transaction, race_id: int) -> int:
    """Count a race's racers."""
    return int(await tx.scalar(_COUNT, race=race_id))


async def entry_of(tx: Transaction, player_id: int) -> Entry | None:
    """Find the race that a player is waiting for or has yet to finish, in any chat."""
    row = await tx.first(_ENTRY, player=player_id)
    return Entry(*row) if row else None


async def last_run(tx: Transaction, player_id: int) -> Entry | None:
    """Find the last race in which a player was given a copy, in any chat."""
    row = await tx.first(_LAST_RUN, player=player_id)
    return Entry(*row) if row else None


async def own_chat(tx: Transaction, platform: str, player: Player) -> int | None:
    """Find a player's chat with the bot, where its id is the person's own. It is not locked."""
    found: int | None = await tx.scalar(_OWN_CHAT, platform=platform, person=player.external_id)
    return found


async def seat(
    tx: Transaction, race_id: int, player_id: int, chat_id: int | None, *, at_once: bool
) -> None:
    """Say where a racer will get their copy."""
    await tx.run(_CHANGE, race=race_id, player=player_id, chat_id=chat_id, at_once=at_once)


async def give_copy(tx: Transaction, race_id: int, player_id: int, copy_id: int) -> None:
    """Note which game is a racer's copy."""
    await tx.run(_CHANGE, race=race_id, player=player_id, copy_id=copy_id)


async def score(tx: Transaction, copy_id: int, points: int, took: float, doubt: float) -> None:
    """Store a racer's points after a move, and the time at which they reached them."""
    await tx.run(_SCORE, copy=copy_id, points=points, took=took, took_doubt=doubt)


async def place(
    tx: Transaction, race_id: int, player_id: int, place: int, rating: RatingChange | None
) -> None:
    """Store a racer's result."""
    before, after = rating or (None, None)
    await tx.run(
        _CHANGE,
        race=race_id,
        player=player_id,
        place=place,
        rating_before=before,
        rating_after=after,
    )


def _racer(row: Row) -> Racer:
    rated = row.rating_after is not None
    return Racer(
        Player(*row[:3]),
        row.chat_id,
        row.copy_id,
        row.at_once,
        row.points,
        row.took,
        row.place,
        RatingChange(row.rating_before, row.rating_after) if rated else None,
        row.started_at if row.live else None,
        row.took_doubt,
    )
