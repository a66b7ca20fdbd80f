"""A review of the player's own moves, and their tries at better ones."""

from collections.abc import Iterable
from typing import Literal

from bot.chat.reviews import wording
from bot.chat.showing.explain import describe_refusal, listed
from bot.engine import Cells, Refusal
from bot.engine.review import Mistake
from bot.locales.markup import plain
from bot.locales.texts import Texts
from bot.play.hint_prices import uncharged
from bot.play.outcomes import Reviewed
from bot.play.reviews import asking as reviews
from bot.play.snapshot import snapshot
from bot.web.requests.base import Asking, InGame, Reply, RowId, declined
from bot.web.requests.moves import WithCells
from bot.web.requests.replays import replay_json, told_move
from bot.web.wire.encoding import Json
from bot.web.wire.games import seats_json


class Review(InGame):
    """The moves that cost most, with the game to step through."""

    only_looks = True

    type: Literal["review"]

    async def answer(self, asking: Asking) -> Reply:
        """Give it, or say how far it has got."""
        play, t = asking.play, asking.t
        reviewed = await reviews.poll(play, await self.named_game(play))
        if not isinstance(reviewed, Reviewed):
            return _under_way(t, reviewed)
        game, found = reviewed.game, reviewed.review
        seats = seats_json(t, await snapshot(play.tx, play.chat, game))
        mistakes = sorted(found.mistakes, key=lambda made: made.number)
        best = found.best
        review = {
            "game": {"id": self.game, "mode": game.mode, "step": game.step},
            "summary": plain(wording.summary(t, reviewed)),
            "goal": found.goal,
            "par": reviewed.par,
            "outlook": found.outlook,
            "best": best and {"move": best, "text": plain(wording.best_move(t, reviewed, best))},
            "mistakes": [_mistake_json(t, reviewed, made) for made in mistakes],
        }
        more = {"replay": replay_json(t, game, uncharged(game.state), seats), "review": review}
        return Reply(t.plain("button-review"), more=more)


class TryMove(WithCells):
    """Cells to play in place of a move that the review names."""

    only_looks = True

    type: Literal["try"]
    move: RowId

    async def answer(self, asking: Asking) -> Reply:
        """Say whether they are better, and if so give the game that follows."""
        play, t = asking.play, asking.t
        reviewed = await reviews.poll(play, await self.named_game(play))
        if not isinstance(reviewed, Reviewed):
            return _under_way(t, reviewed)
        made = next((each for each in reviewed.review.mistakes if each.number == self.move), None)
        if not made:
            return declined(t, "site-not-understood")
        before = reviewed.game.state.rewound(made.number - 1)
        move = before.judge(self.line_in(before))
        if isinstance(move, Refusal):
            why = describe_refusal(t, reviewed.game, move).full
            return Reply(plain(why), "refused", {"code": move.reason})
        trial = await reviews.try_move(play, reviewed, made, move)
        figures = {"cells": listed(move.cells), "gain": wording.gain(t, reviewed, move)}
        if not trial.gain:
            return Reply(t.plain("tried-no-better", **figures), "refused", {"code": "no_better"})
        won = wording.amount(t, reviewed, trial.gain)
        text = t.plain("tried-best", won=won, **figures)
        if trial.gain < made.lost:
            text = t.plain("tried-better", won=won, lost=made.lost, **figures)
        elif set(move.cells) == set(made.better.cells):
            text = f"{text} {plain(wording.idea(t, made))}".strip()
        return Reply(text, more={"line": _line_json(t, reviewed, made, trial.line)})


def _under_way(t: Texts, share: float) -> Reply:
    return Reply(t.plain("review-progress", percent=int(100 * share)), "wait", {"share": share})


def _mistake_json(t: Texts, reviewed: Reviewed, made: Mistake) -> Json:
    # What rivals would have done is only a guess, so their game stops at the better move.
    line = made.line if reviewed.review.outlook else made.line[:1]
    lesson = made.explanation
    return {
        "move": made.number,
        "lost": made.lost,
        "cost": plain(wording.cost(t, reviewed, made)),
        "gain": wording.gain(t, reviewed, made.played),
        "lesson": plain(
            wording.comparison(t, reviewed, made) + " " + wording.idea(t, made)
        ).strip(),
        "marked": list(map(str, lesson.cells)) if lesson else [],
        "lines": [list(map(str, cells)) for cells in lesson.lines] if lesson else [],
        "line": _line_json(t, reviewed, made, line),
    }


def _line_json(t: Texts, reviewed: Reviewed, made: Mistake, line: Iterable[Cells]) -> list[Json]:
    game, at = reviewed.game, made.number - 1
    state = game.state.rewound(at)
    for cells in line:
        played = state.play(reviewed.player.id, cells)
        assert not isinstance(played, Refusal)
        state = played
    return [told_move(t, game, player, move) for player, move in state.history[at:]]
