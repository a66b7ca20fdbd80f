"""Exhaustive search, which proves par on small or sparse boards."""

from collections.abc import Sequence

from bot.engine.search.scored import OutOfWorkError, ScoredGroup, mask_of

_MOST_GROUPS = 64  # with more it has next to no chance of ending
_WORK_PER_POSITION = 10  # besides its groups; it also caps the positions held in memory


def best_order(groups: Sequence[ScoredGroup], work: float) -> list[ScoredGroup] | None:
    """An order that no other beats, or None if so much work does not settle it."""
    if len(groups) > _MOST_GROUPS:
        return None
    search, order = _BestScores(work), []
    unused = mask_of(b"".join(group.line for group in groups))
    try:
        while unused:
            live = [group for group in groups if group.mask & unused]
            order.append(max(live, key=lambda group: search.opening(group, unused, live)))
            unused &= ~order[-1].mask
    except OutOfWorkError:
        return None
    return order


class _BestScores:
    """The most that each set of unused cells can still score, however the rest were used."""

    def __init__(self, work: float) -> None:
        self._work = work
        self._known = {0: 0}

    def opening(self, group: ScoredGroup, unused: int, groups: Sequence[ScoredGroup]) -> int:
        """The most that these cells score when this group is played first."""
        new = group.mask & unused
        return group.points[new.bit_count()] + self._most(unused ^ new, groups)

    def _most(self, unused: int, groups: Sequence[ScoredGroup]) -> int:
        if (known := self._known.get(unused)) is not None:
            return known
        self._work -= len(groups) + _WORK_PER_POSITION
        if self._work < 0:
            raise OutOfWorkError
        live = [group for group in groups if group.mask & unused]
        island = _island(unused, live)
        if island == unused:
            most = max([self.opening(group, unused, live) for group in live])
        else:
            most = self._most(island, live) + self._most(unused ^ island, live)
        self._known[unused] = most
        return most


def _island(unused: int, groups: Sequence[ScoredGroup]) -> int:
    """Unused cells that share no group with the others, and so can be solved apart."""
    island, before = groups[0].mask & unused, 0
    while island not in (before, unused):
        before = island
        for group in groups:
            if group.mask & island:
                island |= group.mask & unused
    return island
