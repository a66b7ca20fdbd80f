"""The club's Telegram, and a bot that can be killed."""

import asyncio
import shutil
import sqlite3
from collections import defaultdict
from contextlib import AsyncExitStack, closing, suppress
from random import Random
from typing import NamedTuple

from bot.chat.service import ChatService
from bot.platforms.telegram.connection import make_bot
from bot.platforms.telegram.lease import EXPIRY_SECONDS
from bot.platforms.telegram.platform import Telegram
from bot.play.ports import Ports
from bot.runtime.serve import supervise
from bot.storage.db.database import Database
from bot.storage.db.location import Location
from tests.benchmarks.far import SHARE_BEFORE, FarTelegram
from tests.harness.on_telegram import is_idle
from tests.harness.stage import QuickSearches
from tests.harness.virtual_time import now, standing_still


class Post(NamedTuple):
    """A message or an edit of the bot's, at the moment when it could first be read."""

    time: float
    text: str
    message: object


class ClubTelegram(FarTelegram):
    """Enforces the limits, and keeps what each chat was shown. Its time is the calendar's."""

    def __init__(self, begins):
        super().__init__(
            SHARE_BEFORE, enforce_rates=True, count_deletes=True, validate=False, clock=now
        )
        self.advance(begins - now())
        self.posts = defaultdict(list)
        self._news = defaultdict(asyncio.Event)

    def date(self):
        return int(self.now())

    async def sees(self, chat, words, since, patience=300):
        """Wait for the first post in a chat that has some words, from a moment on."""
        posts, news = self.posts[chat.id], self._news[chat.id]
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while True:
                    for post in posts:
                        if post.time >= since and words in post.text:
                            return post
                    news.clear()
                    await news.wait()
        raise AssertionError(f"no {words!r} in {chat} after {[post.text for post in posts[-3:]]}")

    async def _execute(self, call, params):
        result = await super()._execute(call, params)
        if isinstance(result, dict) and "message_id" in result:
            chat = self.chats[result["chat"]["id"]]
            message = chat.history.get(result["message_id"])
            self.posts[chat.id].append(Post(self.now(), message.text, message))
            self._news[chat.id].set()
        return result

    def _record(self, call, params):
        self.call_counts[call.method] += 1
        call.chat_id = params.get("chat_id")


class Bot:
    """The real adapter, pacing and scheduler. Each life has only the files of the last."""

    def __init__(self, tg, folder, seed):
        self._tg, self._folder, self._random = tg, folder, Random(seed)
        self._file = folder / "labyrinth.db"
        self._life = self._platform = None

    def start(self):
        self._life = asyncio.create_task(self._live())

    async def stop(self):
        self._life.cancel()
        with suppress(asyncio.CancelledError):
            await self._life

    async def kill_and_restart(self):
        """Go on from the files as they are this instant, once the lease has run out.

        Whatever the old bot does on its way out reaches neither those files nor Telegram.
        """
        old, self._file = self._file, self._folder / f"after-{self._file.name}"
        for suffix in ("", "-wal"):
            shutil.copy(f"{old}{suffix}", f"{self._file}{suffix}")
        self._tg.drop("*", times=None)
        await asyncio.gather(self.stop(), asyncio.sleep(EXPIRY_SECONDS))
        self.rows("UPDATE leases SET expires_at = 0")  # a lease goes by the real clock
        self._tg.heal()
        self.start()

    async def skip_to(self, moment):
        """Let the bot finish what it has to do, and leave out the quiet time until a moment.

        No job is skipped, or the evening's deletes would all fall due in the morning's rush.
        """
        while self._tg.now() < moment:
            await asyncio.sleep(min(1, moment - self._tg.now()))
            if is_idle(self._platform) and not self._tg.pending_updates:
                [(due,)] = self.rows("SELECT min(due) FROM jobs WHERE NOT failures")
                self._tg.advance(max(0, min(moment, due or moment) - self._tg.now()))

    def rows(self, query, *values):
        with closing(sqlite3.connect(self._file)) as connection, connection:
            return connection.execute(query, values).fetchall()

    async def _live(self):
        opening = Database.open(Location.of_file(self._file))
        async with AsyncExitStack() as stack:
            with standing_still():
                database = await stack.enter_async_context(opening)
            service = ChatService(database, Ports(QuickSearches(), self._tg.now, self._random))
            self._platform = Telegram(service, make_bot(self._tg.token, self._tg.url))
            await supervise([self._platform])
