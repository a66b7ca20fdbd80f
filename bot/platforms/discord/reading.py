"""Messages and interactions as neutral events."""

import re
from dataclasses import replace
from datetime import timedelta
from typing import Any
from zlib import crc32

import discord

from bot.chat.dispatch import is_for_the_bot
from bot.chat.events import Audience, Event, Person, Place, Trigger
from bot.chat.reading.cells import might_be_move, split_command
from bot.plaintext import clean
from bot.platforms.discord.commands import command_text
from bot.platforms.discord.messages import data_of
from bot.platforms.outbox.transport import as_move_if_prompted

PLATFORM = "discord"
EDIT_NEWS_SECONDS = 600
"""An edit older than this is no news, even after an outage."""
_EDITABLE_FOR = timedelta(minutes=2)
_SHARD_BITS = 22  # a server's shard is its id without these, modulo the number of shards
_MENTION = re.compile(r"<@[!&]?([0-9]+)>")  # a role too: the bot has one of its own name


def place_of(guild_id: int, channel_id: int, channel: object = None) -> Place:
    """Name a place in a server. A thread counts as part of its channel."""
    in_thread = isinstance(channel, discord.Thread)
    chat, thread = (getattr(channel, "parent_id", 0), channel_id) if in_thread else (channel_id, "")
    shard_key = guild_id >> _SHARD_BITS
    return Place(PLATFORM, str(guild_id), str(chat), str(thread), Audience.GROUP, shard_key)


def direct_place(channel_id: int, *, with_bot: bool) -> Place:
    """Name a direct chat, which is a community of its own: the bot's with a player, or people's."""
    audience = Audience.PLAYER if with_bot else Audience.PEERS
    return Place(PLATFORM, str(channel_id), str(channel_id), audience=audience)


def place_without_bot(guild_id: int, channel_id: int) -> Place:
    """Name a channel or thread of a server that has not added the bot.

    It is a community of its own, under an id that keeps it apart should the server add the bot.
    """
    name = f"peers-{channel_id}"
    return Place(PLATFORM, name, name, "", Audience.PEERS, guild_id >> _SHARD_BITS)


def place_of_message(message: discord.Message) -> Place:
    """Name a message's place. A server that is not cached yet is known only by its id."""
    channel = message.channel
    if guild_id := message.guild.id if message.guild else getattr(channel, "guild_id", None):
        return place_of(guild_id, channel.id, channel)
    return direct_place(channel.id, with_bot=isinstance(channel, discord.DMChannel))


def _place_of_interaction(interaction: discord.Interaction) -> Place:
    guild_id, channel_id = interaction.guild_id, interaction.channel_id or 0
    if not guild_id:
        # Two people's direct chat has the same type as the bot's own, so only the context tells.
        return direct_place(channel_id, with_bot=interaction.context.dm_channel)
    if not interaction.is_guild_integration():
        return place_without_bot(guild_id, channel_id)
    return place_of(guild_id, channel_id, interaction.channel)


def event_of_message(message: discord.Message, me: int) -> Event | None:
    """Read a message as an event. Talk in a server and other bots' messages give None."""
    if message.author.bot or message.is_system():
        return None
    place = place_of_message(message)
    replied = _replied_bot_message(message, me)
    content = "" if _is_forward(message) else message.content  # a forward is no move
    named = [int(user_id) for user_id in _MENTION.findall(content)]
    addressed = place.private or bool(replied) or me in named
    words = _MENTION.sub(" ", content).strip()
    text = as_move_if_prompted(words, replied.content) if replied and words else words
    if not place.private and not is_for_the_bot(text, addressed=addressed):
        return None
    rival = next((user for user in message.mentions if user.id in named and user.id != me), None)
    author = message.author
    rights = author.guild_permissions if isinstance(author, discord.Member) else None
    return Event(
        place,
        Trigger.TEXT,
        text,
        _person(author, admin=has_admins_rights(rights)),
        f"{PLATFORM}:{message.id}",
        message_id=str(message.id),
        replied_button=_first_button(replied) if replied else "",
        addressed=addressed,
        public=not place.private,
        mentioned=_person(rival) if rival else None,
    )


