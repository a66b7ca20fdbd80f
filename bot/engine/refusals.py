"""Why a move is not played."""

from dataclasses import dataclass
from enum import StrEnum

from bot.engine.board import Cells, cell_names


class Reason(StrEnum):
    """The refusals, in the order in which they are checked."""

    OFF_BOARD = "off_board"
    REPEATED_CELL = "repeated_cell"
    TOO_FEW_CELLS = "too_few_cells"
    UNEQUAL_SIDES = "unequal_sides"
    NOT_RIGHT_ANGLE = "not_right_angle"
    TILTED_ZIGZAG = "tilted_zigzag"
    NO_SHAPE = "no_shape"
    NOT_PROGRESSION = "not_progression"
    WRONG_STEP = "wrong_step"
    NEEDS_FOUR_CELLS = "needs_four_cells"
    NOT_ALL_EQUAL = "not_all_equal"
    SUM_NOT_MULTIPLE_OF_10 = "sum_not_multiple_of_10"
    TOO_MANY_DIFFERENT = "too_many_different"
    NOTHING_NEW = "nothing_new"


@dataclass(frozen=True, slots=True)
class Refusal:
    """Cells that make no legal move, and the first reason why."""

    reason: Reason
    cells: Cells

    def __str__(self) -> str:
        return f"{cell_names(self.cells)}: {self.reason}"


class GameOverError(ValueError):
    """A move was offered to a game that has been stopped."""
