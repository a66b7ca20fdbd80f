"""/healthz and /metrics."""

import time
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from math import inf

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot import metrics
from bot.platforms.base import Platform
from bot.platforms.http_server import listening
from bot.play.owner.usage import usage
from bot.settings import Settings
from bot.storage import leases
from bot.storage.db.database import Database
from bot.storage.db.errors import OutageError

_TOTALS_SECONDS = 10  # counting reads every player, and the address asks for no password


async def write_fault(database: Database) -> str:
    """Try a write, and say why it fails. Empty means that it works."""
    try:
        async with database.write() as tx:
            await leases.take(tx, "health", "any", 0)
    except OutageError as error:
        return str(error) or type(error).__name__
    return ""


def serving_health(
    settings: Settings, database: Database, platforms: Sequence[Platform] = ()
) -> AbstractAsyncContextManager[None]:
    """Serve both addresses for the length of the block, if HEALTH_PORT is set.

    Healthy means that the database takes a write and every platform is connected.
    """
    if not settings.health_port:
        return nullcontext()

    async def healthz(_request: web.Request) -> web.Response:
        checks = {platform.scope.platform: platform.connected for platform in platforms}
        checks["database"] = not await write_fault(database)
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    counted_at = -inf

    async def figures(_request: web.Request) -> web.Response:
        nonlocal counted_at
        if time.monotonic() - counted_at >= _TOTALS_SECONDS:
            counted_at = time.monotonic()
            with suppress(OutageError):  # the last totals stay
                await _count_totals(database)
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/healthz", healthz), web.get("/metrics", figures)])
    return listening(app, settings.health_host, settings.health_port, "HEALTH_PORT")


async def _count_totals(database: Database) -> None:
    async with database.read() as tx:
        found = await usage(tx, time.time())
    metrics.GROUPS.set(found.groups)
    metrics.PLAYERS.set(found.players)
    metrics.GAMES.set(found.games)
