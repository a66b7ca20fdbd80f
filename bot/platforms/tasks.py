"""Background tasks that are bounded in number and never fail in silence."""

import asyncio
import logging
from collections.abc import Coroutine, Hashable
from typing import Any

log = logging.getLogger(__name__)


def loop_time() -> float:
    """Give the event loop's time, which setting the host's clock does not move."""
    return asyncio.get_running_loop().time()


class BoundedTasks:
    """At most `limit` running tasks, and at most one for each key."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._running: dict[Hashable, asyncio.Task[None]] = {}

    def __len__(self) -> int:
        return len(self._running)

    def start(self, work: Coroutine[Any, Any, object], key: Hashable = None) -> None:
        """Run work, or drop it if the limit is reached or a task with its key is running."""
        key = object() if key is None else key
        if key in self._running or len(self._running) >= self._limit:
            work.close()
            return
        task = self._running[key] = asyncio.create_task(self._run(key, work))
        task.add_done_callback(lambda _: work.close())  # it may be cancelled before it began

    def cancel(self) -> None:
        """Cancel the tasks without waiting for their end."""
        for task in self._running.values():
            task.cancel()

    async def finish(self, seconds: float = 0) -> None:
        """Give the tasks a while to end, and then cancel them."""
        try:
            if self._running and seconds:
                await asyncio.wait(self._running.values(), timeout=seconds)
        finally:
            self.cancel()
            await asyncio.gather(*self._running.values(), return_exceptions=True)
            self._running.clear()

    async def _run(self, key: Hashable, work: Coroutine[Any, Any, object]) -> None:
        try:
            await work
        except Exception:
            log.exception("A background task failed")
        finally:
            # The key is freed here. A callback would run later, and new work would be dropped.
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
