"""The legal groups of a board: lines whose digits fit the mode."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain, compress, product

from bot.engine.board import DIGITS, Board, Cell
from bot.engine.modes import Mode, Rule, rule_of
from bot.engine.shapes import BREAK, MIN_CELLS, packed_lines

_LONGEST_LISTED = 4  # most lines are this short, and longer ones have too many orders of digits


@cache
def fit_test(rule: Rule) -> Callable[[bytes], bool]:
    """A fast test of whether digits fit a rule. Its memory is fixed, whatever it is asked."""
    fault, lengths = rule.fault, range(MIN_CELLS, _LONGEST_LISTED + 1)
    orders = (order for length in lengths for order in product(DIGITS, repeat=length))
    listed = frozenset(bytes(order) for order in orders if not fault(order))
    return lambda digits: digits in listed if len(digits) <= _LONGEST_LISTED else not fault(digits)


def digit_table(board: Board) -> bytes:
    """A table with which `bytes.translate` turns a line's cell indexes into their digits."""
    return bytes(board.digits).ljust(256, BREAK)


def groups_by_step(board: Board, rule: Rule) -> Iterator[list[bytes]]:
    """The legal groups by how far apart their cells are, nearest first, found when asked for."""
    fits, digit_at = fit_test(rule), digit_table(board)
    for pack in packed_lines(board.size).values():
        fitting = map(fits, pack.translate(digit_at).split(BREAK))
        yield sorted(compress(pack.split(BREAK), fitting))


def legal_groups(board: Board, mode: Mode, step: int | None = None) -> list[bytes]:
    """Every legal group, as indexes into `board.digits` in playing order."""
    return sorted(chain.from_iterable(groups_by_step(board, rule_of(mode, step))))


def reachable_cells(board: Board, mode: Mode, step: int | None = None) -> frozenset[Cell]:
    """The cells that some legal group holds."""
    return frozenset(map(board.cell, set(b"".join(legal_groups(board, mode, step)))))
