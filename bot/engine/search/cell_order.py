"""Annealing over the order of cells, for groups that score alike however many cells are unused.

Given an order of cells, each can be the new cell of the best group that lies wholly at or before
it. Every game fits some order, and moving one cell re-plans many moves at once.
"""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate

from bot.engine.search.annealing import Draw, between, odds_by_loss
from bot.engine.search.scored import ScoredGroup, by_cell

_HOT_ODDS, _COLD_ODDS = 0.17, 0.002
_WORST_LOSS = 24
_WORK_PER_CELL = 4
_GROUPS_PER_EXTRA_WORK = 1500  # longer sets of groups take longer to intersect


class CellOrder:
    """Cells from last used to first. A cell is the set of its groups, as bits in order of points.

    The highest bit of any set is then its best group.
    """

    def __init__(self, groups: Sequence[ScoredGroup], draw: Draw) -> None:
        self.best: list[ScoredGroup] = []
        self._best_points = 0
        self._draw = draw
        self._odds: list[float] = []
        self._groups = sorted(groups, key=lambda group: group.points[1])
        self._points = [0, *(group.points[1] for group in self._groups)]
        self._all = (1 << len(groups)) - 1
        through = by_cell(self._groups)
        self._by_index = {cell: sum(1 << rank for rank in through[cell]) for cell in through}
        self._cells = list(self._by_index.values())
        self._work = len(self._cells) * (_WORK_PER_CELL + len(groups) // _GROUPS_PER_EXTRA_WORK)

    def resume(self, moves: Sequence[ScoredGroup]) -> None:
        """Put the cells in the order in which a game uses them."""
        used = dict.fromkeys(b"".join(move.line for move in moves))
        self._cells = [self._by_index[cell] for cell in reversed(used)]

    def cool(self, share: float) -> None:
        """Make losses less likely."""
        self._odds = odds_by_loss(between(_HOT_ODDS, _COLD_ODDS, share), _WORST_LOSS)

    def wander(self) -> int:
        """Take out one cell and put it back anywhere, more likely where the game scores more."""
        cell = self._cells.pop(int(self._draw() * len(self._cells)))
        without, gains = self._gains(cell)
        top = max(gains)
        if without + top > self._best_points:
            place = gains.index(top)
            self._best_points = without + top
            self.best = self._moves([*self._cells[:place], cell, *self._cells[place:]])
        odds = self._odds
        hopeless = top - len(odds)
        reach = list(accumulate([odds[top - gain] if gain > hopeless else 0.0 for gain in gains]))
        self._cells.insert(bisect(reach, self._draw() * reach[-1]), cell)
        return self._work

    def _gains(self, cell: int) -> tuple[int, list[int]]:
        """The points without a cell's groups, and what the cell adds in each place."""
        points, remaining = self._points, self._all
        without = lent = 0
        gains = [points[cell.bit_length()]]
        for other in self._cells:
            ending = remaining & other
            remaining ^= ending
            score = points[ending.bit_length()]
            if shared := ending & cell:
                # Once the cell comes before this one, their shared groups end here instead.
                cell ^= shared
                alone = points[(ending ^ shared).bit_length()]
                lent += score - alone
                score = alone
            without += score
            gains.append(lent + points[cell.bit_length()])
        return without, gains

    def _moves(self, cells: Sequence[int]) -> list[ScoredGroup]:
        moves, remaining = [], self._all
        for cell in cells:
            if ending := remaining & cell:
                moves.append(self._groups[ending.bit_length() - 1])
                remaining ^= ending
        return moves[::-1]
