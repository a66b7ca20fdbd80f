"""What a move that the player tries would have won back, in place of a mistake."""

from random import Random

from bot.engine.board import Cells
from bot.engine.review.findings import Case, GameReview, Mistake, Trial
from bot.engine.review.positions import Positions
from bot.engine.review.rivals import RivalTurn
from bot.engine.search.finishing import Remainder
from bot.engine.search.scored import ScoredGroup, played

# In the solver's units of work. Someone is waiting, so it is a tenth of a review's.
_PROOF_WORK, _WORK, _COOLED = 150_000, 1_500_000, 0.2


def try_instead(case: Case, found: GameReview, mistake: Mistake, cells: Cells) -> Trial:
    """Judge a legal move by the measure that the review used for the played one."""
    if set(cells) == set(mistake.better.cells):
        return Trial(mistake.lost, (cells, *mistake.line[1:]) if case.solo else (cells,))
    if set(cells) == set(mistake.played.cells):
        return Trial(0, (cells,))
    positions, at = Positions(case.game, goal=case.goal), mistake.number - 1
    move, unused = positions.group(cells), positions.unused[at]
    if not case.solo:
        turn = RivalTurn(positions, at, *case.in_a_row(at))
        short = positions.worth(turn.best().lead - turn.after(move).lead)
        gain = max(0, mistake.lost - max(0, short)) if turn.may_replace(move) else 0
        return Trial(gain, (cells,))
    finish = _finish(positions, unused & ~move.mask, list(map(positions.group, mistake.line)))
    total = case.game.rewound(at).points + played([move, *finish], unused)[1]
    return Trial(max(0, total - found.outlook[at + 1]), (cells, *map(positions.cells, finish)))


def _finish(positions: Positions, unused: int, known: list[ScoredGroup]) -> list[ScoredGroup]:
    if not unused:
        return []
    rest = Remainder([*positions.groups, *known], unused)
    start = played(known, unused)[0]
    return rest.proven(_PROOF_WORK) or rest.improved(start, _WORK, _COOLED, Random(unused))
