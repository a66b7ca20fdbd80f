"""The ideas behind a better move. Each holds on the board as it stood before the played move."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from bot.engine.modes import TWIN_SUM_WITH_ONE_USED
from bot.engine.review.findings import Explanation, Idea
from bot.engine.review.positions import Positions
from bot.engine.review.rivals import Exchange
from bot.engine.search.scored import ScoredGroup, played

_MOST_LINES = 3  # more are a tangle in a picture
_MOVES_FOR_AN_IDEA = 3  # enough for each mistake of a review to have its own


class Alternative(NamedTuple):
    """What to play instead of a mistake: the moves from the better one on, and any reason why."""

    line: Sequence[ScoredGroup]
    explanation: Explanation | None


def without_repeats(options: Iterable[Sequence[Alternative]]) -> tuple[Alternative, ...]:
    """Choose one alternative for each mistake, so that no two have the same idea.

    It prefers the most different better moves, and then the most ideas. Each mistake's
    alternatives come best first, and one of them has no explanation.
    """
    shortlists = []
    for alternatives in options:
        kept: dict[tuple[Idea | None, int], Alternative] = {}
        for each in alternatives:
            idea = each.explanation.idea if each.explanation else None
            if sum(other == idea for other, _ in kept) < _MOVES_FOR_AN_IDEA:
                kept.setdefault((idea, each.line[0].mask), each)
        shortlists.append(list(kept.values()))

    def merit(choice: Sequence[Alternative]) -> tuple[bool, int, int]:
        ideas = [each.explanation.idea for each in choice if each.explanation]
        moves = {each.line[0].mask for each in choice}
        return len(set(ideas)) == len(ideas), len(moves), len(ideas)

    return max(product(*shortlists), key=merit)


def solo_alternatives(
    positions: Positions, at: int, finish: Sequence[ScoredGroup]
) -> list[Alternative]:
    """List the alternatives to move `at`: a better finish, with each of its moves put first."""
    move, unused = positions.moves[at], positions.unused[at]

    def relevance(line: Sequence[ScoredGroup]) -> tuple[bool, int, int]:
        shared = (line[0].mask & move.mask & unused).bit_count()
        return shared > 0, line[0].gain(unused), shared

    lines = [line for line in _reordered(finish, unused) if line[0] != move]
    lines.sort(key=relevance, reverse=True)
    alternatives = []
    for line in lines:
        explanations = (
            _stranded(positions, at, line[0]),
            _order(move, line[0], unused),
            _more_points(move, line[0], unused),
            _fewer_cells(move, line[0], unused),
        )
        alternatives += [Alternative(line, each) for each in explanations if each]
        if spoiled := _spoiled(positions, at, line):
            alternatives.append(spoiled)
    return [*alternatives, *(Alternative(line, None) for line in lines)]


def rival_explanations(
    positions: Positions, at: int, real: Exchange, best: Exchange
) -> list[Explanation]:
    """List what a move lost against rivals, the largest part first.

    `real` is the player's turn as it went, and `best` the one that they could have had.
    """
    move, better, unused = real.own[0], best.own[0], positions.unused[at]
    at_once = positions.worth(better.gain(unused)) - positions.worth(move.gain(unused))
    more = Explanation(Idea.FRESH) if positions.by_cells else _more_points(move, better, unused)
    left, instead = positions.worth(real.left), positions.worth(best.left)
    parts = [(at_once, more)]
    if len(best.own) > 1:
        second, after = (positions.cells(best.own[1]),), positions.unused[at + 1]
        points = best.taken - better.gain(unused)
        most = max(group.gain(after) for group in positions.every_group)
        parts.append((points - most, Explanation(Idea.FOLLOW_UP, (), second, points, most)))
        parts.append((left - instead, Explanation(Idea.GUARDED, (), second, left, instead)))
    elif len(real.own) == 1:
        wanted = better.mask & positions.unused[at + 1]
        reply = tuple(map(positions.cells, real.reply))
        cells = (cell for group in real.reply for cell in positions.cells(group, wanted))
        parts.append((left - instead, Explanation(Idea.OPENED, tuple(dict.fromkeys(cells)), reply)))
    parts.sort(key=lambda part: part[0], reverse=True)
    return [explanation for amount, explanation in parts if explanation and amount > 0]


def _reordered(line: Sequence[ScoredGroup], unused: int) -> Iterator[list[ScoredGroup]]:
    """The line with each of its moves brought to the front, wherever that costs nothing."""
    points = played(line, unused)[1]
    orders = (played([first, *line], unused) for first in line)
    return (order for order, total in orders if total >= points)


def _is_twin_sum(group: ScoredGroup, unused: int) -> bool:
    return not group.is_flat and group.gain(unused) == TWIN_SUM_WITH_ONE_USED


def _more_points(move: ScoredGroup, better: ScoredGroup, unused: int) -> Explanation | None:
    if better.gain(unused) <= move.gain(unused):
        return None
    if better.gain(unused) > better.points[1]:  # it scores as a sum
        if _is_twin_sum(better, unused):
            return Explanation(Idea.TWIN_SUM)
        more = (better.mask & unused).bit_count() > (move.mask & unused).bit_count()
        return Explanation(Idea.FRESH if more else Idea.RICHER)
    if move.is_flat and len(better.line) > len(move.line):
        return Explanation(Idea.LONGER)
    return Explanation(Idea.EQUAL)


def _fewer_cells(move: ScoredGroup, better: ScoredGroup, unused: int) -> Explanation | None:
    """Find that the better move spends fewer unused cells, and gets more for each of them."""
    spent, instead = (better.mask & unused).bit_count(), (move.mask & unused).bit_count()
    if spent >= instead or better.gain(unused) * instead <= move.gain(unused) * spent:
        return None
    if _is_twin_sum(better, unused):
        return Explanation(Idea.TWIN_SUM)
    return Explanation(Idea.REUSE) if better.is_flat else None


def _order(move: ScoredGroup, better: ScoredGroup, unused: int) -> Explanation | None:
    """Find that the same two moves score more with the better one first."""
    both, points = played([better, move], unused)
    instead = played([move, better], unused)[1]
    if len(both) > 1 and points > instead:
        return Explanation(Idea.ORDER, points=points, instead=instead)
    return None


def _stranded(positions: Positions, at: int, better: ScoredGroup) -> Explanation | None:
    """Find a cell of the better move that had few good lines, all of which the played one cut."""
    unused, after, found = positions.unused[at], positions.unused[at + 1], []
    for index in better.line:
        if not after >> index & 1:
            continue
        through = positions.through[index]
        instead = max(group.gain(after) for group in through)
        good = [group for group in through if group.gain(unused) > instead]
        if better in good and len(good) <= _MOST_LINES and instead < TWIN_SUM_WITH_ONE_USED:
            cell, lines = positions.cells(better, 1 << index), tuple(map(positions.cells, good))
            found.append(Explanation(Idea.STRANDED, cell, lines, instead=instead))
    return min(found, key=lambda each: (each.instead, len(each.lines)), default=None)


def _spoiled(positions: Positions, at: int, line: Sequence[ScoredGroup]) -> Alternative | None:
    """Find the move that could follow the better one and that the played move harms most."""
    move, better, after = positions.moves[at], line[0], positions.unused[at + 1]
    unused = positions.unused[at] & ~better.mask

    def harm(group: ScoredGroup) -> int:
        return group.gain(unused) - group.gain(after) if group != move else 0

    points = played(line[1:], unused)[1]
    for second in sorted(filter(lambda group: harm(group) > 0, line[1:]), key=harm, reverse=True):
        rest, total = played([second, *line[1:]], unused)
        if total >= points:
            taken, lines = positions.cells(second, unused & move.mask), (positions.cells(second),)
            why = Explanation(Idea.SPOILED, taken, lines, second.gain(unused), second.gain(after))
            return Alternative([better, *rest], why)
    return None
