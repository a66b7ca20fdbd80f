"""/hint and /undo."""

from bot.chat.context import Context
from bot.chat.kinds import wording_of
from bot.chat.reading import which_game
from bot.chat.showing.buttons import button
from bot.chat.showing.explain import describe_decline
from bot.plaintext import normal
from bot.play import moves
from bot.play.outcomes import Declined, Why


async def hint(ctx: Context, _text: str) -> None:
    """Give the next grade of hint: a cell, then the shape, then the whole move."""
    game = await which_game.live_game(ctx)
    hinted = await moves.hint(ctx.play, game)
    ctx.outcomes.append(hinted)
    ctx.reply(wording_of(game).hint_reply(ctx.own_t, game, hinted))


async def undo(ctx: Context, text: str) -> None:
    """Take back the last move. Ask for confirmation first if that would make the game unranked."""
    game = await which_game.live_game(ctx)
    try:
        undone = await moves.undo(ctx.play, game, confirmed=ctx.tapped or normal(text) == "confirm")
    except Declined as declined:
        if declined.code not in (Why.UNDO_UNRANKS, Why.UNDO_UNRANKS_GROUP):
            raise
        confirm = button(ctx.t, "undo", game.id, style="danger")
        ctx.answer(describe_decline(ctx.t, declined), ((confirm,),))
    else:
        ctx.outcomes.append(undone)
        ctx.ack("undo-done" if game.ranked else "undo-done-unranked")
