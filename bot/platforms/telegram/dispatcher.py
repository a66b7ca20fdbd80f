"""Working through the inbox: each chat in order, and the most urgent chats first."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace

from bot.chat.events import Event
from bot.chat.replies import Response
from bot.platforms.base import Platform
from bot.platforms.tasks import BoundedTasks
from bot.platforms.telegram.inbox_writer import MAX_WAITING
from bot.play.timing import Sent
from bot.storage import inbox
from bot.storage.db.errors import OutageError
from bot.urgency import Urgency, UrgencyQueue, with_urgency

_AT_ONCE = 16  # the rest wait here, where a chat can still become more urgent
_SLOW_SECONDS = 0.5
_SCAN_SECONDS = 0.5  # how often to look for events that another process has stored
_RETRY_SECONDS = 1
_FAILED_SECONDS = 0.3  # so that a passing fault does not use up all of an event's tries

log = logging.getLogger(__name__)


class Dispatcher:
    """Chats take turns, an event each. One with a running clock waits for no other.

    A chat's second waiting event is one grade less urgent than its first, so that a chat with
    nothing waiting is served as usual while others' backlogs are worked off.
    """

    def __init__(
        self,
        platform: Platform,
        deliver: Callable[[Event, Response], None],
        apologise: Callable[[Event, bool], None],
    ) -> None:
        self._platform, self._database = platform, platform.service.database
        self._deliver, self._apologise = deliver, apologise
        self._ready = UrgencyQueue[str]()
        self._tasks = BoundedTasks(MAX_WAITING)
        self._next: dict[str, Urgency | None] = {}
        """For each chat that has its turn, the urgency of its next event if one is known."""
        self._counted: set[str] = set()
        """The chats whose turns count against `_AT_ONCE`."""
        self._running, self._scanned_to = False, 0

    def wake(self, chats: Iterable[tuple[str, Urgency]]) -> None:
        """Queue chats that have new events, if this process owns them."""
        for chat, urgency in chats if self._running else ():
            self._queue(chat, urgency, is_backlog=chat in self._ready or chat in self._next)
        self._start_turns()

    async def run(self) -> None:
        """Handle events until cancelled."""
        self._running = True
        try:
            while True:
                with suppress(OutageError):
                    await self._scan()
                await asyncio.sleep(_SCAN_SECONDS)
        finally:
            self._running = False
            self._ready = UrgencyQueue()
            await self._tasks.finish(_RETRY_SECONDS)
            self._next.clear()
            self._counted.clear()

    async def _scan(self) -> None:
        """Find what another process has stored. While chats queue, only new rows are read."""
        async with self._database.read() as tx:
            found = await inbox.newer(tx, self._scanned_to if self._ready else 0)
        self._scanned_to = max(found, default=self._scanned_to)
        now_timed = (chat for chat in self._platform.timed_ids if chat in self._ready)
        chats = dict.fromkeys([*now_timed, *found.values()])
        self.wake([(chat, Urgency.ANSWER) for chat in chats])

    def _queue(self, chat: str, urgency: Urgency, *, is_backlog: bool = False) -> None:
        if chat in self._platform.timed_ids:
            urgency = Urgency.TIMED
        elif is_backlog and urgency > Urgency.TIMED:
            urgency = Urgency(urgency + 1)
        if chat in self._next:
            self._next[chat] = min(urgency, self._next[chat] or urgency)
        else:
            self._ready.add(chat, urgency)

    def _start_turns(self) -> None:
        while self._running:
            has_room = len(self._counted) < _AT_ONCE
            if not (first := self._ready.pop(Urgency.PICTURE if has_room else Urgency.TIMED)):
                return
            chat, urgency, _ = first
            self._next[chat] = None
            self._counted.add(chat)
            self._tasks.start(self._take_turn(chat, urgency))

    def _stop_counting(self, chat: str) -> None:
        self._counted.discard(chat)
        self._start_turns()

    async def _take_turn(self, chat: str, urgency: Urgency) -> None:
        # A slow turn stops counting, or a few questions to Telegram would stall every chat.
        slow = asyncio.get_running_loop().call_later(_SLOW_SECONDS, self._stop_counting, chat)
        try:
            with with_urgency(min(urgency, Urgency.ANSWER)):
                await self._handle_next(chat)
        except OutageError:
            self._queue(chat, urgency)
            await asyncio.sleep(_RETRY_SECONDS)
        finally:
            slow.cancel()
            if (following := self._next.pop(chat)) and self._running:
                self._queue(chat, following)
            self._stop_counting(chat)

    async def _handle_next(self, chat: str) -> None:
        async with self._database.read() as tx:
            entries = await inbox.oldest(tx, chat)
        for entry in entries[1:]:
            self._queue(chat, self._urgency_of(entry), is_backlog=True)
        for entry in entries[:1]:
            while self._running and not await self._attempt(entry):  # noqa: ASYNC110
                await asyncio.sleep(_FAILED_SECONDS)

    def _urgency_of(self, entry: inbox.WaitingEvent) -> Urgency:
        try:
            return self._platform.urgency_of(Event.from_json(entry.payload))
        except Exception:  # its own turn logs that, and sets it aside
            return Urgency.ANSWER

    async def _attempt(self, entry: inbox.WaitingEvent) -> bool:
        """Handle an event, and tell whether it has left the queue: done, or set aside."""
        event = None
        try:
            event = Event.from_json(entry.payload)
            event = event if event.sent else replace(event, sent=Sent.exactly(entry.at))
            response = await self._platform.handle(event, entry.id)
        except OutageError as error:
            log.warning("The database is unavailable, so an event waits: %s", error)
            if event:
                self._apologise(event, True)
            raise
        except Exception:
            log.exception("The inbox event %s failed", entry.id)
            async with self._database.write() as tx:
                set_aside = await inbox.count_failure(tx, entry.id)
            if set_aside and event:
                self._apologise(event, False)
            return set_aside
        self._deliver(event, response)
        return True
