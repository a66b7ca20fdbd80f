"""Leading a player from a group to where only they see their game."""

from bot.chat.context import Context
from bot.chat.replies import Ack, Button


def leads_away(ctx: Context, key: Button) -> bool:
    """Offer a button's game in private if a group would look on. False means it can open here.

    The link's payload is the button's data, with a dash for the space.
    """
    link = ctx.adapter.private_link(key.data.replace(" ", "-"))
    if ctx.play.in_private or not (link or ctx.adapter.private_boards):
        return False
    if ctx.tapped and link:
        ctx.reply(Ack(ctx.own_t("opens-privately"), link))
    else:
        ctx.answer(ctx.t("opens-privately"), ((key,),))
    return True
