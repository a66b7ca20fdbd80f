"""What can go wrong with a database, sorted by what to do about it."""

import re
import sqlite3
import ssl
from collections.abc import Iterator
from contextlib import contextmanager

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
# SQLSTATE: connection, read-only, idle too long, login, no database, rollback, a table gone,
# resources, locks, shutdown, I/O, and damaged data or indexes.
_POSTGRES_OUTAGES = re.compile("08|25006|25P03|28|3D|40|42P01|53|55|57|58|XX00[12]")


class UnusableDatabaseError(Exception):
    """The database cannot be used. The message is one line for its owner."""


class OutageError(Exception):
    """The database cannot work just now. The same work may succeed later."""


class StatementError(Exception):
    """The database rejected a statement. Unlike the driver's error, this quotes no row."""


def is_outage(error: BaseException) -> bool:
    """Whether an error lies with the database's state rather than with the statement."""
    if isinstance(error, exc.DBAPIError) and error.connection_invalidated:
        return True
    if isinstance(error, OSError | exc.TimeoutError | exc.InterfaceError):
        return True
    cause = getattr(error, "orig", error)
    if code := getattr(cause, "sqlite_errorcode", None):
        return code & 0xFF in _SQLITE_OUTAGES
    return bool(_POSTGRES_OUTAGES.match(str(getattr(cause, "sqlstate", ""))))


@contextmanager
def as_unusable(what_failed: str) -> Iterator[None]:
    """Turn a failure of a database or a file into an `UnusableDatabaseError` of one line."""
    try:
        yield
    except Exception as error:
        # asyncpg raises these plain ones for a bad address or option.
        bad_option = isinstance(error, TypeError | ValueError | OverflowError)
        by_driver = isinstance(error, exc.SQLAlchemyError | sqlite3.Error | OutageError)
        if bad_option or by_driver or hasattr(error, "sqlstate") or is_outage(error):
            raise UnusableDatabaseError(f"{what_failed}: {describe(error)}") from error
        raise


def describe(error: BaseException) -> str:
    """The driver's own words on one line, without the statement or its values."""
    cause = getattr(error, "orig", None) or error
    if isinstance(cause, ssl.SSLCertVerificationError):
        return (
            f"its certificate is not trusted ({cause.verify_message.rstrip('.')}). Use the host "
            "name that it was made for, and name its authority's file in sslrootcert. To encrypt "
            "without that check, make sslmode=require the only TLS option, in place of ssl=true"
        )
    if isinstance(cause, ssl.SSLError) and re.search("PEM lib|X509", str(cause)):
        return (
            "a certificate's file cannot be used. Each must be in PEM form, and sslcert needs its "
            "sslkey and any sslpassword. The server's authority goes in sslrootcert"
        )
    words = re.sub(r"(argument \$\d+):.*", r"\1", str(cause).partition("\n")[0])
    return words or type(cause).__name__
