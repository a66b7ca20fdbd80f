"""Taking a community's players out of the tables of events with a code, and putting them back.

Their rows stay, so that nobody gets a second attempt.
"""

from sqlalchemy import ColumnElement, select, update

from bot.storage import bars
from bot.storage.contests import copies
from bot.storage.contests.schema import contest_groups, contests, entrants
from bot.storage.contests.terms import ContestForm
from bot.storage.db.transaction import Transaction
from bot.storage.players import Player
from bot.storage.schema import chats

_EVENT = select(contests.c.id).where(
    contests.c.id == entrants.c.contest_id, contests.c.code.is_not(None)
)
_LIVE = _EVENT.where(contests.c.ended_at.is_(None))
_ITS_GROUPS = (
    select(chats.c.id)
    .join_from(contest_groups, chats)
    .where(contest_groups.c.contest_id == entrants.c.contest_id)
)


async def wipe(tx: Transaction, community_id: int, player_id: int | None, now: float) -> None:
    """Wipe one member's rows or everyone's, wherever they came in by way of a community."""
    theirs = [entrants.c.player_id == player_id] if player_id else []
    await _unlist(tx, [*theirs, _came_from(community_id), _EVENT.exists()], now, points=0)


async def bar(tx: Transaction, community_id: int, player_id: int, now: float) -> None:
    """Hide a player's rows in every live event that a community is in. Their points are kept."""
    is_ours = _came_from(community_id) | _is_entered(community_id)
    await _unlist(tx, [entrants.c.player_id == player_id, is_ours, _LIVE.exists()], now)


async def unbar(tx: Transaction, community_id: int, player: Player) -> None:
    """List a player again in a community's live contests, unless another of their groups bars."""
    is_barred = _ITS_GROUPS.where(bars.applies_to(player.id, chats.c.community_id)).exists()
    is_live = _LIVE.where(contests.c.form == ContestForm.ORGANISED.value).exists()
    theirs = entrants.c.player_id == player.id, _is_entered(community_id), is_live, ~is_barred
    await tx.run(update(entrants).where(*theirs).values(name=player.name, absent=False))


async def _unlist(
    tx: Transaction, which: list[ColumnElement[bool]], now: float, **more: int
) -> None:
    # The copies are locked before the rows, as in a move.
    await copies.stop(tx, select(entrants.c.copy_id).where(*which), now)
    await tx.run(update(entrants).where(*which).values(name=None, absent=True, **more))


def _came_from(community_id: int) -> ColumnElement[bool]:
    return entrants.c.chat_id.in_(select(chats.c.id).where(chats.c.community_id == community_id))


def _is_entered(community_id: int) -> ColumnElement[bool]:
    return _ITS_GROUPS.where(chats.c.community_id == community_id).exists()
