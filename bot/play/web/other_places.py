"""Which other places a player who has signed in to one may open."""

from math import inf

from bot.play import finding
from bot.play.context import WebBoard
from bot.play.web import access
from bot.storage.contests import contests
from bot.storage.db.transaction import Transaction
from bot.storage.places import Audience, Place, PlaceId
from bot.storage.records import StoredGame
from bot.storage.web.access import PLATFORM
from bot.storage.web.own_places import OwnPlace

_WITH_CHANNELS = ("discord",)
"""Where having been seen in a community says nothing of what one may see in it."""


async def confirm(web: WebBoard, place: Place, external_id: str) -> bool | None:
    """Ask the platform whether someone may open a group's page. None means no answer.

    Nobody may open one that is hidden from the bot, which would not learn who has lost it.
    """
    if place.audience is not Audience.GROUP or not (ask := web.confirm_member.get(place.platform)):
        return None
    if (is_hidden := web.is_hidden.get(place.platform)) and await is_hidden(place):
        return False
    return await ask(place, external_id)


def open_until(own: OwnPlace, confirmed: bool | None, now: float) -> float:
    """Tell until when a player may open one of their places, given the platform's answer.

    With no answer they must have used that very place, and lately been seen in its group.
    Failing that, a link that they hold to it still counts until its end.
    """
    place = own.chat.place
    if place.private or place.platform == PLATFORM:
        return inf
    if confirmed is not None:
        return inf if confirmed else 0
    is_whole_group = place.audience is Audience.GROUP and place.platform not in _WITH_CHANNELS
    if is_whole_group and own.has_played and access.is_lately(own.seen_at, now):
        return inf
    return own.linked_until


async def place_holding(tx: Transaction, subject_id: int) -> PlaceId | None:
    """Find the place on whose page a live game or race opens. Any other opens on every page."""
    subject = await finding.by_id(tx, subject_id)
    if isinstance(subject, StoredGame) and subject.owner:
        subject = await contests.by_id(tx, subject.contest_id)
    return subject.place_id if subject and subject.live else None
