"""How long guests and their rooms last.

A guest's secret lasts as long as their room. A room is kept for good, unless every visit to it
was to a board that the owner had opened to the public.
"""

from bot.play.web import access
from bot.storage.db.transaction import Transaction
from bot.storage.places import Chat
from bot.storage.records import FOREVER
from bot.storage.web import access as stored
from bot.storage.web import rooms

_DAY = 24 * 60 * 60
_SPARE_SECONDS = 600

IN_USE_SECONDS = _DAY
"""A guest counts towards the limits for so long after a visit."""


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
