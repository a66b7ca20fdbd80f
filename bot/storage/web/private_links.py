"""Each guest's one private link, which belongs to no room and so outlasts any of them."""

from sqlalchemy import bindparam, delete, insert, select

from bot.storage.db.transaction import Transaction
from bot.storage.players import PLAYER_COLUMNS, Player
from bot.storage.schema import members, players
from bot.storage.web.schema import private_links

_THEIRS = private_links.c.player_id == bindparam("player")
_OWNER = (
    select(*PLAYER_COLUMNS)
    .join_from(private_links, players)
    .join_from(players, members)
    .where(private_links.c.digest == bindparam("digest"))
    .order_by(members.c.seen_at.desc(), members.c.community_id.desc())
    .limit(1)
)


async def owner(tx: Transaction, digest: str) -> Player | None:
    """Find whose link has a digest. They are named as in the room that they visited last."""
    row = await tx.first(_OWNER, digest=digest)
    return Player(*row) if row else None


async def exists(tx: Transaction, player_id: int) -> bool:
    """Tell whether a guest has made a private link."""
    return await tx.first(select(private_links).where(_THEIRS), player=player_id) is not None


async def replace(tx: Transaction, player_id: int, digest: str) -> None:
    """Store a guest's link in place of their last."""
    await drop(tx, player_id)
    await tx.run(insert(private_links), player_id=player_id, digest=digest)


async def drop(tx: Transaction, player_id: int) -> None:
    """Delete a guest's link, if they have one."""
    await tx.run(delete(private_links).where(_THEIRS), player=player_id)
