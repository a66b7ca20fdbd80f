"""Dealing random boards."""

from enum import StrEnum
from functools import cache
from random import Random
from typing import NamedTuple

from bot.engine.board import DEFAULT_SIZE, DIGITS, SIZES, Board, Cell
from bot.engine.groups import digit_table, fit_test, reachable_cells
from bot.engine.modes import SUM_CELLS, Mode, rule_of
from bot.engine.shapes import BREAK, TOUCHING, packed_lines

_MAX_DRAWS = 200
_MAX_REROLLS_PER_CELL = 200
_MIDDLE = 5  # 5555 is a sum, a progression and twins, and any step fits on both sides of a 5
_SETBACK_CHANCE = 0.01


class Deal(StrEnum):
    """How a board's digits are drawn."""

    FRIENDLY = "friendly"
    CLASSIC = "classic"


class DealtBoard(NamedTuple):
    """A board with its reachable cells."""

    board: Board
    reachable: frozenset[Cell]


def deal_boards(
    count: int, mode: Mode, size: int, deal: Deal, random: Random, step: int | None
) -> list[DealtBoard]:
    """Deal several boards, and find their reachable cells."""
    boards = (deal_board(mode, size, deal, random, step) for _ in range(count))
    return [DealtBoard(board, reachable_cells(board, mode, step)) for board in boards]


def deal_board(
    mode: Mode = Mode.SUM10,
    size: int = DEFAULT_SIZE,
    deal: Deal = Deal.FRIENDLY,
    random: Random | None = None,
    step: int | None = None,
) -> Board:
    """Deal a board. Every loop is bounded, so this ends whatever `random` does."""
    if size not in SIZES:
        raise ValueError(f"a board is 4 to 12 cells wide, not {size}")
    mode, deal, random = Mode(mode), Deal(deal), random or Random()
    one_in = 2 if step is None else 5  # cells that can be used; step 4 has only 1, 5 and 9
    for _ in range(_MAX_DRAWS):
        board = Board(size, tuple(random.choices(DIGITS, k=size * size)))
        if one_in * len(reachable_cells(board, mode, step)) >= size * size:
            if deal is Deal.CLASSIC:
                return board
            break
    return _Rerolls(board, mode, step).make_friendly(random)


@cache
def _touching_lines(size: int) -> tuple[tuple[bytes, ...], ...]:
    """For each cell, the short lines of touching cells that hold it."""
    through: list[list[bytes]] = [[] for _ in range(size * size)]
    packs = [pack for length, pack in packed_lines(size).items() if length <= TOUCHING]
    for line in sorted(line for line in BREAK.join(packs).split(BREAK) if len(line) <= SUM_CELLS):
        for index in line:
            through[index].append(line)
    return tuple(map(tuple, through))


def _usable_digits(step: int) -> list[int]:
    """The digits that occur in a progression of three with this step. No other is worth rolling."""
    return sorted(
        {low + step * at for low in DIGITS if low + 2 * step in DIGITS for at in range(3)}
    )


class _Rerolls:
    """A board being re-rolled, with a count of the touching groups that hold each cell."""

    def __init__(self, board: Board, mode: Mode, step: int | None) -> None:
        self._size, self._step = board.size, step or 0
        self._fits = fit_test(rule_of(mode, step))
        self._usable = _usable_digits(self._step)
        self._through = _touching_lines(board.size)
        self._digits = bytearray(digit_table(board))
        self._held = [len(self._groups(index)) for index in range(len(board.digits))]

    def make_friendly(self, random: Random) -> Board:
        """Re-roll near a stranded cell, and keep each roll that strands no more of them."""
        for _ in range(_MAX_REROLLS_PER_CELL * len(self._held)):
            if not (stranded := self._stranded()):
                break
            index = random.choice(random.choice(self._through[random.choice(stranded)]))
            before = self._digits[index]
            self._set(index, random.choice(self._usable))
            # A rare step back gets out of a corner that no single digit mends.
            if self._held.count(0) > len(stranded) and random.random() > _SETBACK_CHANCE:
                self._set(index, before)
        self._plant_groups()
        return Board(self._size, tuple(self._digits[: len(self._held)]))

    def _plant_groups(self) -> None:
        """Mend what a broken source of randomness leaves stranded.

        Every group is copied from one striped board, so none spoils an earlier one.
        """
        columns = (index % self._size for index in range(len(self._held)))
        stripes = tuple(_MIDDLE + self._step * (column % 3 - 1) for column in columns)
        digit_at = digit_table(Board(self._size, stripes))
        while stranded := self._stranded():
            lines = self._through[stranded[0]]
            for index in max((it for it in lines if self._fits(it.translate(digit_at))), key=len):
                self._set(index, stripes[index])

    def _stranded(self) -> list[int]:
        return [index for index, count in enumerate(self._held) if not count]

    def _groups(self, index: int) -> list[bytes]:
        return [line for line in self._through[index] if self._fits(line.translate(self._digits))]

    def _set(self, index: int, digit: int) -> None:
        for held in b"".join(self._groups(index)):
            self._held[held] -= 1
        self._digits[index] = digit
        for held in b"".join(self._groups(index)):
            self._held[held] += 1
