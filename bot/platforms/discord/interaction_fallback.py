"""Posting in a private thread that the bot was not added to. Only interactions reach one."""

from contextlib import suppress

import discord
from cachetools import TTLCache

from bot.chat.events import Place
from bot.chat.replies import Content
from bot.platforms.discord.failures import FAILURES
from bot.platforms.discord.responder import TOKEN_SECONDS, Responder
from bot.platforms.drawing import Drawn
from bot.platforms.outbox.outbox import MAX_CHATS

_ADVICE_SECONDS = 600


class InteractionFallback:
    """Each thread's latest interaction, and the messages that were posted through one."""

    def __init__(self) -> None:
        self._latest: TTLCache[str, tuple[Responder, Content]] = TTLCache(MAX_CHATS, TOKEN_SECONDS)
        self._posters: TTLCache[str, Responder] = TTLCache(MAX_CHATS, TOKEN_SECONDS)
        self._advised: TTLCache[str, bool] = TTLCache(MAX_CHATS, _ADVICE_SECONDS)

    def offer(self, place: Place, responder: Responder, advice: Content) -> None:
        """Keep an interaction in case its thread shuts the bot out. `advice` tells the cure."""
        self._latest[place.thread] = responder, advice

    async def send(self, place: Place, message: Drawn) -> str | None:
        """Post through the thread's latest interaction and give the id. None means it has none."""
        if not (latest := self._latest.get(place.thread)):
            return None
        responder, advice = latest
        message_id = await responder.post(message)
        self._posters[message_id] = responder
        if place.thread not in self._advised:
            self._advised[place.thread] = True
            with suppress(*FAILURES):  # or the message would be posted again
                await responder.show(advice)
        return message_id

    def webhook_of(self, message_id: str) -> discord.Webhook | None:
        """Give the webhook that posted a message, while it can still edit or delete it."""
        poster = self._posters.get(message_id)
        return poster.webhook if poster and poster.is_usable else None
