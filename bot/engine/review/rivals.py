"""What a move cost against rivals: what the player's turn took, less what it left to the next.

The end of such a game is not the player's to plan, so it looks no further.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine.review.positions import Positions
from bot.engine.search.scored import ScoredGroup, played

_FIRST_MOVES = 24
_SECOND_MOVES = 12


@dataclass(frozen=True, slots=True)
class Exchange:
    """The rest of a player's turn, and the rival's turn after it."""

    own: list[ScoredGroup]
    taken: int
    reply: list[ScoredGroup]
    left: int

    @property
    def lead(self) -> int:
        """What the player gains on the rival."""
        return self.taken - self.left


class RivalTurn:
    """A position in which a player has `own` moves in a row, and a rival then has `rivals`."""

    def __init__(self, positions: Positions, at: int, own: int, rivals: int) -> None:
        self._unused, self._own, self._rivals = positions.unused[at], own, rivals
        self._options = _options(positions.groups, self._unused)
        self._played = positions.moves[at]
        self._by_cells = positions.by_cells

    def may_replace(self, move: ScoredGroup) -> bool:
        """Whether a move can count as better than the played one.

        A game for cells has no turns, so a cell in hand is never given up to deny a rival one.
        """
        new, instead = move.mask & self._unused, self._played.mask & self._unused
        return not self._by_cells or new.bit_count() >= instead.bit_count()

    def best(self) -> Exchange:
        """The exchange that gains most."""
        moves = filter(self.may_replace, self._options[:_FIRST_MOVES])
        return max(map(self.after, [*moves] or [self._played]), key=_merit)

    def after(self, move: ScoredGroup, then: Sequence[ScoredGroup] = ()) -> Exchange:
        """The best exchange that starts with a move. `then` has second moves that must be tried."""
        seconds = _options(self._options, self._unused & ~move.mask) if self._own > 1 else []
        turns = [[move, second] for second in (*seconds[:_SECOND_MOVES], *then)] if seconds else []
        return max(map(self.answered, turns or [[move]]), key=_merit)

    def answered(self, own: list[ScoredGroup]) -> Exchange:
        """The exchange in which the player makes just these moves."""
        unused = self._unused
        for move in own:
            unused &= ~move.mask
        reply = self._richest(unused, self._rivals)
        return Exchange(own, played(own, self._unused)[1], reply, played(reply, unused)[1])

    def _richest(self, unused: int, count: int) -> list[ScoredGroup]:
        """The `count` moves in a row that score most. Gains only fall, which bounds the search."""
        best: list[ScoredGroup] = []
        most, ceiling = 0, self._options[0].gain(self._unused)
        if count > 1:
            ceiling = played(self._richest(unused, 1), unused)[1]
        for move in self._options:
            if min(move.gain(self._unused), ceiling) + (count - 1) * ceiling <= most:
                break
            gain = move.gain(unused)
            if gain and gain + (count - 1) * ceiling > most:
                rest = self._richest(unused & ~move.mask, count - 1) if count > 1 else []
                if (points := played([move, *rest], unused)[1]) > most:
                    best, most = [move, *rest], points
        return best


def _merit(exchange: Exchange) -> tuple[int, int]:
    return exchange.lead, exchange.taken


def _options(groups: Sequence[ScoredGroup], unused: int) -> list[ScoredGroup]:
    """The legal moves, biggest first. Those that play alike from here on count once."""
    distinct = {
        (new, group.points[: new.bit_count() + 1]): group
        for group in groups
        if (new := group.mask & unused)
    }
    return sorted(distinct.values(), key=lambda group: group.gain(unused), reverse=True)