def event_of_edit(message: discord.Message, me: int) -> Event | None:
    """Read an edit as an event, if it soon turned a message into what may be a move."""
    # A link's preview or a pin also updates a message, but leaves the time of its last edit.
    if not (edited_at := message.edited_at) or edited_at - message.created_at > _EDITABLE_FOR:
        return None
    if (discord.utils.utcnow() - edited_at).total_seconds() > EDIT_NEWS_SECONDS:
        return None
    if not (event := event_of_message(message, me)) or not _may_be_move(event):
        return None
    wording = crc32(f"{edited_at} {event.text!a}".encode())
    return replace(event, id=f"{event.id}:{wording:08x}", edited=True)


def _may_be_move(event: Event) -> bool:
    if not (command := split_command(event.text)):
        return might_be_move(event.text, addressed=event.addressed)
    name, words = command
    return name == "move" and might_be_move(words, addressed=True)


def is_blanked_reply(message: discord.Message, me: int) -> bool:
    """Tell whether a reply to a board came with no text.

    Without the Message Content intent, Discord blanks a reply whose ping is switched off.
    """
    replied = _replied_bot_message(message, me)
    empty = not (message.content or message.attachments or message.stickers)
    return bool(replied and replied.components and empty and not message.author.bot)


def _replied_bot_message(message: discord.Message, me: int) -> discord.Message | None:
    replied = message.reference.resolved if message.reference and not _is_forward(message) else None
    return replied if isinstance(replied, discord.Message) and replied.author.id == me else None


def _first_button(message: discord.Message) -> str:
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
    ids = (key.custom_id for row in rows for key in row.children if key.custom_id)
    return data_of(next(ids, ""))


def _is_forward(message: discord.Message) -> bool:
    reference = message.reference
    return reference is not None and reference.type is discord.MessageReferenceType.forward


def event_of_interaction(interaction: discord.Interaction, me: int) -> Event | None:
    """Read a slash command, a tap or a filled-in form as an event."""
    data: Any = interaction.data
    trigger, rival = Trigger.TAP, None
    match interaction.type:
        case discord.InteractionType.application_command:
            values = {option["name"]: option["value"] for option in data.get("options", ())}
            trigger, text = Trigger.TEXT, command_text(data["name"], values)
            for user_id, user in data.get("resolved", {}).get("users", {}).items():
                rival = Person(user_id, user.get("global_name") or user["username"])
                text += " bot" if int(user_id) == me else ""
        case discord.InteractionType.component:
            text = clean(data_of(data["custom_id"]))
        case discord.InteractionType.modal_submit:
            text = clean(f"{data['custom_id']} {_typed(data['components'])}")
        case _:
            return None
    place = _place_of_interaction(interaction)
    rights = interaction.permissions if place.audience is Audience.GROUP else None
    return Event(
        place,
        trigger,
        text,
        _person(interaction.user, interaction.locale.value, admin=has_admins_rights(rights)),
        f"{PLATFORM}:{interaction.id}",
        addressed=True,
        mentioned=rival,
    )


def _typed(components: list[Any]) -> str:
    """What a form's boxes hold, whether they sit in rows or under labels."""
    boxes = [box for row in components for box in row.get("components") or [row["component"]]]
    return " ".join(box.get("value") or "" for box in boxes)


def _person(user: discord.abc.User, language: str = "", *, admin: bool | None = None) -> Person:
    return Person(str(user.id), user.display_name, user.name, language, admin)


def has_admins_rights(rights: discord.Permissions | None) -> bool | None:
    """Tell whether a member's rights are an admin's. Outside a server there are none to go by."""
    return None if rights is None else rights.manage_guild or rights.administrator
