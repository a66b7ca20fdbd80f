"""Putting Telegram's events in the inbox, within its limits."""

from collections.abc import Sequence

from cachetools import LRUCache

from bot.chat.events import Event, Trigger
from bot.play.limits import PLAYER_EVENTS
from bot.storage import inbox, places, players
from bot.storage.db.transaction import Transaction

MAX_WAITING = 200_000
"""Beyond this the inbox takes no more, and updates wait at Telegram."""
MAX_WAITING_PER_CHAT = 1_000
"""Beyond this a chat's flooders have their events dropped, so as not to fill the inbox for all."""

_CHATS_REMEMBERED = 10_000
_RECOUNT_EVERY = 1_000


def queue_of(event: Event) -> str:
    """Name an event's queue. A change of id goes under the new id, so later lines wait for it."""
    return event.text if event.trigger is Trigger.REKEYED else event.place.chat


async def _is_about_a_stranger(tx: Transaction, event: Event) -> bool:
    """Tell whether a notice is about someone of whom nothing is stored or waiting.

    It would change nothing, and storing it would put a forgotten player's id back in the files.
    """
    place = event.place
    if event.trigger is Trigger.DEPARTED:
        _, waiting = await inbox.count_in(tx, place.chat, event.text)
        return not waiting and not await players.id_of(tx, place.platform, event.text)
    if event.trigger in (Trigger.BLOCKED, Trigger.ALLOWED):
        return not await inbox.oldest(tx, place.chat) and not await places.community_id(tx, place)
    return False


class InboxWriter:
    """Adds events to the inbox. It counts them in memory, and asks the database near a limit."""

    def __init__(self) -> None:
        self._in_chat = LRUCache[str, int](_CHATS_REMEMBERED)
        self._until_recount = 0

    async def add(self, tx: Transaction, events: Sequence[Event], now: float) -> bool:
        """Store events. False means that the inbox is full, and has taken none."""
        if self._until_recount <= 0:
            self._until_recount = min(MAX_WAITING - await inbox.count(tx), _RECOUNT_EVERY)
            if self._until_recount <= 0:
                return False
        self._until_recount -= len(events)
        for event in events:
            if await _is_about_a_stranger(tx, event):
                continue
            if not await self._is_flood(tx, event, queue := queue_of(event)):
                self._in_chat[queue] = self._in_chat.get(queue, 0) + 1
                sent = event.sent.earliest if event.sent else now
                await inbox.add(tx, event.id, queue, event.to_json(), sent)
        return True

    async def _is_flood(self, tx: Transaction, event: Event, queue: str) -> bool:
        """Tell whether a chat's queue is full, and an event's sender has their limit waiting."""
        if self._in_chat.get(queue, 0) < MAX_WAITING_PER_CHAT or not event.sender:
            return False
        self._in_chat[queue], theirs = await inbox.count_in(tx, queue, event.sender.id)
        return self._in_chat[queue] >= MAX_WAITING_PER_CHAT and theirs >= PLAYER_EVENTS.allowed
