"""Receiving updates by webhook: the server, its registration, and whether posts get through."""

import asyncio
import hmac
import json
import logging
from collections.abc import Callable
from dataclasses import dataclass

from aiohttp import web
from telegram import Bot, WebhookInfo
from telegram.error import BadRequest, InvalidToken, RetryAfter, TelegramError

from bot.platforms.base import SetupError
from bot.platforms.tasks import loop_time
from bot.platforms.telegram.reading import WANTED_UPDATES, parse_update
from bot.platforms.telegram.receipts import Receipts
from bot.platforms.telegram.reception import Reception, Store
from bot.platforms.telegram.sending import retry_seconds

MAX_BODY_BYTES = 256 * 1024
CHECK_SECONDS = 2
PATIENCE_SECONDS = 600
"""How long an unclear rejection is tried again. An unknown host may be a typo, or a new name."""
_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_POST_AGAIN_SECONDS = 5  # left to itself, Telegram waits up to two minutes
_LONGEST_PAUSE = 30
_POSTS_AT_ONCE = 40  # Telegram's own default, so that no more than these is no backlog
_TAKEN = "Another program has changed this Telegram token's webhook. Stop it, and restart this one"

# Telegram answers 400 both to wrong settings and to its own failure to find the host.
_WRONG = ("url", "only on ports", "secret token", "is reserved", "ipv6-only")
_PASSING = ("temporary failure", "try again", "timed out")

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Webhook:
    """Where Telegram posts to, and where the owner's proxy passes that on to."""

    url: str
    secret: str
    host: str
    port: int


def webhook_app(
    bot: Bot, webhook: Webhook, store: Store, on_stored: Callable[[int], None]
) -> web.Application:
    """Make the server that takes Telegram's posts at any path, and confirms each once stored."""

    async def receive(request: web.Request) -> web.Response:
        given = request.headers.get(_SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, webhook.secret.encode()):
            raise web.HTTPForbidden
        try:
            update = parse_update(json.loads(await request.read()), bot)
        except (ValueError, RecursionError, web.HTTPRequestEntityTooLarge) as error:
            log.warning("A post cannot be read, and is skipped: %s", type(error).__name__)
            update = None
        if update:
            if not await store([update]):
                raise web.HTTPServiceUnavailable(headers={"Retry-After": str(_POST_AGAIN_SECONDS)})
            on_stored(update.update_id)
        # A bad update is accepted too. Telegram would repeat it, ahead of its chat's later ones.
        return web.Response()

    app = web.Application(client_max_size=MAX_BODY_BYTES)
    app.router.add_post("/{path:.*}", receive)
    return app


async def keep_registered(
    bot: Bot, webhook: Webhook, receipts: Receipts, reception: Reception
) -> None:
    """Register the webhook, and then ask for ever what Telegram has yet to post."""
    await _register(bot, webhook, reception)
    told = ""
    while True:
        pause: float = CHECK_SECONDS
        asked_at, newest_id, connected = reception.clock(), receipts.newest_id, False
        try:
            info = await bot.get_webhook_info()
        except InvalidToken:  # a revoked token just brings no posts
            raise
        except TelegramError as error:
            trouble = f"Telegram cannot be reached: {error.message}"
            pause = retry_seconds(error) if isinstance(error, RetryAfter) else pause
        else:
            connected = info.url == webhook.url
            trouble = _trouble_in(info) if connected else _TAKEN
            if connected and (moment := receipts.proven_until(info, asked_at, newest_id)):
                reception.note_received(moment)
            if not trouble and info.pending_update_count <= _POSTS_AT_ONCE:
                reception.note_flowing(asked_at)
        if not connected:
            receipts.note_possible_failure()
        if trouble not in ("", told):
            told = trouble
            log.warning("%s", trouble)
        reception.set_connected(connected)
        await asyncio.sleep(pause)


def _trouble_in(info: WebhookInfo) -> str:
    if not (info.pending_update_count and info.last_error_date):
        return ""
    when = f"{info.last_error_date:%Y-%m-%d %H:%M} UTC"
    return f"Telegram could not post to the webhook at {when}: {info.last_error_message}"


async def _register(bot: Bot, webhook: Webhook, reception: Reception) -> None:
    pause, doubtful_since = 0.5, None
    while True:
        pause = min(2 * pause, _LONGEST_PAUSE)
        try:
            await bot.set_webhook(
                webhook.url, allowed_updates=WANTED_UPDATES, secret_token=webhook.secret
            )
        except InvalidToken:
            raise
        except TelegramError as error:
            words = error.message.lower()
            if not isinstance(error, BadRequest) or any(part in words for part in _PASSING):
                doubtful_since = None
            elif doubtful_since is None:
                doubtful_since = loop_time()
            if doubtful_since is not None and (
                any(part in words for part in _WRONG)
                or loop_time() - doubtful_since >= PATIENCE_SECONDS
            ):
                problem = f"Telegram refused TELEGRAM_WEBHOOK_URL: {error.message}"
                raise SetupError(problem) from None
            log.warning("Telegram did not take TELEGRAM_WEBHOOK_URL. Trying again: %s", words)
            reception.set_connected(False)
            await asyncio.sleep(retry_seconds(error) if isinstance(error, RetryAfter) else pause)
        else:
            return
