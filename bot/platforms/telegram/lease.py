"""One process at a time owns a token's chats. The others stand by."""

import asyncio
import logging
import secrets
from contextlib import suppress

from bot.platforms.base import BackgroundWork
from bot.platforms.tasks import together
from bot.storage import leases
from bot.storage.db.database import Database
from bot.storage.db.errors import OutageError

RENEW_SECONDS = 2
EXPIRY_SECONDS = 6
_STANDBY_SECONDS = 0.5
# While the database is down nobody can take over, and the holder can at least apologise.
# After this long it steps back, in case it alone is cut off.
_BLIND_SECONDS = 60

log = logging.getLogger(__name__)


class Lease:
    """A named lease in the database, which this process takes when it can and then renews."""

    def __init__(self, database: Database, name: str) -> None:
        self._database, self._name = database, name
        self._holder = secrets.token_hex(8)

    async def run(self, work: BackgroundWork) -> None:
        """Do the work whenever the lease is held, until cancelled."""
        try:
            while True:
                if not (held := await self._take()):
                    why = "Another process serves it"
                    why = "The database is unavailable" if held is None else why
                    log.info("This process stands by for %s. %s", self._name, why)
                    while not await self._take():  # noqa: ASYNC110 - only polling tells
                        await asyncio.sleep(_STANDBY_SECONDS)
                    log.info("This process now serves %s", self._name)
                await together(work(), self._keep())
        finally:
            with suppress(OutageError, TimeoutError):
                async with asyncio.timeout(RENEW_SECONDS), self._database.write() as tx:
                    await leases.release(tx, self._name, self._holder)

    async def _keep(self) -> None:
        clock = asyncio.get_running_loop().time
        renewed = clock()
        while clock() - renewed < _BLIND_SECONDS:
            await asyncio.sleep(RENEW_SECONDS)
            if (held := await self._take()) is False:
                return
            renewed = clock() if held else renewed

    async def _take(self) -> bool | None:
        """Take or renew the lease. None means that the database is unavailable."""
        try:
            async with self._database.write() as tx:
                return await leases.take(tx, self._name, self._holder, EXPIRY_SECONDS)
        except OutageError:
            return None
