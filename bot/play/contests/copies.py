"""Giving a contest's entrants their copies of its board, and bringing one to where they play."""

from dataclasses import replace

from bot.play import finding, lifecycle
from bot.play.context import Play
from bot.play.outcomes import Declined, News, Why
from bot.play.rules.race import as_copy, deadline_of
from bot.storage import games, places
from bot.storage.contests import copies, entrants
from bot.storage.contests.contests import Contest
from bot.storage.contests.entrants import Entrant
from bot.storage.endings import Cause
from bot.storage.records import StoredGame


async def hand_out(
    play: Play, contest: Contest, board: StoredGame, entrant: Entrant, starts_at: float
) -> StoredGame:
    """Store an entrant's copy, in their private chat if they have chosen that, and else here."""
    chat, player_id = play.chat, entrant.player.id
    if entrant.chat_id and entrant.chat_id != chat.id:
        chat = await places.by_id(play.tx, entrant.chat_id, "") or chat
    copy = as_copy(board, contest, player_id, starts_at)
    copy = await games.add(play.tx, replace(copy, chat_id=chat.id, thread=chat.place.thread))
    await entrants.give_copy(play.tx, contest.id, player_id, copy.id)
    await lifecycle.show_in(play, chat, copy)
    return copy


async def take(play: Play, copy: StoredGame | None, *, unseen: bool = False) -> StoredGame:
    """Move an entrant's copy to the request's chat, and start their clock if it is not running.

    `unseen` vouches that nobody else will see it, where the request itself does not say so.
    """
    if not copy:
        raise Declined(Why.NOT_RACING)
    if not (unseen or play.in_private):
        raise Declined(Why.RACE_PRIVATELY)
    await finding.check_live(play, copy)
    early = max(0, copy.started_at - play.now)
    begun = replace(copy, started_at=copy.started_at - early, deadline=deadline_of(copy) - early)
    return await lifecycle.move_to(play, copy, begun, play.chat.place_id)


async def end_overdue(play: Play) -> None:
    """End the player's copy if it is past its deadline, so that they can enter another contest."""
    entry = await entrants.entry_of(play.tx, play.player.id)
    copy = await games.by_id(play.tx, entry.copy_id) if entry else None
    if copy and play.sent.earliest >= deadline_of(copy) and await copies.lock(play.tx, copy.id):
        await lifecycle.end(play, copy, Cause.EXPIRED, News.MINOR)
