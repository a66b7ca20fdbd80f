"""/review, and the job that answers it."""

from dataclasses import replace

from bot.chat.commands.looking_back import meant
from bot.chat.context import Context
from bot.chat.history.opening import by_typed_id
from bot.chat.reading.arguments import meaningful_words, read_id
from bot.chat.reading.ids import take_id
from bot.chat.reading.people import named_players
from bot.chat.replies import Answer, Content, Rewrite, Say
from bot.chat.reviews.messages import messages
from bot.chat.showing.buttons import button
from bot.chat.showing.tables import player_buttons
from bot.locales.markup import quoted
from bot.play.outcomes import Declined, Reviewed, Why
from bot.play.reviews import asking
from bot.play.solving import finished_board
from bot.storage.contests.contests import Subject
from bot.storage.players import Player


async def review(ctx: Context, text: str) -> None:
    """Review the sender's moves in a game. With a game's id, an admin may review a member's."""
    play = ctx.play
    if ctx.named and text.startswith("#"):
        await _review(ctx, ctx.named, read_id(ctx, text[1:]))
    elif ctx.tapped or (typed := take_id(ctx, text)).id is None:
        await _review(ctx, await meant(ctx, text, own_attempt=True), play.player.id)
    else:
        subject = await by_typed_id(ctx, typed.id)
        await finished_board(play, subject)
        first, *others = await _whose(ctx, subject, typed.rest)
        if others:
            keys = player_buttons(ctx.t, [first, *others], f"review {subject.id}")
            ctx.answer(ctx.t("review-whose"), keys)
        else:
            await _review(ctx, subject, first.id)


async def _whose(ctx: Context, subject: Subject, name: str) -> list[Player]:
    """List whose moves are meant: a named member's, the sender's, or for an admin the scorers'."""
    play, scorers = ctx.play, await asking.scorers(ctx.play, subject)
    if meaningful_words(name):
        named = await named_players(ctx, name)
        if named != [play.player] and not await asking.may_review_others(play, subject):
            raise Declined(Why.OTHERS_HISTORY)
        if not (found := [each for each in scorers if each.id in {one.id for one in named}]):
            raise ctx.decline("review-not-theirs", name=quoted(name))
        return found
    took_part = any(each.id == play.player_id for each in scorers)
    if scorers and not took_part and await asking.may_review_others(play, subject):
        return scorers
    return [play.player]


async def _review(ctx: Context, subject: Subject, player_id: int) -> None:
    """Show a review now if it is known, and otherwise say that it is under way."""
    t, asked = ctx.t, await asking.review(ctx.play, subject, player_id)
    if isinstance(asked, Reviewed):
        ctx.replies += map(Answer, _told(ctx, asked))
        return

    def follow(rewrite: Rewrite) -> None:
        asked.follow(lambda share: rewrite(Content(t("review-progress", percent=int(100 * share)))))

    ctx.reply(Answer(Content(t("review-started")), follow=follow))


async def show_review(ctx: Context, key: str) -> None:
    """Work out a review, and show it where it was asked for."""
    if reviewed := await asking.find_review(ctx.play, key):
        ctx.replies += map(Say, _told(ctx, reviewed))


def _told(ctx: Context, reviewed: Reviewed) -> list[Content]:
    ctx.outcomes.append(reviewed)
    *earlier, last = messages(ctx.t, reviewed, ctx.preferences, apart=ctx.place.private)
    practise = button(ctx.t, "puzzle", reviewed.game.mode), button(ctx.t, "new")
    return [*earlier, replace(last, buttons=(practise,))]
