"""The duel bot."""

from enum import StrEnum
from functools import partial
from random import Random

from bot.engine.game import Game, Move, Player
from bot.engine.refusals import GameOverError
from bot.engine.search.lookahead import best_move
from bot.engine.search.scored import ScoredGroup, as_move, scored, unused_mask
from bot.engine.shapes import TOUCHING, line_step_length

_KNIGHT = 5  # its step, squared
_EASY_NOTICES = 2
_HARD_WEIGHS = 3000  # groups; only a board of nearly all one digit has more
_HARD_WORK_PER_CELL = 8000


class Level(StrEnum):
    """How well the duel bot plays."""

    EASY = "easy"
    """Notices a couple of moves of touching cells, and plays the better."""
    MEDIUM = "medium"
    """Takes the most points on offer, with steps up to a knight's."""
    HARD = "hard"
    """Sees every move, and weighs the replies."""


def choose_move(game: Game[Player], level: Level, turns_left: int, random: Random) -> Move:
    """The bot's move in a duel for points. It has `turns_left` turns in a row, with this one.

    It plays for the widest lead, so the choice does not depend on the scores so far.
    """
    if game.over:
        raise GameOverError("the game is over, so there is no move to choose")
    board, level = game.board, Level(level)
    unused = unused_mask(game)
    groups = [group for group in scored(board, game.mode, game.step) if group.mask & unused]
    random.shuffle(groups)
    points = partial(ScoredGroup.gain, unused=unused)
    if level is Level.EASY:
        chosen = max(_in_sight(groups, board.size, TOUCHING)[:_EASY_NOTICES], key=points)
    elif level is Level.MEDIUM:
        chosen = max(_in_sight(groups, board.size, _KNIGHT), key=points)
    else:
        biggest = sorted(groups, key=points, reverse=True)[:_HARD_WEIGHS]
        chosen = best_move(biggest, unused, turns_left, _HARD_WORK_PER_CELL * len(board.digits))
    return as_move(game, chosen.line)


def _in_sight(groups: list[ScoredGroup], size: int, sight: int) -> list[ScoredGroup]:
    """The groups with steps no longer than `sight`, or else with the shortest that there are."""
    lengths = [line_step_length(group.line, size) for group in groups]
    sight = max(sight, min(lengths))
    return [group for group, length in zip(groups, lengths, strict=True) if length <= sight]
