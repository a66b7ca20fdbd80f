"""The arithmetic of a Swiss: scores, tie-breaks and the next round's pairs.

A worker process runs `pair`, so this module imports nothing of the bot.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations
from math import fsum
from random import Random
from typing import NamedTuple

_BYE = -1
_NEIGHBOURS = 24  # more than any player can have met, and few enough for a quick matching
_SCORE_WEIGHT = 10_000  # so that no number of uneven openings outweighs one uneven pair


class Meeting(NamedTuple):
    """Two players in one round, or one with a bye."""

    opener: int
    other: int | None
    is_decided: bool = False
    winner: int | None = None
    """None for a draw."""


class Merit(NamedTuple):
    """A player's score, and the tie-breaks in the order in which they apply."""

    score: float = 0.0
    buchholz: float = 0.0
    sonneborn_berger: float = 0.0


def merits(meetings: Iterable[Meeting]) -> defaultdict[int, Merit]:
    """Work out every player's merit from the meetings that are decided."""
    scores, earned = defaultdict[int, float](float), defaultdict[int, list[tuple[int, float]]](list)
    for opener, other, is_decided, winner in meetings:
        if other is None:
            scores[opener] += 1
            continue
        for player, rival in ((opener, other), (other, opener)) if is_decided else ():
            share = 0.5 if winner is None else float(winner == player)
            scores[player] += share
            earned[player].append((rival, share))
    found = defaultdict[int, Merit](Merit)
    for player, score in scores.items():
        buchholz = fsum(scores[rival] for rival, _ in earned[player])
        found[player] = Merit(
            score, buchholz, fsum(scores[r] * share for r, share in earned[player])
        )
    return found


def pair(players: Collection[int], past: Sequence[Meeting], random: Random) -> list[Meeting] | None:
    """Pair some players for the next round. None means that they cannot all be paired anew.

    The pairs have the least sum of squared differences in score, and then the most even openings.
    """
    history, field = _History(past), sorted(players)
    random.shuffle(field)
    field.sort(key=lambda player: -history.half_points[player])
    for reach in dict.fromkeys((min(_NEIGHBOURS, len(field)), len(field))):
        found = _cheapest_matching(_costs(field, history, reach))
        if len(field) > 1 and len(found) == (len(field) + 1) // 2:
            found.sort(key=lambda two: (_BYE in two, field.index(max(two))))
            return [history.meeting(*two, random) for two in found]
    return None


class _History:
    """What earlier rounds mean for the next."""

    def __init__(self, past: Sequence[Meeting]) -> None:
        scores = {player: int(2 * merit.score) for player, merit in merits(past).items()}
        self.half_points = Counter(scores)
        self.met = {frozenset(each[:2]) for each in past}
        self.byes = Counter(each.opener for each in past if each.other is None)
        self.openings = Counter[int]()
        """How much more often each player has opened than not."""
        self._opened_last: dict[int, bool] = {}
        for opener, other, *_ in past:
            if other is not None:
                self.openings.update({opener: 1, other: -1})
                self._opened_last |= {opener: True, other: False}

    def meeting(self, one: int, two: int, random: Random) -> Meeting:
        """Let the player open who has opened less, or else less lately."""
        if _BYE in (one, two):
            return Meeting(max(one, two), None, True, max(one, two))
        opener, other = sorted(
            random.sample(sorted((one, two)), 2),
            key=lambda player: (self.openings[player], self._opened_last.get(player, False)),
        )
        return Meeting(opener, other)


def _costs(field: Sequence[int], history: _History, reach: int) -> dict[tuple[int, int], int]:
    """Price each pair that may meet and lies within some places in the field, and each bye."""
    costs, points, openings = {}, history.half_points, history.openings
    for (at, one), (to, two) in combinations(enumerate(field), 2):
        if to - at <= reach and frozenset((one, two)) not in history.met:
            clash = max(0, openings[one] * openings[two])  # both are due the same side
            costs[one, two] = _SCORE_WEIGHT * (points[one] - points[two]) ** 2 + clash**2
    if len(field) % 2:
        fewest, below_all = min(history.byes[each] for each in field), points[field[-1]] - 1
        for player in [each for each in field if history.byes[each] == fewest][-reach:]:
            costs[player, _BYE] = _SCORE_WEIGHT * (points[player] - below_all) ** 2
    return costs


def _cheapest_matching(costs: dict[tuple[int, int], int]) -> list[tuple[int, int]]:
    import networkx  # only the worker pays for it

    graph = networkx.Graph()
    graph.add_weighted_edges_from((*two, cost) for two, cost in costs.items())
    return list(networkx.min_weight_matching(graph))
