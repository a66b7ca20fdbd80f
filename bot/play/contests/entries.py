"""The contest that a player is in, and their copy of its board."""

from math import inf

from bot.play.context import Play
from bot.play.races.views import LATE_MINUTES
from bot.play.rules.race import deadline_of
from bot.storage import games
from bot.storage.contests import entrants
from bot.storage.contests.contests import Contest
from bot.storage.contests.entrants import Entry
from bot.storage.db.transaction import Transaction
from bot.storage.endings import Cause
from bot.storage.places import Chat
from bot.storage.records import StoredGame

LATE_SECONDS = 20
"""How long after an entrant's time their cells may still be meant for the contest."""


async def anywhere(tx: Transaction, player_id: int, now: float) -> Entry | None:
    """Find a player's entry in a contest that they are waiting for or have yet to finish."""
    entry = await entrants.entry_of(tx, player_id)
    return entry if entry and is_binding(entry, now) else None


def is_binding(entry: Entry, now: float) -> bool:
    """Tell whether an open entry still keeps its player from other duels and races.

    One whose clock is behind does not, since a console's clocks run only when it is used. A lobby
    that is due may yet start late.
    """
    is_to_start = entry.starts_at is not None and not entry.copy_id
    return now <= entry.ends_at + (LATE_MINUTES * 60 if is_to_start else 0)


async def entry_from(tx: Transaction, chat: Chat, player_id: int, now: float) -> Entry | None:
    """Find a player's open entry, if `chat` is private or is in the contest's community."""
    entry = await anywhere(tx, player_id, now)
    return entry if entry and reaches(entry, chat) else None


async def current(play: Play) -> Entry | None:
    """Find the asking player's entry in a contest that they would play from here."""
    return await entry_from(play.tx, play.chat, play.player_id, play.sent.earliest)


async def live_copy(play: Play) -> StoredGame | None:
    """Find the copy that the asking player is playing, if it can be played from here."""
    entry = await current(play)
    return await games.by_id(play.tx, entry.copy_id if entry else None)


async def copy_in(tx: Transaction, contest: Contest, player_id: int) -> StoredGame | None:
    """Find an entrant's copy, finished or not. There is none before the start."""
    entrant = await entrants.one(tx, contest.id, player_id)
    return await games.by_id(tx, entrant.copy_id if entrant else None)


async def just_ended(play: Play) -> StoredGame | None:
    """Find the player's copy that ended within `LATE_SECONDS`, if this chat could play it."""
    entry, sent = await entrants.last_run(play.tx, play.player_id), play.sent.at
    if not entry or sent >= entry.ends_at + LATE_SECONDS or not reaches(entry, play.chat):
        return None
    if not (copy := await games.by_id(play.tx, entry.copy_id)):
        return None
    ended_at = min(deadline_of(copy), copy.ended_at or inf)
    return copy if sent - ended_at < LATE_SECONDS and ended_at <= play.now else None


async def just_timed_out(play: Play) -> StoredGame | None:
    """Find the player's copy that timed out within `LATE_SECONDS`, if this chat could play it."""
    copy = await just_ended(play)
    return None if copy and copy.ending and copy.ending.cause is not Cause.EXPIRED else copy


def reaches(entry: Entry, chat: Chat) -> bool:
    """Tell whether an entry is played from a chat: one of its community, or a private one."""
    return entry.community_id == chat.community_id or chat.place.is_played_in_private
