"""The duel bot."""

from enum import StrEnum
from random import Random

from bot.engine.game import Game, Move, Player
from bot.engine.hints import suggest
from bot.engine.refusals import GameOverError


class Level(StrEnum):
    """How well the duel bot plays."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def choose_move(
    game: Game[Player], player: Player, level: Level, turns_left: int, random: Random
) -> Move:
    """The bot's move in a duel for points. `turns_left` is `Turns.left`."""
    if not (move := suggest(game)):
        raise GameOverError("the game is over, so there is no move to choose")
    return move
