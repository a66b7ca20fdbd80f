"""Deleting old event ids, jobs, links and challenges, and places that have long been left."""

from collections.abc import Sequence
from functools import partial

from bot.chat.service import ChatService
from bot.periodic import repeat
from bot.platforms.base import Platform
from bot.play.community import EVENT_DAYS, REMOVED_GROUP_DAYS
from bot.storage import challenges, forgetting, inbox, jobs, leases, places, tallies
from bot.storage.clocks import listeners
from bot.storage.jobs import Task
from bot.storage.web.access import prune_links

_DAY = 24 * 60 * 60
_PAR_SECONDS = 3600  # an older search for par is dropped, since its chat has moved on
_DEAD_PROCESS_DAYS = 30  # a process that wakes after longer finds no lease, and stops
_FIRST_SECONDS = 60  # for the platforms to connect, and to receive what they missed
_EVERY_SECONDS = 600  # often, so that each round is small


async def delete_old_data(service: ChatService, platforms: Sequence[Platform]) -> None:
    """Delete what has expired by now. Any number of processes may do this at once."""
    now = service.ports.clock()
    async with service.database.write() as tx:
        await inbox.prune(tx, now - EVENT_DAYS * _DAY)
        await jobs.prune(tx, now - EVENT_DAYS * _DAY)
        await jobs.expire(tx, Task.PAR, now - _PAR_SECONDS)
        await listeners.prune(tx, now - EVENT_DAYS * _DAY)
        await challenges.prune(tx, now)
        await leases.drop_dead_processes(tx, now - _DEAD_PROCESS_DAYS * _DAY)
    async with service.database.write() as tx:
        await prune_links(tx, now)
        await tallies.fold_old_days(tx, now)
    async with service.database.write() as tx:
        await forgetting.purge_unused(tx, now - REMOVED_GROUP_DAYS * _DAY)
    for platform in platforms:
        if await platform.check_removals():  # a group may have taken the bot back meanwhile
            async with service.database.write() as tx:
                await places.purge_removed(tx, platform.scope, now - REMOVED_GROUP_DAYS * _DAY)


async def keep_deleting_old_data(service: ChatService, platforms: Sequence[Platform]) -> None:
    """Delete old data every few minutes, until cancelled."""
    work = partial(delete_old_data, service, platforms)
    await repeat("Deleting old data", work, _EVERY_SECONDS, first=_FIRST_SECONDS)
