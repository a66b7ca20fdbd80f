"""/play, and the start link that brings a group's player through the bot's own chat."""

from bot.chat.context import Context
from bot.chat.doors import way_in
from bot.play.web import admission


async def play(ctx: Context, _text: str) -> None:
    """Open this chat's game on the web board."""
    ctx.reply(await way_in(ctx))


async def from_link(ctx: Context, token: str) -> None:
    """Open the game of the group that a token names, for its members. Links can be forwarded."""
    if not ctx.place.private or not ctx.play.web.address:
        await play(ctx, "")
    elif not (group := ctx.adapter.place_of_token(token)):
        raise ctx.decline("site-bad-link")
    elif not (there := await admission.enter(ctx.play, group)):
        raise ctx.decline("site-not-a-member")
    else:
        ctx.reply(await way_in(ctx, there))
