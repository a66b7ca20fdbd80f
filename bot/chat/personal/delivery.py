"""Learning from a private chat's events whether the bot may write there."""

from bot.chat.context import Context
from bot.chat.events import Trigger
from bot.storage import delivery
from bot.storage.delivery import Delivery


async def blocked(ctx: Context, _text: str) -> None:
    """Note that a player has blocked the bot. Their games, scores and reminder stay."""
    await delivery.note(ctx.play.tx, ctx.play.chat, Delivery.BLOCKED)


async def allowed(ctx: Context, _text: str) -> None:
    """Note that a player has unblocked the bot, or has let it write."""
    await delivery.note(ctx.play.tx, ctx.play.chat, Delivery.OPEN)


async def note_use(ctx: Context) -> None:
    """Note that a player acts in their private chat. Only a real message proves that it is open."""
    event = ctx.event
    if event.trigger is Trigger.TEXT and event.message_id:
        await delivery.note(ctx.play.tx, ctx.play.chat, Delivery.OPEN)
    else:
        await delivery.note_use(ctx.play.tx, ctx.play.chat)
