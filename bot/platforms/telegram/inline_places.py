"""An inline message as a place.

A tap there names no chat, only an opaque key that all of the chat's messages share. The key is the
place's chat, so that they share its limits too, and each message is a thread of its own.
"""

from telegram import CallbackQuery

from bot.chat.events import Audience, Place

_PREFIX = "inline"


def inline_place(platform: str, tap: CallbackQuery) -> Place | None:
    """Name the inline message that was tapped, if it was one."""
    if not tap.inline_message_id:
        return None
    chat = f"{_PREFIX}{tap.chat_instance}"
    return Place(platform, chat, chat, tap.inline_message_id, Audience.PEERS)


def is_inline(place: Place) -> bool:
    """Whether a place is an inline message, whose chat Telegram cannot be asked about."""
    return place.chat.startswith(_PREFIX)
