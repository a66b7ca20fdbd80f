"""Making puzzles: deal a board, leave the cells of a few groups unused, and keep what is proven."""

from dataclasses import dataclass
from random import Random

from bot.engine.board import Board, Cell
from bot.engine.deal import deal_board
from bot.engine.modes import Mode
from bot.engine.puzzles.levels import FIRST_LEVEL, LAST_LEVEL, RECIPES, Recipe
from bot.engine.puzzles.proof import MOST_STRETCH, Covers, PuzzleGroup, puzzle_groups
from bot.engine.search.scored import mask_of

_TRIES_PER_BOARD = 150
_MAX_BOARDS = 1000  # a few are enough, unless the source of randomness is broken


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A board whose other cells are used already."""

    board: Board
    mode: Mode
    unused: frozenset[Cell]
    moves: int
    """The fewest moves that use the unused cells."""
    level: int


def make_puzzle(mode: Mode, level: int, random: Random) -> Puzzle:
    """Make a puzzle on a fresh board."""
    if not (recipe := RECIPES.get(level)):
        raise ValueError(f"a puzzle's level is {FIRST_LEVEL} to {LAST_LEVEL}, not {level}")
    for _ in range(_MAX_BOARDS):
        board = deal_board(mode, random=random)
        groups = puzzle_groups(board, mode)
        for _ in range(_TRIES_PER_BOARD):
            left = _leave_unused(groups, recipe, random)
            if left and _meets(recipe, groups, mask_of(left)):
                return Puzzle(board, mode, frozenset(map(board.cell, left)), recipe.moves, level)
    raise RuntimeError(f"no puzzle of level {level} was found")


def _leave_unused(groups: list[PuzzleGroup], recipe: Recipe, random: Random) -> list[int]:
    """Choose cells that the recipe's moves can use. Fewer or easier moves may use them too."""
    held: set[int] = set()
    stretch = recipe.stretch
    for later in reversed(range(recipe.moves)):
        fitting = [
            group
            for group in groups
            if 0 <= stretch - group.stretch <= later * MOST_STRETCH
            and len(held.intersection(group.line)) <= 1
        ]
        if not fitting:
            return []
        chosen = random.choice(fitting)
        held.update(chosen.line)
        stretch -= chosen.stretch
    return random.sample(sorted(held), min(recipe.cells, len(held)))


def _meets(recipe: Recipe, groups: list[PuzzleGroup], unused: int) -> bool:
    """Prove that no fewer moves do it, nor shorter steps, and count the traps."""
    covers, moves = Covers(groups, unused), recipe.moves
    if covers.find(unused, moves, recipe.stretch - 1) or covers.is_possible(unused, moves - 1):
        return False
    share = unused.bit_count() // moves
    tempting = (move.mask for move in covers.moves if move.mask.bit_count() >= share)
    traps = sum(not covers.is_possible(unused & ~mask, moves - 1) for mask in tempting)
    return traps >= recipe.traps
