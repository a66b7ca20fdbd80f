"""Annealing over the order of moves, for groups whose points depend on their unused cells."""

from collections.abc import Sequence
from operator import itemgetter

from bot.engine.search.annealing import Draw
from bot.engine.search.scored import Group, by_cell
from bot.engine.search.timeline import END, START, Entry, Timeline, by_time

_TRIES_PER_CELL = 2  # between shuffles
_WORK_PER_CELL_NAMED = 3
_WORK_PER_CELL_CHANGED = 6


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
                self._try_removing(entry, odds)
            else:
                self._try_adding(entry, sorted(at_its_cells(owners), key=by_time), odds)
            if timeline.points > self._best_points:
                self._best_points = timeline.points
                self.best = [move.group for move in timeline.moves()]
        self._shuffle()
        return self._work

    def _try_adding(self, entry: Entry, owners: list[Entry], odds: Sequence[float]) -> None:
        """Played just before one of its cells' owners, a group takes from that and later ones."""
        points, later = entry.points, None
        self._work += _WORK_PER_CELL_NAMED * len(owners)
        taken = lost = owned = 0
        least_loss, earliest, latest = len(odds), START, END
        while owners:
            owner = owners.pop()
            if owner is not later:
                later, owned = owner, owner.owned
            lost += owner.points[owned] - owner.points[owned - 1]
            owned -= 1
            taken += 1
            if lost - points[taken] < least_loss and not (owners and owners[-1] is owner):
                least_loss = lost - points[taken]
                earliest, latest = owners[-1].time if owners else START, owner.time
        if least_loss <= 0 or (least_loss < len(odds) and self._draw() < odds[least_loss]):
            self._work += _WORK_PER_CELL_CHANGED * len(entry.line)
            if (time := self._between(earliest, latest)) is not None:
                self._timeline.add(entry, time)

    def _try_removing(self, entry: Entry, odds: Sequence[float]) -> None:
        self._work += _WORK_PER_CELL_CHANGED * len(entry.line)
        before = self._timeline.points
        self._timeline.remove(entry)
        loss = before - self._timeline.points
        if loss > 0 and not (loss < len(odds) and self._draw() < odds[loss]):
            self._timeline.add(entry, entry.time)

    def _shuffle(self) -> None:
        """Slide every move within its slack: the points stay, but other groups now fit in."""
        moves = self._timeline.moves()
        for place, move in enumerate(moves, 1):
            move.time = place / (len(moves) + 1)
        for move in moves if self._draw() < 0.5 else reversed(moves):
            self._work += _WORK_PER_CELL_NAMED * len(move.line)
            if (time := self._between(*self._timeline.slack(move))) is not None:
                move.time = time

    def _between(self, earliest: float, latest: float) -> float | None:
        """A random time strictly inside a gap, unless rounding has closed it."""
        time = earliest + (latest - earliest) * self._draw()
        return time if earliest < time < latest else None
