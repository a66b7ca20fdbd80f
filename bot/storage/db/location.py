"""Where a database is, and how to connect to it."""

import os
import re
import sqlite3
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Self

import platformdirs
from sqlalchemy import URL, event, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.settings import APP
from bot.storage.db.errors import UnusableDatabaseError
from bot.storage.db.postgres_options import PostgresOptions, read_options

BUSY_SECONDS = 5
_SQLITE_PRAGMAS = (
    "PRAGMA foreign_keys = ON",
    "PRAGMA synchronous = FULL",  # an announced move must outlive a power cut
    "PRAGMA secure_delete = ON",  # a forgotten name must not linger in a free page
)
SILENT_CLIENT_SECONDS = 8
"""How long a transaction may idle. A dead machine closes no socket, and would keep its locks."""
_SILENT_SERVER_SECONDS = 30
_FORMS = "use sqlite:///path/to/file.db or postgres://user:password@host/name"


@dataclass(frozen=True)
class Location:
    """A SQLite file or a PostgreSQL database."""

    url: URL

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a URL in its plain form or with the driver named."""
        try:
            url = make_url(text.removeprefix("jdbc:"))
        except (ArgumentError, ValueError):
            raise UnusableDatabaseError(f"DATABASE_URL is not a URL: {_FORMS}") from None
        backend = url.get_backend_name()
        if backend == "sqlite":
            if url.host or url.database in (None, "", ":memory:"):
                raise UnusableDatabaseError(f"DATABASE_URL names no file: {_FORMS}")
            return cls.of_file(Path(url.database or ""))
        if backend not in ("postgres", "postgresql"):
            raise UnusableDatabaseError(f"DATABASE_URL cannot be a {backend} database: {_FORMS}")
        # The rest of the password would be shown as the host or the database.
        if "@" in (url.host or "") or re.search(r":[^/]*@[^/]*/[^?]*@[^?]*/", text):
            raise UnusableDatabaseError("In DATABASE_URL, write a password's @ as %40")
        if not find_spec("asyncpg"):
            raise UnusableDatabaseError(
                "PostgreSQL needs the postgres extra: run pip install '.[postgres]' in the checkout"
            )
        location = cls(url.set(drivername="postgresql+asyncpg"))
        _ = location.options  # rejects a wrong one now
        return location

    @classmethod
    def of_file(cls, path: Path) -> Self:
        """The SQLite database in a file."""
        try:
            os.fsencode(path)
        except UnicodeEncodeError:
            raise UnusableDatabaseError(
                f"This locale cannot spell the file name {path}: set PYTHONUTF8=1"
            ) from None
        with suppress(RuntimeError):  # ~name is then just a folder's name
            path = path.expanduser()
        return cls(URL.create("sqlite+aiosqlite", database=str(path.absolute())))

    @property
    def file(self) -> Path | None:
        """The SQLite file, or None for PostgreSQL."""
        return Path(self.url.database or "") if self.url.get_backend_name() == "sqlite" else None

    @property
    def folder(self) -> Path:
        """Where the bot keeps its own files: with SQLite's, or else in the user's data folder."""
        return self.file.parent if self.file else platformdirs.user_data_path(APP, appauthor=False)

    @cached_property
    def options(self) -> PostgresOptions:
        """What a PostgreSQL URL asks for."""
        return read_options(self.url)

    @property
    def notes(self) -> tuple[str, ...]:
        """A line for the owner about each option that is not followed as it is written."""
        return () if self.file else self.options.notes

    def pool(self, at_login: str = "") -> AsyncEngine:
        """PostgreSQL connections for short transactions."""
        limits = {"idle_in_transaction_session_timeout": SILENT_CLIENT_SECONDS}
        return self._postgres_engine(_SILENT_SERVER_SECONDS, limits, at_login)

    @asynccontextmanager
    async def connect(self, *, read_only: bool = False) -> AsyncIterator[AsyncConnection]:
        """One connection, for work that may take long: a migration or a copy.

        On SQLite the caller says BEGIN itself.
        """
        if not self.file:
            engine = self._postgres_engine(None, {}).execution_options(
                postgresql_readonly=read_only
            )
        elif read_only:
            uri = {"mode": "ro", "uri": "true"}
            engine = _sqlite_engine(self.url.set(database=self.file.as_uri(), query=uri))
        else:
            engine = _sqlite_engine(self.url)
        try:
            async with engine.connect() as connection:
                yield connection
        finally:
            await engine.dispose()

    def _postgres_engine(
        self, statement_seconds: float | None, limits: Mapping[str, float], at_login: str = ""
    ) -> AsyncEngine:
        """Make an engine. `limits` holds the server's timeouts, in seconds."""
        from bot.storage.db.postgres_engine import postgres_engine  # its driver is an extra

        limits = {"lock_timeout": BUSY_SECONDS, **limits}
        settings = {name: str(round(1000 * seconds)) for name, seconds in limits.items()}
        return postgres_engine(self.options, settings, BUSY_SECONDS, statement_seconds, at_login)

    def __str__(self) -> str:
        """The place without its password."""
        return str(self.file or self.options.address.set(drivername="postgresql", query={}))


def connect_read_only(file: Path) -> sqlite3.Connection:
    """The driver's own connection, which cannot change the file."""
    return sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True, timeout=BUSY_SECONDS)


def connect_to_write(file: Path, patience: float) -> sqlite3.Connection:
    """The driver's own connection to an existing file. It waits `patience` seconds for a lock."""
    uri = f"{file.as_uri()}?mode=rw"
    connection = sqlite3.connect(
        uri, uri=True, timeout=patience, isolation_level=None, check_same_thread=False
    )
    try:
        _set_pragmas(connection)
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _sqlite_engine(url: URL) -> AsyncEngine:
    options = {"timeout": BUSY_SECONDS, "isolation_level": None}
    engine = create_async_engine(url, hide_parameters=True, connect_args=options)
    event.listen(engine.sync_engine, "connect", _set_pragmas)
    return engine


def _set_pragmas(connection: Any, _record: object = None) -> None:
    cursor = connection.cursor()
    for pragma in _SQLITE_PRAGMAS:
        cursor.execute(pragma)
    cursor.close()
