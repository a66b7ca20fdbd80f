"""Serving the web board, and every platform that has a token. A failed one leaves the rest up."""

import asyncio
import gc
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from functools import partial

from bot import metrics
from bot.chat.service import ChatService
from bot.engine import DEFAULT_SIZE
from bot.locales.texts import LANGUAGES, texts_for
from bot.platforms.base import Platform, SetupError, UnreachableError
from bot.platforms.tasks import loop_time, together
from bot.play.ports import Ports
from bot.proxies import Route
from bot.runtime import own_bots
from bot.runtime.alerts import Alerts, Trouble
from bot.runtime.cleanup import keep_deleting_old_data
from bot.runtime.health import serving_health
from bot.runtime.lifetime import open_service
from bot.runtime.link_holders import keep_checking_link_holders
from bot.runtime.page_jobs import PageJobs
from bot.runtime.pages import serving_pages, site_of
from bot.runtime.routes import discord_route, telegram_route
from bot.runtime.scheduler import Scheduler
from bot.runtime.upkeep import keep_up
from bot.runtime.workers import Workers
from bot.settings import Settings
from bot.storage.db.database import Database
from bot.storage.db.errors import OutageError
from bot.storage.db.location import Location
from renderers import BoardView, draw

FIRST_RESTART_SECONDS = 2
# Discord resets a token after 1,000 logins in a day. This allows under 300.
LONGEST_RESTART_SECONDS = 300

log = logging.getLogger(__name__)


async def serve(settings: Settings, location: Location) -> None:
    """Run until cancelled. Raises `SetupError` once no platform is left."""
    async with AsyncExitStack() as stack:
        service = await stack.enter_async_context(
            open_service(location, settings.web_url, settings.owners)
        )
        platforms = make_platforms(settings, service)
        _warm_up()
        await stack.enter_async_context(serving_health(settings, service.database, platforms))
        alerts, parts = Alerts(service, settings.secrets), []
        if settings.web_url:
            site = site_of(settings, service)
            await stack.enter_async_context(serving_pages(site, settings))
            parts.append(PageJobs(service, site).run())
            log.info("The web board is at %s", settings.web_url)
        if platforms:
            parts.append(supervise(platforms, alerts))
        parts.append(keep_up(settings, service, alerts))
        await together(*parts, keep_deleting_old_data(service, platforms))


@asynccontextmanager
async def idle_platform(name: str, settings: Settings) -> AsyncIterator[Platform]:
    """Open the database and one platform's adapter, without serving either."""
    async with (
        Database.open(Location.parse(settings.database)) as database,
        aclosing(Workers()) as workers,
    ):
        service = ChatService(database, Ports(workers, owners=settings.owners))
        if not (platforms := make_platforms(settings, service, only=name)):
            raise SetupError(f"{name.upper()}_BOT_TOKEN is not set")
        yield platforms[0]


def make_platforms(settings: Settings, service: ChatService, only: str = "") -> list[Platform]:
    """Make the adapters that have a token, or `only` one. An unused library is not imported."""
    platforms: list[Platform] = []
    if only != "discord" and (token := settings.telegram_token):
        from bot.platforms.telegram.connection import make_bot
        from bot.platforms.telegram.platform import Telegram
        from bot.platforms.telegram.webhook import Webhook

        url, host = settings.telegram_webhook_url, settings.telegram_webhook_host
        secret, port = settings.webhook_secret, settings.telegram_webhook_port
        webhook = Webhook(url, secret, host, port) if url else None
        proxy = _logged_proxy("Telegram", telegram_route(settings), settings)
        bot = make_bot(token, settings.telegram_api_url, proxy=proxy)
        platforms.append(Telegram(service, bot, webhook))
    if only != "telegram" and (token := settings.discord_token):
        from bot.platforms.discord.platform import Discord

        shards = settings.discord_shard_count, settings.discord_shard_ids
        proxy = _logged_proxy("Discord", discord_route(settings), settings)
        platforms.append(Discord(service, token, *shards, proxy=proxy))
    return platforms


def _logged_proxy(platform: str, route: Route, settings: Settings) -> str:
    """Give a route's proxy, and log the choice if any proxy is set."""
    if route.proxy or settings.proxies:
        log.info("%s's proxy: %s", platform, route.description)
    return route.proxy


def _warm_up() -> None:
    """Load now what the first players would wait for."""
    for language in LANGUAGES:
        texts_for(language)
    draw(BoardView(("1" * DEFAULT_SIZE,) * DEFAULT_SIZE))
    gc.collect()
    gc.freeze()  # all that is loaded by now stays, and walking it would stall the loop


async def supervise(platforms: list[Platform], alerts: Alerts | None = None) -> None:
    """Keep each platform running, and restart it after any failure but wrong settings."""
    left = set(platforms)

    async def keep_running(platform: Platform) -> None:
        try:
            await _restarting(platform)
        except SetupError as error:
            left.remove(platform)
            if not left:
                raise
            log.error("%s. The other platform goes on", error)
            if alerts:
                alerts.report(Trouble[platform.scope.platform.upper()], error)
            await asyncio.Event().wait()

    await together(*map(keep_running, platforms))


async def _run_background_work(platform: Platform) -> None:
    await together(Scheduler(platform).run(), keep_checking_link_holders(platform))


async def _restarting(platform: Platform) -> None:
    name = platform.scope.platform
    metrics.PLATFORM_UP.labels(name).set_function(lambda: platform.connected)
    metrics.CHATS_WAITING.labels(name).set_function(lambda: platform.outbox.waiting)
    pause, verified = FIRST_RESTART_SECONDS, False
    while True:
        began = loop_time()
        try:
            if not verified:
                await own_bots.verify_bot(platform)
                verified = True
            await platform.serve(partial(_run_background_work, platform))
        except SetupError:
            raise
        except UnreachableError as error:
            log.warning("%s. Trying again shortly", error)
        except OutageError as error:
            log.warning("The database is unavailable: %s. Trying again shortly", error)
        except Exception:
            log.exception("The %s adapter failed, and will be started again", name)
        finally:
            platform.connected = False
        if loop_time() - began > LONGEST_RESTART_SECONDS:
            pause = FIRST_RESTART_SECONDS
        await asyncio.sleep(pause)
        pause = min(2 * pause, LONGEST_RESTART_SECONDS)
