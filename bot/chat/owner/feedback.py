"""/feedback, which goes to whoever runs the bot and is not stored."""

from markupsafe import Markup

from bot.chat.context import Context
from bot.chat.owner.messages import FeedbackResult
from bot.locales.markup import lines, quoted
from bot.locales.texts import Texts
from bot.plaintext import is_blank
from bot.play.limits import FEEDBACK_LENGTH, PLAYER_FEEDBACK_A_DAY


async def feedback(ctx: Context, text: str) -> None:
    """Pass the sender's words on to the owner, with their name and id."""
    player, platform, owners = ctx.play.player, ctx.place.platform, ctx.to_owners
    if not owners.platforms:
        raise ctx.decline("feedback-no-owner")
    if is_blank(text):
        raise ctx.decline("feedback-how")
    if len(text) > FEEDBACK_LENGTH:
        raise ctx.decline("feedback-too-long", most=FEEDBACK_LENGTH)
    sender = f"{platform} {player.external_id}"

    def words(t: Texts) -> Markup:
        heading = t("feedback-from", name=quoted(player.name or ""), sender=sender)
        return lines([heading, quoted(text, 2 * FEEDBACK_LENGTH)])

    result = ctx.play.need("feedback", lambda: owners.pass_on(sender, words))
    if result is not FeedbackResult.SENT:
        raise ctx.decline(result, most=PLAYER_FEEDBACK_A_DAY)
    ctx.answer(ctx.own_t(result))
