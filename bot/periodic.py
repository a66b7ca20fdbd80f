"""Repeating housekeeping that must never stop the games."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.storage.db.errors import OutageError

log = logging.getLogger(__name__)


async def repeat(
    name: str, work: Callable[[], Awaitable[object]], every: float, first: float = 0
) -> None:
    """Do work every so many seconds, until cancelled. A failure is logged under its name.

    The first round comes after `first` seconds if that is given.
    """
    await asyncio.sleep(first or every)
    while True:
        try:
            await work()
        except OutageError as error:
            log.warning("%s waits, since the database is unavailable: %s", name, error)
        except Exception:
            log.exception("%s failed", name)
        await asyncio.sleep(every)
