"""The tables. A change here needs a migration. Times are seconds since the epoch."""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

_ID = BigInteger().with_variant(Integer, "sqlite")  # SQLite numbers only an INTEGER key


def _numbered(name: str, *parts: Any) -> Table:
    """A table whose ids are never used twice, so that an old button names nothing new."""
    key = Column("id", _ID, primary_key=True)
    return Table(name, metadata, key, *parts, sqlite_autoincrement=True)


def _required(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


def _part_of(name: str, table: str, **options: bool) -> Column[int]:
    parent = ForeignKey(f"{table}.id", ondelete="CASCADE")
    return Column(name, _ID, parent, nullable=False, **options)  # type: ignore[arg-type]


def _partial(name: str, where: str, *columns: str, unique: bool = False) -> Index:
    condition = text(where)
    return Index(name, *columns, unique=unique, sqlite_where=condition, postgresql_where=condition)


communities = _numbered(
    "communities",
    *_required(Text, "platform", "external_id", "settings", "language"),
    *_required(Boolean, "greeted"),
    *_required(BigInteger, "shard_key"),
    Column("removed_at", Double, index=True),
    Column("delivery", Text, nullable=False, server_default="unknown"),  # to a private chat
    Column("audience", Text, nullable=False, server_default="group"),
    Column("checked_at", Double, nullable=False, server_default="0"),  # for the bot's presence
    UniqueConstraint("platform", "external_id"),
)

chats = _numbered(
    "chats",
    _part_of("community_id", "communities", index=True),
    *_required(Text, "platform", "external_id"),
    Column("former_id", Text, index=True),  # a group's id before it became a supergroup
    UniqueConstraint("platform", "external_id"),
)

players = _numbered(
    "players",
    *_required(Text, "platform", "external_id"),
    Column("language", Text, nullable=False, server_default=""),  # their own choice, if any
    Column("first_day", Text, nullable=False, server_default=""),  # in UTC; empty if not known
    Column("last_day", Text, nullable=False, server_default=""),  # empty if they have never acted
    UniqueConstraint("platform", "external_id"),
)

members = Table(
    "members",
    metadata,
    _part_of("community_id", "communities", primary_key=True),
    _part_of("player_id", "players", primary_key=True, index=True),
    *_required(Text, "name"),
    *_required(BigInteger, "counted_after"),  # actions up to this id were wiped by a reset
    *_required(Integer, "duels"),
    Column("mu", Double),
    Column("sigma", Double),
    Column("handle", Text, nullable=False, server_default=""),  # a username, without its @
    Column("seen_at", Double, nullable=False, server_default="0"),  # right to within an hour
    Column("dailies_after", Text, nullable=False, server_default=""),  # the last day wiped
    Column("rushes_after", BigInteger, nullable=False, server_default="0"),  # the last id wiped
    Column("reminder", Integer),  # in a private chat, the local hour of the daily's reminder
    Column("first_day", Text, nullable=False, server_default=""),  # in UTC; empty if not known
    Column("reminded_day", Text, nullable=False, server_default=""),  # of their last reminder
)

name_keys = Table(  # what `bot.name_forms` makes of each member's name and handle
    "name_keys",
    metadata,
    Column("community_id", _ID, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("player_id", _ID, primary_key=True),
    ForeignKeyConstraint(
        ["community_id", "player_id"],
        ["members.community_id", "members.player_id"],
        ondelete="CASCADE",
    ),
    Index(None, "player_id", "community_id"),
)

games = _numbered(
    "games",
    Column("chat_id", _ID, ForeignKey("chats.id", ondelete="CASCADE")),  # NULL: open in no chat
    *_required(Text, "thread", "kind", "digits", "mode", "goal", "deal", "reachable"),
    *_required(BigInteger, "owner", "starter"),  # owner 0 is nobody: NULLs pass a unique index
    *_required(Boolean, "ranked", "live"),
    *_required(Double, "started_at"),
    Column("ended_at", Double),
    *_required(Integer, "version"),
    Column("ending", JSON(none_as_null=True)),
    Column("step", Integer),  # of a progression, if it is fixed
    Column("data", Text, nullable=False, server_default="{}"),  # its kind's record, as JSON
    Column("contest_id", _ID, ForeignKey("contests.id", ondelete="SET NULL"), index=True),
    Column("deadline", Double),
    Column("secret_until", Double, nullable=False, server_default="0"),
    Index(None, "chat_id", "thread", "owner", "id"),
    Index(None, "owner", "id"),
    _partial("live_games", "live", "chat_id", "thread", "owner"),
    _partial("live_games_of_owner", "live AND owner <> 0", "owner"),
    _partial(
        "one_live_game",
        "live AND kind NOT IN ('duel', 'race')",
        *("chat_id", "thread", "owner"),
        unique=True,
    ),
    _partial("live_ranked_digits", "live AND ranked", "digits"),
)

history = Table(
    "history",
    metadata,
    _part_of("game_id", "games", primary_key=True),
    _part_of("player_id", "players", primary_key=True),
    Column("community_id", _ID, ForeignKey("communities.id", ondelete="SET NULL")),
    *_required(Double, "ended_at"),  # for a daily that is still open, its deadline
    Index("history_of_player", "player_id", "ended_at", "game_id"),
    Index("history_in_community", "community_id", "player_id", "ended_at", "game_id"),
)

screens = Table(
    "screens",
    metadata,
    Column("subject_id", _ID, primary_key=True, autoincrement=False),  # a game or a contest
    _part_of("chat_id", "chats", primary_key=True, index=True),
    Column("thread", Text, primary_key=True),
    *_required(Text, "message_id"),
    *_required(Integer, "version", "shown_version"),
    *_required(Boolean, "timed"),
    _partial("screens_behind", "shown_version < version", "chat_id"),
)

actions = _numbered(
    "actions",
    _part_of("game_id", "games"),
    _part_of("player_id", "players", index=True),
    *_required(Text, "kind", "cells", "shape", "day"),
    *_required(Integer, "version", "points", "grade"),
    *_required(Integer, "credit_cells", "credit_points", "credit_games", "credit_wins"),
    *_required(Double, "at"),
    UniqueConstraint("game_id", "version"),
)

checkpoints = Table(  # the actions that still mattered at a game's last undo
    "checkpoints",
    metadata,
    _part_of("game_id", "games", primary_key=True),
    Column("version", Integer, primary_key=True),
)

totals = Table(
    "totals",
    metadata,
    _part_of("community_id", "communities", primary_key=True),
    Column("period", Text, primary_key=True),
    _part_of("player_id", "players", primary_key=True, index=True),
    Column("mode", Text, primary_key=True),  # empty for the sum of all modes
    *_required(BigInteger, "cells", "points", "games", "wins"),
    Index(
        "totals_in_order",
        *("community_id", "period", "mode", "cells", "points", "wins", "games", "player_id"),
    ),
)

drafts = Table(
    "drafts",
    metadata,
    _part_of("game_id", "games", primary_key=True),
    _part_of("player_id", "players", primary_key=True),
    Column("kind", Text, primary_key=True),
    *_required(Text, "value"),
)

events = Table(
    "events",
    metadata,
    Column("id", Text, primary_key=True),
    Column("at", Double, nullable=False, index=True),
)

inbox = _numbered(
    "inbox",
    *_required(Text, "event_id", "chat", "payload"),
    *_required(Integer, "failures"),
    *_required(Double, "at"),
    UniqueConstraint("event_id"),
    Index(None, "chat", "id"),
)

jobs = _numbered(
    "jobs",
    _part_of("chat_id", "chats"),
    *_required(Text, "thread", "kind", "key"),
    Column("due", Double, nullable=False, index=True),
    *_required(Integer, "failures"),
    Column("asker", BigInteger, nullable=False, server_default="0", index=True),  # a player's id
    Column("turn", Double, nullable=False, server_default="0"),  # orders the solver's jobs
    UniqueConstraint("chat_id", "kind", "key"),
    Index(None, "kind", "turn"),
    Index(None, "kind", "due"),
)

leases = Table(
    "leases",
    metadata,
    Column("name", Text, primary_key=True),
    *_required(Text, "holder"),
    *_required(Double, "expires_at"),
)

pars = Table(
    "pars",
    metadata,
    Column("digits", Text, primary_key=True),
    Column("mode", Text, primary_key=True),  # with its fixed step, as in "progression 2"
    *_required(Integer, "points"),
    *_required(Boolean, "proven"),
    *_required(Text, "moves"),
)

dailies = Table(
    "dailies",
    metadata,
    Column("day", Text, primary_key=True),
    *_required(Text, "digits", "mode"),
)

attempts = Table(
    "attempts",
    metadata,
    _part_of("player_id", "players", primary_key=True),
    Column("day", Text, primary_key=True),
    Column("game_id", _ID, ForeignKey("games.id", ondelete="SET NULL"), index=True),
    *_required(Integer, "points", "hints"),
    Index("attempts_in_order", "day", "points"),
)

challenges = _numbered(
    "challenges",
    _part_of("chat_id", "chats", index=True),
    _part_of("challenger", "players"),
    *_required(Text, "thread", "rival_id", "rival_name", "mode"),
    *_required(Integer, "size"),
    *_required(Boolean, "rival_opens"),
    *_required(Double, "expires_at"),
    Column("step", Integer),
    Column("code", Text, index=True),  # for a challenge that is sent as a link
    Column("turn_seconds", Integer, nullable=False, server_default="90"),
)

bars = _numbered(
    "bars",
    Column("community_id", _ID, ForeignKey("communities.id", ondelete="CASCADE")),
    *_required(Text, "digest"),  # a keyed hash of a platform and an id
    Column("player_id", _ID, ForeignKey("players.id", ondelete="SET NULL")),  # NULL: forgotten
    *_required(Boolean, "told"),
    # These two are for the owner's lists, whose rows have no community.
    Column("named", Text),  # the platform and the id, until that person is forgotten
    Column("allows", Boolean, nullable=False, server_default=false()),
    UniqueConstraint("digest", "community_id"),
    _partial("one_listing", "community_id IS NULL", "digest", unique=True),
    Index(None, "player_id", "community_id"),
    Index(None, "community_id"),
)

hash_keys = Table(
    "hash_keys",
    metadata,
    Column("name", Text, primary_key=True),
    *_required(Text, "secret"),
)

switches = Table(  # those of the owner's that are on
    "switches",
    metadata,
    Column("name", Text, primary_key=True),
    *_required(Text, "words"),
)

tallies = Table(  # bare counts, which outlast the communities and games that they count
    "tallies",
    metadata,
    Column("day", Text, primary_key=True),  # empty for the sum of all old days
    Column("community_id", _ID, primary_key=True, autoincrement=False),
    *_required(BigInteger, "games", "players"),
)
