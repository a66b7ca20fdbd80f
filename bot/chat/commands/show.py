"""/board."""

from dataclasses import replace
from enum import StrEnum

from bot.chat.context import Context
from bot.chat.kinds import wording_of
from bot.chat.races import showing as races
from bot.chat.reading import which_game
from bot.chat.reading.arguments import Words
from bot.chat.redraws import redraw
from bot.chat.replies import Answer, Content
from bot.chat.showing.caption import board_content
from bot.play import finding, lifecycle
from bot.play.races.views import scoreboard_of
from bot.storage.contests.contests import Contest, Subject
from bot.storage.records import StoredGame


class Format(StrEnum):
    """The word that /board takes."""

    TEXT = "text"


async def board(ctx: Context, text: str) -> None:
    """Bring the board to the bottom of the chat, or write it out as text."""
    as_text = Words(ctx, text, Format).get(Format)
    play, subject = ctx.play, await which_game.find_live(ctx) or await _as_onlooker(ctx)
    if not subject:
        raise await which_game.no_game(ctx)
    if isinstance(subject, StoredGame):
        if not await wording_of(subject).recall(ctx, subject):
            return
        if await finding.expire(play, subject):
            return  # its end is shown, as any other is
        if not subject.chat_id:
            await lifecycle.move_to(play, subject, subject, play.chat.place_id)
    if as_text:
        ctx.reply(Answer(replace(await _content(ctx, subject), buttons=(), text_only=True)))
    elif all(change.subject.id != subject.id for change in play.changes):  # or it is asked for
        ctx.reply(redraw(ctx, subject, to_bottom=True))


async def _content(ctx: Context, subject: Subject) -> Content:
    t, play = ctx.own_t, ctx.play
    if isinstance(subject, Contest):
        return races.message(t, ctx.adapter, play.chat, await scoreboard_of(play.tx, subject))
    return await board_content(play.tx, t, ctx.adapter, play.chat, subject, play.now)


async def _as_onlooker(ctx: Context) -> Subject | None:
    """Choose the newest live duel or race, unless the sender means a game that they were in."""
    last = await which_game.latest(ctx)
    theirs = isinstance(last, StoredGame) and (last.owner or ctx.play.player_id in last.players)
    if theirs or await which_game.replied_to(ctx):
        return last
    others = await finding.live_beside(ctx.play)
    return others[-1] if others else last
