"""Arithmetic: which digits fit a mode, and what they score."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from itertools import pairwise

from bot.engine.refusals import Reason

SUM_CELLS = 4
SUM_POINTS = {1: 1, 2: 3, 3: 6, 4: 10}  # by unused cells
TWIN_SUM_WITH_ONE_USED = 8
ALL_EQUAL_BONUS = 1
STEPS = range(5)  # of a progression

Digits = Sequence[int]


class Mode(StrEnum):
    """The arithmetic rule of a game."""

    SUM10 = "sum10"
    PROGRESSION = "progression"
    TWINS = "twins"


@dataclass(frozen=True, slots=True)
class Rule:
    """What defines a mode. The order of the digits never matters."""

    fault: Callable[[Digits], Reason | None]
    """Why the digits do not fit, or None if they do."""
    points: Callable[[Digits, int], int]
    """The score of fitting digits, given how many of their cells are unused (at least one)."""
    usual_cells: int
    """How many cells an example should have."""


def is_twin_sum(digits: Digits) -> bool:
    """Whether four digits make tens with at most two different ones, or exactly two 5s."""
    return _sum_fault(digits) is None and (len(set(digits)) <= 2 or digits.count(5) == 2)


def _all_equal(digits: Digits) -> bool:
    return len(set(digits)) == 1


def _sum_fault(digits: Digits) -> Reason | None:
    if len(digits) != SUM_CELLS:
        return Reason.NEEDS_FOUR_CELLS
    return Reason.SUM_NOT_MULTIPLE_OF_10 if sum(digits) % 10 else None


def _sum_points(digits: Digits, unused: int) -> int:
    if unused == SUM_CELLS - 1 and is_twin_sum(digits):
        return TWIN_SUM_WITH_ONE_USED
    return SUM_POINTS[unused]


def _progression_fault(digits: Digits) -> Reason | None:
    # Three or more digits from 1 to 9 cannot rise by more than 4, so the step needs no check.
    rises = {b - a for a, b in pairwise(sorted(digits))}
    return None if len(rises) == 1 else Reason.NOT_PROGRESSION


def _fixed_step_fault(step: int, digits: Digits) -> Reason | None:
    if fault := _progression_fault(digits):
        return fault
    return None if max(digits) - min(digits) == step * (len(digits) - 1) else Reason.WRONG_STEP


def _progression_points(digits: Digits, unused: int) -> int:
    return len(digits) + (ALL_EQUAL_BONUS if _all_equal(digits) else 0)


def _twins_fault(digits: Digits) -> Reason | None:
    if _all_equal(digits) or is_twin_sum(digits):
        return None
    if len(digits) != SUM_CELLS:
        return Reason.NOT_ALL_EQUAL
    return _sum_fault(digits) or Reason.TOO_MANY_DIFFERENT


def _twins_points(digits: Digits, unused: int) -> int:
    as_equal = _progression_points(digits, unused) if _all_equal(digits) else 0
    as_sum = _sum_points(digits, unused) if is_twin_sum(digits) else 0
    return max(as_equal, as_sum)


RULES = {
    Mode.SUM10: Rule(_sum_fault, _sum_points, usual_cells=SUM_CELLS),
    Mode.PROGRESSION: Rule(_progression_fault, _progression_points, usual_cells=3),
    Mode.TWINS: Rule(_twins_fault, _twins_points, usual_cells=3),
}
_FIXED_STEP_RULES = {
    step: replace(RULES[Mode.PROGRESSION], fault=partial(_fixed_step_fault, step)) for step in STEPS
}


def rule_of(mode: Mode, step: int | None = None) -> Rule:
    """A mode's rule. A `step` narrows progressions to that one, and leaves their points alone."""
    if step is None:
        return RULES[mode]
    if mode != Mode.PROGRESSION:
        raise ValueError(f"only progression has a step, not {mode}")
    if type(step) is not int or step not in STEPS:
        raise ValueError(f"a step is a whole number from 0 to 4, not {step!r}")
    return _FIXED_STEP_RULES[step]
