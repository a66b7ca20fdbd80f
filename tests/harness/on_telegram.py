"""Telegram's stage: the real python-telegram-bot against the loopback Bot API."""

import asyncio
from contextlib import suppress

from bot.chat.events import Audience, Place
from bot.platforms.outbox.pacing import Pace
from bot.platforms.telegram.connection import make_bot
from bot.platforms.telegram.platform import Telegram
from tests.harness.scheduling import StageScheduler
from tests.harness.stage import Room, Shown, Stage, until


class TelegramStage(Stage):
    name = "telegram"

    def __init__(self, database, tg, webhook=None):
        super().__init__(database)
        self.tg, self._webhook = tg, webhook
        tg.wall_clock = lambda: self.clock()

    def user(self, name, language="en"):
        return self.tg.user(name, name if name.isalnum() else None, language)

    def group(self, **options):
        return TelegramRoom(self, self.tg.group(**options))

    def private(self, user):
        return TelegramRoom(self, self.tg.private(user))

    async def offers(self, chat, user, query=""):
        """Type the bot's name in a chat, and give the query once it is answered."""
        asked = chat.ask_inline(user, query)
        await self.settle()
        return asked

    async def inline(self, user, title, query="", chat=None):
        """Send the result whose title begins so, by default to a chat that has no bot."""
        chat = chat or self.tg.chat_without_bot()
        asked = await self.offers(chat, user, query)
        [result] = [each for each in asked.results if each.title.startswith(title)]
        room = InlineRoom(self, chat, chat.choose(asked, result))
        await self.settle()
        return room

    async def start(self):
        bot = make_bot(self.tg.token, self.tg.url)
        self.platform = Telegram(self.new_service(), bot, self._webhook, lambda _: Pace(), None)
        self.scheduler, owning = StageScheduler(self.platform), asyncio.Event()

        async def background():  # `settle` does the scheduler's ticking
            owning.set()
            await asyncio.Event().wait()

        self.serving = asyncio.create_task(self.platform.serve(background))
        await until(lambda: owning.is_set() or self.serving.done())
        await self.scheduler.sweep()
        await self.settle()

    async def stop(self):
        self.serving.cancel()
        with suppress(asyncio.CancelledError):
            await self.serving

    async def advance(self, seconds):
        """The bot listens all the while. A jump of `clock` alone is a stall."""
        self.clock.now += seconds
        self.platform.reception.note_received(self.clock.now)
        await self.settle()

    async def settle(self):
        while True:
            await until(lambda: self._quiet or self.serving.done())
            assert not self.serving.done(), self.serving.result()
            if not await self.scheduler.start_due_jobs():
                return

    @property
    def _quiet(self):
        return not self.tg.pending_updates and is_idle(self.platform) and self.scheduler.idle


class TelegramRoom(Room):
    def __init__(self, stage, chat, topic=None):
        self.stage, self.chat, self.admins, self._topic = stage, chat, chat.admins, topic

    @property
    def place(self):
        chat = str(self.chat.id)
        audience = Audience.PLAYER if self.chat.kind == "private" else Audience.GROUP
        return Place("telegram", chat, chat, str(self._topic or ""), audience)

    def thread(self, topic):
        return TelegramRoom(self.stage, self.chat, topic)

    def user_id(self, user):
        return str(user.id)

    def visible(self, user):
        return [_shown(each) for each in self.chat.bot_messages if each.topic == self._topic]

    async def forge(self, user, data):
        return await self._watch(user, self._tap(user, self.visible(user)[-1], data))

    async def _say(self, user, text, reply_to=None, **how):
        replied = reply_to.raw if isinstance(reply_to, Shown) else reply_to
        self.last_sent = self.chat.send(user, text, replied, self._topic, **how)

    async def _tap(self, user, message, data):
        tap = self.last_tap = self.chat.tap(user, message.raw, data=data)

        def toast():
            assert tap.answered
            return [Shown("toast", _unjoined(tap.text), private=True)] if tap.text else []

        return toast


class InlineRoom(TelegramRoom):
    """One inline message."""

    def __init__(self, stage, chat, message):
        super().__init__(stage, chat)
        self.message = message

    @property
    def place(self):
        chat = f"inline{self.chat.instance}"
        return Place("telegram", chat, chat, self.message.inline_id, Audience.PEERS)

    def visible(self, user):
        return [_shown(self.message)]


def is_idle(platform):
    """Whether a Telegram adapter is handling and sending nothing."""
    beside = platform._side_requests or platform._queries.answering
    return not (platform._dispatcher._next or platform.outbox.waiting or beside)


def _shown(message):
    buttons = tuple((key.label, key.data) for row in message.buttons for key in row)
    picture = message.photo or message.animation or message.document
    return Shown(message.id, _unjoined(message.text), picture, buttons, raw=message)


def _unjoined(text):
    return text.replace("\u2060", "")
