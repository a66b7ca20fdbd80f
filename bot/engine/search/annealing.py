"""Simulated annealing that gives the same result on every machine.

It draws only on `Random.random`, whose stream Python keeps fixed, and on plain arithmetic, which
rounds alike everywhere. So a temperature is held as the odds of a step that loses one point.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate, repeat
from operator import mul
from typing import Protocol

from bot.engine.search.scored import ScoredGroup

_STAGES = 50

Draw = Callable[[], float]


class Walk(Protocol):
    """A game that changes by small random steps."""

    best: list[ScoredGroup]
    """The order that has scored most so far."""

    def resume(self, moves: Sequence[ScoredGroup]) -> None:
        """Start from a whole game, made of the walk's own groups. It comes before any step."""

    def cool(self, share: float) -> None:
        """Set the temperature, from hottest at 0 to coldest at 1. It comes before any step."""

    def wander(self) -> int:
        """Take a few steps and return the work done."""


def anneal(
    walk: Walk, work: float, progress: Callable[[float], None], cooled: float = 0.0
) -> list[ScoredGroup]:
    """Cool a walk over so much work, and give the best order that it met.

    It starts with the share `cooled` of the cooling done, which keeps more of a good first game.
    """
    done = 0
    for stage in range(1, _STAGES + 1):
        share = stage / _STAGES
        walk.cool(between(cooled, 1, share))
        while done < work * share:
            done += walk.wander()
        progress(share)
    return walk.best


def between(hot: float, cold: float, share: float) -> float:
    """A setting's value when so much of the cooling is done."""
    return hot + (cold - hot) * share


def odds_by_loss(odds_of_one: float, worst_loss: int) -> list[float]:
    """The odds of taking a step, by its loss from 0 up. Beyond the worst they are nil."""
    return list(accumulate(repeat(odds_of_one, worst_loss), mul, initial=1.0))
