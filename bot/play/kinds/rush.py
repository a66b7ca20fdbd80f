"""Beginning a rush, ending it on time, and trying its missed puzzles again."""

from dataclasses import replace

from bot.play import finding, lifecycle, starting
from bot.play.context import Play
from bot.play.limits import CHAT_PUZZLES
from bot.play.outcomes import Declined, Why
from bot.play.rules.puzzle import mark_used, planned
from bot.play.rules.rush import SECONDS, next_puzzle
from bot.storage import games, jobs, places, players
from bot.storage.jobs import Task
from bot.storage.kind_data import Kind
from bot.storage.puzzles import rushes
from bot.storage.records import StoredGame


async def begin(play: Play) -> None:
    """Begin a rush, or go on here with the one that the player has running."""
    if not play.in_private:
        raise Declined(Why.RUSH_NEEDS_PRIVACY)
    if running := await _make_ready(play):
        await lifecycle.bring_here(play, running)
        return
    play.check_not_paused()
    play.spend(CHAT_PUZZLES, for_own_game=True)
    rush, deadline = await rushes.add(play.tx, play.player.id, play.now), play.now + SECONDS
    puzzle, game = next_puzzle(play, rush, deadline)
    await mark_used(play, await lifecycle.begin(play, game), puzzle)
    await jobs.schedule(play.tx, play.chat, Task.RUSH_CLOCK, play.player.id, deadline)


async def retry(play: Play) -> None:
    """Set the first puzzle that the player's last rush missed, for practice."""
    if await _make_ready(play):
        raise Declined(Why.RUSH_RUNNING)
    rush = await rushes.latest(play.tx, play.player.id)
    if not rush or not rush.to_retry:
        raise Declined(Why.NOTHING_TO_RETRY)
    play.spend(CHAT_PUZZLES, for_own_game=True)
    puzzle = rush.to_retry[0]
    game = await lifecycle.begin(play, replace(planned(play, puzzle), ranked=False))
    await mark_used(play, game, puzzle)


async def time_up(play: Play, key: str) -> None:
    """End the rush of the player whose id is `key`, if its time is up.

    If the rush has moved to another chat, the job follows it, to wait for that chat's moves.
    """
    await players.lock(play.tx, player_id := int(key))
    for game in await games.live_own(play.tx, play.chat, player_id):
        if game.kind is not Kind.RUSH or not game.deadline:
            continue
        if game.chat_id in (None, play.chat.id):
            await finding.expire(play, game)
        elif game.place_id and (there := await places.by_id(play.tx, *game.place_id)):
            await jobs.schedule(play.tx, there, Task.RUSH_CLOCK, key, game.deadline)


async def _make_ready(play: Play) -> StoredGame | None:
    """Decline unless the player may play alone here, and find their rush if it is running."""
    starting.check_place(play, for_own_game=True)
    await starting.check_free_to_play_alone(play)
    for game in await lifecycle.live_anywhere(play):
        if game.kind is Kind.RUSH and not await finding.expire(play, game):
            return game
    return None
