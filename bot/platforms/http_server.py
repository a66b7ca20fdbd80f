"""A small HTTP server, for the webhook and the health check."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from bot.platforms.base import SetupError


@asynccontextmanager
async def listening(
    app: web.Application, host: str, port: int, setting: str
) -> AsyncIterator[None]:
    """Serve an application for the length of the block. An error names the port's `setting`."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise SetupError(
                f"Cannot listen on {host}:{port} ({setting}): {error.strerror or error}"
            ) from None
        yield
    finally:
        await runner.cleanup()
