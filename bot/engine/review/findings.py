"""What a review is asked, and what it finds."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.engine.board import Cells
from bot.engine.game import Game, Goal, Move
from bot.engine.turns import TURNS_IN_A_ROW


@dataclass(frozen=True, slots=True)
class Case:
    """One player's part in a game."""

    game: Game[int]
    player: int
    turns_left: tuple[int, ...] = ()
    """In a duel, how many turns in a row the mover had left at each move."""
    par: tuple[Cells, ...] = field(default=(), compare=False)
    """The solver's game, if it is known. It only saves work."""

    @property
    def solo(self) -> bool:
        """Whether the player had the board to themselves."""
        return not self.turns_left and len(self.game.scores) == 1

    @property
    def goal(self) -> Goal:
        """What a review counts. A lone player gets every cell anyway, so for them it is points."""
        return Goal.POINTS if self.solo else self.game.goal

    def in_a_row(self, at: int) -> tuple[int, int]:
        """How many moves a move's player had in a row, and how many the rival then has."""
        return (self.turns_left[at], TURNS_IN_A_ROW) if self.turns_left else (1, 1)


class Idea(StrEnum):
    """Why one move was better than another."""

    FRESH = "fresh"
    """It had more unused cells."""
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
    ORDER = "order"
    """The two moves score `points` with the better one first, and `instead` the other way round."""
    STRANDED = "stranded"
    """It takes a cell that had only `lines` for more than `instead`. The played move cut them."""
    SPOILED = "spoiled"
    """A line scores `points` after it, and `instead` after the played move, which took `cells`."""
    OPENED = "opened"
    """It takes `cells` out of the `lines` that the played move left to the rival."""
    FOLLOW_UP = "follow-up"
    """It leaves a line of `points` for the player's second move. The played one left `instead`."""
    GUARDED = "guarded"
    """With a line as its second move it leaves the rival `instead`. The real turn left `points`."""


@dataclass(frozen=True, slots=True)
class Explanation:
    """Why a move was better: an idea, with the cells, lines and figures that the idea names."""

    idea: Idea
    cells: Cells = ()
    lines: tuple[Cells, ...] = ()
    points: int = 0
    instead: int = 0

    @property
    def follows_better(self) -> bool:
        """Whether its lines come after the better move. Other lines bear on the played one."""
        return self.idea not in (Idea.STRANDED, Idea.OPENED)


@dataclass(frozen=True, slots=True)
class Mistake:
    """A move that cost something."""

    number: int
    """Its place among all the game's moves, from 1."""
    played: Move
    better: Move
    lost: int
    """In the unit of the review's goal."""
    line: tuple[Cells, ...]
    """The moves from there to the end, starting with the better one."""
    explanation: Explanation | None
    """None if every idea that fits is already used for another mistake."""
    left: tuple[int, int] | None = None
    """What the played and the better move left to a rival who was to move next."""


@dataclass(frozen=True, slots=True)
class GameReview:
    """What there is to learn from one player's moves."""

    mistakes: tuple[Mistake, ...]
    """The few that cost most and repeat no other, the costliest first."""
    best: int | None
    """The number of the move that cost least, and of those scored most. None if all cost much."""
    outlook: tuple[int, ...] = ()
    """In a solo game, the best total that was known to be in reach after 0, 1, 2… moves."""
    goal: Goal = Goal.POINTS
    """What its costs are counted in."""


@dataclass(frozen=True, slots=True)
class Trial:
    """The result of trying another move in place of a mistake."""

    gain: int
    """What it wins back."""
    line: tuple[Cells, ...]
    """The move, and in a solo game that gains, the finish that shows it."""
