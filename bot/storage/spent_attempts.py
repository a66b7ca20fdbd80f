"""Keeping /forgetme from giving a second attempt at the day's board, or at an open contest.

All that stays of the player is a mark that hundreds of ids share. It goes with the ids of the
events of that day, or of the contest's last.
"""

from datetime import UTC, date, datetime, time
from hashlib import blake2b

from sqlalchemy import bindparam, func, select

from bot.storage import inbox
from bot.storage.contests.schema import contests, entrants
from bot.storage.contests.terms import ContestForm
from bot.storage.db.transaction import Transaction, upsert
from bot.storage.schema import attempts

_MARK_BYTES = 3
_LAST_DAY = select(func.max(attempts.c.day)).where(attempts.c.player_id == bindparam("player"))
_BEGUN = (
    select(*contests.c["id", "ends_at"])
    .join_from(entrants, contests)
    .where(entrants.c.player_id == bindparam("player"), entrants.c.copy_id.is_not(None))
    .where(contests.c.form.in_([ContestForm.INVITATION.value, ContestForm.ORGANISED.value]))
    .where(contests.c.ended_at.is_(None))
)
_SPEND = upsert(lambda insert: insert(attempts).on_conflict_do_nothing())


async def keep(tx: Transaction, player_id: int, external_id: str) -> None:
    """Store anonymous marks of a player's last daily and open contests, before those go."""
    for contest_id, ends_at in await tx.run(_BEGUN, player=player_id):
        await inbox.note(tx, _mark(contest_id, external_id), ends_at)
    if day := await tx.scalar(_LAST_DAY, player=player_id):
        opened = datetime.combine(date.fromisoformat(day), time(), UTC)
        await inbox.note(tx, _mark(day, external_id), opened.timestamp())


async def carry_over(tx: Transaction, player_id: int, external_id: str, today: str) -> None:
    """Use up a new player's attempt, with no points, if they made it before being forgotten."""
    if await inbox.is_noted(tx, _mark(today, external_id)):
        await tx.run(_SPEND, player_id=player_id, day=today, points=0, hints=0)


async def is_spent(tx: Transaction, contest_id: int, external_id: str) -> bool:
    """Tell whether someone began a contest before being forgotten."""
    return await inbox.is_noted(tx, _mark(contest_id, external_id))


def _mark(which: str | int, external_id: str) -> str:
    digest = blake2b(f"{which} {external_id}".encode(errors="replace"), digest_size=_MARK_BYTES)
    return f"attempt:{digest.hexdigest()}"
