"""The bot joining and leaving a community, a member leaving it, and its id changing."""

from bot.chat.adapter import MessageAccess
from bot.chat.commands.help import ways_in
from bot.chat.context import Context
from bot.chat.replies import Content, Remove, Say
from bot.chat.showing.caption import how_to_move, last_result
from bot.locales.markup import lines
from bot.play import community
from bot.play.web import admission
from bot.storage.records import StoredGame


async def joined(ctx: Context, _text: str) -> None:
    """Say once how to start, and how to move if plain cells would go unheard."""
    if not await community.arrive(ctx.play):
        return
    t, told = ctx.t, [ctx.t("greeting")]
    if ctx.adapter.message_access(ctx.place) is MessageAccess.REPLIES:
        told += how_to_move(t, ctx.adapter, ctx.place), t(f"allow-plain-{ctx.place.platform}")
    ctx.reply(Say(Content(lines(told), ways_in(ctx))))


async def removed(ctx: Context, _text: str) -> None:
    """Start the time after which the community's data is deleted."""
    await community.leave(ctx.play)


async def departed(ctx: Context, user_id: str) -> None:
    """End the web links and the roles of someone who has left, or was banned."""
    await admission.depart(ctx.play, user_id)


async def rekeyed(ctx: Context, new_id: str) -> None:
    """Follow a group to its new id. A game that had to end for it is told in a line."""
    if new_id == ctx.place.chat:
        return
    await community.change_id(ctx.play, new_id)
    for change in ctx.play.changes:
        if isinstance(game := change.subject, StoredGame) and game.over:
            ctx.reply(Say(Content(last_result(ctx.t, game))))


async def retire_board(ctx: Context, message_id: str) -> None:
    """Remove a board that a newer one replaced a while ago."""
    ctx.reply(Remove(message_id))
