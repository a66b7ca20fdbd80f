"""Which other places a player who has signed in to one may open."""

from math import inf

from bot.play.context import Play, WebBoard
from bot.play.web import access
from bot.storage import games, places
from bot.storage.contests import contests
from bot.storage.db.transaction import Transaction
from bot.storage.places import Audience, Chat, Place, PlaceId
from bot.storage.web.access import PLATFORM
from bot.storage.web.own_places import OwnPlace

_WITH_CHANNELS = ("discord",)
"""Where having been seen in a community says nothing of what one may see in it."""
_LEFT_UNSEEN = ("telegram", "discord")
"""Where someone can leave a group without the bot's being told."""


def has_channels(place: Place) -> bool:
    """Tell whether a place's community may have parts that are hidden from some of its members."""
    return place.audience is Audience.GROUP and place.platform in _WITH_CHANNELS


async def may_see(play: Play, chat: Chat) -> bool:
    """Tell whether the asker can see what is said in a chat now, asking the platform if need be.

    With no answer, having lately been in a group counts, unless it has channels.
    """
    place, is_ours = chat.place, chat.community_id == play.chat.community_id
    if chat.place_id == play.chat.place_id or (is_ours and not has_channels(place)):
        return True
    if not await places.has_member(play.tx, chat.community_id, play.player_id):
        return False
    if place.private or place.platform not in _LEFT_UNSEEN:
        return True
    who = play.player
    answer = play.need(("sees", chat.place_id), lambda: confirm(play.web, place, who.external_id))
    if answer is not None:
        return answer
    return not has_channels(place) and await access.was_here_lately(play.tx, chat, who, play.now)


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
    if (game := await games.by_id(tx, subject_id)) and not game.owner:
        return game.place_id if game.live and not game.is_linked else None
    contest = await contests.race_by_id(tx, game.race_id if game else subject_id)
    return contest.place_id if contest and contest.live else None
