"""Deleting idle guests, which only a board that is open to the public does."""

import asyncio
import logging

from bot.play.web import guests
from bot.storage import places
from bot.storage.db.errors import OutageError
from bot.storage.web.access import PLATFORM
from bot.web.site import Site

_EVERY_SECONDS = 600

log = logging.getLogger(__name__)


async def expire_guests(site: Site) -> None:
    """Count each open page as a visit to its room, and then delete a few idle rooms."""
    for place in site.roster.places():
        if place.platform == PLATFORM:
            async with site.database.write() as tx:
                if room := await places.find(tx, place):
                    await guests.keep_room(tx, room, site.clock(), site.guest_days)
    if site.guest_days is not None:
        async with site.database.write() as tx:
            await guests.expire_rooms(tx, site.clock(), site.guest_days)


async def keep_expiring_guests(site: Site) -> None:
    """Delete idle guests' rooms every ten minutes, until cancelled."""
    while True:
        await asyncio.sleep(_EVERY_SECONDS)
        try:
            await expire_guests(site)
        except OutageError:
            continue  # they can wait for the next round
        except Exception:  # no reason to stop the games
            log.exception("Deleting idle guests failed")
