"""Deleting what is past its time."""

import asyncio
from contextlib import suppress

from bot.chat.features.privacy import EVENT_DAYS, REMOVED_GROUP_DAYS
from bot.chat.handle import ChatService
from bot.storage import challenges, inbox, jobs, places
from bot.storage.errors import OutageError

_DAY = 24 * 60 * 60
_EVERY_SECONDS = 600  # often, so that each round is small


async def tidy(service: ChatService) -> None:
    """One round. Any number of processes may do it at once."""
    now = service.ports.clock()
    async with service.database.write() as tx:
        await inbox.prune(tx, now - EVENT_DAYS * _DAY)
        await jobs.prune(tx, now - EVENT_DAYS * _DAY)
        await challenges.prune(tx, now)
        await places.purge_removed(tx, now - REMOVED_GROUP_DAYS * _DAY)


async def keep_tidy(service: ChatService) -> None:
    """Tidy until cancelled."""
    while True:
        with suppress(OutageError):
            await tidy(service)
        await asyncio.sleep(_EVERY_SECONDS)
