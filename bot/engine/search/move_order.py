"""Annealing over the order of moves, for groups whose points depend on their unused cells."""

from collections.abc import Iterable, Sequence
from operator import itemgetter

from bot.engine.search.annealing import Draw
from bot.engine.search.scored import Group, by_cell
from bot.engine.search.timeline import END, START, Entry, Timeline, by_time

_TRIES_PER_CELL = 2  # between shuffles
_WORK_PER_CELL_NAMED = 3
_WORK_PER_CELL_CHANGED = 6
_NO_GAP = 1000  # a loss that is never accepted


class MoveOrder:
    """A game in which random groups are tried at their best times, and moves are taken out."""

    def __init__(self, groups: Sequence[Group], draw: Draw) -> None:
        self.best: list[Group] = []
        self._best_points = 0
        self._draw = draw
        self._work = 0
        self._timeline = Timeline(max(max(group.line) for group in groups) + 1)
        entries = [(Entry(group), itemgetter(*group.line)) for group in groups]
        # Drawing by cell gives the cells with few groups their share of the attention.
        self._choices = [[entries[index] for index in indexes] for indexes in by_cell(groups)]

    def wander(self, odds: Sequence[float]) -> int:
        """Try a few groups through each cell, then shuffle the moves that are free to swap."""
        draw, timeline, owners = self._draw, self._timeline, self._timeline.owners
        self._work = 0
        for choices in self._choices * _TRIES_PER_CELL:
            entry, at_its_cells = choices[int(draw() * len(choices))]
            if entry.owned:
                self._try_moving(entry, odds)
            else:
                loss, earliest, latest = self._best_gap(entry, at_its_cells(owners))
                if loss <= 0 or (loss < len(odds) and draw() < odds[loss]):
                    self._add(entry, earliest, latest)
            if timeline.points > self._best_points:
                self._best_points = timeline.points
                self.best = [move.group for move in timeline.moves()]
        timeline.shuffle(draw)
        return self._work + _WORK_PER_CELL_CHANGED * len(self._choices)

    def _best_gap(
        self, entry: Entry, at_its_cells: Iterable[Entry], not_taking: int = 0
    ) -> tuple[int, float, float]:
        """The least that adding a group can lose, and the times between which it does.

        Played just before one of its cells' owners, it takes from that one and the later ones.
        """
        owners = sorted(at_its_cells, key=by_time)
        self._work += _WORK_PER_CELL_NAMED * len(owners)
        points, later = entry.points, None
        taken = lost = owned = 0
        least_loss, earliest, latest = _NO_GAP, START, END
        while owners:
            owner = owners.pop()
            if owner is not later:
                later, owned = owner, owner.owned
            lost += owner.points[owned] - owner.points[owned - 1]
            owned -= 1
            taken += 1
            loss = lost - points[taken]
            if loss > least_loss or taken == not_taking or (owners and owners[-1] is owner):
                continue
            if loss < least_loss or self._draw() < 0.5:
                least_loss = loss
                earliest, latest = owners[-1].time if owners else START, owner.time
        return least_loss, earliest, latest

    def _try_moving(self, entry: Entry, odds: Sequence[float]) -> None:
        """Give a move other cells, or drop it. This is how a chain of moves turns round."""
        timeline = self._timeline
        self._work += 2 * _WORK_PER_CELL_CHANGED * len(entry.line)
        before, owned = timeline.points, entry.owned
        timeline.remove(entry)
        owners = [timeline.owners[cell] for cell in entry.line]
        loss_to_add, earliest, latest = self._best_gap(entry, owners, not_taking=owned)
        loss = before - timeline.points + min(loss_to_add, 0)
        if loss > 0 and not (loss < len(odds) and self._draw() < odds[loss]):
            timeline.add(entry, entry.time)
        elif loss_to_add < 0:
            self._add(entry, earliest, latest)

    def _add(self, entry: Entry, earliest: float, latest: float) -> None:
        self._work += _WORK_PER_CELL_CHANGED * len(entry.line)
        time = earliest + (latest - earliest) * self._draw()
        if earliest < time < latest:  # rounding can close a narrow gap
            self._timeline.add(entry, time)
