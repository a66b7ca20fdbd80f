"""Hints: the move that is easiest to see."""

from collections.abc import Iterator
from functools import cache

from bot.engine.board import Cells
from bot.engine.game import Game, Move, Player
from bot.engine.groups import fit_test
from bot.engine.shapes import Shape, line_step_length, lines

_HARD_TO_SEE = (Shape.RHOMBUS, Shape.ZIGZAG)


def suggest(game: Game[Player]) -> Move | None:
    """A legal move with the shortest steps, named from an unused cell where it can be."""
    if game.over:
        return None
    moves = next(filter(None, _moves_by_step(game)))
    return max((_from_unused_cell(game, move) for move in moves), key=_clarity)


@cache
def _lines_by_step(size: int) -> tuple[tuple[bytes, ...], ...]:
    """A board's lines by the length of their steps, shortest first."""
    found: dict[int, list[bytes]] = {}
    for line in lines(size):
        found.setdefault(line_step_length(line, size), []).append(line)
    return tuple(tuple(found[length]) for length in sorted(found))


def _moves_by_step(game: Game[Player]) -> Iterator[list[Move]]:
    """The legal moves of each length of step. Lazy, since the first is nearly always enough."""
    board, fits = game.board, fit_test(game.mode)
    digit_at = bytes(board.digits).ljust(256)
    used = bytes(map(board.index, game.owners))
    for alike in _lines_by_step(board.size):
        fitting = (line for line in alike if line.strip(used) and fits(line.translate(digit_at)))
        verdicts = (game.judge(map(board.cell, line)) for line in fitting)
        yield [move for move in verdicts if isinstance(move, Move)]


def _from_unused_cell(game: Game[Player], move: Move) -> Move:
    """The same move from an unused cell: naming a coloured one would say little."""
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
