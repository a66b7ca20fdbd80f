"""Dealing random boards."""

from enum import StrEnum
from functools import cache
from random import Random

from bot.engine.board import DEFAULT_SIZE, DIGITS, SIZES, Board
from bot.engine.groups import digit_table, fit_test, reachable_cells
from bot.engine.modes import SUM_CELLS, Mode
from bot.engine.shapes import BREAK, TOUCHING, packed_lines

_MAX_DRAWS = 200
_MAX_REROLLS_PER_CELL = 200
_FITS_EVERY_MODE = 5  # 5555 is a sum, a progression and twins
_SETBACK_CHANCE = 0.01


class Deal(StrEnum):
    """How a board's digits are drawn."""

    FRIENDLY = "friendly"
    CLASSIC = "classic"


def deal_board(
    mode: Mode = Mode.SUM10,
    size: int = DEFAULT_SIZE,
    deal: Deal = Deal.FRIENDLY,
    random: Random | None = None,
) -> Board:
    """Deal a board. Every loop is bounded, so this ends whatever `random` does."""
    if size not in SIZES:
        raise ValueError(f"a board is 4 to 12 cells wide, not {size}")
    mode, deal, random = Mode(mode), Deal(deal), random or Random()
    for _ in range(_MAX_DRAWS):
        board = Board(size, tuple(random.choices(DIGITS, k=size * size)))
        if 2 * len(reachable_cells(board, mode)) >= size * size:
            if deal is Deal.CLASSIC:
                return board
            break
    return _Rerolls(board, mode).make_friendly(random)


@cache
def _touching_lines(size: int) -> tuple[tuple[bytes, ...], ...]:
    """For each cell, the short lines of touching cells that hold it."""
    through: list[list[bytes]] = [[] for _ in range(size * size)]
    packs = [pack for length, pack in packed_lines(size).items() if length <= TOUCHING]
    for line in sorted(line for line in BREAK.join(packs).split(BREAK) if len(line) <= SUM_CELLS):
        for index in line:
            through[index].append(line)
    return tuple(map(tuple, through))


class _Rerolls:
    """A board being re-rolled, with a count of the touching groups that hold each cell."""

    def __init__(self, board: Board, mode: Mode) -> None:
        self._size = board.size
        self._fits = fit_test(mode)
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
            self._set(index, random.choice(DIGITS))
            # A rare step back gets out of a corner that no single digit mends.
            if self._held.count(0) > len(stranded) and random.random() > _SETBACK_CHANCE:
                self._set(index, before)
        # Only a broken source of randomness leaves any. Each pass plants a group that stays.
        while stranded := self._stranded():
            for index in max(self._through[stranded[0]], key=len):
                self._set(index, _FITS_EVERY_MODE)
        return Board(self._size, tuple(self._digits[: len(self._held)]))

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
