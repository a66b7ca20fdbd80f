"""Deleting idle guests, which only a board that is open to the public does."""

from functools import partial

from bot.periodic import repeat
from bot.play.web import guests
from bot.storage import places
from bot.storage.web.access import PLATFORM
from bot.web.site import Site

_EVERY_SECONDS = 600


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
    await repeat("Deleting idle guests", partial(expire_guests, site), _EVERY_SECONDS)
