"""From a case to its review."""

from collections.abc import Mapping, Sequence

from bot.engine.game import Move
from bot.engine.review.contest import Exchange, Turn
from bot.engine.review.findings import Case, Lesson, Mistake, Review
from bot.engine.review.lessons import contest_lesson, solo_lesson
from bot.engine.review.positions import Positions
from bot.engine.review.solo import Finishes
from bot.engine.search.scored import Group, played
from bot.engine.solver import Progress

MISTAKES_NAMED = 3


def review(case: Case, progress: Progress | None = None, effort: float = 1.0) -> Review:
    """Review a player's moves, the same on every machine. The options are as for `solve`."""
    if case.player not in case.game.scores:
        raise ValueError(f"player {case.player} made no move, so there is nothing to review")
    positions, progress = Positions(case.game, case.par), progress or (lambda share: None)
    found = _solo(positions, progress, effort) if case.solo else _contest(positions, case, progress)
    progress(1.0)
    return found


def _solo(positions: Positions, progress: Progress, effort: float) -> Review:
    finishes = Finishes(positions, effort)
    finishes.search(MISTAKES_NAMED, progress)
    mistakes = []
    for at in finishes.dearest(MISTAKES_NAMED):
        line = _to_the_point(positions, at, finishes.lines[at])
        lesson = solo_lesson(positions, at, line, finishes.lines[at + 1])
        mistakes.append(_mistake(positions, at, finishes.lost(at), line, lesson))
    costs = {at: finishes.lost(at) for at in range(len(positions.moves))}
    return Review(tuple(mistakes), _best(positions, costs, mistakes), tuple(finishes.totals))


def _to_the_point(positions: Positions, at: int, line: list[Group]) -> list[Group]:
    """Start a finish with the move that bears most on the played one, if that costs nothing."""
    unused, move = positions.unused[at], positions.moves[at]
    points = played(line, unused)[1]
    orders = (played([first, *line], unused) for first in line if first != move)

    def bearing(order: list[Group]) -> tuple[bool, int, int]:
        shared = (order[0].mask & move.mask & unused).bit_count()
        return shared > 0, order[0].gain(unused), shared

    return max((order for order, total in orders if total >= points), key=bearing)


def _contest(positions: Positions, case: Case, progress: Progress) -> Review:
    history = case.game.history
    own = [at for at, (player, _) in enumerate(history) if player == case.player]
    exchanges: dict[int, tuple[Exchange, Exchange]] = {}
    for at in own:
        turn = Turn(positions.groups, positions.unused[at], *case.in_a_row(at))
        then = positions.moves[at + 1 : at + 2] if at + 1 in own else []
        exchanges[at] = turn.after(positions.moves[at], then), turn.best()
        progress(len(exchanges) / len(own))
    costs = {at: max(0, best.lead - real.lead) for at, (real, best) in exchanges.items()}
    mistakes = []
    for at in sorted(filter(costs.get, own), key=costs.__getitem__, reverse=True)[:MISTAKES_NAMED]:
        real, best = exchanges[at]
        line = _greedily(positions.groups, [*best.own, *best.reply], positions.unused[at])
        lesson = contest_lesson(positions, at, real, best)
        mistakes.append(_mistake(positions, at, costs[at], line, lesson))
    return Review(tuple(mistakes), _best(positions, costs, mistakes))


def _greedily(groups: Sequence[Group], start: Sequence[Group], unused: int) -> list[Group]:
    """Carry a line on to the end, with each move taking the most on offer."""
    line: list[Group] = []
    while unused:
        offered = start[len(line) : len(line) + 1] or groups
        line.append(max(offered, key=lambda group: group.gain(unused)))
        unused &= ~line[-1].mask
    return line


def _mistake(
    positions: Positions, at: int, lost: int, line: Sequence[Group], lesson: Lesson
) -> Mistake:
    game, moves = positions.game, tuple(map(positions.cells, line))
    better = game.rewound(at).judge(moves[0])
    assert isinstance(better, Move)
    return Mistake(at + 1, game.history[at][1], better, lost, moves, lesson)


def _best(positions: Positions, costs: Mapping[int, int], named: Sequence[Mistake]) -> int | None:
    """Among equals the latest is best, since moves are harder to find on a fuller board."""
    history = positions.game.history
    if not (others := costs.keys() - {made.number - 1 for made in named}):
        return None
    return 1 + max(others, key=lambda at: (-costs[at], history[at][1].points, at))
