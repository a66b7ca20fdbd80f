"""The gateway's events, passed on to the adapter."""

import logging
from typing import Protocol

import discord

from bot.chat.events import Event, Person, Trigger
from bot.platforms.discord.commands import slash_commands
from bot.platforms.discord.connection import intents
from bot.platforms.discord.reading import place_of
from bot.platforms.discord.sending import FAILURES

_LONGEST_WAIT = 30  # a longer rate limit pauses its chat in the outbox instead of holding a send

log = logging.getLogger(__name__)


class Listener(Protocol):
    """The adapter's side."""

    connected: bool

    async def on_message(self, message: discord.Message, me: int) -> None: ...
    async def on_interaction(self, interaction: discord.Interaction, me: int) -> None: ...
    async def on_event(self, event: Event) -> None: ...


class Client(discord.AutoShardedClient):
    """A client that caches no messages or members, and never mentions anyone."""

    def __init__(
        self,
        listener: Listener,
        *,
        reads_content: bool,
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
    ) -> None:
        super().__init__(
            intents=intents(reads_content=reads_content),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=_LONGEST_WAIT,
            shard_count=shard_count,
            shard_ids=shard_ids,  # type: ignore[arg-type]  # None is the library's own default
        )
        self._listener = listener

    async def setup_hook(self) -> None:
        if self.shard_ids and 0 not in self.shard_ids:  # one process is enough
            return
        try:
            await self.http.bulk_upsert_global_commands(self.application_id or 0, slash_commands())
        except FAILURES as error:
            log.warning("Discord did not take the slash commands: %s", error)

    async def on_ready(self) -> None:
        log.info("Discord: connected as %s", self.user)
        self._listener.connected = True

    async def on_shard_ready(self, _shard: int) -> None:
        self._listener.connected = True

    async def on_resumed(self) -> None:
        self._listener.connected = True

    async def on_disconnect(self) -> None:
        self._listener.connected = False

    async def on_message(self, message: discord.Message) -> None:
        await self._listener.on_message(message, self._me)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self._listener.on_interaction(interaction, self._me)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        channels = filter(None, [guild.system_channel, *guild.text_channels])
        channel = next((c for c in channels if c.permissions_for(guild.me).send_messages), None)
        # Discord does not say who added the bot, and most servers have the default locale unasked.
        chosen = guild.preferred_locale is not discord.Locale.american_english
        adder = Person("", "", language=guild.preferred_locale.value if chosen else "")
        place = place_of(guild.id, channel.id if channel else guild.id)
        await self._listener.on_event(Event(place, Trigger.JOINED, sender=adder))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._listener.on_event(Event(place_of(guild.id, guild.id), Trigger.REMOVED))

    @property
    def _me(self) -> int:
        return self.user.id if self.user else 0
