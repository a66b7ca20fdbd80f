"""The best way to finish a game that is under way."""

from collections.abc import Iterable, Sequence
from random import Random

from bot.engine.search.annealing import anneal
from bot.engine.search.cell_order import CellOrder
from bot.engine.search.exhaustive import best_order
from bot.engine.search.move_order import MoveOrder
from bot.engine.search.scored import ScoredGroup, played


class Remainder:
    """The unused cells as a board of their own. Groups that play alike there count once."""

    def __init__(self, groups: Iterable[ScoredGroup], unused: int) -> None:
        self._unused = unused
        self._whole = {self._part(group): group for group in groups if group.mask & unused}

    def proven(self, work: float) -> list[ScoredGroup] | None:
        """A finish that no other beats, or None if so much work does not settle it."""
        order = best_order(list(self._whole), work)
        return None if order is None else [self._whole[part] for part in order]

    def improved(
        self, finish: Sequence[ScoredGroup], work: float, cooled: float, random: Random
    ) -> list[ScoredGroup]:
        """The best finish met by annealing from a known one, with the share `cooled` skipped."""
        parts = list(self._whole)
        walk = (CellOrder if all(part.is_flat for part in parts) else MoveOrder)(
            parts, random.random
        )
        walk.resume([self._part(move) for move in finish])
        best = anneal(walk, work, lambda share: None, cooled)
        return played([*(self._whole[part] for part in best), *finish], self._unused)[0]

    def _part(self, group: ScoredGroup) -> ScoredGroup:
        line = bytes(sorted(cell for cell in group.line if self._unused >> cell & 1))
        return ScoredGroup(line, group.mask & self._unused, group.points[: len(line) + 1])
