"""How the outbox talks to a platform, and the failures that it can do something about."""

from collections.abc import Collection
from typing import Protocol

from bot.chat.events import Place
from bot.chat.reading.cells import split_command
from bot.platforms.drawing import Drawn

PROMPT_MARK = "✏️"
"""Begins a message that asks for cells, so that a reply to it can be told from other replies."""


class SendError(Exception):
    """A request failed. Unless a subclass says otherwise, it would fail again."""


class ThrottledError(SendError):
    """The chat has to wait."""

    def __init__(self, seconds: float) -> None:
        super().__init__(f"retry after {seconds:g} s")
        self.seconds = seconds


class UnavailableError(SendError):
    """A fault on the way, or at the platform. The request may work later."""


class UnansweredError(UnavailableError):
    """A request timed out on a platform that had seemed up, so it may have taken effect."""


class GoneError(SendError):
    """The message can no longer be edited or deleted."""


class UndeletableError(GoneError):
    """One of several messages is too old to delete, so none of them was deleted."""

    def __init__(self, words: str, message_id: str) -> None:
        super().__init__(words)
        self.message_id = message_id


class NoPicturesError(SendError):
    """The chat takes text, but not this picture."""


class ClosedError(SendError):
    """The bot may not speak in the chat."""


class BlockedError(ClosedError):
    """A private chat's player has blocked the bot, or has never let it write."""


class Transport(Protocol):
    """An adapter's requests. Each counts against a chat's limits, and raises only `SendError`.

    A message's id means something only to the adapter that gave it.
    """

    async def send(self, place: Place, message: Drawn, reply_to: str = "") -> str:
        """Post a message and give its id."""

    async def edit(self, place: Place, message_id: str, message: Drawn) -> None:
        """Replace all of a message."""

    async def delete(self, place: Place, message_ids: Collection[str]) -> None:
        """Delete the bot's messages."""

    def is_later(self, message_id: str, other_id: str) -> bool:
        """Tell, without a request, whether a message stands below another in their chat."""


def as_move_if_prompted(text: str, replied_text: str) -> str:
    """Turn a reply to the bot's prompt for cells into /move. Leave any other text as it is."""
    prompted = replied_text.startswith(PROMPT_MARK) and not split_command(text)
    return f"/move {text}" if prompted else text
