"""What can go wrong with a database, sorted by what to do about it."""

import sqlite3

from sqlalchemy import exc

_SQLITE_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}
# SQLSTATE: connection, read-only, login, no database, rollback, resources, locks, shutdown, I/O.
_POSTGRES_OUTAGES = ("08", "25006", "28", "3D", "40", "53", "55", "57", "58")


class UnusableDatabaseError(Exception):
    """The database is refused. The message is one line for its owner."""


class OutageError(Exception):
    """The database cannot work just now. The same work may succeed later."""


def is_outage(error: BaseException) -> bool:
    """Whether an error lies with the database's state rather than with the statement."""
    if isinstance(error, exc.DBAPIError) and error.connection_invalidated:
        return True
    if isinstance(error, OSError | exc.TimeoutError | exc.InterfaceError):
        return True
    cause = getattr(error, "orig", error)
    if code := getattr(cause, "sqlite_errorcode", None):
        return code & 0xFF in _SQLITE_OUTAGES
    return str(getattr(cause, "sqlstate", "")).startswith(_POSTGRES_OUTAGES)


def describe(error: BaseException) -> str:
    """The driver's own words on one line, without the statement or its values."""
    cause = getattr(error, "orig", None) or error
    return str(cause).partition("\n")[0] or type(cause).__name__
