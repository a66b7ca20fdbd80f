"""What an admin's wipe does to running races, whose results would bring wiped scores back."""

from dataclasses import replace

from bot.play import changes, lifecycle
from bot.play.context import Play
from bot.play.outcomes import News
from bot.play.races.results import end
from bot.storage import games
from bot.storage.contests import contests, copies, entrants
from bot.storage.contests.contests import Contest, Stage
from bot.storage.endings import Cause
from bot.storage.players import Player


async def clear_running(play: Play, player: Player | None) -> None:
    """Take one member out of the community's running races, or with None call those off."""
    for chat, race in await contests.live_in_community(play.tx, play.chat.community_id):
        there = replace(play, chat=chat)
        if race.stage is Stage.RUNNING:
            await (_take_out(there, race, player) if player else end(there, race, Cause.STOPPED))


async def _take_out(play: Play, race: Contest, player: Player) -> None:
    if not (racer := await entrants.one(play.tx, race.id, player.id)):
        return
    # Locked before it is read, since its racer may be moving in their own chat.
    if racer.copy_id and await copies.lock(play.tx, racer.copy_id):
        copy = await games.by_id(play.tx, racer.copy_id)
        assert copy
        await lifecycle.end(play, copy, Cause.STOPPED, News.MINOR)
    await entrants.remove(play.tx, race.id, player.id)
    await changes.publish(play, race)
