"""Guests' secrets, and how long guests and their rooms last.

A guest's secret lasts as long as their room. A room is kept for good, unless every visit to it
was to a board that the owner had opened to the public.
"""

from collections.abc import Iterable

from bot.play.context import Play
from bot.play.web import access
from bot.storage.db.transaction import Transaction
from bot.storage.places import Chat
from bot.storage.records import FOREVER
from bot.storage.web import access as stored
from bot.storage.web import private_links, rooms
from bot.storage.web.access import Link

_DAY = 24 * 60 * 60
_SPARE_SECONDS = 600

IN_USE_SECONDS = _DAY
"""A guest counts towards the limits for so long after a visit."""


async def find_secrets(tx: Transaction, kept: Iterable[str], now: float) -> dict[str, Link]:
    """Pick the guests' secrets that open a room here, in the order that they came."""
    if not (digests := {access.digest(secret): secret for secret in kept}):
        return {}
    found = await stored.find_guests(tx, digests, now)
    return {secret: found[digest] for digest, secret in digests.items() if digest in found}


async def end_secrets(play: Play, kept: Iterable[str]) -> list[str]:
    """End those of some secrets that are the asking guest's, and list them."""
    found = await find_secrets(play.tx, kept, play.now)
    own = [secret for secret, link in found.items() if link.player.id == play.player.id]
    for secret in own:
        await stored.sign_out(play.tx, found[secret].id)
    return own


async def new_private_link(play: Play, address: str) -> str:
    """Make an address that signs the asking guest in on any device, in place of their last.

    Any other device may have come by the last one, so replacing it signs them all out.
    """
    if await private_links.exists(play.tx, play.player.id):
        await stored.sign_out_others(play.tx, play.player.id, play.request.link_id)
    secret = access.random_secret()
    await private_links.replace(play.tx, play.player.id, access.digest(secret))
    return f"{address}#private={secret}"


async def spare_secret(tx: Transaction, now: float) -> str | None:
    """Make a secret for a private board's first guest, who is its owner. Unused, it soon ends."""
    if not (first := await stored.first_guest(tx, FOREVER)):
        return None
    secret = access.random_secret()
    digest = access.digest(secret)
    await stored.add(tx, first.chat, first.player.id, digest, now + _SPARE_SECONDS, invites=False)
    return secret


async def keep_room(tx: Transaction, room: Chat, now: float, days: int | None) -> None:
    """Note a visit, after which a room is kept for at least so many days. None means for good."""
    await rooms.keep(tx, room, now, FOREVER if days is None else now + days * _DAY)


async def expire_rooms(tx: Transaction, now: float, days: int) -> None:
    """Delete a few rooms that have been idle for so many days, and for as long as was promised."""
    await rooms.date_undated(tx, now, now + days * _DAY)
    await rooms.delete_idle(tx, now - days * _DAY, now)
