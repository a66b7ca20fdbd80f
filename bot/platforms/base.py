"""What the runtime needs of a platform that it serves."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, NamedTuple

from bot import metrics
from bot.chat.adapter import Adapter
from bot.chat.dispatch import may_be_move
from bot.chat.events import Event, Place
from bot.chat.replies import Response
from bot.chat.service import ChatService
from bot.platforms.outbox.outbox import Outbox
from bot.platforms.probe import Probe
from bot.platforms.timestamps import Timestamps
from bot.play.community import REMOVED_GROUP_DAYS
from bot.play.races.clock import Attendance
from bot.play.timing import GRACE_SECONDS
from bot.storage.bots.known import Identity
from bot.storage.db.errors import OutageError
from bot.storage.places import Scope
from bot.urgency import Urgency

BackgroundWork = Callable[[], Coroutine[Any, Any, None]]
"""Starts the scheduler and whatever else only the process that owns a platform's chats runs."""

SWITCHED_GROUP_DAYS = 365
"""How long a group has to add the bot that its database was switched to."""


def removal_date_after_switch(now: float) -> float:
    """Give the removal date that has a group deleted `SWITCHED_GROUP_DAYS` from now."""
    return now + (SWITCHED_GROUP_DAYS - REMOVED_GROUP_DAYS) * 24 * 60 * 60


class Login(NamedTuple):
    """The bot that a token belongs to."""

    bot: Identity
    known_in: int
    """In how many of the groups that were asked about the bot is known."""


class SetupError(Exception):
    """The settings are wrong, so trying again is no use. Its text is one line for the owner."""


class UnreachableError(Exception):
    """A platform cannot be reached just now. Its text is one line for the owner."""


class Platform(Adapter, ABC):
    """One chat platform: it listens, hands events to the service, and sends the replies."""

    limits_floods = True
    queues_boards = True
    scope: Scope
    outbox: Outbox
    connected = False
    has_inbox = False
    """Whether its events wait in the database to be handled."""
    keeps_events_seconds = GRACE_SECONDS
    """How long after the bot has gone its players' messages may still come."""

    def __init__(self, service: ChatService, timestamp_precision: float = 0) -> None:
        self.service, self.timestamps = service, Timestamps(timestamp_precision)
        self.timed_ids: set[str] = set()
        """The ids of the chats and racers whose clocks are running. The scheduler keeps it."""

    @property
    def listener(self) -> str:
        """The name of its row in `listeners`, which stays the same across restarts."""
        return self.scope.platform

    def set_connected(self, connected: bool) -> None:
        """Note whether the platform's events are getting through."""
        self.connected = connected

    def note_missed(self) -> None:
        """Note that what players send just now may be lost. Only Discord never sends it again."""

    def attendance(self, place: Place) -> Attendance:
        return Attendance.LISTENING if self.connected else Attendance.CUT_OFF

    @abstractmethod
    def received_until(self) -> float:
        """Give the moment before which all that players sent is handled or in the inbox."""

    def urgency_of(self, event: Event) -> Urgency:
        """Tell how soon an event should be handled."""
        ids = [event.place.chat, event.sender.id if event.sender else ""]
        if self.timed_ids.intersection(ids):
            return Urgency.TIMED
        return Urgency.MOVE if may_be_move(event) else Urgency.ANSWER

    @abstractmethod
    async def log_in(self, groups: Sequence[str]) -> Login:
        """Find out whose token this is, and in how many of some groups it is. Change nothing."""

    @abstractmethod
    def probe(self) -> AbstractAsyncContextManager[Probe]:
        """Log in to talk to the owner alone, in place of serving."""

    @abstractmethod
    async def serve(self, background: BackgroundWork) -> None:
        """Run until cancelled. `background` runs for as long as this process owns the chats."""

    @abstractmethod
    async def check_removals(self) -> bool:
        """Store which groups have removed the bot. False means that it cannot be told now."""

    async def handle(self, event: Event, inbox_id: int | None = None) -> Response:
        """Hand an event to the service, and count how that went."""
        name, result = self.scope.platform, "failed"
        try:
            with metrics.EVENT_SECONDS.labels(name).time():
                response = await self.service.handle(self, event, inbox_id)
            result = "done"
        except OutageError:
            result = "outage"
            self.note_missed()
            raise
        finally:
            metrics.EVENTS.labels(name, result).inc()
        return response
