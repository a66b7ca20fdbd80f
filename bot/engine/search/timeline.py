"""A game whose moves can be added and taken out at any point, at a cost of their cells alone."""

from collections.abc import Sequence
from operator import attrgetter

from bot.engine.search.annealing import Draw
from bot.engine.search.scored import ScoredGroup

START, END = 0.0, 1.0
_LONGEST_WAIT = 1_000_000

by_time = attrgetter("time")


class TimedMove:
    """A group, with when it is played and how many cells it is the first to use: 0 if unplayed.

    `worth[n]` is what the search counts for its nth cell, which may differ from points.
    `rest` is how many of the next tries of this group the search will skip.
    """

    __slots__ = ("group", "line", "owned", "points", "rest", "time", "worth")

    def __init__(self, group: ScoredGroup, worth: Sequence[int]) -> None:
        self.group, self.line, self.points = group, group.line, group.points
        self.worth = worth
        self.time = END
        self.owned = self.rest = 0


class Timeline:
    """Moves at times between `START` and `END`. A cell belongs to the earliest that names it."""

    def __init__(self, cells: int) -> None:
        # Unused cells belong to a last move that scores nothing, which saves a special case.
        nothing = (0,) * (cells + 1)
        self._nobody = TimedMove(ScoredGroup(b"", 0, nothing), nothing)
        self._nobody.owned = cells
        self._naming = [[self._nobody] for _ in range(cells)]
        self.owners = [self._nobody] * cells
        self.points = 0
        self.worth = 0  # only its changes count, since the tables of worth can change

    def moves(self) -> list[TimedMove]:
        """The moves in order."""
        playing = dict.fromkeys(self.owners)
        playing.pop(self._nobody, None)
        return sorted(playing, key=by_time)

    def add(self, move: TimedMove, time: float) -> None:
        """Play a group at a time when it has an unused cell. Moves left with none drop out."""
        move.time = time
        for cell in move.line:
            self._naming[cell].append(move)
            owner = self.owners[cell]
            if owner.time > time:
                self._give(cell, move)
                if not owner.owned:
                    self.remove(owner)

    def remove(self, move: TimedMove) -> None:
        """Take a move out, and hand each of its cells to the next move that names it."""
        for cell in move.line:
            naming = self._naming[cell]
            naming.remove(move)
            if self.owners[cell] is move:
                self._give(cell, min(naming, key=by_time))

    def shuffle(self, draw: Draw) -> None:
        """Reorder the moves at random, with no cell changing hands."""
        moves = self.moves()
        for move in moves:
            move.time = START
            ready = max([self.owners[cell].time for cell in move.line])
            # A rare long wait carries a move and all that builds on it past everything else.
            chance = draw()
            move.time = ready + 1 / (chance * chance + 1 / _LONGEST_WAIT)
        for place, move in enumerate(sorted(moves, key=by_time), 1):
            move.time = place / (len(moves) + 1)

    def _give(self, cell: int, taker: TimedMove) -> None:
        giver, self.owners[cell] = self.owners[cell], taker
        had, gets = giver.owned, taker.owned + 1
        giver.owned, taker.owned = had - 1, gets
        self.worth += taker.worth[gets] - giver.worth[had]
        self.points += taker.points[gets] - taker.points[gets - 1]
        self.points -= giver.points[had] - giver.points[had - 1]
