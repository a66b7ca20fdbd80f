"""What an admin's wipe does to running races, whose results would bring wiped scores back."""

from dataclasses import replace

from bot.play import lifecycle
from bot.play.context import Play
from bot.play.outcomes import News
from bot.storage import games
from bot.storage.endings import Cause
from bot.storage.players import Player
from bot.storage.races import copies, racers, races
from bot.storage.records import StoredGame


async def clear_running(play: Play, player: Player | None) -> None:
    """Take one member out of the community's running races, or with None call those off."""
    for race_id in await races.running(play.tx, play.chat):
        found = await games.locate(play.tx, race_id)
        assert found  # a race is stored and deleted with its scoreboard
        there = replace(play, chat=found.chat)
        if player:
            await _take_out(there, found.game, player)
        else:
            await lifecycle.end(there, found.game, Cause.STOPPED)


async def _take_out(play: Play, scoreboard: StoredGame, player: Player) -> None:
    if not (racer := await racers.one(play.tx, scoreboard.id, player.id)):
        return
    # Locked before it is read, since its racer may be moving in their own chat.
    if racer.copy_id and await copies.lock(play.tx, racer.copy_id):
        copy = await games.by_id(play.tx, racer.copy_id)
        assert copy
        await lifecycle.end(play, copy, Cause.STOPPED, News.MINOR)
        await copies.skip_posting(play.tx, copy.id)
    await racers.remove(play.tx, scoreboard.id, player.id)
    await lifecycle.save(play, scoreboard, scoreboard, News.PLAYED)
