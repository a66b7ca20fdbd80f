"""Running the bot until it is told to stop."""

import asyncio
import signal
from collections.abc import AsyncIterator, Coroutine
from contextlib import aclosing, asynccontextmanager, suppress
from typing import Any

from bot.chat.service import ChatService
from bot.play.ports import Ports
from bot.runtime.erasure import erasing
from bot.runtime.workers import Workers
from bot.storage.db.location import Location
from bot.storage.db.serving import open_to_serve


@asynccontextmanager
async def open_service(
    location: Location, web_address: str = "", owners: frozenset[tuple[str, str]] = frozenset()
) -> AsyncIterator[ChatService]:
    """Open the game on a database, with its workers. Links to the web board get the address."""
    async with (
        open_to_serve(location) as database,
        erasing(database),
        aclosing(Workers()) as workers,
    ):
        service = ChatService(database, Ports(workers, owners=owners))
        service.play.web.address = web_address
        watching = asyncio.create_task(service.play.arrivals.watch_for_stalls())
        try:
            yield service
        finally:
            watching.cancel()


def run_until_signal(main: Coroutine[Any, Any, None]) -> None:
    """Run to the end, or unwind cleanly on Ctrl-C or SIGTERM. A second signal does not wait."""

    async def guarded() -> None:
        loop, task = asyncio.get_running_loop(), asyncio.ensure_future(main)

        def stop(number: int, _frame: object) -> None:
            signal.signal(number, signal.SIG_DFL)
            if not loop.is_closed():
                loop.call_soon_threadsafe(task.cancel)

        # This sets plain signal handlers, since Windows lacks the loop's own.
        for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
            if number := getattr(signal, name, None):
                signal.signal(number, stop)
        # A signal that lands on another thread is noticed only when this one next wakes.
        while not task.done():
            await asyncio.wait([task], timeout=0.5)
        with suppress(asyncio.CancelledError):
            task.result()

    asyncio.run(guarded())
