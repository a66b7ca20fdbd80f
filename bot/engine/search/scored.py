"""Groups in the form that searches need: a bit mask and a table of points."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from bot.engine.board import Board
from bot.engine.groups import digit_table
from bot.engine.modes import RULES, Mode


class Group(NamedTuple):
    """A legal group of one board and mode."""

    line: bytes
    """Indexes into the board's digits, in playing order."""
    mask: int
    points: tuple[int, ...]
    """Its score by how many of its cells are unused, from none. More never scores less."""

    def gain(self, unused: int) -> int:
        """What it scores while these cells are unused."""
        return self.points[(self.mask & unused).bit_count()]


def mask_of(indexes: Iterable[int]) -> int:
    """A set of cells as bits."""
    return sum(1 << index for index in set(indexes))


def scored(board: Board, mode: Mode, legal: Iterable[bytes]) -> list[Group]:
    """Legal groups with their masks and points."""
    digit_at = digit_table(board)
    return [
        Group(line, mask_of(line), _points(mode, bytes(sorted(line.translate(digit_at)))))
        for line in legal
    ]


def by_cell(groups: Iterable[Group]) -> list[list[int]]:
    """For each cell that some group holds, the positions of those groups."""
    through: dict[int, list[int]] = {}
    for position, group in enumerate(groups):
        for cell in group.line:
            through.setdefault(cell, []).append(position)
    return list(through.values())


def played(order: Iterable[Group], unused: int = -1) -> tuple[list[Group], int]:
    """The groups that are legal when tried in order, by default on an empty board, and the sum."""
    moves, points = [], 0
    for group in order:
        if new := group.mask & unused:
            moves.append(group)
            points += group.points[new.bit_count()]
            unused ^= new
    return moves, points


@cache
def _points(mode: Mode, digits: bytes) -> tuple[int, ...]:
    return (0, *(RULES[mode].points(digits, unused + 1) for unused in range(len(digits))))
