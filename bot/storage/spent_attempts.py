"""Keeping /forgetme from giving a second attempt at the day's board.

All that stays of the player is a mark that hundreds of ids share. It goes with the ids of that
day's events.
"""

from datetime import UTC, date, datetime, time
from hashlib import blake2b

from sqlalchemy import bindparam, func, select

from bot.storage import inbox
from bot.storage.db.transaction import Transaction, upsert
from bot.storage.schema import attempts

_MARK_BYTES = 3
_LAST_DAY = select(func.max(attempts.c.day)).where(attempts.c.player_id == bindparam("player"))
_SPEND = upsert(lambda insert: insert(attempts).on_conflict_do_nothing())


async def keep(tx: Transaction, player_id: int, external_id: str) -> None:
    """Store an anonymous mark of a player's last daily, before their attempts are deleted."""
    if day := await tx.scalar(_LAST_DAY, player=player_id):
        opened = datetime.combine(date.fromisoformat(day), time(), UTC)
        await inbox.note(tx, _mark(day, external_id), opened.timestamp())


async def carry_over(tx: Transaction, player_id: int, external_id: str, today: str) -> None:
    """Use up a new player's attempt, with no points, if they made it before being forgotten."""
    if await inbox.is_noted(tx, _mark(today, external_id)):
        await tx.run(_SPEND, player_id=player_id, day=today, points=0, hints=0)


def _mark(day: str, external_id: str) -> str:
    digest = blake2b(f"{day} {external_id}".encode(errors="replace"), digest_size=_MARK_BYTES)
    return f"attempt:{digest.hexdigest()}"
