"""The two ways in which updates arrive. Each tells Telegram that it has them only once stored."""

import asyncio
import hmac
import json
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from aiohttp import web
from telegram import Bot, Update
from telegram.error import BadRequest, Conflict, InvalidToken, RetryAfter, TelegramError

from bot.platforms.base import RefusedError
from bot.platforms.telegram.reading import WANTED_UPDATES
from bot.platforms.telegram.sending import retry_seconds

MAX_BODY_BYTES = 256 * 1024
TOKEN_CHECK_SECONDS = 60
_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_POLL_SECONDS = 25
_BATCH = 40  # parsing a full hundred would hold the event loop for too long
_LONGEST_PAUSE = 8

Store = Callable[[Sequence[Update]], Awaitable[bool]]
"""Stores updates, and tells whether it could."""

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Webhook:
    """Where Telegram posts to, and where the owner's proxy passes that on to."""

    url: str
    secret: str
    host: str
    port: int


async def poll(bot: Bot, store: Store) -> None:
    """Long-poll for ever. Asking from an offset is what confirms the updates before it."""
    offset, pause, webhook_cleared = None, 0.0, False
    while True:
        await asyncio.sleep(pause)
        pause = min(2 * pause or 0.5, _LONGEST_PAUSE)
        try:
            webhook_cleared = webhook_cleared or await bot.delete_webhook()
            updates = await bot.get_updates(
                offset, _BATCH, _POLL_SECONDS, allowed_updates=WANTED_UPDATES
            )
        except InvalidToken:
            raise
        except RetryAfter as error:
            pause = retry_seconds(error)
        except Conflict:
            log.warning("Another program is using this Telegram token. Stop one of the two")
        except TelegramError as error:
            log.warning("Polling Telegram failed, and will be tried again: %s", error.message)
        else:
            if not updates or await store(updates):
                # No offset after a quiet poll, since ids start afresh after a quiet week.
                offset, pause = updates[-1].update_id + 1 if updates else None, 0


async def keep_registered(bot: Bot, webhook: Webhook) -> None:
    """Tell Telegram where to post, and watch the token: a revoked one just brings no posts."""
    try:
        await bot.set_webhook(
            webhook.url, allowed_updates=WANTED_UPDATES, secret_token=webhook.secret
        )
    except BadRequest as error:
        raise RefusedError(f"Telegram refused TELEGRAM_WEBHOOK_URL: {error.message}") from None
    while True:
        await asyncio.sleep(TOKEN_CHECK_SECONDS)
        try:
            await bot.get_me()
        except InvalidToken:
            raise
        except TelegramError as error:
            log.warning("Telegram cannot be reached: %s", error.message)


def webhook_app(bot: Bot, webhook: Webhook, store: Store) -> web.Application:
    """The server's side of a webhook, at any path, since a proxy may rewrite it."""

    async def receive(request: web.Request) -> web.Response:
        given = request.headers.get(_SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, webhook.secret.encode()):
            raise web.HTTPForbidden
        body = await request.read()
        try:
            update = Update.de_json(json.loads(body), bot)
        except Exception:  # the library checks nothing, so a bad body may raise anything
            raise web.HTTPBadRequest from None
        if type(update.update_id) is not int:
            raise web.HTTPBadRequest
        if not await store([update]):
            raise web.HTTPServiceUnavailable  # Telegram will post it again
        return web.Response()

    app = web.Application(client_max_size=MAX_BODY_BYTES)
    app.router.add_post("/{path:.*}", receive)
    return app
