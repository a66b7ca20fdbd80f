"""Groups in the form that searches need: a bit mask and a table of points."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from bot.engine.board import Board
from bot.engine.game import Game, Move, Player
from bot.engine.groups import digit_table, legal_groups
from bot.engine.modes import RULES, Mode


class ScoredGroup(NamedTuple):
    """A legal group of one board and mode."""

    line: bytes
    """Indexes into the board's digits, in playing order."""
    mask: int
    points: tuple[int, ...]
    """Its score by how many of its cells are unused, from none. More never scores less."""

    def gain(self, unused: int) -> int:
        """What it scores while these cells are unused."""
        return self.points[(self.mask & unused).bit_count()]

    @property
    def is_flat(self) -> bool:
        """Whether it scores the same however many of its cells are unused."""
        return self.points[1] == self.points[-1]


class OutOfWorkError(Exception):
    """A search has used up the work that it was allowed."""


def mask_of(indexes: Iterable[int]) -> int:
    """A set of cells as bits."""
    return sum(1 << index for index in set(indexes))


def unused_mask(game: Game[Player]) -> int:
    """A game's reachable cells that are still unused, as bits."""
    return mask_of(map(game.board.index, game.reachable.difference(game.owners)))


def as_move(game: Game[Player], line: bytes) -> Move:
    """The move that a legal group makes in a game. The group must have an unused cell."""
    move = game.judge(map(game.board.cell, line))
    assert isinstance(move, Move)
    return move


def scored(board: Board, mode: Mode, step: int | None = None) -> list[ScoredGroup]:
    """A board's legal groups, with their masks and points."""
    digit_at = digit_table(board)
    return [
        ScoredGroup(line, mask_of(line), _points(mode, bytes(sorted(line.translate(digit_at)))))
        for line in legal_groups(board, mode, step)
    ]


def by_cell(groups: Iterable[ScoredGroup]) -> dict[int, list[int]]:
    """For each cell that some group holds, the positions of those groups."""
    through: dict[int, list[int]] = {}
    for position, group in enumerate(groups):
        for cell in group.line:
            through.setdefault(cell, []).append(position)
    return through


def played(order: Iterable[ScoredGroup], unused: int = -1) -> tuple[list[ScoredGroup], int]:
    """Play groups in order, by default on an empty board. Give the legal ones and their points."""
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
