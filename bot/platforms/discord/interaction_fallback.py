"""Speaking through interactions where the bot has no other way.

That is in a chat without the bot, in a private thread that it was not added to, and in its own chat
with someone who shares no server with it.
"""

from contextlib import suppress

from cachetools import TTLCache

from bot.chat.events import Place
from bot.chat.replies import Content
from bot.platforms.discord.failures import FAILURES
from bot.platforms.discord.responder import Responder
from bot.platforms.drawing import Drawn
from bot.platforms.outbox.outbox import MAX_CHATS

_KEPT_SECONDS = 15 * 60  # longer than a token counts as usable, for what is queued by then
_ADVICE_SECONDS = 600


class InteractionFallback:
    """Each place's latest interaction, and for each message the latest one that can change it."""

    def __init__(self) -> None:
        self._latest: TTLCache[Place, tuple[Responder, Content | None]] = TTLCache(
            MAX_CHATS, _KEPT_SECONDS
        )
        self._editors: TTLCache[str, Responder] = TTLCache(MAX_CHATS, _KEPT_SECONDS)
        self._advised: TTLCache[Place, bool] = TTLCache(MAX_CHATS, _ADVICE_SECONDS)

    def offer(self, place: Place, responder: Responder, advice: Content | None = None) -> None:
        """Keep an interaction in case its place shuts the bot out. `advice` tells the cure."""
        self._latest[place] = responder, advice

    def offer_edits(self, message_id: str, responder: Responder) -> None:
        """Keep the interaction that posted or pressed a message, since only those can change it."""
        self._editors[message_id] = responder

    def reaches(self, place: Place) -> bool:
        """Tell whether a message could be posted in a place now."""
        latest = self._latest.get(place)
        return bool(latest and latest[0].can_follow_up)

    async def send(self, place: Place, message: Drawn) -> str | None:
        """Post through the place's latest interaction and give the id. None means it has none."""
        if not (latest := self._latest.get(place)):
            return None
        responder, advice = latest
        message_id = await responder.post(message)
        self.offer_edits(message_id, responder)
        if advice and place not in self._advised:
            self._advised[place] = True
            with suppress(*FAILURES):  # or the message would be posted again
                await responder.show(advice)
        return message_id

    def editor_of(self, message_id: str) -> Responder | None:
        """Give the interaction that can still edit or delete a message."""
        editor = self._editors.get(message_id)
        return editor if editor and editor.is_usable else None
