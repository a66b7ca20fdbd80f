"""/review, and the job that answers it."""

from dataclasses import replace

from bot.chat.commands.looking_back import meant
from bot.chat.context import Context
from bot.chat.replies import Answer, Content, Rewrite, Say
from bot.chat.reviews.messages import messages
from bot.chat.showing.buttons import button
from bot.play.outcomes import Reviewed
from bot.play.reviews import asking


async def review(ctx: Context, text: str) -> None:
    """Review the sender's moves in a game, now if that is known and otherwise when it is."""
    t, asked = ctx.t, await asking.review(ctx.play, await meant(ctx, text, own_attempt=True))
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
    practise = button(ctx.t, "puzzle", reviewed.game.mode), button(ctx.t, "menu")
    return [*earlier, replace(last, buttons=(practise,))]
