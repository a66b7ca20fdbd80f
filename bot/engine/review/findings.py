"""What a review is asked, and what it finds."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.engine.board import Cells
from bot.engine.game import Game, Move
from bot.engine.turns import TURNS_IN_A_ROW


@dataclass(frozen=True, slots=True)
class Case:
    """One player's part in a game."""

    game: Game[int]
    player: int
    turns_left: tuple[int, ...] = ()
    """In a duel, `Turns.left` at each move."""
    par: tuple[Cells, ...] = field(default=(), compare=False)
    """The solver's game, if it is known. It only saves work."""

    @property
    def solo(self) -> bool:
        """Whether the player had the board to themselves."""
        return not self.turns_left and len(self.game.scores) == 1

    def in_a_row(self, at: int) -> tuple[int, int]:
        """How many moves a move's player had in a row, and how many the rival then has."""
        return (self.turns_left[at], TURNS_IN_A_ROW) if self.turns_left else (1, 1)


class Idea(StrEnum):
    """Why one move was better than another."""

    FRESH = "fresh"
    """It had more unused cells, and so scored more."""
    TWIN_SUM = "twin-sum"
    """It was a twin sum with one used cell."""
    LONGER = "longer"
    """It named more cells."""
    EQUAL = "equal"
    """Its digits were all equal."""
    RICHER = "richer"
    """It scored more in the other of the two ways that `twins` has."""
    REUSE = "reuse"
    """It spent fewer unused cells, in a mode where used ones score again."""
    STRANDED = "stranded"
    """The played move left `cells` with no other unused cell in any of their groups."""
    AWKWARD = "awkward"
    """It lets `other` take `cells` for `points`. After the played move they fetch `instead`."""
    SPOILED = "spoiled"
    """The played move took `cells`, with which the later move `other` would score `points`."""
    OPENED = "opened"
    """The played move left `points` to the rival, starting with `other`, and not `instead`."""
    FOLLOW_UP = "follow-up"
    """It left the player's own second move, `other`, `points` and not `instead`."""


@dataclass(frozen=True, slots=True)
class Lesson:
    """An idea, with the cells and figures that its kind names."""

    idea: Idea
    cells: Cells = ()
    other: Cells = ()
    points: int = 0
    instead: int = 0


@dataclass(frozen=True, slots=True)
class Mistake:
    """A move that cost something."""

    number: int
    """Its place among all the game's moves, from 1."""
    played: Move
    better: Move
    lost: int
    line: tuple[Cells, ...]
    """The moves from there to the end, starting with the better one."""
    lesson: Lesson


@dataclass(frozen=True, slots=True)
class Review:
    """What there is to learn from one player's moves."""

    mistakes: tuple[Mistake, ...]
    """The few that cost most, the dearest first."""
    best: int | None
    """The number of the move that cost least, and of those scored most. None if all are named."""
    outlook: tuple[int, ...] = ()
    """In a solo game, the best total that was known to be in reach after 0, 1, 2… moves."""


@dataclass(frozen=True, slots=True)
class Trial:
    """What comes of another move in place of a mistake."""

    gain: int
    """What it wins back."""
    line: tuple[Cells, ...]
    """The move, and in a solo game that gains, the finish that shows it."""
