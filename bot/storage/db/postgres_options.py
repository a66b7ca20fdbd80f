"""The options of a PostgreSQL URL. libpq's go to asyncpg, and other spellings become libpq's."""

import os
from dataclasses import dataclass, field
from typing import NoReturn
from urllib.parse import urlencode

from sqlalchemy import URL

from bot.storage.db.errors import UnusableDatabaseError
from bot.tls import trusted_roots_file

MOST_CONNECTIONS = 8
_SPELLINGS = {
    "ApplicationName": "application_name",
    "channelBinding": "channel_binding",
    "currentSchema": "schema",
    "prepared_statement_cache_size": "statement_cache_size",
    "search_path": "schema",
    "ssl": "sslmode",
}
_FLAGS = {"true": True, "1": True, "false": False, "0": False}
_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
# The least sslmode that each value of an option needs. An empty one needs none.
_LEAST_MODE = {
    "sslmode": {
        **{mode: mode for mode in _MODES},
        **{word: "verify-full" if on else "disable" for word, on in _FLAGS.items()},
        "no-verify": "require",
    },
    "sslaccept": {"strict": "verify-full", "accept-invalid-certs": ""},
    # asyncpg cannot bind a login to its channel. A checked certificate stops the same attack.
    "channel_binding": {"require": "verify-full", "prefer": "", "disable": ""},
    "gssencmode": {"prefer": "", "disable": ""},
}
_FILES = {"sslrootcert", "sslcrl", "sslcert", "sslkey"}
_FOR_ASYNCPG = _FILES | {
    "application_name", "options", "passfile", "ssl_max_protocol_version",
    "ssl_min_protocol_version", "sslnegotiation", "sslpassword", "target_session_attrs",
}  # fmt: skip
_ADDRESS = {"host", "port", "user", "password", "dbname"}
_OWN = {"schema", "pgbouncer", "connection_limit", "connect_timeout", "statement_cache_size"}
# These tune other clients, and decide neither where the data goes nor how safely.
_WITHOUT_EFFECT = {
    "client_encoding", "fallback_application_name", "keepalives", "keepalives_count",
    "keepalives_idle", "keepalives_interval", "max_connection_lifetime",
    "max_idle_connection_lifetime", "pool_max_conns", "pool_mode", "pool_timeout",
    "prepareThreshold", "socket_timeout", "sslcompression", "sslsni", "supa", "tcp_user_timeout",
    "uselibpqcompat", "workaround",
}  # fmt: skip
_BINDING_NOTE = (
    "The driver cannot do channel_binding=require, so the server's certificate and name are "
    "checked in its place, as with sslmode=verify-full"
)


@dataclass(frozen=True, slots=True)
class PostgresOptions:
    """What a URL asks for."""

    address: URL
    """The server, the login and the database."""
    dsn: str = field(repr=False)
    """The other options of libpq, as asyncpg reads them."""
    sslmode: str
    search_path: str
    """Quoted names of schemas, or empty for the server's own choice."""
    pooler_declared: bool
    connections: int
    connect_seconds: int | None
    cached_statements: int
    notes: tuple[str, ...]
    """A line for the owner about each option that is not followed as it is written."""


