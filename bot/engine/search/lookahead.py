"""Looking ahead in a duel: alpha-beta over turns that come in pairs."""

from collections.abc import Sequence
from operator import itemgetter

from bot.engine.search.scored import Group
from bot.engine.turns import TURNS_IN_A_ROW

_FIRST_MOVES = 16
_REPLIES = 6  # deeper down only the biggest scores are worth the work
_WORK_PER_POSITION = 20  # besides its groups
_UNBOUNDED = 10**6

_Option = tuple[int, int, Group]  # points, new cells as bits, and the group


class _OutOfWorkError(Exception):
    pass


def best_move(groups: Sequence[Group], unused: int, turns_left: int, work: int) -> Group:
    """The move that leads by most, as far ahead as the work reaches. Ties go to earlier groups."""
    search = _Search(work)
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
    except _OutOfWorkError:
        pass
    return options[0][2]


class _Search:
    """Leads in points for the side to play, exact between `floor` and `ceiling`."""

    def __init__(self, work: int) -> None:
        self._work = work

    def after(
        self,
        option: _Option,
        groups: Sequence[Group],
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
        groups: Sequence[Group],
        unused: int,
        turns_left: int,
        depth: int,
        floor: int,
        ceiling: int,
    ) -> int:
        self._work -= len(groups) + _WORK_PER_POSITION
        if self._work < 0:
            raise _OutOfWorkError
        if depth == 1:
            return max([group.points[(group.mask & unused).bit_count()] for group in groups])
        options = _options(groups, unused)
        groups = [group for group in groups if group.mask & unused]
        for option in options[:_REPLIES]:
            floor = max(
                floor, self.after(option, groups, unused, turns_left, depth, floor, ceiling)
            )
            if floor >= ceiling:
                break
        return floor


def _options(groups: Sequence[Group], unused: int) -> list[_Option]:
    """The legal moves, biggest first. Of those that use the same cells, only the best matters."""
    moves = [
        (group.points[new.bit_count()], new, group)
        for group in groups
        if (new := group.mask & unused)
    ]
    distinct: dict[int, _Option] = {}
    for move in sorted(moves, key=itemgetter(0), reverse=True):
        distinct.setdefault(move[1], move)
    return list(distinct.values())
