"""The duels and contests that many players are in, read at once."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import BigInteger, literal_column, select, text

from bot.storage.contests.contests import Stage
from bot.storage.contests.entrants import Entry
from bot.storage.contests.schema import contests, entrants
from bot.storage.db.listing import listed, on_listed
from bot.storage.db.transaction import Transaction
from bot.storage.kind_data import Kind
from bot.storage.records import Act
from bot.storage.schema import actions, chats, games


class Side(NamedTuple):
    """One player's part in a live duel."""

    player_id: int
    community_id: int
    game_id: int
    chat_id: int
    thread: str
    version: int


# The sums keep the planner off the indexes of all that a player has ever done.
_SIDE, _ENTRANT = (each.c.player_id + literal_column("0") for each in (actions, entrants))
_LIVE_DUELS = select(games.c.id).where(text("live"), games.c.kind == Kind.DUEL.value)
_SIDES = on_listed(
    lambda asked: (
        select(actions.c.player_id, chats.c.community_id, *games.c["id", "chat_id", "thread"])
        .add_columns(games.c.version)
        .join_from(actions, games)
        .join(chats)
        .where(actions.c.game_id.in_(_LIVE_DUELS.correlate(None)))
        .where(actions.c.kind == Act.JOIN.value, _SIDE.in_(select(asked.c.id)))
    ),
    id=BigInteger,
)
_ENTRIES = on_listed(
    lambda asked: (
        select(*entrants.c["player_id", "contest_id", "copy_id"])
        .add_columns(*contests.c["starts_at", "ends_at"], chats.c.community_id)
        .join_from(contests, entrants)
        .join(chats, chats.c.id == contests.c.chat_id)
        .outerjoin(games, games.c.id == entrants.c.copy_id)
        .where(contests.c.stage.in_([Stage.LOBBY.value, Stage.RUNNING.value]))
        .where(entrants.c.copy_id.is_(None) | games.c.live, _ENTRANT.in_(select(asked.c.id)))
    ),
    id=BigInteger,
)


async def sides(tx: Transaction, player_ids: Collection[int]) -> list[Side]:
    """List the live duels of some players."""
    return [Side(*row) for row in await tx.run(_SIDES, rows=listed(zip(player_ids)))]


async def entries(tx: Transaction, player_ids: Collection[int]) -> list[tuple[int, Entry]]:
    """List the contests that some players wait for or are playing, each with its player's id."""
    rows = await tx.run(_ENTRIES, rows=listed(zip(player_ids)))
    return [(row.player_id, Entry(*row[1:])) for row in rows]
