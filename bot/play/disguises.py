"""Telling whether given digits are a disguise for a board that is being played for a ranking."""

from collections.abc import Iterable
from itertools import product
from operator import eq

from bot.engine import Board

_ALIKE_SHARE = 0.8  # two dealt boards agree in about a ninth of their cells


def disguises_any(board: Board, protected: Iterable[Board]) -> bool:
    """Tell whether a board is a protected one, even turned, relabelled, padded, cut or edited."""
    disguises = board.lookalikes()
    return any(_overlap(disguise, other) for other, disguise in product(protected, disguises))


def _overlap(*boards: Board) -> bool:
    small, large = sorted(boards, key=lambda board: board.size)
    wanted, rows, size = "".join(small.rows), large.rows, small.size
    for top, left in product(range(large.size - size + 1), repeat=2):
        window = "".join(row[left : left + size] for row in rows[top : top + size])
        if sum(map(eq, wanted, window)) >= _ALIKE_SHARE * len(wanted):
            return True
    return False
