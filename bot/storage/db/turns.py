"""The queue for the database's connections, in which urgent work goes first.

Nearly all work is done inside a transaction, so this order is also the order of the CPU.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from math import inf

from bot.storage.db.errors import OutageError
from bot.storage.db.location import BUSY_SECONDS
from bot.urgency import UrgencyQueue, present_urgency

_CHECK_SECONDS = 1.0


class BusyError(Exception):
    """Work was given up before it began, since it would have waited too long."""


class ConnectionTurns:
    """Lets `at_once` tasks use the database at a time. The most urgent waiter goes next."""

    def __init__(self, at_once: int) -> None:
        self._free, self._failed_at = at_once, -inf
        self.queue = UrgencyQueue[asyncio.Future[None]]()

    def note_outage(self) -> None:
        """Note that the database has failed, so that those who wait for it give up."""
        self._failed_at = asyncio.get_running_loop().time()

    @asynccontextmanager
    async def take(self, patience: float = inf) -> AsyncIterator[None]:
        """Hold a turn for a block. Raises `BusyError` after `patience` seconds without one."""
        if self._free:
            self._free -= 1
        else:
            await self._wait(patience)
        try:
            yield
        finally:
            self._pass_on()

    async def _wait(self, patience: float) -> None:
        turn = asyncio.get_running_loop().create_future()
        self.queue.add(turn, present_urgency.get())
        try:
            await self._wait_while_moving(turn, patience)
        except BaseException:
            if not self.queue.remove(turn):  # it was given the turn just as it gave up
                self._pass_on()
            raise

    async def _wait_while_moving(self, turn: asyncio.Future[None], patience: float) -> None:
        """Wait for as long as the queue moves, since a long queue is no outage.

        Time is counted in checks, so that a stall of this process is not taken for an outage.
        """
        began, given, moved_at = asyncio.get_running_loop().time(), self.queue.turns_given, 0.0
        for waited in count(check := min(_CHECK_SECONDS, patience), check):
            await asyncio.wait([turn], timeout=check)
            if turn.done():
                return
            if waited >= patience:
                raise BusyError
            if self.queue.turns_given != given and self._failed_at < began:
                given, moved_at = self.queue.turns_given, waited
            elif waited - moved_at >= 2 * BUSY_SECONDS:
                raise OutageError("it does not answer")

    def _pass_on(self) -> None:
        if first := self.queue.pop():
            first[0].set_result(None)
        else:
            self._free += 1
