"""Sending, editing and deleting messages in Discord's channels."""

from collections.abc import Collection
from contextlib import suppress

import discord

from bot.chat.events import Audience, Place
from bot.platforms.discord.failures import ErrorCode, translating
from bot.platforms.discord.interaction_fallback import InteractionFallback
from bot.platforms.discord.messages import for_editing, for_sending
from bot.platforms.drawing import Drawn
from bot.platforms.outbox.transport import BlockedError, ClosedError, GoneError

_DIRECT_MESSAGES_CLOSED = (50007, 50278)  # by a block or a setting, or with no server in common
_MAY_NOT_REPLY = (ErrorCode.NO_HISTORY_TO_REPLY_TO, ErrorCode.MISSING_PERMISSIONS)


class DiscordTransport:
    """Discord's `Transport`. It posts through an interaction only where it has no other way."""

    def __init__(self) -> None:
        self.client: discord.Client
        self.fallback = InteractionFallback()

    async def send(self, place: Place, message: Drawn, reply_to: str = "") -> str:
        with translating(message, gone=ClosedError):
            if place.audience is Audience.PEERS:
                if message_id := await self.fallback.send(place, message):
                    return message_id
                raise ClosedError("no interaction to answer")
            try:
                return str((await self._post(place, message, reply_to)).id)
            except discord.Forbidden as error:
                blocked = place.private and error.code in _DIRECT_MESSAGES_CLOSED
                shut_out = blocked or error.code == ErrorCode.MISSING_ACCESS
                if shut_out and (message_id := await self.fallback.send(place, message)):
                    return message_id
                if blocked:
                    raise BlockedError(f"code {error.code}") from None
                raise

    async def edit(self, place: Place, message_id: str, message: Drawn) -> None:
        with translating(message):
            if editor := self.fallback.editor_of(message_id):
                await editor.edit(message_id, message)
            else:
                await self._message(place, message_id).edit(**for_editing(message))

    async def delete(self, place: Place, message_ids: Collection[str]) -> None:
        for message_id in message_ids:  # deleting in bulk would need Manage Messages
            with suppress(GoneError), translating():
                if editor := self.fallback.editor_of(message_id):
                    await editor.delete(message_id)
                else:
                    await self._message(place, message_id).delete()

    def is_later(self, message_id: str, other_id: str) -> bool:
        return int(message_id) > int(other_id)  # an id begins with its time

    async def _post(self, place: Place, message: Drawn, reply_to: str) -> discord.Message:
        channel = self._channel(place)
        if reply_to:
            reference = self._message(place, reply_to).to_reference(fail_if_not_exists=False)
            try:
                return await channel.send(reference=reference, **for_sending(message))
            except discord.HTTPException as error:
                if error.code not in _MAY_NOT_REPLY:
                    raise
        return await channel.send(**for_sending(message))

    def _channel(self, place: Place) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(int(place.thread or place.chat))

    def _message(self, place: Place, message_id: str) -> discord.PartialMessage:
        if place.audience is Audience.PEERS:
            raise GoneError("no interaction can change the message")
        return self._channel(place).get_partial_message(int(message_id))
