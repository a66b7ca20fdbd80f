"""/language."""

from bot.chat.commands.settings import CHOICES, label_of, read_value
from bot.chat.context import Context
from bot.chat.reading.arguments import split
from bot.chat.replies import Answer, Button, Content
from bot.chat.showing.buttons import in_rows
from bot.locales.texts import texts_for
from bot.plaintext import normal
from bot.play.personal import language as own


async def language(ctx: Context, text: str) -> None:
    """Show the sender's own language, or set it. A tap sets it for whoever taps."""
    if not split(text):
        name = label_of(ctx, "language", ctx.language or "auto")
        choices = (
            Button(label_of(ctx, "language", tag), f"language {tag}") for tag in CHOICES["language"]
        )
        ctx.answer(ctx.t("language-shown", name=name), in_rows(choices, 3))
        return
    tag = read_value(ctx, "language", normal(text))
    ctx.language = "" if tag == "auto" else tag
    await own.choose(ctx.play, ctx.language)
    done = ctx.t("language-dropped") if tag == "auto" else texts_for(tag)("language-chosen")
    ctx.reply(Answer(Content(done), passing=True))
