"""Par: the order of moves that scores most."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.engine.board import Board, Cells
from bot.engine.groups import legal_groups
from bot.engine.modes import Mode
from bot.engine.search.scored import played, scored


@dataclass(frozen=True, slots=True)
class Solution:
    """A whole game from the empty board. `proven` says that no game scores more."""

    moves: tuple[Cells, ...]
    points: int
    proven: bool


def solve(
    board: Board, mode: Mode, effort: float = 1.0, progress: Callable[[float], None] | None = None
) -> Solution:
    """The best game found."""
    groups = scored(board, Mode(mode), legal_groups(board, Mode(mode)))
    moves, points = played(sorted(groups, key=lambda group: -group.points[1]))
    if progress:
        progress(1.0)
    return Solution(tuple(tuple(map(board.cell, move.line)) for move in moves), points, not groups)
