"""Deleting what is past its time."""

import asyncio
import logging

from bot.chat.features.privacy import EVENT_DAYS, REMOVED_GROUP_DAYS
from bot.chat.handle import ChatService
from bot.storage import challenges, inbox, jobs, places
from bot.storage.errors import OutageError
from bot.storage.jobs import Task

_DAY = 24 * 60 * 60
_PAR_SECONDS = 3600  # by then the chat has moved on, and /solve still works
_EVERY_SECONDS = 600  # often, so that each round is small

log = logging.getLogger(__name__)


async def tidy(service: ChatService) -> None:
    """One round. Any number of processes may do it at once."""
    now = service.ports.clock()
    async with service.database.write() as tx:
        await inbox.prune(tx, now - EVENT_DAYS * _DAY)
        await jobs.prune(tx, now - EVENT_DAYS * _DAY)
        await jobs.expire(tx, Task.PAR, now - _PAR_SECONDS)
        await challenges.prune(tx, now)
    async with service.database.write() as tx:
        await places.purge_removed(tx, now - REMOVED_GROUP_DAYS * _DAY)


async def keep_tidy(service: ChatService) -> None:
    """Tidy until cancelled."""
    while True:
        try:
            await tidy(service)
        except OutageError as error:
            log.warning("The database is unavailable, so old data waits to be deleted: %s", error)
        except Exception:  # no reason to stop the games
            log.exception("Deleting old data failed")
        await asyncio.sleep(_EVERY_SECONDS)
