"""Logging in to Discord, with no more intents and permissions than the game needs."""

from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass

import discord

from bot.platforms.base import Login, SetupError, UnreachableError
from bot.platforms.discord.ban import LONGEST_WAIT, RequestBan
from bot.platforms.discord.failures import FAILURES
from bot.platforms.discord.network import PROXY_ERRORS, connector
from bot.storage.bots.known import Identity

LEAST_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    read_message_history=True,
)
_BAD_TOKEN, _BAD_SHARDS = 4004, (4010, 4011)  # the gateway's close codes
_TOKEN_REJECTED = (
    "Discord refused DISCORD_BOT_TOKEN. Reset the token on the developer portal's Bot page"
)

# The game has no voice, so the library's advice to install some is noise.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


@dataclass(frozen=True, slots=True)
class Application:
    """What a token gives access to."""

    id: int
    name: str
    reads_content: bool
    """Whether the Message Content intent is granted. Asking without that closes the gateway."""
    user_install: bool


def intents(*, reads_content: bool) -> discord.Intents:
    """Name the events to receive: servers, their channels and threads, messages, and bans."""
    return discord.Intents(
        guilds=True, messages=True, moderation=True, message_content=reads_content
    )


def allows_user_install(client: discord.Client) -> bool:
    """Tell whether the owner has enabled User Install for a client that has logged in."""
    return bool(client.application and client.application.user_integration_config)


def user_install_link(application_id: int) -> str:
    """Make the link that installs the application to a user."""
    link = discord.utils.oauth_url(application_id, scopes=["applications.commands"])
    return f"{link}&integration_type=1"


def server_install_link(application_id: int) -> str:
    """Make the link that adds the bot to a server, with the least permissions."""
    return discord.utils.oauth_url(application_id, permissions=LEAST_PERMISSIONS)


async def look_up(token: str, *, proxy: str = "", ban: RequestBan | None = None) -> Application:
    """Check a token over HTTP alone, which does not count as a gateway login."""
    async with _over_http(token, proxy, ban or RequestBan()) as client:
        flags = client.application_flags
        granted = flags.gateway_message_content or flags.gateway_message_content_limited
        user_install = allows_user_install(client)
        return Application(client.application_id or 0, str(client.user), granted, user_install)


async def log_in(token: str, servers: Sequence[str], *, proxy: str, ban: RequestBan) -> Login:
    """Find out whose token this is, and in how many of the servers that bot is."""
    await ban.wait_until_over()
    async with _over_http(token, proxy, ban) as client:
        known = 0
        for server in servers:
            with suppress(discord.NotFound, discord.Forbidden):
                await client.http.get_guild(server, with_counts=False)
                known += 1
        return Login(Identity(str(client.application_id), str(client.user)), known)


@asynccontextmanager
async def _over_http(token: str, proxy: str, ban: RequestBan) -> AsyncIterator[discord.Client]:
    if not token.isascii() or not token.isprintable() or " " in token:
        raise SetupError("DISCORD_BOT_TOKEN is not a token: one has no spaces or accents")
    client = discord.Client(
        intents=intents(reads_content=False),
        connector=connector(proxy),
        http_trace=ban.trace(),
        max_ratelimit_timeout=LONGEST_WAIT,
    )
    with explaining_failures():
        async with client:
            await client.login(token)
            yield client


@contextmanager
def explaining_failures() -> Iterator[None]:
    """Turn the library's failures into one line for the owner."""
    try:
        yield
    except discord.LoginFailure:
        raise SetupError(_TOKEN_REJECTED) from None
    except discord.ConnectionClosed as error:
        if error.code == _BAD_TOKEN:
            raise SetupError(_TOKEN_REJECTED) from None
        if error.code in _BAD_SHARDS:
            raise SetupError("Discord refused DISCORD_SHARD_COUNT or DISCORD_SHARD_IDS") from None
        raise UnreachableError(f"Discord closed the connection with code {error.code}") from None
    except discord.PrivilegedIntentsRequired:
        # The next start looks the grant up again.
        raise UnreachableError("Discord withdrew the Message Content intent") from None
    except PROXY_ERRORS as error:
        raise UnreachableError(f"Cannot reach Discord through the proxy: {error}") from None
    except (discord.GatewayNotFound, *FAILURES) as error:
        raise UnreachableError(f"Cannot reach Discord: {error}") from None
