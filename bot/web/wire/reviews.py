"""A review in the form that the page reads. Moves are counted from 1."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.chat.reviews import wording
from bot.engine import Cells, Goal, Mode, Refusal
from bot.engine.review import Mistake
from bot.locales.markup import plain
from bot.locales.texts import Texts
from bot.play.outcomes import Reviewed
from bot.web.wire.encoding import Json
from bot.web.wire.games import DescribedMoveJson


class MistakeJson(Json):
    """A move that cost much, and a better one."""

    def __init__(self, t: Texts, reviewed: Reviewed, made: Mistake) -> None:
        lesson, why = made.explanation, wording.comparison(t, reviewed, made)
        # What rivals would have done is only a guess, so their game stops at the better move.
        line = made.line if reviewed.review.outlook else made.line[:1]
        self.move: int = made.number
        self.lost: int = made.lost
        self.cost: str = plain(wording.cost(t, reviewed, made))
        self.gain: str = wording.gain(t, reviewed, made.played)
        self.lesson: str = plain(why + " " + wording.idea(t, made)).strip()
        self.marked: list[str] = list(map(str, lesson.cells)) if lesson else []
        """The cells that the lesson speaks of, as `lines` are its lines."""
        self.lines: list[list[str]] = [list(map(str, c)) for c in lesson.lines] if lesson else []
        self.line: list[DescribedMoveJson] = moves_instead(t, reviewed, made, line)


@dataclass
class BestMoveJson(Json):
    """The move that a review praises."""

    move: int
    text: str


@dataclass
class ReviewedGameJson(Json):
    """The game in which a better move is tried."""

    id: int
    mode: Mode
    step: int | None


class ReviewJson(Json):
    """What a review found. `game_id` is the one that was asked about, which may be a race's."""

    def __init__(self, t: Texts, reviewed: Reviewed, game_id: int) -> None:
        game, found = reviewed.game, reviewed.review
        mistakes = sorted(found.mistakes, key=lambda made: made.number)
        self.game: ReviewedGameJson = ReviewedGameJson(game_id, game.mode, game.step)
        self.summary: str = plain(wording.summary(t, reviewed))
        self.goal: Goal = found.goal
        """What its costs are counted in."""
        self.par: int | None = reviewed.par
        self.outlook: list[int] = list(found.outlook)
        """The best total in reach after 0, 1, 2… moves. Empty against rivals."""
        self.best: BestMoveJson | None = (
            BestMoveJson(found.best, plain(wording.best_move(t, reviewed, found.best)))
            if found.best
            else None
        )
        self.mistakes: list[MistakeJson] = [MistakeJson(t, reviewed, made) for made in mistakes]


def moves_instead(
    t: Texts, reviewed: Reviewed, made: Mistake, line: Iterable[Cells]
) -> list[DescribedMoveJson]:
    """Play other moves from the position before a mistake, and describe each."""
    game, at = reviewed.game, made.number - 1
    state = game.state.rewound(at)
    for cells in line:
        played = state.play(reviewed.player.id, cells)
        assert not isinstance(played, Refusal)
        state = played
    return [DescribedMoveJson(t, game, *each) for each in state.history[at:]]
