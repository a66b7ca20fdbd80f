"""Which cells make a puzzle impossible, once a move has lost it."""

from bot.engine.board import Cells
from bot.engine.game import Game, Player
from bot.engine.puzzles.proof import Covers, puzzle_groups
from bot.engine.search.scored import mask_of


def out_of_reach(game: Game[Player], moves: int) -> Cells:
    """Name the cells that keep a lost puzzle from being done in the moves that are left.

    With no move left, those are all its unused cells. Otherwise it is a single cell, if the rest
    could be done without it and its best group takes fewer unused cells than any other such
    cell's. Failing that it is several, which cannot all be used, but could if any one were spared.
    """
    board = game.board
    cells = sorted(map(board.index, game.reachable - game.owners.keys()))
    covers = Covers(puzzle_groups(board, game.mode), unused := mask_of(cells))

    def most_taken_with(cell: int) -> int:
        return max(move.mask.bit_count() for move in covers.moves if move.mask >> cell & 1)

    if moves:
        culprits = [cell for cell in cells if covers.is_possible(unused & ~(1 << cell), moves)]
        least = min(map(most_taken_with, culprits), default=0)
        if len(loneliest := [cell for cell in culprits if most_taken_with(cell) == least]) == 1:
            return (board.cell(loneliest[0]),)
        for cell in sorted(cells, key=most_taken_with, reverse=True):
            if not covers.is_possible(unused & ~(1 << cell), moves):
                unused &= ~(1 << cell)
    return tuple(board.cell(cell) for cell in cells if unused >> cell & 1)
