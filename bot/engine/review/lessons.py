"""The idea behind a better move, worked out from the two moves and what follows each."""

from collections.abc import Iterator, Sequence
from operator import itemgetter

from bot.engine.modes import TWIN_SUM_WITH_ONE_USED
from bot.engine.review.contest import Exchange
from bot.engine.review.findings import Idea, Lesson
from bot.engine.review.positions import Positions
from bot.engine.search.scored import Group


def solo_lesson(
    positions: Positions, at: int, line: Sequence[Group], after: Sequence[Group]
) -> Lesson:
    """Say why a finish beats the played move, whose own best finish is `after`."""
    move, better, unused = positions.moves[at], line[0], positions.unused[at]
    spends_less = (better.mask & unused).bit_count() < (move.mask & unused).bit_count()
    if spends_less and _is_flat(move) and _is_flat(better):
        return Lesson(Idea.REUSE)
    if spends_less and _is_twin_sum(better, unused):
        return Lesson(Idea.TWIN_SUM)
    if better.gain(unused) > move.gain(unused):
        return _more_points(move, better, unused)
    lesson = _stranded(positions, at, line) or _awkward(positions, at, line, after)
    return lesson or _spoiled(positions, at, line)


def contest_lesson(positions: Positions, at: int, played: Exchange, best: Exchange) -> Lesson:
    """Name the largest part of what a move lost: its own points, the next one's or the rival's."""
    move, better, unused = played.own[0], best.own[0], positions.unused[at]
    at_once = better.gain(unused) - move.gain(unused)
    next_move = best.taken - played.taken - at_once
    to_rival = played.left - best.left
    if at_once >= max(next_move, to_rival):
        return _more_points(move, better, unused)
    if to_rival >= next_move:
        return Lesson(Idea.OPENED, (), positions.cells(played.reply[0]), played.left, best.left)
    points, instead = best.taken - better.gain(unused), played.taken - move.gain(unused)
    return Lesson(Idea.FOLLOW_UP, (), positions.cells(best.own[1]), points, instead)


def _is_flat(group: Group) -> bool:
    return group.points[1] == group.points[-1]


def _is_twin_sum(group: Group, unused: int) -> bool:
    return not _is_flat(group) and group.gain(unused) == TWIN_SUM_WITH_ONE_USED


def _steps(line: Sequence[Group], unused: int) -> Iterator[tuple[Group, int]]:
    """Each move of a line, with the cells that are unused before it."""
    for move in line:
        yield move, unused
        unused &= ~move.mask


def _more_points(move: Group, better: Group, unused: int) -> Lesson:
    if better.gain(unused) > better.points[1]:  # it scores as a sum
        if _is_twin_sum(better, unused):
            return Lesson(Idea.TWIN_SUM)
        more = (better.mask & unused).bit_count() > (move.mask & unused).bit_count()
        return Lesson(Idea.FRESH if more else Idea.RICHER)
    if _is_flat(move) and len(better.line) > len(move.line):
        return Lesson(Idea.LONGER)
    return Lesson(Idea.EQUAL)


def _stranded(positions: Positions, at: int, line: Sequence[Group]) -> Lesson | None:
    """Find a cell that the played move left to be taken alone, where the line gives it company."""
    alone = after = positions.unused[at + 1]
    for group in positions.every_group:
        if (group.mask & after).bit_count() > 1 or _is_flat(group):
            alone &= ~group.mask
    for move, unused in _steps(line, positions.unused[at]):
        if move.mask & unused & alone and (move.mask & unused).bit_count() > 1:
            cell = positions.cells(move, unused & alone)[:1]
            return Lesson(Idea.STRANDED, cell, positions.cells(move), move.gain(unused))
    return None


def _awkward(
    positions: Positions, at: int, line: Sequence[Group], after: Sequence[Group]
) -> Lesson | None:
    """Find the poorest sum after the played move, with a cell that the line makes more of."""
    found = []
    for poor, left in _steps(after, positions.unused[at + 1]):
        for move, unused in _steps(line, positions.unused[at]):
            cells = positions.cells(move, poor.mask & left & unused)
            points, instead = move.gain(unused), poor.gain(left)
            if cells and not _is_flat(poor) and instead < min(points, TWIN_SUM_WITH_ONE_USED):
                lesson = Lesson(Idea.AWKWARD, cells[:1], positions.cells(move), points, instead)
                found.append(((move == line[0], points - instead), lesson))
    return max(found, key=itemgetter(0))[1] if found else None


def _spoiled(positions: Positions, at: int, line: Sequence[Group]) -> Lesson:
    """Find the move of the line that the played move harms most, a later one if there is one."""
    taken, harms = positions.moves[at].mask, []
    for move, unused in _steps(line, positions.unused[at]):
        if harm := move.gain(unused) - move.gain(unused & ~taken):
            needed = positions.cells(move, unused & taken)
            lesson = Lesson(Idea.SPOILED, needed, positions.cells(move), move.gain(unused))
            harms.append(((move != line[0], harm), lesson))
    return max(harms, key=itemgetter(0))[1]
