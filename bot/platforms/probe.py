"""Talking to the owner without serving anyone, for `labyrinth setup` and `doctor --live`."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from bot.chat.events import Event, Place
from bot.chat.replies import Ack
from bot.platforms.outbox.transport import Transport

_MOST_HEARD = 100

Wanted = Callable[[Event], bool]


class CannotListenError(Exception):
    """Hearing the owner would disturb another program, or lose players' messages."""


class Probe(ABC):
    """A bot that has logged in. It takes only the events that are wanted, and leaves the rest."""

    transport: Transport
    refusals: tuple[type[Exception], ...]
    """What the platform's library raises for a failed request."""

    def __init__(self) -> None:
        self._wanted: Wanted = lambda _: False
        self._heard = asyncio.Queue[Event](_MOST_HEARD)
        self._is_receiving = asyncio.Event()
        self._receiving: asyncio.Task[None]

    @abstractmethod
    def how_to_send(self, code: str) -> str:
        """Tell the owner how to send a code to the bot in private."""

    @abstractmethod
    async def chat_with(self, user_id: str) -> Place:
        """Name a user's own chat with the bot."""

    @abstractmethod
    async def publish_menus(self) -> list[Exception]:
        """Set the commands and descriptions as a start does, and give what was refused."""

    @abstractmethod
    async def answer(self, tap: Event, ack: Ack) -> None:
        """Answer a tap as the bot does."""

    @abstractmethod
    async def _receive(self) -> None:
        """Set `_is_receiving` once events can come, and `_offer` each until cancelled."""

    @asynccontextmanager
    async def listening(self, wanted: Wanted, seconds: float) -> AsyncIterator[None]:
        """Collect the wanted events of private chats for the length of the block."""
        self._wanted, self._receiving = wanted, asyncio.create_task(self._receive())
        try:
            if not await self._ends_in_time(
                asyncio.create_task(self._is_receiving.wait()), seconds
            ):
                raise CannotListenError(f"No connection for events was made in {seconds:g} s")
            yield
        finally:
            self._receiving.cancel()
            await asyncio.gather(self._receiving, return_exceptions=True)

    async def next_event(self, seconds: float) -> Event | None:
        """Wait for a wanted event. None means that none came in time."""
        getting = asyncio.create_task(self._heard.get())
        return getting.result() if await self._ends_in_time(getting, seconds) else None

    def _offer(self, event: Event | None) -> bool:
        """Take an event if it is wanted, and tell whether it was."""
        if not (event and event.place.private and event.sender and self._wanted(event)):
            return False
        with suppress(asyncio.QueueFull):
            self._heard.put_nowait(event)
        return True

    async def _ends_in_time(self, task: asyncio.Task[object], seconds: float) -> bool:
        """Wait for a task, and raise whatever ends the receiving meanwhile."""
        try:
            either = [task, self._receiving]
            await asyncio.wait(either, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
            if not task.done() and self._receiving.done():
                self._receiving.result()
            return task.done()
        finally:
            task.cancel()
