"""/healthz and /metrics."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager, nullcontext

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.platforms.base import Platform
from bot.platforms.http_server import listening
from bot.settings import Settings
from bot.storage import leases
from bot.storage.db.database import Database
from bot.storage.db.errors import OutageError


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
        try:
            async with database.write() as tx:
                await leases.take(tx, "health", "any", 0)
            checks["database"] = True
        except OutageError:
            checks["database"] = False
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    async def metrics(_request: web.Request) -> web.Response:
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/healthz", healthz), web.get("/metrics", metrics)])
    return listening(app, settings.health_host, settings.health_port, "HEALTH_PORT")
