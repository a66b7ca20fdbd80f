"""Barring a player from one community's games.

Chat turns away a request whose `Play.player` is `barred`, and no link opens the community's page
to them. Whatever enters a community's event from elsewhere has to ask `is_barred`.
"""

from typing import NamedTuple

from bot.play import leaving
from bot.play.context import Play
from bot.play.kinds import duel
from bot.play.outcomes import Declined, Why
from bot.play.races import wiping
from bot.play.web import access
from bot.storage import bars, players
from bot.storage.contests import unlisting
from bot.storage.players import Player


class Barred(NamedTuple):
    """Who is barred from a community."""

    members: list[Player]
    forgotten: int
    """How many more have been forgotten since, so that nobody can name them."""


async def is_barred(play: Play, community_id: int, player_id: int) -> bool:
    """Tell whether a player is barred from a community, which need not be the request's."""
    return await bars.is_barred(play.tx, community_id, player_id)


async def set_barred(play: Play, player: Player, *, barred: bool) -> None:
    """Bar a member or lift their bar, as an admin. Their scores stay.

    A bar takes them out of the community's live events, and resigns their duels unrated.
    """
    play.check_admin()
    if not barred:
        if await is_barred(play, play.chat.community_id, player.id):
            await bars.remove(play.tx, play.chat.community_id, player.id)
            await unlisting.unbar(play.tx, play.chat.community_id, player)
        return
    if player.id == play.player_id:
        raise Declined(Why.OWN_BAR)
    await bars.add(play.tx, play.chat.community_id, player.id)
    await wiping.clear_running(play, player)
    await unlisting.bar(play.tx, play.chat.community_id, player.id, play.now)
    await duel.unrate_live(play, player)
    await duel.resign_all(play, player)
    await access.end_links(play, player)
    await leaving.step_down(play, player)


async def unbar_forgotten(play: Play) -> None:
    """Lift the bars on all who have been forgotten since, as an admin."""
    play.check_admin()
    await bars.remove_forgotten(play.tx, play.chat.community_id)


async def barred_here(play: Play) -> Barred:
    """List who is barred from the community, for an admin."""
    play.check_admin()
    tx, community_id = play.tx, play.chat.community_id
    found = await players.among(tx, play.chat, await bars.member_ids(tx, community_id))
    return Barred([each.player for each in found], await bars.count_forgotten(tx, community_id))


async def claim_telling(play: Play) -> bool:
    """Note that the asker is being told of their bar. False means that they have been."""
    return await bars.claim_telling(play.tx, play.chat.community_id, play.player_id)
