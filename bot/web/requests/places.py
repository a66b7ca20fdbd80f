"""The list of a player's rooms, or of their private chat and groups."""

from typing import Literal

from bot.plaintext import clean
from bot.play.preferences import preferences_of
from bot.play.web import other_places
from bot.storage import players
from bot.storage.places import Audience, Chat
from bot.storage.web import access, own_places
from bot.web.entry.place_keys import place_key
from bot.web.requests.base import PageRequest, RequestContext
from bot.web.wire.replies import Reply
from bot.web.wire.sheets import PlaceJson

GROUPS_LISTED = 12
"""Each is a question to the platform."""


class ListPlaces(PageRequest):
    """Lists the places that the player may open, in an order that turning to one leaves alone."""

    read_only = True

    type: Literal["places"]

    async def answer(self, ctx: RequestContext) -> Reply:
        play, link, here = ctx.play, ctx.visitor.link, ctx.play.chat.place_id
        found = list((await own_places.of(play.tx, play.player_id, play.now)).values())
        if not link.is_guests:
            found.sort(key=lambda own: (own.chat.place_id != here, not own.chat.place.private))
            del found[GROUPS_LISTED + 1 :]
        found.sort(key=lambda own: (not own.chat.place.private, own.chat.place_id))
        answers = play.need(
            tuple(found), lambda: ctx.site.place_answers.about(found, link.player.external_id)
        )
        listed = []
        for own, (confirmed, title) in zip(found, answers, strict=True):
            is_here = own.chat.place_id == here
            if is_here or other_places.open_until(own, confirmed, play.now) > play.now:
                name = clean(title) or await _name_of(ctx, own.chat)
                listed.append(PlaceJson(place_key(own.chat.place_id), name, is_here))
        return Reply(places=listed)


async def _name_of(ctx: RequestContext, chat: Chat) -> str:
    """Name a place that has no title: a room by who made it, and a group by who is in it."""
    t, tx = ctx.t, ctx.play.tx
    if chat.place.private:
        return t.plain("site-own-chat")
    if chat.place.platform == access.PLATFORM:
        creator = await players.by_id(tx, chat, await access.creator_id(tx, chat))
        usual = t.plain("site-room-of", name=(creator and creator.name) or "")
        return preferences_of(chat).title or usual
    others = await own_places.names_of_others(tx, chat, ctx.play.player_id)
    name = t.plain("site-group-with", names=", ".join(others)) if others else t.plain("site-group")
    # Only a group's threads have ids that a player could know.
    is_topic = chat.place.thread and chat.place.audience is Audience.GROUP
    return f"{name} · {chat.place.thread}" if is_topic else name
