"""The discord.py client: its shards, its slash commands, and the bot's coming and going."""

import logging
from collections.abc import Awaitable, Callable
from math import inf

import discord
from yarl import URL

from bot.chat.events import Event, Person, Trigger
from bot.locales.texts import texts_for
from bot.platforms.discord.ban import LONGEST_WAIT, RequestBan
from bot.platforms.discord.commands import slash_commands
from bot.platforms.discord.connection import allows_user_install, intents
from bot.platforms.discord.failures import FAILURES
from bot.platforms.discord.gateway import SILENT_SECONDS, LoginQueue, Shard
from bot.platforms.discord.network import connector
from bot.platforms.discord.reading import place_of
from bot.platforms.tasks import together

log = logging.getLogger(__name__)


class Client(discord.AutoShardedClient):
    """A client that caches no messages or members, and never mentions anyone."""

    def __init__(
        self,
        handle: Callable[[Event], Awaitable[None]],
        set_connected: Callable[[bool], None],
        *,
        reads_content: bool,
        ban: RequestBan,
        proxy: str = "",
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
    ) -> None:
        super().__init__(
            intents=intents(reads_content=reads_content),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_WAIT,  # a longer one pauses its chat in the outbox
            heartbeat_timeout=SILENT_SECONDS,
            connector=connector(proxy),
            http_trace=ban.trace(),
            shard_count=shard_count,
            shard_ids=shard_ids,  # type: ignore[arg-type]  # None is the library's own default
        )
        self._handle, self._set_connected = handle, set_connected
        self._logins = LoginQueue()
        self._sessions: list[Shard] = []
        self._shards_up: set[int] = set()

    @property
    def received_until(self) -> float:
        """The loop's time up to which every shard has had its events."""
        return min((shard.received_until for shard in self._sessions), default=-inf)

    async def connect(self, *, reconnect: bool = True) -> None:
        """Run the shards that the library has counted out, each on a session that resumes."""
        await self.launch_shards()
        await together(*(shard.run() for shard in self._sessions))

    async def launch_shard(self, gateway: URL, shard_id: int, *, initial: bool = False) -> None:
        self._sessions.append(Shard(self, shard_id, gateway, self._logins))

    async def setup_hook(self) -> None:
        if not self.shard_ids or 0 in self.shard_ids:  # one process is enough
            await self.publish_profile()

    async def publish_profile(self) -> list[Exception]:
        """Set the slash commands and any missing description, and give the refusals."""
        assert self.application
        refused: list[Exception] = []
        commands = slash_commands(user_install=allows_user_install(self))
        try:
            await self.http.bulk_upsert_global_commands(self.application.id, commands)
        except FAILURES as error:
            log.warning("Discord did not take the slash commands: %s", error)
            refused.append(error)
        try:
            if not self.application.description:
                await self.application.edit(
                    description=texts_for().plain("application-description")
                )
        except FAILURES as error:
            log.warning("Discord did not take the description: %s", error)
            refused.append(error)
        return refused

    async def on_ready(self) -> None:
        log.info("Discord: connected as %s", self.user)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shards_up.add(shard_id)
        mine = self.shard_ids or range(self.shard_count or 1)
        self._set_connected(self._shards_up.issuperset(mine))

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_up.discard(shard_id)
        self._set_connected(False)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        channels = filter(None, [guild.system_channel, *guild.text_channels])
        channel = next((c for c in channels if c.permissions_for(guild.me).send_messages), None)
        # Discord does not say who added the bot, and most servers have the default locale unasked.
        chosen = guild.preferred_locale is not discord.Locale.american_english
        adder = Person("", "", language=guild.preferred_locale.value if chosen else "")
        place = place_of(guild.id, channel.id if channel else guild.id)
        await self._handle(Event(place, Trigger.JOINED, sender=adder))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._handle(Event(place_of(guild.id, guild.id), Trigger.REMOVED))

    async def on_member_ban(self, guild: discord.Guild, user: discord.abc.User) -> None:
        place = place_of(guild.id, guild.id)
        await self._handle(Event(place, Trigger.DEPARTED, str(user.id)))
