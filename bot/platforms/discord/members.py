"""Finding out who can see a channel. Asking about one person needs no privileged intent."""

import asyncio

import discord

from bot.chat.events import Audience, Place
from bot.platforms.discord.failures import FAILURES, ErrorCode
from bot.platforms.discord.reading import direct_place, has_admins_rights

_SECONDS = 5


async def is_member(client: discord.Client, place: Place, user_id: str) -> bool | None:
    """Whether someone is in a server and can see a place. None means that Discord did not say.

    A thread that is hidden from the bot has no members, since nothing would tell of their leaving.
    """
    if not (guild := _available_guild(client, place)):
        return None
    try:
        async with asyncio.timeout(_SECONDS):
            member = await guild.fetch_member(int(user_id))
            if not place.chat:  # the server as a whole
                return True
            return await _can_see(member, await _channel(guild, place))
    except discord.NotFound as error:
        return False if error.code == ErrorCode.UNKNOWN_MEMBER else None
    except FAILURES:
        return None


async def is_admin(client: discord.Client, place: Place, user_id: str) -> bool | None:
    """Whether someone is a server's admin now. None means that Discord did not say."""
    if not (guild := _available_guild(client, place)):
        return None
    try:
        async with asyncio.timeout(_SECONDS):
            return has_admins_rights((await guild.fetch_member(int(user_id))).guild_permissions)
    except discord.NotFound as error:
        return False if error.code == ErrorCode.UNKNOWN_MEMBER else None
    except FAILURES:
        return None


async def is_hidden(client: discord.Client, place: Place) -> bool:
    """Whether Discord is known to keep a channel or thread from the bot."""
    if not (guild := _available_guild(client, place)):
        return False
    try:
        async with asyncio.timeout(_SECONDS):
            channel = await _channel(guild, place)
    except FAILURES:
        return False
    return not (channel and channel.permissions_for(guild.me).view_channel)


async def open_private(client: discord.Client, user_id: str) -> Place | None:
    """Open the bot's direct chat with someone. Only a send tells whether it takes messages."""
    try:
        async with asyncio.timeout(_SECONDS):
            channel = await client.create_dm(discord.Object(int(user_id)))
    except FAILURES:
        return None
    return direct_place(channel.id, with_bot=True)


def title_of(client: discord.Client, place: Place) -> str:
    """A place's server, channel and thread, by the names that the gateway has told."""
    guild = _available_guild(client, place)
    if not (guild and (channel := guild.get_channel(int(place.chat)))):
        return ""
    thread = guild.get_thread(int(place.thread)) if place.thread else None
    parts = guild.name, f"#{channel.name}", thread.name if thread else place.thread
    return " · ".join(filter(None, parts))


def _available_guild(client: discord.Client, place: Place) -> discord.Guild | None:
    guild = client.get_guild(int(place.community)) if place.audience is Audience.GROUP else None
    return guild if guild and not guild.unavailable else None


async def _channel(
    guild: discord.Guild, place: Place
) -> discord.abc.GuildChannel | discord.Thread | None:
    """Find a place's channel or thread, unless it is deleted or hidden from the bot."""
    channel = guild.get_channel(int(place.chat))
    if not (channel and place.thread):
        return channel
    try:  # the gateway keeps the bot told of every channel, but of no archived thread
        return guild.get_thread(int(place.thread)) or await guild.fetch_channel(int(place.thread))
    except (discord.NotFound, discord.Forbidden):
        return None


async def _can_see(
    member: discord.Member, channel: discord.abc.GuildChannel | discord.Thread | None
) -> bool:
    if not (channel and (rights := channel.permissions_for(member)).view_channel):
        return False
    if isinstance(channel, discord.Thread) and channel.is_private() and not rights.manage_threads:
        try:
            await channel.fetch_member(member.id)
        except (discord.NotFound, discord.Forbidden):
            return False
    return True
