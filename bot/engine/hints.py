"""Hints: the move that is easiest to see."""

from collections.abc import Iterator

from bot.engine.board import Cells
from bot.engine.game import Game, Move, Player
from bot.engine.groups import groups_by_step
from bot.engine.shapes import Shape

_HARD_TO_SEE = (Shape.RHOMBUS, Shape.ZIGZAG)


def suggest(game: Game[Player]) -> Move | None:
    """A legal move with the shortest steps, named from an unused cell where it can be."""
    if game.over:
        return None
    moves = next(filter(None, _moves_by_step(game)))
    return max((from_unused_cell(game, move) for move in moves), key=_clarity)


def _moves_by_step(game: Game[Player]) -> Iterator[list[Move]]:
    """The legal moves of each length of step. Lazy, since the first is nearly always enough."""
    board = game.board
    used = bytes(map(board.index, game.owners))
    for alike in groups_by_step(board, game.rule):
        verdicts = (game.judge(map(board.cell, line)) for line in alike if line.strip(used))
        yield [move for move in verdicts if isinstance(move, Move)]


def from_unused_cell(game: Game[Player], move: Move) -> Move:
    """Turn a move to start from an unused cell, since naming a used one would say little."""
    for cells in _namings(move):
        if cells[0] in move.new_cells and isinstance(renamed := game.judge(cells), Move):
            return renamed
    return move


def _namings(move: Move) -> list[Cells]:
    cells = move.cells
    if move.shape.closed:
        return [cells[start:] + cells[:start] for start in range(len(cells))]
    return [cells, cells[::-1]]


def _clarity(move: Move) -> tuple[bool, bool, int, int]:
    starts_unused = move.cells[0] in move.new_cells
    return starts_unused, move.shape not in _HARD_TO_SEE, move.points, len(move.new_cells)
