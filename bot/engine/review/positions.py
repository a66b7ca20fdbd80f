"""A played game as scored groups and bit masks, which a review searches."""

from collections.abc import Iterable
from functools import cache, cached_property

from bot.engine.board import Cell, Cells
from bot.engine.game import Game, Goal
from bot.engine.search.scored import ScoredGroup, by_cell, mask_of, scored

_MOST_GROUPS = 3000  # only a board of nearly all one digit has more
_CELL = 1000  # in a game for cells, so that points only break a tie


class Positions:
    """A game's groups and moves, and the unused cells after 0, 1, 2… moves.

    With the goal of cells, a gain is 1000 for each unused cell plus the points.
    """

    def __init__(
        self, game: Game[int], par: Iterable[Cells] = (), goal: Goal = Goal.POINTS
    ) -> None:
        self.game, self.by_cells = game, goal is Goal.CELLS
        self.every_group = scored(game.board, game.mode, game.step)
        if self.by_cells:
            self.every_group = [
                ScoredGroup(line, mask, _cells_first(points))
                for line, mask, points in self.every_group
            ]
        self._by_mask = {group.mask: group for group in self.every_group}
        self.moves = [self.group(move.cells) for _, move in game.history]
        self.par = list(map(self.group, par))
        self.groups = list(dict.fromkeys([*_thinned(self.every_group), *self.moves, *self.par]))
        """The groups that are worth searching: on a crowded board, only a sample."""
        self.unused = [self.mask(game.reachable)]
        for move in self.moves:
            self.unused.append(self.unused[-1] & ~move.mask)

    @cached_property
    def through(self) -> dict[int, list[ScoredGroup]]:
        """The groups that hold each cell, by its index."""
        groups = self.every_group
        return {cell: [groups[at] for at in places] for cell, places in by_cell(groups).items()}

    def worth(self, gain: int) -> int:
        """Convert a gain, or a difference of gains, into cells or points, whichever is the goal."""
        return round(gain / _CELL) if self.by_cells else gain

    def mask(self, cells: Iterable[Cell]) -> int:
        """Cells as bits."""
        return mask_of(map(self.game.board.index, cells))

    def group(self, cells: Cells) -> ScoredGroup:
        """The group of a legal move."""
        return self._by_mask[self.mask(cells)]

    def cells(self, group: ScoredGroup, among: int = -1) -> Cells:
        """A group's cells in playing order, or those of them that a mask has."""
        return tuple(self.game.board.cell(index) for index in group.line if among >> index & 1)


@cache
def _cells_first(points: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(cells * _CELL + each for cells, each in enumerate(points))


def _thinned(groups: list[ScoredGroup]) -> list[ScoredGroup]:
    """Keep the search of a crowded board short, with an even sample of each cell's groups."""
    if len(groups) <= _MOST_GROUPS:
        return groups
    through = by_cell(groups).values()
    share = _MOST_GROUPS // len(through)
    return [groups[at] for places in through for at in places[:: len(places) // share + 1]]
