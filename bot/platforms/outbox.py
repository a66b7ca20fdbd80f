"""Replies on their way out. In memory: a crash may lose a text or repeat a board, never a move."""

from collections.abc import Callable, Iterable

from cachetools import LRUCache
from markupsafe import Markup

from bot import metrics
from bot.chat.events import Event, Place, Trigger
from bot.chat.replies import Answer, Content, Form, Redraw, Remove, Reply, Say
from bot.platforms.backlog import Board, Removal, Text
from bot.platforms.lane import Lane, Wiring
from bot.platforms.pacing import Pace
from bot.platforms.tasks import Tasks
from bot.platforms.transport import PROMPT_MARK

MAX_CHATS = 5_000
LAST_SENDS_SECONDS = 2
"""How long a stopping bot goes on sending."""


class Outbox:
    """A lane for each chat, running only while it has something to send."""

    def __init__(self, wiring: Wiring, pace_of: Callable[[Place], Pace]) -> None:
        self._wiring, self._pace_of = wiring, pace_of
        self._lanes = LRUCache[str, Lane](2 * MAX_CHATS)
        self._busy: dict[str, Lane] = {}
        self._tasks = Tasks(MAX_CHATS)

    @property
    def idle(self) -> bool:
        """Whether everything has been sent."""
        return not self._busy

    @property
    def waiting(self) -> int:
        """How many chats have something on its way."""
        return len(self._busy)

    def is_busy(self, place: Place) -> bool:
        """Whether a chat has something on its way."""
        return place.chat in self._busy

    def saw(self, place: Place, message_id: str) -> None:
        """Note a message in a chat, talk included, since it pushes the board up."""
        self._lane(place).saw(place.thread, message_id)

    def post(self, place: Place, replies: Iterable[Reply], cause: Event | None = None) -> None:
        """Queue replies. An `Ack` is dropped, since here it would cost a send."""
        if place.chat not in self._busy and len(self._busy) >= MAX_CHATS:
            return
        lane, thread = self._lane(place), place.thread
        source = cause.message_id if cause and cause.place == place else ""
        reply_to = source if cause and cause.trigger is Trigger.TEXT else ""
        for reply in replies:
            match reply:
                case Redraw():
                    lane.add(Board(thread, reply))
                case Remove(message_id):
                    lane.add(Removal(thread, [message_id]))
                case Say(content):
                    lane.add(Text(thread, content))
                case Form(prompt):
                    lane.add(Text(thread, Content(Markup(f"{PROMPT_MARK} ") + prompt), reply_to))
                case Answer(content, note) if note:
                    lane.add_mistake(Text(thread, content, reply_to, is_mistake=True), note)
                case Answer(content, replace=replace):
                    lane.add(Text(thread, content, reply_to, edits=source if replace else ""))
        if place.chat not in self._busy:
            self._busy[place.chat] = lane
            self._tasks.start(place.chat, self._run(place, lane))

    async def close(self, seconds: float = 0) -> None:
        """Send what can be sent in a while, and drop the rest."""
        try:
            await self._tasks.finish(seconds)
        finally:
            self._busy.clear()
            self._lanes.clear()

    def _lane(self, place: Place) -> Lane:
        lane = self._busy.get(place.chat) or self._lanes.get(place.chat)
        lane = self._lanes[place.chat] = lane or Lane(self._wiring, place, self._pace_of(place))
        return lane

    async def _run(self, place: Place, lane: Lane) -> None:
        try:
            with metrics.CHATS_WAITING.labels(place.platform).track_inprogress():
                await lane.run()
        finally:
            del self._busy[place.chat]
