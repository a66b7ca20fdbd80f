"""Plain descriptions of what to draw. They know no rules and no wording."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Point = tuple[int, int]
"""A cell as (column, row), from (0, 0) at the top left."""

Theme = Literal["dark", "light"]


@dataclass(frozen=True, slots=True)
class BoardView:
    """One moment of a game. Players are seats, numbered from 0."""

    rows: tuple[str, ...]
    title: str = ""
    owners: Mapping[Point, int] = field(default_factory=dict)
    unreachable: frozenset[Point] = frozenset()
    line: tuple[Point, ...] = ()
    """The last move, in order. A closed shape names its first cell again at the end."""
    hint: tuple[Point, ...] = ()
    """One cell to start from, or a whole suggested move in the form of `line`."""
    scores: tuple[tuple[int, int], ...] = ()
    """The legend as (seat, score), best first."""
    theme: Theme = "dark"
    given: frozenset[Point] = frozenset()
    """Those of the `owners`' cells that were used before any move. They are grey."""
    marked: frozenset[Point] = frozenset()
    """Unused cells that a text draws attention to. They have a red frame."""
    other_lines: tuple[tuple[Point, ...], ...] = ()
    """Lines that a text speaks of, each in the form of `line`. They are dashed."""


@dataclass(frozen=True, slots=True)
class ShapesView:
    """Labelled example lines, each on a 5×5 grid. A closed one names its first cell again."""

    shapes: tuple[tuple[str, tuple[Point, ...]], ...]
    theme: Theme = "dark"


@dataclass(frozen=True, slots=True)
class ReplayView:
    """A game as frames of one board, from empty to finished."""

    frames: tuple[BoardView, ...]


@dataclass(frozen=True, slots=True)
class SeasonRow:
    """One player in a season's table."""

    place: int
    name: str
    score: int
    days: tuple[int, ...] = ()
    """What each day was worth, from Monday."""
    counted: frozenset[int] = frozenset()
    """The indexes of the days that make up the score."""
    own: bool = False
    after_gap: bool = False
    """Whether rows are left out just above it."""


@dataclass(frozen=True, slots=True)
class SeasonView:
    """Some rows of a season's table, under two lines of heading and a letter for each day."""

    title: str
    status: str
    weekdays: tuple[str, ...]
    rows: tuple[SeasonRow, ...]
    theme: Theme = "dark"


@dataclass(frozen=True, slots=True)
class PodiumStep:
    """One of a race's first three."""

    place: int
    name: str
    score: str
    remark: str = ""
    """A smaller line under the score."""


@dataclass(frozen=True, slots=True)
class PodiumView:
    """Up to three racers, best first, under two lines of heading."""

    title: str
    status: str
    steps: tuple[PodiumStep, ...]
    theme: Theme = "dark"


@dataclass(frozen=True, slots=True)
class ComparisonView:
    """Rows of boards of one theme, each under its title and with no legend."""

    rows: tuple[tuple[BoardView, ...], ...]


@dataclass(frozen=True, slots=True)
class PlotView:
    """Figures in order of time, evenly spaced between the labels `first` and `last`."""

    title: str
    values: tuple[int, ...]
    trend: tuple[int, ...]
    """A smoother figure for each value."""
    first: str
    last: str
    theme: Theme = "dark"
    in_percent: bool = True


@dataclass(frozen=True, slots=True)
class CardView:
    """A player's score beside a hidden board of some size, with a line that asks for better."""

    title: str
    subtitle: str
    name: str
    score: str
    call: str
    size: int
    theme: Theme = "dark"


View = (
    BoardView
    | ShapesView
    | ReplayView
    | SeasonView
    | PodiumView
    | ComparisonView
    | PlotView
    | CardView
)
