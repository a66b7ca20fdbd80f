"""Replies on their way out. They wait in memory, so a crash may lose a text but never a move."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from cachetools import LRUCache
from markupsafe import Markup

from bot import metrics
from bot.chat.adapter import Adapter
from bot.chat.events import Event, Place, Trigger
from bot.chat.replies import Answer, Content, Form, Redraw, Remove, Reply, Say
from bot.chat.service import ChatService
from bot.platforms.outbox.backlog import QueuedBoard, QueuedRemoval, QueuedText
from bot.platforms.outbox.lane import Lane, Reachability
from bot.platforms.outbox.outages import OutageGuard
from bot.platforms.outbox.pacing import IN_FLIGHT, SLOW_IN_FLIGHT, Pace, SharedLimits
from bot.platforms.outbox.sender import Sender
from bot.platforms.outbox.transport import PROMPT_MARK, Transport
from bot.platforms.tasks import BoundedTasks, loop_time
from bot.urgency import Urgency, UrgencyQueue

MAX_CHATS = 5_000
LAST_SENDS_SECONDS = 2
"""How long a stopping bot goes on sending."""
_STORING_SECONDS = 3
_SENDING_AT_ONCE = IN_FLIGHT + SLOW_IN_FLIGHT
_AHEAD = 4
"""So many chats with a featured board may pass the queue at once. More would starve the others."""
_OLDEST_EVERY = 4
_UNTIMED_WHILE_CROWDED = 2

log = logging.getLogger(__name__)


class Outbox:
    """A lane for each chat, and a few tasks that take the ready ones, the most urgent first.

    A task for each chat would nearly double what a full garbage collection has to walk.
    """

    def __init__(
        self,
        service: ChatService,
        adapter: Adapter,
        transport: Transport,
        pace_of: Callable[[Place], Pace],
        sends_per_second: int | None,
    ) -> None:
        self._service, self._new_sender = service, partial(Sender, service, adapter, transport)
        self._is_inline = adapter.is_inline
        self._pace_of, self._limits = pace_of, SharedLimits(sends_per_second)
        self._lanes = LRUCache[str, Lane](2 * MAX_CHATS)
        self._busy: dict[str, Lane] = {}
        self._drained = asyncio.Event()
        self._closing = False
        # A busy chat sleeps until its pace allows a send, is held for a retry, is ready, or sends.
        self._sleeping: dict[str, asyncio.TimerHandle] = {}
        self._ready = UrgencyQueue[str](_OLDEST_EVERY)
        self._untimed_under_way = 0
        self._outages = OutageGuard(self._schedule, self._waits_for_a_board)
        self._sending = BoundedTasks(_SENDING_AT_ONCE)
        self._ahead = BoundedTasks(_AHEAD)

    @property
    def waiting(self) -> int:
        """How many chats have something on its way."""
        return len(self._busy)

    def is_busy(self, place: Place) -> bool:
        """Whether a chat has something on its way."""
        return place.chat in self._busy

    def note_message(self, place: Place, message_id: str) -> None:
        """Note a message in a chat, talk included, since it pushes the board up."""
        self._lane(place).sender.note_message(place.thread, message_id)

    def resume(self, place: Place, subject_id: int) -> None:
        """Take over a chat in which another process was showing a contest that a crowd follows."""
        self._lane(place).resume(subject_id)

    def post(self, place: Place, replies: Sequence[Reply], cause: Event | None = None) -> None:
        """Queue replies. An `Ack` is dropped, since here it would cost a send."""
        if self._is_inline(place):
            replies = list(filter(_needs_no_new_message, replies))
        is_full = place.chat not in self._busy and len(self._busy) >= MAX_CHATS
        if self._closing or (is_full and not any(map(_cannot_wait, replies))):
            metrics.SENDS.labels(place.platform, "dropped").inc()
            return
        lane, thread = self._lane(place), place.thread
        source = cause.message_id if cause and cause.place == place else ""
        reply_to = source if cause and cause.trigger is Trigger.TEXT else ""
        for reply in replies:
            match reply:
                case Redraw():
                    lane.backlog.add(QueuedBoard(thread, reply))
                case Remove(message_id):
                    lane.backlog.add(QueuedRemoval(thread, [message_id]))
                case Say(content, key):
                    said = QueuedText(thread, content, is_announcement=True, repeat_key=key)
                    lane.backlog.add(said)
                case Form(prompt):
                    content = Content(Markup(f"{PROMPT_MARK} ") + prompt)
                    lane.backlog.add(QueuedText(thread, content, reply_to))
                case Answer(content, note) if note:
                    lane.add_mistake(QueuedText(thread, content, reply_to, is_mistake=True), note)
                case Answer(content, replace=replace, follow=follow):
                    text = QueuedText(thread, content, reply_to, edits=source if replace else "")
                    lane.backlog.add(text)
                    if follow and place.private:  # a group has no sends to spare for it
                        follow(partial(self._rewrite, place, text))
        self._wake(place, lane)

    def _rewrite(self, place: Place, text: QueuedText, content: Content) -> None:
        if text.sent_as and not self._closing:
            lane = self._lane(place)
            lane.backlog.add(QueuedText(text.thread, content, edits=text.sent_as))
            self._wake(place, lane)

    def _wake(self, place: Place, lane: Lane) -> None:
        if place.chat not in self._busy or place.chat in self._sleeping:
            self._busy[place.chat] = lane
            self._schedule(place.chat)
        elif place.chat in self._ready:
            self._make_ready(place.chat)

    async def close(self, seconds: float = 0) -> None:
        """Send what can be sent in a while, and drop the rest. Deletes are stored for later."""
        self._drained.clear()
        try:
            if self._busy and seconds:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._drained.wait(), seconds)
        finally:
            await self._drop_all()

    async def _drop_all(self) -> None:
        self._closing, unsent = True, list(self._busy.values())
        for timer in self._sleeping.values():
            timer.cancel()
        for state in (self._sleeping, self._busy, self._lanes):
            state.clear()
        self._ready = UrgencyQueue(_OLDEST_EVERY)
        self._outages.close()
        self._outages = OutageGuard(self._schedule, self._waits_for_a_board)
        try:
            self._ahead.cancel()  # first, or one could go on with a chat that is dropped
            await self._sending.finish()
            await self._ahead.finish()
            if unsent:
                log.info("Stopped sending with %s chats still waiting", len(unsent))
            with suppress(TimeoutError):
                async with asyncio.timeout(_STORING_SECONDS):
                    for lane in unsent:
                        await lane.store_removals()
        finally:
            self._closing = False

    def _lane(self, place: Place) -> Lane:
        if not (lane := self._busy.get(place.chat) or self._lanes.get(place.chat)):
            pace = self._pace_of(place)
            lane = Lane(self._new_sender(place, pace.removals), pace)
        self._lanes[place.chat] = lane
        return lane

    def _waits_for_a_board(self, chat: str) -> bool:
        return bool(self._busy[chat].backlog.boards)

    def _schedule(self, chat: str) -> None:
        if timer := self._sleeping.pop(chat, None):
            timer.cancel()
        if (wait := self._busy[chat].wait) is None:
            del self._busy[chat]
            self._outages.forget(chat)
            if not self._busy:
                self._drained.set()
        elif wait > 0:
            self._sleeping[chat] = asyncio.get_running_loop().call_later(wait, self._schedule, chat)
        elif self._busy[chat].backlog.featured is not None and len(self._ahead) < _AHEAD:
            self._ahead.start(self._send(chat, loop_time(), ahead=True))
        else:
            self._make_ready(chat)

    def _make_ready(self, chat: str) -> None:
        self._ready.add(chat, self._busy[chat].backlog.urgency)
        self._sending.start(self._send_ready())

    async def _send_ready(self) -> None:
        """Send for as long as there are chats. While events queue, only timed boards go freely."""
        while True:
            enough = self._untimed_under_way >= _UNTIMED_WHILE_CROWDED
            only_timed = enough and self._service.is_crowded
            if not (first := self._ready.pop(Urgency.TIMED if only_timed else Urgency.PICTURE)):
                return
            if self._ready:  # the other tasks may have stopped meanwhile
                self._sending.start(self._send_ready())
            chat, urgency, ready_at = first
            self._untimed_under_way += urgency > Urgency.TIMED
            try:
                await self._send(chat, ready_at)
            finally:
                self._untimed_under_way -= urgency > Urgency.TIMED

    async def _send(self, chat: str, ready_at: float, *, ahead: bool = False) -> None:
        if self._outages.hold(chat):
            return
        try:
            async with self._limits.turn(ahead=ahead) as turn:
                reachability = await self._busy[chat].take_turn(turn, ready_at)
            match reachability:
                case Reachability.ANSWERED:
                    self._outages.answered(chat)
                case Reachability.LOST:
                    self._outages.lost(chat)
        finally:
            if not ((task := asyncio.current_task()) and task.cancelling()):
                self._schedule(chat)


def _needs_no_new_message(reply: Reply) -> bool:
    return isinstance(reply, Redraw) or (isinstance(reply, Answer) and reply.replace)


def _cannot_wait(reply: Reply) -> bool:
    """Tell whether a reply is taken even by a full outbox. Nobody can ask for a `Say` again."""
    return isinstance(reply, Say) or (isinstance(reply, Redraw) and reply.timed)
