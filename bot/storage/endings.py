"""How a game ended. It is stored once with the game, and never worked out again."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple, Self


class Cause(StrEnum):
    """What ended a game."""

    COMPLETE = "complete"
    STOPPED = "stopped"
    EXPIRED = "expired"
    RESIGNED = "resigned"
    TIMED_OUT = "timed_out"
    PASSED = "passed"
    MISSED = "missed"


class RatingChange(NamedTuple):
    """A player's rating as players see it, or their puzzle level, on each side of one game."""

    before: int | None
    """None in a game from before format 0002, which kept only the latest rating."""
    after: int


@dataclass(frozen=True, slots=True)
class Ending:
    """A finished game's result. Players are named by their internal ids."""

    cause: Cause
    places: Mapping[int, int]
    """Each player's place from 1, best first. Level players share one."""
    rating_changes: Mapping[int, RatingChange] = field(default_factory=dict)

    @property
    def leaders(self) -> list[int]:
        """The players in first place."""
        return [player for player, place in self.places.items() if place == 1]

    def to_json(self) -> dict[str, Any]:
        """Give the stored form. It uses lists, because JSON's keys cannot be numbers."""
        return {
            "cause": self.cause.value,
            "places": [[player, place] for player, place in self.places.items()],
            "ratings": [[player, *change] for player, change in self.rating_changes.items()],
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        """Read the stored form."""
        changes = {
            player: RatingChange(before, after) for player, before, after in stored["ratings"]
        }
        return cls(Cause(stored["cause"]), dict(stored["places"]), changes)
