"""Discord's `Probe`. Discord keeps no events for a bot that is off, so it takes none away."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord

from bot.chat.events import Event, Place
from bot.chat.replies import Ack, Content
from bot.platforms.discord import reading
from bot.platforms.discord.ban import RequestBan
from bot.platforms.discord.client import Client
from bot.platforms.discord.connection import explaining_failures
from bot.platforms.discord.failures import FAILURES
from bot.platforms.discord.responder import Responder
from bot.platforms.discord.sending import DiscordTransport
from bot.platforms.drawing import Drawn
from bot.platforms.probe import Probe


class _QuietClient(Client):
    async def setup_hook(self) -> None:
        """Change nothing by logging in."""


@asynccontextmanager
async def open_probe(token: str, proxy: str, shard_count: int | None) -> AsyncIterator[Probe]:
    """Log in for the length of the block. The gateway is opened only for listening."""
    probe = DiscordProbe(proxy, shard_count)
    with explaining_failures():
        async with probe.client:
            await probe.client.login(token)
            yield probe


class DiscordProbe(Probe):
    """Hears on the first shard, where direct messages come. They need no intent."""

    refusals = FAILURES

    def __init__(self, proxy: str, shard_count: int | None) -> None:
        super().__init__()
        self.transport = transport = DiscordTransport()
        self.client = transport.client = _QuietClient(
            self._ignore,
            lambda connected: self._is_receiving.set() if connected else None,
            reads_content=False,
            ban=RequestBan(),
            proxy=proxy,
            shard_count=shard_count,
            shard_ids=[0] if shard_count else None,
        )
        self.client.event(self.on_message)
        self.client.event(self.on_interaction)
        self._responders: dict[str, Responder] = {}

    def how_to_send(self, code: str) -> str:
        return (
            f"Add the bot to a server of yours by the invite link, and send {code} to "
            f"{self.client.user} in a direct message"
        )

    async def chat_with(self, user_id: str) -> Place:
        channel = await self.client.create_dm(discord.Object(int(user_id)))
        return reading.direct_place(channel.id, with_bot=True)

    async def publish_menus(self) -> list[Exception]:
        return await self.client.publish_profile()

    async def answer(self, tap: Event, ack: Ack) -> None:
        """Show, change and delete a message that only the tapper sees, as a picker is."""
        responder = self._responders.pop(tap.id)
        shown = str(await responder.show(Content(ack.text)))
        await responder.edit(shown, Drawn(ack.text))
        await responder.delete(shown)

    async def on_message(self, message: discord.Message) -> None:
        """Offer a message."""
        self._offer(reading.event_of_message(message, self.client.application_id or 0))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Offer a tap, and acknowledge a wanted one at once."""
        event = reading.event_of_interaction(interaction, self.client.application_id or 0)
        if event and self._offer(event):
            responder = Responder(interaction, public=False, among_peers=False)
            self._responders[event.id] = responder
            with suppress(*FAILURES):  # `answer` tries again, and tells
                await responder.acknowledge()

    async def _receive(self) -> None:
        with explaining_failures():
            await self.client.connect()

    async def _ignore(self, _event: Event) -> None:
        """Leave a server's notices alone."""
