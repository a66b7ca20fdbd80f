"""Par: the order of moves that scores most."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf
from random import Random

from bot.engine.board import Board, Cells
from bot.engine.modes import Mode
from bot.engine.search.annealing import anneal
from bot.engine.search.cell_order import CellOrder
from bot.engine.search.exhaustive import best_order
from bot.engine.search.move_order import MoveOrder
from bot.engine.search.scored import ScoredGroup, played, scored

# A unit of work is about a tenth of a microsecond. Changing any of these changes par.
_MOVE_ORDER_WORK = 66_000  # times size**2 * (size - 2), which spares the small boards
_CELL_ORDER_WORK = 25_000  # times size**3: it settles sooner
_EXHAUSTIVE_WORK = 600_000
_CELLS_IN_ALL_RUNS = 200  # a small board gains more from fresh starts than from slow cooling

Progress = Callable[[float], None]


@dataclass(frozen=True, slots=True)
class Solution:
    """A whole game from the empty board. `proven` says that no game scores more."""

    moves: tuple[Cells, ...]
    points: int
    proven: bool


def solve(
    board: Board,
    mode: Mode,
    effort: float = 1.0,
    progress: Progress | None = None,
    step: int | None = None,
) -> Solution:
    """The best game found, which is the same on every machine.

    `effort` scales the work. `progress` is told the share done, ending with 1.
    """
    if not 0 <= effort < inf:
        raise ValueError(f"effort is a finite number from 0 up, not {effort}")
    mode, progress = Mode(mode), progress or (lambda share: None)
    groups = scored(board, mode, step)
    # More effort buys no more of this, since its memory grows with its work.
    order = best_order(groups, _EXHAUSTIVE_WORK * min(effort, 1))
    proven = order is not None
    if order is None:
        random = Random(int.from_bytes(bytes(board.digits) + mode.encode()))
        order = _annealed(groups, board.size, effort, random, progress)
    moves, points = played(order)
    progress(1.0)
    return Solution(tuple(tuple(map(board.cell, move.line)) for move in moves), points, proven)


def _annealed(
    groups: Sequence[ScoredGroup], size: int, effort: float, random: Random, progress: Progress
) -> list[ScoredGroup]:
    flat_points = all(group.is_flat for group in groups)
    walk = CellOrder if flat_points else MoveOrder
    per_cell = _CELL_ORDER_WORK * size if flat_points else _MOVE_ORDER_WORK * (size - 2)
    runs = max(1, _CELLS_IN_ALL_RUNS // size**2)
    work = per_cell * size**2 * effort / runs
    games = []
    for run in range(runs):

        def report(share: float, run: int = run) -> None:
            progress((run + share) / runs)

        # Any cells that the walk left unused go to the first groups that hold them.
        games.append(played([*anneal(walk(groups, random.random), work, report), *groups]))
    return max(games, key=lambda game: game[1])[0]