def read_options(url: URL) -> PostgresOptions:
    """Sort a URL's options. An unknown one is rejected, since it may be a misspelt safeguard."""
    pairs = [
        (_SPELLINGS.get(name, name), value)
        for name, values in url.normalized_query.items()
        for value in values
    ]
    given = dict(pairs)
    if unknown := given.keys() - {*_LEAST_MODE, *_FOR_ASYNCPG, *_ADDRESS, *_OWN, *_WITHOUT_EFFECT}:
        name = min(unknown)
        about_tls = "ssl" in name.lower() or "tls" in name.lower()
        instead = ", and ask for TLS with sslmode=require or verify-full" if about_tls else ""
        _reject(f"the option {name} is not supported: remove it{instead}")
    if (pooler := _FLAGS.get(given.get("pgbouncer", "false").lower())) is None:
        _reject("pgbouncer should be true or false")
    libpq = {name: given[name] for name in given.keys() & _FOR_ASYNCPG} | _tls_options(pairs)

    unused = given.keys() & _WITHOUT_EFFECT
    unused |= {name for name in ("channel_binding", "gssencmode") if given.get(name) == "prefer"}
    patience = given.get("connect_timeout", "")
    # libpq waits for ever at 0 or less, which would leave players without an answer.
    if not (connect_seconds := int(patience) if patience.isdecimal() else 0) and patience:
        unused.add("connect_timeout")
    notes = [_BINDING_NOTE] if given.get("channel_binding", "").lower() == "require" else []
    if unused:
        notes.append(f"These options of DATABASE_URL have no effect: {', '.join(sorted(unused))}")
    return PostgresOptions(
        address=url.set(
            query={name: url.query[name] for name in given.keys() & {"host", "port"}},
            username=given.get("user"),
            password=given.get("password"),
            database=given.get("dbname"),
        ),
        dsn=f"postgresql://?{urlencode(libpq)}",
        sslmode=libpq["sslmode"],
        search_path=_quoted_names(given.get("schema", "")),
        pooler_declared=pooler,
        connections=min(
            _number(given, "connection_limit", 0) or MOST_CONNECTIONS, MOST_CONNECTIONS
        ),
        connect_seconds=connect_seconds or None,
        cached_statements=_number(given, "statement_cache_size", 100),
        notes=tuple(notes),
    )


def _tls_options(pairs: list[tuple[str, str]]) -> dict[str, str]:
    """Give the strictest sslmode that any option needs, and the files of the certificates."""
    given = dict(pairs)
    modes = [_least_mode(name, value) for name, value in pairs if name in _LEAST_MODE]
    if "sslmode" not in given and (variable := os.environ.get("PGSSLMODE")):
        modes.append(_least_mode("sslmode", variable, "PGSSLMODE"))
    if given.keys() & {"sslrootcert", "sslcrl"}:  # a lower mode would not read them
        modes.append("verify-ca")
    mode = max(filter(None, modes), key=_MODES.index, default="prefer")

    files = {name: os.path.expanduser(given[name]) for name in given.keys() & _FILES}  # noqa: PTH111
    root = given.get("sslrootcert") or os.environ.get("PGSSLROOTCERT")
    has_root = root or os.path.exists(os.path.expanduser("~/.postgresql/root.crt"))  # noqa: PTH110, PTH111
    # Anyone can get a public certificate for some name, so these roots need the name checked.
    if (root == "system" and mode in _MODES[3:]) or (mode == "verify-full" and not has_root):
        mode, files["sslrootcert"] = "verify-full", trusted_roots_file()
    elif mode == "verify-ca" and not has_root:
        _reject("add sslrootcert with the file of the server's authority, or use verify-full")
    for name, path in files.items():
        if mode != "disable" and not os.access(path, os.R_OK):  # asyncpg would not say which
            _reject(f"{name} names {path}, which cannot be read")
    return {"sslmode": mode, **files}


def _least_mode(name: str, value: str, variable: str = "") -> str:
    modes = _LEAST_MODE[name]
    if (mode := modes.get(value.lower().replace("_", "-"))) is None:
        where = variable or f"In DATABASE_URL, {name}"
        raise UnusableDatabaseError(f"{where} should be one of: {', '.join(modes)}")
    return mode


def _number(given: dict[str, str], name: str, default: int) -> int:
    if not (text := given.get(name, str(default))).isdecimal():
        _reject(f"{name} should be a whole number")
    return int(text)


def _quoted_names(listed: str) -> str:
    names = (name.strip().strip('"').replace('"', '""') for name in listed.split(","))
    return ", ".join(f'"{name}"' for name in names if name)


def _reject(advice: str) -> NoReturn:
    raise UnusableDatabaseError(f"In DATABASE_URL, {advice}")
