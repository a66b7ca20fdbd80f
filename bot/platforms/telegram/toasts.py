"""Answering a tap. That is outside a chat's limits, so it skips the outbox."""

from contextlib import suppress

from markupsafe import Markup
from telegram import Bot
from telegram.error import TelegramError

from bot.chat.replies import Ack, Answer, Reply
from bot.locales.markup import plain
from bot.platforms.telegram.limits import TOAST_LENGTH

_GLANCE_LENGTH = 70  # a longer toast fades before it is read, so it becomes an alert


def fits_a_toast(reply: Reply) -> bool:
    """Whether a reply is a few words that nobody will need again."""
    if not isinstance(reply, Answer):
        return isinstance(reply, Ack)
    content = reply.content
    return reply.passing and not (reply.replace or content.buttons or content.picture)


async def answer_tap(bot: Bot, query_id: str, toast: Reply | None) -> None:
    """Stop the button's spinner, with a toast if there is one."""
    with suppress(TelegramError):  # too late, most likely, and the board tells the rest
        await send_toast(bot, query_id, toast)


async def send_toast(bot: Bot, query_id: str, toast: Reply | None) -> None:
    """Answer a tap, and raise what Telegram refuses."""
    text, alert, url = None, False, None
    if isinstance(toast, Ack):
        text, url = _clipped(toast.text), toast.url or None
    elif isinstance(toast, Answer):
        text = _clipped(toast.content.text)
        alert = len(text) > _GLANCE_LENGTH
    await bot.answer_callback_query(query_id, text, alert, url)


def _clipped(words: Markup) -> str:
    """Cut text to a toast's length, counted in UTF-16 units, of which an emoji has two."""
    text = plain(words)
    encoded = text.encode("utf-16-le")
    if len(encoded) <= 2 * TOAST_LENGTH:
        return text
    return encoded[: 2 * (TOAST_LENGTH - 1)].decode("utf-16-le", "ignore") + "…"
