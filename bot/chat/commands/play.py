"""/play, and the start link that brings a group's player through the bot's own chat."""

from bot.chat.context import Context
from bot.chat.inline.boards import game_shown
from bot.chat.reading.arguments import read_id
from bot.chat.replies import Ack, Answer, Content
from bot.chat.showing.buttons import web_button
from bot.play.context import Play
from bot.play.web import access, admission
from bot.storage import games

START_PREFIX = "play"
"""Begins the payload of a start link. The token of a place follows it."""
_BY_GAME = "-game"
"""Begins a token that names an inline message by its game, as its own id is too long for a link."""


async def play(ctx: Context, _text: str) -> None:
    """Open this chat's game on the web board."""
    ctx.reply(await _link_to_page(ctx))


async def from_link(ctx: Context, token: str) -> None:
    """Open the game of the group that a token names, for its members. Links can be forwarded."""
    if not ctx.place.private or not ctx.play.web.address:
        await play(ctx, "")
    elif token.startswith(_BY_GAME):
        game_id = read_id(ctx, token.removeprefix(_BY_GAME))
        ctx.reply(await _link_to_page(ctx, await _enter_inline(ctx, game_id)))
    elif not (group := ctx.adapter.place_of_token(token)):
        raise ctx.decline("site-bad-link")
    elif not (there := await admission.enter(ctx.play, group)):
        raise ctx.decline("site-not-a-member")
    else:
        ctx.reply(await _link_to_page(ctx, there))


async def _enter_inline(ctx: Context, game_id: int) -> Play:
    """Go to an inline game's place, for someone who has lately tapped in its chat."""
    found = await games.locate(ctx.play.tx, game_id)
    place = found.chat.place if found else None
    if place and ctx.adapter.is_inline(place) and (there := await admission.enter(ctx.play, place)):
        return there
    raise ctx.decline("inline-not-a-player")


async def _token(ctx: Context) -> str:
    if not ctx.adapter.is_inline(ctx.place):
        return ctx.adapter.place_token(ctx.place)
    if not (game := await game_shown(ctx.play.tx, ctx.play.chat)):
        raise ctx.decline("stale-button")
    return f"{_BY_GAME}{game.id}"


async def _link_to_page(ctx: Context, there: Play | None = None) -> Ack | Answer:
    """Make the reply that leads the sender to the web board of this place, or of `there`'s place.

    It holds a secret only where nobody else sees the answer. Elsewhere it offers a button, whose
    tap comes back here.
    """
    t, adapter, play = ctx.t, ctx.adapter, there or ctx.play
    if not play.web.address:
        raise ctx.decline("door-off")
    key = web_button(t, adapter, play.web.address, play.place, in_private=ctx.place.private)
    if key.url:
        return Answer(Content(t("door-of-group" if there else "door-app"), ((key,),)))
    if adapter.answers_unseen(ctx.event):
        if not play.place.private and play.need("hidden", lambda: adapter.is_hidden(play.place)):
            raise ctx.decline("door-hidden-thread" if play.place.thread else "door-hidden-channel")
        link = await access.personal_link(play)
        text = t("door-link", link=link, hours=access.LINK_HOURS)
        return Answer(Content(text, link=link))
    if ctx.tapped and (start := adapter.private_link(START_PREFIX + await _token(ctx))):
        return Ack(ctx.own_t("door-own-chat"), start)
    return Answer(Content(t("door-press"), ((key,),)))
