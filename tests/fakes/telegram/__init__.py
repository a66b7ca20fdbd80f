"""A Telegram Bot API server on loopback, for the real client library to talk to.

    async with FakeTelegram() as tg, Bot(tg.token, base_url=tg.url + "/bot") as bot:
        ann, chat = tg.user("Ann"), tg.group()
        chat.send(ann, "/newgame@labyrinth_bot")
        ...  # the bot polls and answers
        await tg.until(lambda: chat.bot_messages)
        tap = chat.tap(ann, chat.bot_messages[-1], "A1")
        await tg.until(lambda: tap.answered)
        assert not tg.rejected

`FakeTelegram` has the options, records and faults, and `Chat` has what players do.
"""

from .chat import Chat
from .keyboard import Button
from .message import Message
from .people import User
from .server import Call, FakeTelegram
from .taps import Tap

__all__ = ["Button", "Call", "Chat", "FakeTelegram", "Message", "Tap", "User"]
