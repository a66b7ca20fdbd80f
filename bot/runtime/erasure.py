"""Erasing deleted names from SQLite's files, and deleting old copies of the database."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from bot.periodic import repeat
from bot.platforms.tasks import BoundedTasks
from bot.storage.db import copies
from bot.storage.db.database import Database
from bot.storage.db.erasing import Eraser
from bot.storage.db.errors import OutageError

_LOOK_SECONDS = 1
_COPIES_SECONDS = 600
_REST_FACTOR = 10  # so that a run of /forgetme cannot keep the database from the moves


@asynccontextmanager
async def erasing(database: Database) -> AsyncIterator[None]:
    """Do both in the background for the length of the block, and a waiting erasure at its end."""
    tasks, file = BoundedTasks(2), database.location.file
    eraser = Eraser(database, file) if file else None
    expire = partial(copies.expire, database.location)
    await asyncio.to_thread(expire)
    tasks.start(repeat("Deleting old copies", lambda: asyncio.to_thread(expire), _COPIES_SECONDS))
    if eraser:
        tasks.start(_keep_erasing(eraser))
    try:
        yield
    finally:
        await tasks.finish()
        if eraser:
            with suppress(OutageError):  # the request is stored, so the next process does it
                await eraser.erase()


async def _keep_erasing(eraser: Eraser) -> None:
    while True:
        with suppress(OutageError):
            await eraser.erase()
        await asyncio.sleep(max(_LOOK_SECONDS, _REST_FACTOR * eraser.seconds))
