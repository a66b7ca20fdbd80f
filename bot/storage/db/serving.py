"""Keeping the processes that serve a database apart from a restore or a switch of bots.

On SQLite each holds a shared lock on a file beside the database. On PostgreSQL each renews a lease,
and its direct connections hold a shared lock. A lock outlasts a stall and ends with its process.
A pooler allows no such lock, so there a process that has lost its lease to a restore stops.
"""

import asyncio
import secrets
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, nullcontext, suppress
from pathlib import Path

from sqlalchemy import text

from bot.storage import leases
from bot.storage.db.checks import prepare_folder
from bot.storage.db.database import Database
from bot.storage.db.errors import OutageError, UnusableDatabaseError, as_unusable
from bot.storage.db.location import Location
from bot.storage.db.transaction import Transaction

RENEW_SECONDS = 2
EXPIRY_SECONDS = 10
LOCK_SUFFIX = "-lock"

# The table's id is in the key, since each schema of a PostgreSQL database may have its own bot.
_KEY = "4997442, CAST(CAST(to_regclass('leases') AS oid) AS int)"
_JOIN = text(f"SELECT pg_try_advisory_xact_lock_shared({_KEY})")
_EXCLUDE = text(f"SELECT pg_try_advisory_xact_lock({_KEY})")
# A machine that dies closes no socket, and by default the server would notice after two hours.
_AT_LOGIN = f"""
    SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3;
    SELECT pg_try_advisory_lock_shared({_KEY})
"""


@asynccontextmanager
async def open_to_serve(location: Location) -> AsyncIterator[Database]:
    """Open a database, unless it is being restored, and keep restores out for the block."""
    if location.file:
        with file_lock(location.file, "BEGIN", _being_replaced(location)):
            async with Database.open(location) as database:
                yield database
    else:
        async with Database.open(location, at_login=_AT_LOGIN) as database, _leased(database):
            yield database


@contextmanager
def lock_out_servers(location: Location) -> Iterator[None]:
    """Reject a SQLite file that is being served, and keep it from being served for the block."""
    file = location.file
    with file_lock(file, "BEGIN EXCLUSIVE", _in_use(location)) if file else nullcontext():
        yield


def check_unopened(location: Location) -> None:
    """Reject a SQLite file that any connection has open, since older versions take no lock.

    In WAL mode even an idle connection keeps an exclusive one out.
    """
    if not location.file:
        return
    with closing(sqlite3.connect(location.file, timeout=0, isolation_level=None)) as probe:
        _lock(probe, "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE", _in_use(location))


async def check_unserved(tx: Transaction, location: Location, *, read_only: bool = False) -> None:
    """Reject a database that is being served. On PostgreSQL that then holds until the commit.

    Unless `read_only`, it also drops lapsed leases, so that a stalled process stops when it wakes.
    """
    if not (location.file or await tx.scalar(_EXCLUDE)) or await tx.scalar(leases.ANY_HELD):
        raise _in_use(location)
    if not read_only:
        await tx.run(leases.DROP_SERVING)


@contextmanager
def file_lock(file: Path, begin: str, if_busy: UnusableDatabaseError) -> Iterator[None]:
    """Hold a transaction on an empty SQLite file, which is a lock that works on every system."""
    with as_unusable(f"Cannot open the database {file}"):
        prepare_folder(file)
        lock = sqlite3.connect(f"{file.resolve()}{LOCK_SUFFIX}", timeout=0, isolation_level=None)
    with closing(lock):
        with as_unusable(f"Cannot lock {file}{LOCK_SUFFIX}"):
            _lock(lock, f"PRAGMA journal_mode = OFF; {begin}; PRAGMA schema_version", if_busy)
        yield


def _lock(connection: sqlite3.Connection, script: str, if_busy: UnusableDatabaseError) -> None:
    try:
        connection.executescript(script)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise if_busy from None
        raise


@asynccontextmanager
async def _leased(database: Database) -> AsyncIterator[None]:
    """Hold a lease of this process's own, and end the block if a restore has taken it away."""
    name = leases.SERVING + secrets.token_hex(8)
    async with database.write() as tx:
        if not await tx.scalar(_JOIN):
            raise _being_replaced(database.location)
        await leases.take(tx, name, name, EXPIRY_SECONDS)

    async def renew() -> None:
        while True:
            await asyncio.sleep(RENEW_SECONDS)
            with suppress(OutageError):
                async with database.write() as tx:
                    if not await leases.renew(tx, name, EXPIRY_SECONDS):
                        return ending.reschedule(0)

    ending, renewing = asyncio.timeout(None), asyncio.create_task(renew())
    try:
        async with ending:
            yield
    except TimeoutError:
        if not ending.expired():
            raise
        raise UnusableDatabaseError(
            f"The database {database.location} was replaced while this process could not reach "
            "it. Start it again"
        ) from None
    finally:
        renewing.cancel()
        await asyncio.gather(renewing, return_exceptions=True)
        with suppress(OutageError, TimeoutError):
            async with asyncio.timeout(RENEW_SECONDS), database.write() as tx:
                await leases.release(tx, name, name)


def _in_use(location: Location) -> UnusableDatabaseError:
    return UnusableDatabaseError(
        f"A bot is running on {location}, or a web board or a console is. "
        "Stop it, wait a few seconds and try again"
    )


def _being_replaced(location: Location) -> UnusableDatabaseError:
    return UnusableDatabaseError(
        f"The database {location} is being restored or switched. Start again when that has ended"
    )
