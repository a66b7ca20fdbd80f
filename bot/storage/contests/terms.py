"""The forms of contest, and the terms that whoever opens one can choose."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache

from pydantic import TypeAdapter
from pydantic_core import to_json

USUAL_BEST = 5


class ContestForm(StrEnum):
    """What sort of contest it is. All but a race have a code."""

    RACE = "race"
    INVITATION = "invitation"
    ORGANISED = "organised"
    """An organiser's boards, which the members of some groups play before a deadline."""
    TOURNAMENT = "tournament"


@dataclass(frozen=True, slots=True)
class ContestTerms:
    """What was chosen beside the mode, the size and the times. Each form uses some of it."""

    boards: int = 1
    own_board: bool = False
    teams: tuple[str, ...] = ()
    """With none, the groups of an organised contest are its teams."""
    best: int = USUAL_BEST
    """How many of a team's players count."""
    public: bool = False
    """Whether anyone with the code may play, and not only the groups' members."""
    weekly: bool = False
    rounds: int = 0
    by_admin: bool = False
    """Whether it was opened by a group's admin, whose powers over it end with that role."""


@lru_cache(256)
def read_terms(stored: str) -> ContestTerms:
    """Read terms from their JSON."""
    return _reader().validate_json(stored)


def write_terms(terms: ContestTerms) -> str:
    """Give the JSON of some terms."""
    return to_json(terms).decode()


@cache
def _reader() -> TypeAdapter[ContestTerms]:
    return TypeAdapter(ContestTerms)
