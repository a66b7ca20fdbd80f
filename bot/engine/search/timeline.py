"""A game whose moves can be added and taken out at any point, at a cost of their cells alone."""

from collections.abc import Sequence
from operator import attrgetter

from bot.engine.search.annealing import Draw
from bot.engine.search.scored import Group

START, END = 0.0, 1.0
_LONGEST_WAIT = 1_000_000

by_time = attrgetter("time")


class Entry:
    """A group, with when it is played and how many cells it uses first: none if it is not.

    `worth[n]` is what its nth cell adds in the eyes of the search, which may differ from points.
    `rest` is how many of its turns the search will skip.
    """

    __slots__ = ("group", "line", "owned", "points", "rest", "time", "worth")

    def __init__(self, group: Group, worth: Sequence[int]) -> None:
        self.group, self.line, self.points = group, group.line, group.points
        self.worth = worth
        self.time = END
        self.owned = self.rest = 0


class Timeline:
    """Moves at times between `START` and `END`. A cell belongs to the earliest that names it."""

    def __init__(self, cells: int) -> None:
        # Unused cells belong to a last move that scores nothing, which saves a special case.
        nothing = (0,) * (cells + 1)
        self._nobody = Entry(Group(b"", 0, nothing), nothing)
        self._nobody.owned = cells
        self._naming = [[self._nobody] for _ in range(cells)]
        self.owners = [self._nobody] * cells
        self.points = 0
        self.worth = 0  # only its changes count, since the tables of worth can change

    def moves(self) -> list[Entry]:
        """The moves in order."""
        playing = dict.fromkeys(self.owners)
        playing.pop(self._nobody, None)
        return sorted(playing, key=by_time)

    def add(self, entry: Entry, time: float) -> None:
        """Play a group at a time when it has an unused cell. Moves left with none drop out."""
        entry.time = time
        for cell in entry.line:
            self._naming[cell].append(entry)
            owner = self.owners[cell]
            if owner.time > time:
                self._give(cell, entry)
                if not owner.owned:
                    self.remove(owner)

    def remove(self, entry: Entry) -> None:
        """Take a move out, and hand each of its cells to the next move that names it."""
        for cell in entry.line:
            naming = self._naming[cell]
            naming.remove(entry)
            if self.owners[cell] is entry:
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

    def _give(self, cell: int, taker: Entry) -> None:
        giver, self.owners[cell] = self.owners[cell], taker
        had, gets = giver.owned, taker.owned + 1
        giver.owned, taker.owned = had - 1, gets
        self.worth += taker.worth[gets] - giver.worth[had]
        self.points += taker.points[gets] - taker.points[gets - 1]
        self.points -= giver.points[had] - giver.points[had - 1]
