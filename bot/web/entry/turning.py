"""Turning a chat's player from the place that their link names to another of theirs."""

from collections.abc import Iterable

from bot.play.web import other_places
from bot.storage import places
from bot.storage.places import PlaceId
from bot.storage.web import access as stored
from bot.storage.web import own_places
from bot.storage.web.access import Link
from bot.web.closing import CloseReason, CloseSocketError
from bot.web.entry.place_keys import place_key
from bot.web.site import Site


async def turn(site: Site, held: Link, wanted: Iterable[PlaceId]) -> Link:
    """Give a link to the first wanted place that the player may open, or else the one they hold.

    Such a link is stored like any other, so that a ban ends it. It has no secret of its own: it
    is found only through the held one, and never lasts longer.
    """
    for place_id in wanted:
        if place_id == held.chat.place_id:
            break
        digest = f"{held.digest} {place_key(place_id)}"
        async with site.database.read() as tx:
            link = await stored.find(tx, digest, site.clock(), invites=False)
        if link := link or await _admit(site, held, place_id, digest):
            return link
    return held


async def _admit(site: Site, held: Link, place_id: PlaceId, digest: str) -> Link | None:
    player = held.player
    async with site.database.read() as tx:
        own = (await own_places.of(tx, player.id, site.clock(), place_id)).get(place_id)
    if not own:
        return None
    if not site.allow_launch(player.external_id):
        raise CloseSocketError(CloseReason.TOO_FAST)
    confirmed = await other_places.confirm(site.play.web, own.chat.place, player.external_id)
    async with site.database.write() as tx:
        now = site.clock()
        await places.find(tx, own.chat.place)  # the community is locked before the player
        if not await stored.holder(tx, held.id, now):
            raise CloseSocketError(CloseReason.ENDED)
        if link := await stored.find(tx, digest, now, invites=False):  # another tab came first
            return link
        # The bot may have been removed from the group while the platform was being asked.
        own = (await own_places.of(tx, player.id, now, place_id)).get(place_id)
        if not own or (until := other_places.open_until(own, confirmed, now)) <= now:
            return None
        await stored.drop(tx, digest)  # an expired one may still be stored
        await stored.add(
            tx, own.chat, player.id, digest, min(until, held.expires_at), invites=False
        )
        return await stored.find(tx, digest, now, invites=False)
