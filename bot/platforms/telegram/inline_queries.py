"""Answering inline queries. They come as someone types and soon expire, so none is stored."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from telegram import (
    Bot,
    InlineQuery,
    InlineQueryResultArticle,
    InputTextMessageContent,
    LinkPreviewOptions,
)
from telegram.constants import ParseMode
from telegram.error import TelegramError

from bot.chat.events import Person
from bot.chat.inline.offers import Offer
from bot.platforms.tasks import BoundedTasks
from bot.platforms.telegram.reading import person_of
from bot.platforms.telegram.sending import keyboard_of

_WAITING = 200
_AT_ONCE = 4  # the answers share the sends' connections

log = logging.getLogger(__name__)


class InlineQueries:
    """Answers apart from the inbox and the toasts, so that a flood of queries delays neither."""

    def __init__(self, bot: Bot, offers: Callable[[Person, str], Awaitable[list[Offer]]]) -> None:
        self._bot, self._offers = bot, offers
        self._turns = asyncio.Semaphore(_AT_ONCE)
        self.answering = BoundedTasks(_WAITING)

    def take(self, query: InlineQuery) -> None:
        """Answer a query soon, or never if too many wait."""
        self.answering.start(self._answer(query), query.id)

    async def _answer(self, query: InlineQuery) -> None:
        async with self._turns:
            offers = await self._offers(person_of(query.from_user), query.query)
            results = [_article(str(at), offer) for at, offer in enumerate(offers)]
            try:
                # A cached answer would hold another's invitation, or miss the one just made.
                await self._bot.answer_inline_query(
                    query.id, results, cache_time=0, is_personal=True
                )
            except TelegramError as error:  # too late, most likely, and the next key asks again
                log.info("An inline query was not answered: %s", error.message)


def _article(result_id: str, offer: Offer) -> InlineQueryResultArticle:
    message = InputTextMessageContent(
        str(offer.content.text),
        ParseMode.HTML,
        link_preview_options=LinkPreviewOptions(is_disabled=True),
    )
    keyboard = keyboard_of(offer.content.buttons)
    return InlineQueryResultArticle(
        result_id, offer.title, message, keyboard, description=offer.description
    )
