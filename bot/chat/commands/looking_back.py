"""After a game: /replay, /solve and /share."""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum

from markupsafe import Markup

from bot.chat.context import Context
from bot.chat.history.opening import by_typed_id
from bot.chat.reading import which_game
from bot.chat.reading.arguments import Words, meaningful_words
from bot.chat.reading.ids import take_id
from bot.chat.replies import Answer, Content, Say
from bot.chat.showing.explain import describe_solution
from bot.chat.showing.pictures import replay_view
from bot.engine import Game, Goal, cell_names
from bot.locales.markup import clip, quoted
from bot.play import solving
from bot.play.kinds import daily
from bot.play.limits import CHAT_REPLAYS
from bot.play.outcomes import Solved
from bot.play.preferences import Variant
from bot.play.rules import rules_of
from bot.storage.contests.contests import Subject
from bot.storage.records import NOBODY

_MOVE_LIST_LENGTH = 1700  # leaves room in Discord's 2,000 characters


class Past(StrEnum):
    """The word that asks for the last daily instead of this chat's last game."""

    DAILY = "daily"


async def replay(ctx: Context, text: str) -> None:
    """Show the players' game as an animation."""
    game = await solving.to_replay(ctx.play, await meant(ctx, text, own_attempt=True))
    ctx.play.spend(CHAT_REPLAYS)
    caption = ctx.t("replay", moves=len(game.moves), points=game.state.points)
    for_points = replace(game.state, goal=Goal.POINTS)  # as the solver's is, to compare the two
    ctx.reply(Answer(_animation(ctx, caption, for_points, rules_of(game).seats(game))))


async def solve(ctx: Context, text: str) -> None:
    """Show the solver's game as an animation, now if it is known and otherwise when it is."""
    if solved := await solving.solve(ctx.play, await meant(ctx, text)):
        ctx.reply(Answer(_solver_game(ctx, solved)))
    else:
        ctx.answer(ctx.t("solve-started"))


async def share(ctx: Context, text: str) -> None:
    """Give the line that opens the same board anywhere."""
    game = await solving.finished_board(ctx.play, await meant(ctx, text))
    named = {"mode": game.mode.value, "goal": game.goal.value, "board": str(game.board)}
    ctx.answer(ctx.t("share", **named, step=Variant(game.mode, game.step).asked_step))


async def show_solution(ctx: Context, key: str) -> None:
    """Solve a board for /solve, and show the whole chat the result."""
    if solved := await solving.find_solution(ctx.play, key):
        ctx.reply(Say(_solver_game(ctx, solved)))


async def meant(ctx: Context, text: str, *, own_attempt: bool = False) -> Subject:
    """Find the game or race that /review, /replay, /solve or /share means, or decline.

    The word `daily` means yesterday's board or, with `own_attempt`, the sender's last attempt.
    """
    if not ctx.tapped and (typed := take_id(ctx, text)).id is not None:
        if words := meaningful_words(typed.rest):
            raise ctx.decline("word-conflict", first=str(typed.id), second=quoted(words[0]))
        return await by_typed_id(ctx, typed.id)
    if Words(ctx, text, Past).get(Past):
        return await (daily.past_attempt if own_attempt else daily.past_board)(ctx.play)
    if not (game := await which_game.latest(ctx)):
        raise ctx.decline("review-no-game")
    return game


def _solver_game(ctx: Context, solved: Solved) -> Content:
    ctx.outcomes.append(solved)
    state = solving.solvers_game(solved.game, solved.solution)
    return _animation(ctx, describe_solution(ctx.t, solved.solution), state, {NOBODY: 0})


def _animation(
    ctx: Context, caption: Markup, state: Game[int], seat_of: Mapping[int, int]
) -> Content:
    moves = "\n".join(f"{cell_names(move.cells)} +{move.points}" for _, move in state.history)
    return Content(
        caption,
        picture=replay_view(ctx.t, state, seat_of, ctx.preferences.theme),
        alt=ctx.t.plain("replay-alt", moves=len(state.history)),
        fallback=Markup("<pre>{}</pre>").format(clip(moves, _MOVE_LIST_LENGTH)),
        text_only=ctx.preferences.display == "text",
    )
