"""Annealing over the order of moves, for groups whose points depend on their unused cells.

Such points rise steeply, so a cell can seldom pass between moves without a deep loss on the way.
The walk therefore goes by *worth*: points, plus a part of what a move lacks of a fair rate for its
cells. That part shrinks as the walk cools, and the best game is always judged by points.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import sqrt
from operator import itemgetter

from bot.engine.search.annealing import Draw, between, odds_by_loss
from bot.engine.search.scored import ScoredGroup, by_cell
from bot.engine.search.timeline import END, START, TimedMove, Timeline, by_time

_HOT_ODDS, _COLD_ODDS = 0.09, 0.004
_HOT_EASING, _COLD_EASING = 0.65, 0.25
_FAIR_RATE = 2.0  # points a cell
_RICH_FAIR_RATE = 8 / 3  # where one cell alone can score more than that, as in `twins`
_POINT = 16  # in units of worth
_WORST_LOSS = 8 * _POINT
_NO_GAP = 1000 * _POINT  # a loss that is never accepted

_TRIES_PER_CELL = 4  # between shuffles
_MOVING_ODDS = 0.3  # moving a played group costs most and seldom succeeds
_RESTS_PER_POINT = 3  # a group that would lose much now is likely to lose much next time

_WORK_PER_TRY = 3
_WORK_PER_CELL_NAMED = 3
_WORK_PER_CELL_CHANGED = 6
_GROUPS_TO_DOUBLE_WORK = 20_000  # crowded boards have longer lines and outgrow the CPU cache


class MoveOrder:
    """A game in which random groups are tried at their best times, and moves are taken out."""

    def __init__(self, groups: Sequence[ScoredGroup], draw: Draw) -> None:
        self.best: list[ScoredGroup] = []
        self._best_points = 0
        self._draw = draw
        self._odds: list[float] = []
        self._work = 0
        self._timeline = Timeline(max(max(group.line) for group in groups) + 1)
        self._crowding = 1 + len(groups) / _GROUPS_TO_DOUBLE_WORK
        rich = any(group.points[1] > _FAIR_RATE for group in groups)
        self._rate = _RICH_FAIR_RATE if rich else _FAIR_RATE
        # Groups that score alike share one table, so cooling costs the same on any board.
        self._worths: dict[tuple[int, ...], list[int]] = {group.points: [] for group in groups}
        self._timed = {group: TimedMove(group, self._worths[group.points]) for group in groups}
        timed = [(self._timed[group], _getter(group.line)) for group in groups]
        # Drawing by cell gives the cells with few groups their share of the attention.
        self._choices = [[timed[at] for at in each] for each in by_cell(groups).values()]

    def resume(self, moves: Sequence[ScoredGroup]) -> None:
        """Play a game's moves, evenly spaced in time."""
        self.cool(0)  # a move cannot be added until it has a worth
        for place, group in enumerate(moves, 1):
            self._timeline.add(self._timed[group], place / (len(moves) + 1))

    def cool(self, share: float) -> None:
        """Make losses less likely, and bring worth closer to points."""
        # Unlike a power, a square root rounds alike everywhere. Four of them split a point in 16.
        one_unit = sqrt(sqrt(sqrt(sqrt(between(_HOT_ODDS, _COLD_ODDS, share)))))
        self._odds = odds_by_loss(one_unit, _WORST_LOSS)
        easing = between(_HOT_EASING, _COLD_EASING, share)
        for points, worth in self._worths.items():
            totals = [
                round(_POINT * (score + easing * max(0, self._rate * cells - score)))
                for cells, score in enumerate(points)
            ]
            worth[:] = [0, *(more - less for less, more in pairwise(totals))]

    def wander(self) -> int:
        """Try a few groups through each cell, then shuffle the moves that are free to swap."""
        draw, timeline, owners = self._draw, self._timeline, self._timeline.owners
        odds = self._odds
        self._work = len(self._choices) * (_TRIES_PER_CELL * _WORK_PER_TRY + _WORK_PER_CELL_CHANGED)
        for choices in self._choices * _TRIES_PER_CELL:
            move, at_its_cells = choices[int(draw() * len(choices))]
            if move.rest:
                move.rest -= 1
                continue
            if not move.owned:
                loss, earliest, latest = self._best_gap(move, at_its_cells(owners))
                if loss <= 0 or (loss <= _WORST_LOSS and draw() < odds[loss]):
                    self._add(move, earliest, latest)
                elif loss > _POINT:
                    move.rest = (loss - _POINT) * _RESTS_PER_POINT // _POINT
            elif draw() < _MOVING_ODDS:
                self._try_moving(move)
            if timeline.points > self._best_points:
                self._best_points = timeline.points
                self.best = [each.group for each in timeline.moves()]
        timeline.shuffle(draw)
        return int(self._work * self._crowding)

    def _best_gap(
        self, move: TimedMove, at_its_cells: Iterable[TimedMove], not_taking: int = 0
    ) -> tuple[int, float, float]:
        """The least that adding a group can lose, and the times between which it does.

        Played just before one of its cells' owners, it takes from that one and the later ones.
        """
        owners = sorted(at_its_cells, key=by_time)
        self._work += _WORK_PER_CELL_NAMED * len(owners)
        worth, later = move.worth, None
        taken = loss = owned = 0
        least_loss, earliest, latest = _NO_GAP, START, END
        while owners:
            owner = owners.pop()
            if owner is not later:
                later, owned = owner, owner.owned
            taken += 1
            loss += owner.worth[owned] - worth[taken]
            owned -= 1
            if loss > least_loss or taken == not_taking or (owners and owners[-1] is owner):
                continue
            if loss < least_loss or self._draw() < 0.5:
                least_loss = loss
                earliest, latest = owners[-1].time if owners else START, owner.time
        return least_loss, earliest, latest

    def _try_moving(self, move: TimedMove) -> None:
        """Give a move other cells, or drop it. This is how a chain of moves turns round."""
        timeline = self._timeline
        self._work += 2 * _WORK_PER_CELL_CHANGED * len(move.line)
        before, owned = timeline.worth, move.owned
        timeline.remove(move)
        owners = [timeline.owners[cell] for cell in move.line]
        loss_to_add, earliest, latest = self._best_gap(move, owners, not_taking=owned)
        loss = before - timeline.worth + min(loss_to_add, 0)
        if loss > 0 and not (loss <= _WORST_LOSS and self._draw() < self._odds[loss]):
            timeline.add(move, move.time)
        elif loss_to_add < 0:
            self._add(move, earliest, latest)

    def _add(self, move: TimedMove, earliest: float, latest: float) -> None:
        self._work += _WORK_PER_CELL_CHANGED * len(move.line)
        time = earliest + (latest - earliest) * self._draw()
        if earliest < time < latest:  # rounding can close a narrow gap
            self._timeline.add(move, time)


def _getter(line: bytes) -> Callable[[list[TimedMove]], Sequence[TimedMove]]:
    """Make a function that picks a line's cells from a list, also if only one cell is left."""
    return itemgetter(*line) if len(line) > 1 else itemgetter(slice(line[0], line[0] + 1))
