"""Connecting to PostgreSQL, directly or through a pooler such as PgBouncer.

A pooler in transaction mode lends each transaction whichever session is free. It refuses settings
at login, and a session's settings or prepared statements would pass to its other clients.
"""

import logging
import os
from pathlib import Path
from typing import Any

import asyncpg
from sqlalchemy import Dialect, event
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine
from sqlalchemy.util import await_

from bot.storage.db.postgres_options import PostgresOptions

log = logging.getLogger(__name__)


def postgres_engine(
    options: PostgresOptions,
    settings: dict[str, str],
    connect_seconds: float,
    statement_seconds: float | None,
    at_login: str,
) -> AsyncEngine:
    """An engine whose every transaction runs under `settings`, which are written as SQL values.

    A direct connection first runs the SQL in `at_login`. A pooler's sessions are never given it.
    """
    _leave_unreadable_home()
    if options.search_path:
        settings = {**settings, "search_path": options.search_path}
    patience = options.connect_seconds or connect_seconds
    engine = create_async_engine(
        options.address,
        hide_parameters=True,
        pool_size=options.connections,
        max_overflow=0,
        pool_pre_ping=True,
        connect_args={
            "dsn": options.dsn,
            "timeout": patience,
            "command_timeout": statement_seconds,
        },
    )
    direct = {
        "server_settings": settings,
        "prepared_statement_cache_size": options.cached_statements,
    }
    pooled = {
        "connection_class": _setting_at_each_begin(settings),
        "statement_cache_size": 0,
        "prepared_statement_cache_size": 0,
        "prepared_statement_name_func": lambda: "",
    }
    is_pooled: bool | None = options.pooler_declared or None

    @event.listens_for(engine.sync_engine, "do_connect")
    def connect(
        dialect: Dialect, _record: object, _positional: object, arguments: dict[str, Any]
    ) -> DBAPIConnection:
        """Log in with no settings, as a pooler needs, unless the server is known to be direct."""
        nonlocal is_pooled
        if is_pooled is not False:
            connection = dialect.connect(**arguments, **pooled)
            if is_pooled is None:
                is_pooled = await_(_is_pooler(connection.driver_connection, patience))
            if is_pooled:
                return connection
            connection.close()
        connection = dialect.connect(**arguments, **direct)
        if at_login:
            await_(_run_or_close(connection.driver_connection, at_login, patience))
        return connection

    return engine


async def _is_pooler(connection: asyncpg.Connection, seconds: float) -> bool:
    """Tell whether a pooler answers, by the process number that it makes up at login."""
    query = f"SELECT WHERE pg_backend_pid() = {connection.get_server_pid()}"
    return await _run_or_close(connection, query, seconds) == "SELECT 0"


async def _run_or_close(connection: asyncpg.Connection, query: str, seconds: float) -> str:
    """Run SQL on a connection that no pool knows of yet, and give the server's status line."""
    try:
        return str(await connection.execute(query, timeout=seconds))
    except BaseException:
        connection.terminate()
        raise


def _setting_at_each_begin(settings: dict[str, str]) -> type[asyncpg.Connection]:
    """A kind of connection that sends the settings along with BEGIN, at no further round trip."""
    local = "".join(f"SET LOCAL {name} = {value};" for name, value in settings.items())

    class PooledConnection(asyncpg.Connection):  # type: ignore[misc]
        async def execute(self, query: str, *args: object, timeout: float | None = None) -> str:  # noqa: ASYNC109
            whole = f"{query};{local}" if query.startswith("BEGIN") else query
            return str(await super().execute(whole, *args, timeout=timeout))

    return PooledConnection


def _leave_unreadable_home() -> None:
    """Point HOME at nothing if it cannot be entered, as under ProtectHome or another user's id.

    The driver looks there for optional certificates, and fails where libpq would go without.
    """
    try:
        (Path.home() / ".postgresql").stat()
    except PermissionError:
        log.warning("HOME cannot be read, so ~/.postgresql and ~/.pgpass are not used")
        os.environ["HOME"] = os.devnull
    except (OSError, RuntimeError):
        pass
