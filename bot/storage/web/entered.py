"""The open invitations that a player has sent, entered or been offered."""

from sqlalchemy import bindparam, select

from bot.storage.contests.schema import contests, entrants
from bot.storage.db.transaction import Transaction

_NEWEST = (
    select(contests.c.id)
    .join_from(entrants, contests)
    .where(entrants.c.player_id == bindparam("player"))
    .where(contests.c.code.is_not(None), contests.c.ends_at > bindparam("now"))
    .order_by(entrants.c.joined_at.desc(), contests.c.id.desc())
    .limit(bindparam("count"))
)


async def newest(tx: Transaction, player_id: int, now: float, count: int) -> list[int]:
    """List the ids of a player's open invitations, newest first."""
    return [row.id for row in await tx.run(_NEWEST, player=player_id, now=now, count=count)]
