"""How a race changes its racers' ratings.

None of openskill's models suits a large field. Plackett-Luce pays less for beating more people,
the full pairings pay thousands, and the partial ones see only a racer's neighbours. So openskill
says what one even win is worth, and this counts how many of those a result amounts to.
"""

from collections.abc import Sequence
from itertools import combinations
from math import exp, log, sqrt
from typing import NamedTuple

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()
_CROWD_WEIGHT = 0.3


class Skill(NamedTuple):
    """An estimate on openskill's scale, and how unsure it is. The default is a newcomer's."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma


def rate(before: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """Give each racer's skill after a race. Both lists have the best place first.

    Racers share a place if they scored nothing, or the same in an order that is not known. That
    says nothing of who is the better, so they are rated only against the others.
    """
    won, lost = [0.0] * len(before), [0.0] * len(before)
    spreads = [skill.sigma**2 + _MODEL.beta**2 for skill in before]
    for ahead, behind in combinations(range(len(before)), 2):
        if places[ahead] < places[behind]:
            lead = (before[ahead].mu - before[behind].mu) / sqrt(spreads[ahead] + spreads[behind])
            surprise = 2 / (1 + exp(lead))  # 1 between equals, and near 0 for a sure win
            won[ahead] += surprise
            lost[behind] += surprise
    return list(map(_after, before, won, lost))


def _after(skill: Skill, won: float, lost: float) -> Skill:
    (even_win,), _ = _MODEL.rate([[_MODEL.rating(*skill)], [_MODEL.rating(*skill)]])
    mu = skill.mu + (even_win.mu - skill.mu) * (_damped(won) - _damped(lost))
    # A surer estimate shows as a higher rating, which must not reward one who beat nobody.
    return Skill(mu, min(even_win.sigma, skill.sigma) if won else skill.sigma)


def _damped(even_wins: float) -> float:
    """Scale down wins beyond the first, since a racer meets all rivals with the same one game."""
    return even_wins if even_wins <= 1 else 1 + _CROWD_WEIGHT * log(even_wins)
