"""What follows /start in a link that a friend has sent."""

from bot.chat.contests import commands as contests
from bot.chat.context import Context
from bot.chat.kinds import challenge
from bot.chat.redraws import redraw
from bot.play.kinds import challenges


async def open_code(ctx: Context, code: str) -> None:
    """Begin or show the duel that a code stands for, or else open its contest."""
    if link := await challenges.by_code(ctx.play, code):
        await challenge.accept_link(ctx, link)
    elif duel := await challenges.begun_by(ctx.play, code):
        ctx.reply(redraw(ctx, duel, to_bottom=True))
    else:
        await contests.enter(ctx, code)
