"""Simulated annealing that gives the same result on every machine.

It draws only on `Random.random`, whose stream Python keeps fixed, and on plain arithmetic, which
rounds alike everywhere. So a temperature is held as the odds of a step that loses one point.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate, repeat
from operator import mul
from typing import Protocol

from bot.engine.search.scored import Group

_HOT_ODDS = 0.17
_COLD_ODDS = 0.002
_STAGES = 50
_WORST_LOSS = 24  # beyond it the odds are nil

Draw = Callable[[], float]


class Walk(Protocol):
    """A game that changes by small random steps."""

    best: list[Group]
    """The order that has scored most so far."""

    def wander(self, odds: Sequence[float]) -> int:
        """Take a few steps and return the work done. `odds[n]` is for a loss of n points."""


def anneal(walk: Walk, work: float, progress: Callable[[float], None]) -> list[Group]:
    """Cool a walk over so much work, and give the best order that it met."""
    done = 0
    for stage in range(1, _STAGES + 1):
        share = stage / _STAGES
        one_point = _HOT_ODDS + (_COLD_ODDS - _HOT_ODDS) * share
        odds = list(accumulate(repeat(one_point, _WORST_LOSS), mul, initial=1.0))
        while done < work * share:
            done += walk.wander(odds)
        progress(share)
    return walk.best
