"""Who belongs in a group's game: those whom the platform confirms, or who were lately there."""

from dataclasses import replace

from bot.play import bars, leaving
from bot.play.context import Play
from bot.play.outcomes import Declined, Why
from bot.play.web import access
from bot.storage import places, players
from bot.storage.places import Place
from bot.storage.web.access import end_in_place


async def enter(play: Play, group: Place) -> Play | None:
    """Carry a request from the bot's own chat over to a group, unless its player is no member."""
    player = play.player
    if (community := await places.community_id(play.tx, group)) is None:
        return None
    play.hold({community})
    if not (chat := await places.find(play.tx, group)) or chat.removed:
        return None
    if await bars.is_barred(play, community, player.id):
        raise Declined(Why.BARRED)
    ask = play.web.confirm_member.get(group.platform)
    confirmed = play.need("member", lambda: ask(chat.place, player.external_id)) if ask else None
    if confirmed and (person := play.request.person):
        name, handle = player.name or "", person.handle
        member = await players.enter(play.tx, chat, person.id, name, handle=handle, now=play.now)
        return replace(play, chat=chat, member=member)
    if confirmed is None and await access.was_here_lately(play.tx, chat, player, play.now):
        return replace(play, chat=chat, member=await players.by_id(play.tx, chat, player.id))
    return None


async def depart(play: Play, external_id: str) -> None:
    """End the links and roles of someone who has left this community, or was banned from it."""
    if player := await players.find(play.tx, play.chat, play.place.platform, external_id):
        await access.end_links(play, player)
        await leaving.step_down(play, player)


async def lose_place(play: Play, external_id: str) -> None:
    """End the links to this channel or thread of someone who can no longer see it."""
    if player := await players.find(play.tx, play.chat, play.place.platform, external_id):
        await end_in_place(play.tx, player.id, play.chat)
