"""Sending, editing and deleting Telegram's messages, with failures as `SendError`s."""

import warnings
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager
from datetime import timedelta
from typing import Any

from telegram import (
    Bot,
    ForceReply,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputMediaAnimation,
    InputMediaPhoto,
    Message,
    ReplyParameters,
    WebAppInfo,
)
from telegram.constants import ParseMode
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError, TimedOut

from bot.chat.events import Place
from bot.chat.replies import Button, Keyboard
from bot.platforms.drawing import Drawn
from bot.platforms.outbox.transport import (
    PROMPT_MARK,
    BlockedError,
    ClosedError,
    GoneError,
    NoPicturesError,
    SendError,
    ThrottledError,
    UnansweredError,
    UnavailableError,
    UndeletableError,
)
from bot.platforms.telegram.comments import post_of
from bot.platforms.telegram.inline_places import is_inline

# The Bot API has no codes for these, only words.
_GONE = ("message to edit", "can't be edited", "message_id_invalid", "message_edit_time")
_REPLIED_GONE = ("to be replied not found", "reply_message_id_invalid")
_NO_PICTURES = ("send photos", "send animations", "send documents", "send media", "chat_send_")
# These blame the message. Any other error is taken for a closed chat, whose words are too many.
_MALFORMED = ("can't parse", "too long", "too_long", "empty", "button", "markup", "image_", "file")

OnNewId = Callable[[Place, int], None]
"""Takes a group and the id that it has got by becoming a supergroup."""


class TelegramTransport:
    """Telegram's `Transport`."""

    def __init__(self, bot: Bot, on_new_id: OnNewId) -> None:
        self._bot, self._on_new_id = bot, on_new_id
        self._may_hang = False

    async def send(self, place: Place, message: Drawn, reply_to: str = "") -> str:
        if is_inline(place):  # its one message is all that the bot can write to
            await self.edit(place, place.thread, message)
            return place.thread
        async with self._translating(place, message):
            if post := post_of(place):
                return await self._comment(int(place.chat), message, post, reply_to)
            replied = (
                ReplyParameters(int(reply_to), allow_sending_without_reply=True)
                if reply_to
                else None
            )
            topic = int(place.thread) if place.thread else None
            return await self._post(int(place.chat), message, replied, topic)

    async def _comment(self, chat: int, message: Drawn, post: int, reply_to: str) -> str:
        """Reply to a comment or else to its post, since only a reply lands in the thread."""
        if reply_to:
            try:
                return await self._post(chat, message, ReplyParameters(int(reply_to)))
            except BadRequest as error:
                if not any(part in error.message.lower() for part in _REPLIED_GONE):
                    raise
        return await self._post(chat, message, ReplyParameters(post))

    async def _post(
        self, chat: int, message: Drawn, replied: ReplyParameters | None, topic: int | None = None
    ) -> str:
        asks = message.text.startswith(PROMPT_MARK)
        common: dict[str, Any] = {
            "parse_mode": ParseMode.HTML,
            "disable_notification": not message.rings,
            "message_thread_id": topic,
            "reply_parameters": replied,
            "reply_markup": ForceReply(selective=True) if asks else keyboard_of(message.buttons),
        }
        text, picture = str(message.text), message.picture
        if not picture:
            sent = await self._bot.send_message(chat, text, disable_web_page_preview=True, **common)
        else:
            senders: dict[str, Callable[..., Awaitable[Message]]] = {
                "png": self._bot.send_photo,
                "gif": self._bot.send_animation,
            }
            send = senders.get(picture.filename.rpartition(".")[2], self._bot.send_document)
            sent = await send(chat, picture.data, caption=text, filename=picture.filename, **common)
        return str(sent.message_id)

    async def edit(self, place: Place, message_id: str, message: Drawn) -> None:
        text, picture = str(message.text), message.picture
        common: dict[str, Any] = {"reply_markup": keyboard_of(message.buttons)}
        if is_inline(place):
            common["inline_message_id"] = message_id
        else:
            common |= {"chat_id": int(place.chat), "message_id": int(message_id)}
        async with self._translating(place, message):
            if not picture:
                await self._bot.edit_message_text(
                    text, parse_mode=ParseMode.HTML, disable_web_page_preview=True, **common
                )
            else:
                kind = InputMediaAnimation if picture.filename.endswith(".gif") else InputMediaPhoto
                media = kind(picture.data, text, ParseMode.HTML, filename=picture.filename)
                await self._bot.edit_message_media(media, **common)

    async def delete(self, place: Place, message_ids: Collection[str]) -> None:
        if is_inline(place):  # the message is not the bot's, and the next game takes it over
            return
        async with self._translating(place):
            try:
                await self._bot.delete_messages(int(place.chat), list(map(int, message_ids)))
            except BadRequest as error:  # as when one is over 48 hours old
                raise UndeletableError(error.message, min(message_ids, key=int)) from None

    def is_later(self, message_id: str, other_id: str) -> bool:
        return int(message_id) > int(other_id)  # ids rise within a chat

    async def _check_after_a_timeout(self) -> None:
        """Ask something harmless first, since a message sent into a hang may yet be posted."""
        if self._may_hang:
            try:
                await self._bot.get_me()
            except TelegramError as error:
                raise UnavailableError(type(error).__name__) from None
            self._may_hang = False

    @asynccontextmanager
    async def _translating(self, place: Place, message: Drawn | None = None) -> AsyncIterator[None]:
        await self._check_after_a_timeout()
        try:
            yield
        except TimedOut:
            self._may_hang = True
            raise UnansweredError("TimedOut") from None
        except RetryAfter as error:
            raise ThrottledError(retry_seconds(error)) from None
        except ChatMigrated as error:
            self._on_new_id(place, error.new_chat_id)
            raise ClosedError("the group has a new id") from None
        except (BadRequest, Forbidden) as error:
            words = error.message.lower()
            if "not modified" in words:
                return
            if message and message.picture and any(part in words for part in _NO_PICTURES):
                raise NoPicturesError(words) from None
            if any(part in words for part in _GONE):
                # A lost inline message cannot be posted anew.
                raise (ClosedError if is_inline(place) else GoneError)(words) from None
            if place.private and (isinstance(error, Forbidden) or "chat not found" in words):
                raise BlockedError(words) from None
            malformed = isinstance(error, BadRequest) and any(part in words for part in _MALFORMED)
            raise (SendError if malformed else ClosedError)(words) from None
        except TelegramError as error:
            raise UnavailableError(type(error).__name__) from None


def retry_seconds(error: RetryAfter) -> float:
    """The wait that a 429 asks for. The library is part-way through changing its type."""
    with warnings.catch_warnings(action="ignore"):
        wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def keyboard_of(buttons: Keyboard) -> InlineKeyboardMarkup | None:
    """Buttons as the library takes them."""
    rows = [list(map(_button, row)) for row in buttons]
    return InlineKeyboardMarkup(rows) if rows else None


def _button(key: Button) -> InlineKeyboardButton:
    if key.mini_app:
        return InlineKeyboardButton(key.label, web_app=WebAppInfo(key.url), style=key.style)
    if key.url:
        return InlineKeyboardButton(key.label, url=key.url, style=key.style)
    return InlineKeyboardButton(key.label, callback_data=key.data, style=key.style)
