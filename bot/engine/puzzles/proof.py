"""Whether some cells can all be used in so many moves. The search is complete, so no is a proof."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from bot.engine.board import Board
from bot.engine.game import Game, Move, Player
from bot.engine.groups import legal_groups
from bot.engine.hints import from_unused_cell
from bot.engine.modes import Mode
from bot.engine.search.scored import as_move, mask_of, unused_mask
from bot.engine.shapes import line_step_length

_STRETCHES = {1: 0, 2: 1, 4: 2, 5: 3}  # by `step_length`
MOST_STRETCH = 4


class PuzzleGroup(NamedTuple):
    """A legal group, with its cells as bits."""

    line: bytes
    mask: int
    stretch: int
    """How far apart its cells are: 0 side by side, 1 corner to corner, 2 with a cell between,
    3 a knight's step, and 4 any farther."""


def puzzle_groups(board: Board, mode: Mode) -> list[PuzzleGroup]:
    """List a board's legal groups, those with the shortest steps first."""
    steps = {line: line_step_length(line, board.size) for line in legal_groups(board, mode)}
    return [
        PuzzleGroup(line, mask_of(line), _STRETCHES.get(steps[line], MOST_STRETCH))
        for line in sorted(steps, key=steps.__getitem__)
    ]


class Covers:
    """Searches for groups that together hold some unused cells.

    The order of moves does not matter, and some move has to use any one cell. So trying each
    group through one cell misses nothing.
    """

    def __init__(self, groups: Iterable[PuzzleGroup], unused: int) -> None:
        by_gain: dict[int, PuzzleGroup] = {}
        for group in groups:
            if gain := group.mask & unused:
                by_gain.setdefault(gain, group._replace(mask=gain))
        self.moves = list(by_gain.values())
        """The easiest group for each set of the unused cells that one move can take."""
        cells = [1 << index for index in range(unused.bit_length()) if unused >> index & 1]
        through = [(cell, [move for move in self.moves if move.mask & cell]) for cell in cells]
        self._through = sorted(through, key=lambda each: len(each[1]))
        self._most = max((gain.bit_count() for gain in by_gain), default=0)
        self._hopeless: set[tuple[int, int, int]] = set()

    def is_possible(self, unused: int, moves: int) -> bool:
        """Tell whether some cells can be used in at most so many moves."""
        return self.find(unused, moves, moves * MOST_STRETCH) is not None

    def find(self, unused: int, moves: int, stretch: int) -> list[PuzzleGroup] | None:
        """Find at most so many groups, of at most this stretch in all, or None."""
        if not unused:
            return []
        asked = unused, moves, min(stretch, moves * MOST_STRETCH)
        if unused.bit_count() > moves * self._most or asked in self._hopeless:
            return None
        for move in next(through for cell, through in self._through if cell & unused):
            if move.stretch <= stretch:
                rest = self.find(unused & ~move.mask, moves - 1, stretch - move.stretch)
                if rest is not None:
                    return [move, *rest]
        self._hopeless.add(asked)
        return None


def way_to_finish(game: Game[Player], moves: int) -> tuple[Move, ...] | None:
    """Find a way to use a game's last cells in at most so many moves. None means there is none.

    It is a shortest way of the least stretch, and it begins with its plainest move.
    """
    unused = unused_mask(game)
    covers = Covers(puzzle_groups(game.board, game.mode), unused)
    for count in range(moves + 1):
        if covers.is_possible(unused, count):
            tries = (covers.find(unused, count, each) for each in range(count * MOST_STRETCH + 1))
            found = next(each for each in tries if each is not None)
            return tuple(_played(game, sorted(found, key=lambda group: group.stretch)))
    return None


def _played(game: Game[Any], groups: Iterable[PuzzleGroup]) -> Iterator[Move]:
    for group in groups:
        move = as_move(game, group.line)  # in a shortest way, each has a cell of its own
        yield from_unused_cell(game, move)
        game = game.after(None, move)
