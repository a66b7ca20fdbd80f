"""Making and calling off a duel's link on the page."""

from dataclasses import replace

from bot.play import pairs
from bot.play.context import Play
from bot.play.kinds import challenges
from bot.play.kinds.duel import DuelTerms
from bot.play.outcomes import Declined, Why
from bot.storage.places import Audience, Place
from bot.storage.web.access import PLATFORM


def is_offered_in(place: Place) -> bool:
    """Tell whether a page may make links: in a private chat, or in a room of guests."""
    return place.private or place.platform == PLATFORM


async def offer(play: Play, terms: DuelTerms) -> challenges.Offered:
    """Make a duel's link. A guest's room stands in for their private chat."""
    if not is_offered_in(play.place):
        raise Declined(Why.LINK_NEEDS_PRIVACY)
    alone = replace(play.chat, place=replace(play.place, audience=Audience.PLAYER))
    return await challenges.offer(replace(play, chat=alone), challenges.Rival(), terms)


async def call_off(play: Play, code: str) -> None:
    """Turn down a rematch by link, or withdraw all of the links that were made with this one."""
    if not (link := await challenges.by_code(play, code)):
        raise Declined(Why.NO_CHALLENGE)
    await challenges.call_off(pairs.moved_to(play, link.chat), link.id)
