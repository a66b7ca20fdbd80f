"""The kinds of game, and the typed record that each keeps with its games."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cache, lru_cache

from pydantic import TypeAdapter
from pydantic_core import to_json

from bot.engine import Level

TURN_SECONDS = 90
"""A duel's usual time for each turn."""
LONGEST_QUICK_TURN = 300
"""A duel with longer turns is slow: its players need not stay, and may play other games."""


class Kind(StrEnum):
    """What sort of game it is. All but a shared game and a duel have an owner."""

    SHARED = "shared"
    DUEL = "duel"
    TUTORIAL = "tutorial"
    DAILY = "daily"
    PRACTICE = "practice"  # a past day's daily board
    RACE = "race"  # one racer's copy of a race's board
    CONTEST = "contest"  # one entrant's copy in a contest that is entered by a code
    PUZZLE = "puzzle"
    RUSH = "rush"  # the puzzle that a rush has got to


@dataclass(frozen=True, slots=True)
class KindData:
    """What only one kind of game needs. A racer's copy needs nothing."""


@dataclass(frozen=True, slots=True)
class SharedData(KindData):
    handed_over: bool = False
    """Whether the game's first starter has gone. The role is then another player's, or open."""


@dataclass(frozen=True, slots=True)
class DuelData(KindData):
    bot_level: Level | None = None
    """None if both sides are people."""
    turn_seconds: int = TURN_SECONDS
    by_link: bool = False
    """Whether each side plays from their own chat."""
    round: int = 0
    """Its round in a tournament, from 1."""
    code: str | None = None
    """The code of the link that began it, which leads its two sides back to it."""


@dataclass(frozen=True, slots=True)
class CopyData(KindData):
    boards: int = 0
    """How many boards its organised contest has. 0 in an invitation."""
    number: int = 0
    """Which of them it is on, from 0."""
    earlier: int = 0
    """Its player's points from the boards before it."""
    timed: bool = False


@dataclass(frozen=True, slots=True)
class TutorialData(KindData):
    lesson: int
    """Counted from 0."""


@dataclass(frozen=True, slots=True)
class DayData(KindData):
    day: date
    """The UTC day whose daily board the game is played on."""
    hints_priced: bool = False
    """Whether hints cost points. An attempt keeps the terms that it began with."""


@dataclass(frozen=True, slots=True)
class PuzzleData(KindData):
    moves: int
    """The fewest moves that finish the puzzle, which is also the most that it allows."""
    level: int
    rush_id: int | None = None


_RECORDS: dict[Kind, type[KindData]] = {
    Kind.SHARED: SharedData,
    Kind.DUEL: DuelData,
    Kind.TUTORIAL: TutorialData,
    Kind.DAILY: DayData,
    Kind.PRACTICE: DayData,
    Kind.RACE: KindData,
    Kind.CONTEST: CopyData,
    Kind.PUZZLE: PuzzleData,
    Kind.RUSH: PuzzleData,
}


@lru_cache(256)  # each move reads its game again
def read_data(kind: Kind, stored: str) -> KindData:
    """Read a kind's record from its JSON."""
    return _reader(kind).validate_json(stored)


def write_data(data: KindData) -> str:
    """Give a record's JSON."""
    return to_json(data).decode()


@cache
def _reader(kind: Kind) -> TypeAdapter[KindData]:
    return TypeAdapter(_RECORDS[kind])
