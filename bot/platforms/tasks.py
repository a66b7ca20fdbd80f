"""Background tasks that are bounded in number and never fail in silence."""

import asyncio
import logging
from collections.abc import Coroutine, Hashable
from typing import Any

log = logging.getLogger(__name__)


class Tasks:
    """At most `limit` running tasks, and at most one for each key."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._running: dict[Hashable, asyncio.Task[None]] = {}

    def __len__(self) -> int:
        return len(self._running)

    def start(self, key: Hashable, work: Coroutine[Any, Any, None]) -> None:
        """Run work if there is room for it, and otherwise drop it."""
        if key in self._running or len(self._running) >= self._limit:
            work.close()
            return
        task = self._running[key] = asyncio.create_task(self._run(key, work))
        task.add_done_callback(lambda _: work.close())  # it may be cancelled before it began

    def cancel(self) -> None:
        """Cancel the tasks without waiting for their end."""
        for task in self._running.values():
            task.cancel()

    async def finish(self, seconds: float) -> None:
        """Give the tasks a while to end, and then cancel them."""
        try:
            if self._running and seconds:
                await asyncio.wait(self._running.values(), timeout=seconds)
        finally:
            self.cancel()
            await asyncio.gather(*self._running.values(), return_exceptions=True)
            self._running.clear()

    async def _run(self, key: Hashable, work: Coroutine[Any, Any, None]) -> None:
        try:
            await work
        except Exception:
            log.exception("A background task failed")
        finally:
            # Here and not in a callback, so that new work never finds a finished task in its way.
            self._running.pop(key, None)


async def together(*works: Coroutine[Any, Any, None]) -> None:
    """Run work side by side until one piece ends or fails, and then cancel the rest."""
    tasks = [asyncio.create_task(work) for work in works]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in done:
        task.result()
