"""Telegram's `Probe`. Other people's updates stay at Telegram, for the bot's next start."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from telegram import Bot, Update
from telegram.error import Conflict, TelegramError

from bot.chat.events import Audience, Event, Place
from bot.chat.replies import Ack
from bot.platforms.http_server import listening
from bot.platforms.probe import CannotListenError, Probe
from bot.platforms.telegram import polling, reading
from bot.platforms.telegram.connection import logged_in
from bot.platforms.telegram.profile import publish_profile
from bot.platforms.telegram.sending import TelegramTransport
from bot.platforms.telegram.toasts import send_toast
from bot.platforms.telegram.webhook import Webhook, webhook_app

_PAUSE_SECONDS = 0.3  # a poll does not wait while anything is unconfirmed
_FAILURES_IN_A_ROW = 3
_OTHER_POLLER = "Another program is using this token, such as this bot on another machine. Stop it"
_OTHER_WEBHOOK = (
    "Telegram posts this bot's updates to a webhook that is not TELEGRAM_WEBHOOK_URL, and it was "
    "left in place. If nothing uses it any more, start this bot once, which removes it"
)
_BACKLOG = (
    "Too many updates from players are waiting to look past them. Run the bot until it has "
    "answered them, and stop it"
)


@asynccontextmanager
async def open_probe(
    bot: Bot, webhook: Webhook | None, commands: Sequence[str]
) -> AsyncIterator[Probe]:
    """Log in for the length of the block."""
    async with logged_in(bot):
        yield TelegramProbe(bot, webhook, commands)


class TelegramProbe(Probe):
    """Hears by the bot's own webhook where that is set, and otherwise by polling."""

    refusals = (TelegramError,)

    def __init__(self, bot: Bot, webhook: Webhook | None, commands: Sequence[str]) -> None:
        super().__init__()
        self._bot, self._webhook, self._commands = bot, webhook, commands
        self.transport = TelegramTransport(bot, lambda *_: None)
        self._taken: set[int] = set()

    def how_to_send(self, code: str) -> str:
        bot = self._bot
        return f"Open {bot.link}?start={code} and press Start, or send {code} to @{bot.username}"

    async def chat_with(self, user_id: str) -> Place:
        return Place(reading.PLATFORM, user_id, user_id, audience=Audience.PLAYER)

    async def publish_menus(self) -> list[Exception]:
        return await publish_profile(self._bot, self._commands)

    async def answer(self, tap: Event, ack: Ack) -> None:
        await send_toast(self._bot, tap.token, ack)

    async def _receive(self) -> None:
        url, hook = (await self._bot.get_webhook_info()).url, self._webhook
        if not url:
            await self._poll()
        elif hook and hook.url == url:
            await self._take_posts(hook)
        else:
            raise CannotListenError(_OTHER_WEBHOOK)

    async def _take_posts(self, hook: Webhook) -> None:
        async def take(updates: Sequence[Update]) -> bool:
            return all(map(self._take, updates))  # Telegram posts the others again later

        app = webhook_app(self._bot, hook, take, lambda _: None)
        async with listening(app, hook.host, hook.port, "TELEGRAM_WEBHOOK_PORT"):
            self._is_receiving.set()
            await asyncio.Event().wait()

    async def _poll(self) -> None:
        """Poll, confirming only the taken updates that nobody else's is ahead of."""
        offset, failures = None, 0
        try:
            while True:
                try:
                    # The first poll waits too, since only a waiting one learns of another poller.
                    batch = await polling.fetch(self._bot, offset, polling.POLL_SECONDS + 1)
                except Conflict:
                    raise CannotListenError(_OTHER_POLLER) from None
                except TelegramError:
                    if (failures := failures + 1) == _FAILURES_IN_A_ROW:
                        raise
                    await asyncio.sleep(failures * _PAUSE_SECONDS)
                    continue
                failures, is_leading = 0, True
                for raw in batch:
                    update = reading.parse_update(raw, self._bot)
                    is_taken = update is not None and self._take(update)
                    if is_leading := is_leading and is_taken:
                        offset = raw["update_id"] + 1
                if len(batch) == polling.BATCH and batch[0]["update_id"] not in self._taken:
                    raise CannotListenError(_BACKLOG)
                self._is_receiving.set()
                await asyncio.sleep(_PAUSE_SECONDS if batch else 0)
        finally:
            if offset:
                with suppress(TelegramError):
                    await polling.fetch(self._bot, offset, 0)

    def _take(self, update: Update) -> bool:
        chat = None if update.update_id in self._taken else update.effective_chat
        if chat and self._offer(reading.event_of(update, reading.place_of(chat), self._bot.bot)):
            self._taken.add(update.update_id)
        return update.update_id in self._taken
