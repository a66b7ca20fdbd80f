"""Beginning and resuming puzzles."""

from typing import NamedTuple

from bot.engine import Mode
from bot.play import changes, lifecycle, starting
from bot.play.context import Play
from bot.play.limits import CHAT_PUZZLES
from bot.play.rules.puzzle import made, mark_used, planned
from bot.play.rules.shared import is_idle
from bot.storage import games
from bot.storage.kind_data import Kind
from bot.storage.puzzles import learners, rushes
from bot.storage.puzzles.learners import Learner
from bot.storage.records import Act, StoredGame


class Progress(NamedTuple):
    """A player's puzzle level, open puzzle, best rush, and missed puzzles left to try again."""

    level: int
    open: Mode | None
    """The mode of their open puzzle."""
    best: int
    """The most that they have solved in a rush."""
    retries: int


async def begin(play: Play, mode: Mode) -> StoredGame:
    """Bring the player's open puzzle here, or else set one of their level."""
    starting.check_place(play, for_own_game=True)
    await starting.check_free_to_play_alone(play)
    own = await lifecycle.own_game(play)
    if game := own if own and own.kind is Kind.PUZZLE else await _open_puzzle(play):
        overtaken = game is not own or is_idle(game, play.now)
        game = await lifecycle.bring_here(play, game)
        if overtaken:  # or it would go on giving way to a game that was played since
            game = await changes.log(play, game, Act.RESUME, play.player)
        return game
    play.spend(CHAT_PUZZLES, for_own_game=True)
    level = (await learners.read(play.tx, play.player.id)).level
    puzzle = made(play, mode, level)
    game = await mark_used(play, await lifecycle.begin(play, planned(play, puzzle)), puzzle)
    await learners.save(play.tx, play.player.id, Learner(level, game.id))
    return game


async def progress(play: Play) -> Progress:
    """Read how far the player has got, which is the same in every chat."""
    tx, player_id = play.tx, play.player_id
    level, game = (await learners.read(tx, player_id)).level, await _open_puzzle(play)
    best, rush = await rushes.best(tx, player_id), await rushes.latest(tx, player_id)
    return Progress(level, game.mode if game else None, best, len(rush.to_retry) if rush else 0)


async def _open_puzzle(play: Play) -> StoredGame | None:
    return await games.by_id(play.tx, (await learners.read(play.tx, play.player_id)).game_id)
