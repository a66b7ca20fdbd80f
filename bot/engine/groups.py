"""The legal groups of a board: lines whose digits fit the mode."""

from collections.abc import Callable
from functools import cache, lru_cache

from bot.engine.board import Board, Cell
from bot.engine.modes import RULES, Mode
from bot.engine.shapes import lines

_REMEMBERED_FITS = 16_384  # above the 7,290 orders of three or four digits


@cache
def fit_test(mode: Mode) -> Callable[[bytes], bool]:
    """A fast test of whether digits fit a mode."""
    fault = RULES[mode].fault
    return lru_cache(_REMEMBERED_FITS)(lambda digits: fault(digits) is None)


def legal_groups(board: Board, mode: Mode) -> list[bytes]:
    """Every legal group, as indexes into `board.digits` in playing order."""
    fits = fit_test(mode)
    digit_at = bytes(board.digits).ljust(256)
    return [line for line in lines(board.size) if fits(line.translate(digit_at))]


def reachable_cells(board: Board, mode: Mode) -> frozenset[Cell]:
    """The cells that some legal group holds."""
    return frozenset(map(board.cell, set(b"".join(legal_groups(board, mode)))))
