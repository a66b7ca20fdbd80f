"""A review of the player's own moves, and their tries at better ones."""

from typing import Literal

from bot.chat.reviews import wording
from bot.chat.showing.explain import describe_refusal, listed
from bot.engine import Refusal
from bot.locales.markup import plain
from bot.locales.texts import Texts
from bot.play.hint_prices import uncharged
from bot.play.outcomes import Reviewed
from bot.play.reviews import asking as reviews
from bot.play.snapshot import snapshot
from bot.web.requests.base import GameRequest, RequestContext, RowId
from bot.web.requests.moves import CellsRequest
from bot.web.wire.games import ReplayJson, seats_json
from bot.web.wire.replies import Reply, declined
from bot.web.wire.reviews import ReviewJson, moves_instead


class GetReview(GameRequest):
    """Gets the moves that cost most and the game to step through, or how far the search has got."""

    read_only = True

    type: Literal["review"]

    async def answer(self, ctx: RequestContext) -> Reply:
        play, t = ctx.play, ctx.t
        reviewed = await reviews.poll(play, await self.named(play))
        if not isinstance(reviewed, Reviewed):
            return _under_way(t, reviewed)
        game = reviewed.game
        seats = seats_json(t, await snapshot(play.tx, play.chat, game))
        replay = ReplayJson(t, game, uncharged(game.state), seats)
        review = ReviewJson(t, reviewed, self.game)
        return Reply(t.plain("button-review"), replay=replay, review=review)


class TryMove(CellsRequest):
    """Tries cells in place of a review's mistake. If they are better, it gets the game after."""

    read_only = True

    type: Literal["try"]
    move: RowId

    async def answer(self, ctx: RequestContext) -> Reply:
        play, t = ctx.play, ctx.t
        reviewed = await reviews.poll(play, await self.named(play))
        if not isinstance(reviewed, Reviewed):
            return _under_way(t, reviewed)
        made = next((each for each in reviewed.review.mistakes if each.number == self.move), None)
        if not made:
            return declined(t, "site-not-understood")
        before = reviewed.game.state.rewound(made.number - 1)
        move = before.judge(self.line_in(before))
        if isinstance(move, Refusal):
            why = describe_refusal(t, reviewed.game, move).full
            return Reply(plain(why), "refused", code=move.reason)
        trial = await reviews.try_move(play, reviewed, made, move)
        figures = {"cells": listed(move.cells), "gain": wording.gain(t, reviewed, move)}
        if not trial.gain:
            return Reply(t.plain("tried-no-better", **figures), "refused", code="no_better")
        won = wording.amount(t, reviewed, trial.gain)
        text = t.plain("tried-best", won=won, **figures)
        if trial.gain < made.lost:
            text = t.plain("tried-better", won=won, lost=made.lost, **figures)
        elif set(move.cells) == set(made.better.cells):
            text = f"{text} {plain(wording.idea(t, made))}".strip()
        return Reply(text, line=moves_instead(t, reviewed, made, trial.line))


def _under_way(t: Texts, share: float) -> Reply:
    return Reply(t.plain("review-progress", percent=int(100 * share)), "wait", share=share)
