"""What a puzzle of each level asks for. The `puzzles` benchmark checks that they get harder."""

from typing import NamedTuple


class Recipe(NamedTuple):
    """The measures of one level."""

    moves: int
    """The fewest moves that use the cells."""
    cells: int
    """How many cells are left, at most."""
    stretch: int
    """The least sum of those moves' stretches. A stretch rates the gap between cells, 0 to 4."""
    traps: int
    """How many first moves, at least, take a full share of the cells and yet lose."""


_RECIPES = (
    *(Recipe(1, 4, stretch, 0) for stretch in (0, 1, 2, 3)),
    *(Recipe(2, 7, stretch, 0) for stretch in (1, 2, 3, 4, 5)),
    Recipe(2, 7, 5, 3),
    *(Recipe(3, 10, stretch, 1) for stretch in (4, 5, 6, 7, 8)),
    Recipe(3, 10, 8, 5),
    *(Recipe(4, 13, stretch, 3) for stretch in (7, 8, 9, 10, 11, 12)),
    Recipe(4, 13, 12, 7),
    *(Recipe(5, 16, stretch, 5) for stretch in (10, 11, 12, 13, 14, 15)),
    Recipe(5, 16, 15, 9),
)
RECIPES = dict(enumerate(_RECIPES, 1))
FIRST_LEVEL, LAST_LEVEL = min(RECIPES), max(RECIPES)
