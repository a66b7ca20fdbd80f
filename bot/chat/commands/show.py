"""/board."""

from dataclasses import replace
from enum import StrEnum

from bot.chat.context import Context
from bot.chat.kinds import wording_of
from bot.chat.reading import which_game
from bot.chat.reading.arguments import Words
from bot.chat.redraws import redraw
from bot.chat.replies import Answer
from bot.chat.showing.caption import board_content
from bot.play import finding
from bot.storage import games
from bot.storage.records import StoredGame


class Format(StrEnum):
    """The word that /board takes."""

    TEXT = "text"


async def board(ctx: Context, text: str) -> None:
    """Bring the board to the bottom of the chat, or write it out as text."""
    as_text = Words(ctx, text, Format).get(Format)
    game = await which_game.find_live(ctx) or await _as_onlooker(ctx)
    if not game:
        raise ctx.decline("no-game")
    if not await wording_of(game).recall(ctx, game):
        return
    if await finding.expire(ctx.play, game):
        return  # its end is shown, as any other is
    if as_text:
        content = await board_content(ctx.play.tx, ctx.own_t, ctx.host, ctx.play.chat, game)
        ctx.reply(Answer(replace(content, buttons=(), text_only=True)))
    elif all(change.game.id != game.id for change in ctx.play.changes):  # or it is asked for
        ctx.reply(redraw(ctx, game, to_bottom=True))


async def _as_onlooker(ctx: Context) -> StoredGame | None:
    """Choose the newest live duel or race, unless the sender means a game that they were in."""
    last = await which_game.last_game(ctx)
    theirs = last and (last.owner or ctx.play.player_id in last.players)
    if theirs or await which_game.replied_game(ctx):
        return last
    others = await games.live_beside(ctx.play.tx, ctx.play.chat)
    return others[-1] if others else last
