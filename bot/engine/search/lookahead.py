"""Looking ahead in a duel: alpha-beta over turns that come in pairs."""

from collections.abc import Sequence
from operator import itemgetter

from bot.engine.search.scored import OutOfWorkError, ScoredGroup
from bot.engine.turns import TURNS_IN_A_ROW

_FIRST_MOVES = 16
_REPLIES = 6  # deeper down only the biggest scores are worth the work
_WORK_PER_POSITION = 20  # besides its groups
_UNBOUNDED = 10**6

_Candidate = tuple[int, int, ScoredGroup]  # points, new cells as bits, and the group


def best_move(
    groups: Sequence[ScoredGroup], unused: int, turns_left: int, work: int
) -> ScoredGroup:
    """The move that leads by most, as far ahead as the work reaches. Ties go to earlier groups."""
    search = _AlphaBeta(work)
    options = _options(groups, unused)[:_FIRST_MOVES]
    try:
        for depth in range(2, unused.bit_count() + 1):
            lead = -_UNBOUNDED
            # The best so far goes first, so a depth that is cut short still counts.
            for option in options.copy():
                found = search.after(option, groups, unused, turns_left, depth, lead, _UNBOUNDED)
                if found > lead:
                    lead = found
                    options.remove(option)
                    options.insert(0, option)
    except OutOfWorkError:
        pass
    return options[0][2]


class _AlphaBeta:
    """Leads in points for the side to play, exact between `floor` and `ceiling`."""

    def __init__(self, work: int) -> None:
        self._work = work

    def after(
        self,
        option: _Candidate,
        groups: Sequence[ScoredGroup],
        unused: int,
        turns_left: int,
        depth: int,
        floor: int,
        ceiling: int,
    ) -> int:
        """The lead that a move and the best play after it bring, over `depth` moves."""
        points, new, _ = option
        unused, depth = unused ^ new, depth - 1
        if not depth or not unused:
            return points
        floor, ceiling = floor - points, ceiling - points
        if turns_left > 1:
            return points + self._lead(groups, unused, turns_left - 1, depth, floor, ceiling)
        return points - self._lead(groups, unused, TURNS_IN_A_ROW, depth, -ceiling, -floor)

    def _lead(
        self,
        groups: Sequence[ScoredGroup],
        unused: int,
        turns_left: int,
        depth: int,
        floor: int,
        ceiling: int,
    ) -> int:
        self._work -= len(groups) + _WORK_PER_POSITION
        if self._work < 0:
            raise OutOfWorkError
        if depth == 1:
            return max([group.points[(group.mask & unused).bit_count()] for group in groups])
        options = _options(groups, unused)
        groups = [group for group in groups if group.mask & unused]
        for option in options[:_REPLIES]:
            lead = self.after(option, groups, unused, turns_left, depth, floor, ceiling)
            floor = max(floor, lead)
            if floor >= ceiling:
                break
        return floor


def _options(groups: Sequence[ScoredGroup], unused: int) -> list[_Candidate]:
    """The legal moves, biggest first. Of those that use the same cells, only the best matters."""
    moves = [
        (group.points[new.bit_count()], new, group)
        for group in groups
        if (new := group.mask & unused)
    ]
    distinct: dict[int, _Candidate] = {}
    for move in sorted(moves, key=itemgetter(0), reverse=True):
        distinct.setdefault(move[1], move)
    return list(distinct.values())
