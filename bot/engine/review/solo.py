"""What each move of a solo game cost: the best finish before it, less the best finish after it.

A search can only miss points. Missing them after a move would blame that move for nothing, so
most of the work goes on the positions that follow the moves to be named.
"""

from collections.abc import Sequence
from random import Random

from bot.engine.review.positions import Positions
from bot.engine.search.finishing import Remainder
from bot.engine.search.scored import ScoredGroup, played
from bot.engine.solver import Progress

# In the solver's units of work.
_PROOF_WORK = 150_000
_SURVEY_WORK = 5_000_000  # shared by all positions
_CHECKS, _CHECK_WORK = 10, 1_000_000
_CHECKS_OF_ONE = 3
_WORK_DOUBLES_AT = 108  # more cells than 6×6 has
_USUAL_CELLS = 36
_SURVEY_COOLED, _CHECK_COOLED = 0.5, 0.2


class Finishes:
    """The best finish known after 0, 1, 2… moves of a game, and what the whole game then scores."""

    def __init__(self, positions: Positions, effort: float) -> None:
        self._positions = positions
        board, moves = positions.game.board, positions.moves
        self._random = Random(bytes(board.digits))
        self._effort = effort * (1 + max(0, len(board.digits) - _USUAL_CELLS) / _WORK_DOUBLES_AT)
        self._scored = [played(moves[:count])[1] for count in range(len(moves) + 1)]
        self._open = len(self._scored)  # the positions from this one on are proven
        self.lines: list[list[ScoredGroup]] = [[] for _ in self._scored]
        self.totals = [-1] * len(self._scored)
        self._offer(len(moves), positions.groups)
        if positions.par:
            self._offer(0, positions.par)

    def lost(self, at: int) -> int:
        """What a move cost. `at` counts the moves before it."""
        return self.totals[at] - self.totals[at + 1]

    def costliest(self, count: int) -> list[int]:
        """The indexes of the `count` moves that cost most."""
        costly = filter(self.lost, range(len(self.totals) - 1))
        return sorted(costly, key=self.lost, reverse=True)[:count]

    def search(self, named: int, progress: Progress) -> None:
        """Prove the late positions, survey the rest, and check the `named` costliest moves."""
        while self._open and self._prove(self._open - 1):
            self._open -= 1
        all_work = _SURVEY_WORK + _CHECKS * _CHECK_WORK
        sizes = [unused.bit_count() for unused in self._positions.unused[: self._open]]
        for at, size in enumerate(sizes):
            self._improve(at, _SURVEY_WORK * size / sum(sizes), _SURVEY_COOLED)
            progress(_SURVEY_WORK * sum(sizes[: at + 1]) / sum(sizes) / all_work)
        checks = [0] * self._open
        for done in range(1, _CHECKS + 1):
            # The last position says what a stopped game could have come to.
            doubtful = [*(at + 1 for at in self.costliest(named)), len(self.totals) - 1]
            doubtful += [] if self._positions.par else [0]
            doubtful = [at for at in doubtful if at < self._open and checks[at] < _CHECKS_OF_ONE]
            if not doubtful:
                break
            at = min(doubtful, key=checks.__getitem__)
            checks[at] += 1
            self._improve(at, _CHECK_WORK, _CHECK_COOLED)
            progress((_SURVEY_WORK + done * _CHECK_WORK) / all_work)

    def _remainder(self, at: int) -> Remainder:
        return Remainder(self._positions.groups, self._positions.unused[at])

    def _prove(self, at: int) -> bool:
        finish = self._remainder(at).proven(_PROOF_WORK * self._effort)
        if finish is not None:
            self._offer(at, finish)
        return finish is not None

    def _improve(self, at: int, work: float, cooled: float) -> None:
        known, work = self.lines[at], work * self._effort
        self._offer(at, self._remainder(at).improved(known, work, cooled, self._random))

    def _offer(self, at: int, finish: Sequence[ScoredGroup]) -> None:
        """Keep a finish if it is better, and then try it in the positions on either side.

        So the game's own next move counts as a way to finish, and a move costs nothing if the
        best finish survives it.
        """
        positions = self._positions
        waiting = [(at, finish)]
        while waiting:
            at, finish = waiting.pop()
            moves, points = played(finish, positions.unused[at])
            if self._scored[at] + points > self.totals[at]:
                self.lines[at], self.totals[at] = moves, self._scored[at] + points
                if at < len(positions.moves):
                    waiting.append((at + 1, moves))
                if at:
                    waiting.append((at - 1, [positions.moves[at - 1], *moves]))
