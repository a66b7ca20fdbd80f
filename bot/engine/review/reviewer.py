"""Reviewing one player's moves, in a solo game or against rivals."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import takewhile

from bot.engine.review.explanations import (
    Alternative,
    rival_explanations,
    solo_alternatives,
    without_repeats,
)
from bot.engine.review.findings import Case, GameReview, Mistake
from bot.engine.review.positions import Positions
from bot.engine.review.rivals import Exchange, RivalTurn
from bot.engine.review.solo import Finishes
from bot.engine.search.scored import ScoredGroup, as_move
from bot.engine.solver import Progress

MISTAKES_NAMED = 3


def review(case: Case, progress: Progress | None = None, effort: float = 1.0) -> GameReview:
    """Review a player's moves, the same on every machine.

    `effort` scales the work. `progress` is told the share done, ending with 1.
    """
    if case.player not in case.game.scores:
        raise ValueError(f"player {case.player} made no move, so there is nothing to review")
    positions = Positions(case.game, case.par, case.goal)
    progress = progress or (lambda share: None)
    found = _solo(positions, progress, effort) if case.solo else _rivals(positions, case, progress)
    progress(1.0)
    return found


def _solo(positions: Positions, progress: Progress, effort: float) -> GameReview:
    finishes = Finishes(positions, effort)
    finishes.search(MISTAKES_NAMED, progress)
    costliest = finishes.costliest(MISTAKES_NAMED)  # only these have been searched closely
    options = (solo_alternatives(positions, at, finishes.lines[at]) for at in costliest)
    by_better: dict[int, Mistake] = {}
    for at, chosen in zip(costliest, without_repeats(options), strict=True):
        by_better.setdefault(
            chosen.line[0].mask, _mistake(positions, at, finishes.lost(at), chosen)
        )
    mistakes = list(by_better.values())
    costs = {at: finishes.lost(at) for at in range(len(positions.moves))}
    return GameReview(tuple(mistakes), _best(positions, costs, mistakes), tuple(finishes.totals))


def _rivals(positions: Positions, case: Case, progress: Progress) -> GameReview:
    history = case.game.history
    own = [at for at, (player, _) in enumerate(history) if player == case.player]
    exchanges: dict[int, tuple[Exchange, Exchange]] = {}
    costs = {}
    for at in own:
        in_a_row, rivals = case.in_a_row(at)
        turn = RivalTurn(positions, at, in_a_row, rivals)
        numbers = takewhile(own.__contains__, range(at, at + in_a_row))
        made = [positions.moves[each] for each in numbers]
        best = turn.best()
        # A poor second move is not the first one's fault.
        costs[at] = max(0, positions.worth(best.lead - turn.after(made[0], made[1:]).lead))
        exchanges[at] = turn.answered(made), best
        progress(len(exchanges) / len(own))
    mistakes: list[Mistake] = []
    named: dict[int, list[Alternative]] = {}
    for at in sorted(filter(costs.get, own), key=costs.__getitem__, reverse=True):
        tried = {**named, at: _rival_alternatives(positions, at, *exchanges[at])}
        chosen = dict(zip(tried, without_repeats(tried.values()), strict=True))
        found = [
            replace(
                _mistake(positions, each, costs[each], alternative),
                left=_left(positions, *exchanges[each]) if case.in_a_row(each)[0] == 1 else None,
            )
            for each, alternative in chosen.items()
        ]
        if not mistakes or _are_distinct(found):
            named, mistakes = tried, found
        if len(mistakes) == MISTAKES_NAMED:
            break
    return GameReview(tuple(mistakes), _best(positions, costs, mistakes), goal=case.goal)


def _left(positions: Positions, real: Exchange, best: Exchange) -> tuple[int, int]:
    return positions.worth(real.left), positions.worth(best.left)


def _are_distinct(mistakes: Sequence[Mistake]) -> bool:
    """Whether each mistake has its own idea, better move, and figures for what it left a rival."""
    betters = [frozenset(made.better.cells) for made in mistakes]
    lefts = [made.left for made in mistakes if made.left and made.left[0] != made.left[1]]
    is_new = len(set(betters)) == len(betters) and len(set(lefts)) == len(lefts)
    return is_new and all(made.explanation for made in mistakes)


def _rival_alternatives(
    positions: Positions, at: int, real: Exchange, best: Exchange
) -> list[Alternative]:
    line = _greedily(positions.groups, [*best.own, *best.reply], positions.unused[at])
    explanations = rival_explanations(positions, at, real, best)
    return [Alternative(line, each) for each in (*explanations, None)]


def _greedily(
    groups: Sequence[ScoredGroup], start: Sequence[ScoredGroup], unused: int
) -> list[ScoredGroup]:
    """Carry a line on to the end, with each move taking the most on offer."""
    line: list[ScoredGroup] = []
    while unused:
        offered = start[len(line) : len(line) + 1] or groups
        line.append(max(offered, key=lambda group: group.gain(unused)))
        unused &= ~line[-1].mask
    return line


def _mistake(positions: Positions, at: int, lost: int, alternative: Alternative) -> Mistake:
    game, moves = positions.game, tuple(map(positions.cells, alternative.line))
    better = as_move(game.rewound(at), alternative.line[0].line)
    return Mistake(at + 1, game.history[at][1], better, lost, moves, alternative.explanation)


def _best(positions: Positions, costs: Mapping[int, int], named: Sequence[Mistake]) -> int | None:
    """Give the number of the best move. Of equals it is the latest, which was hardest to find."""
    moves, unused = positions.moves, positions.unused
    least = min((made.lost for made in named), default=0)
    others = costs.keys() - {made.number - 1 for made in named}
    # A move that was passed over as a repeat may be costlier than a named one.
    if not (others := {at for at in others if costs[at] <= least}):
        return None
    return 1 + max(others, key=lambda at: (-costs[at], moves[at].gain(unused[at]), at))
