"""The contests' tables. A change here needs a migration, as one in `storage.schema` does."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    Table,
    Text,
    false,
)

from bot.storage.schema import _ID, _part_of, _partial, _required, metadata

LIVE_TOURNAMENT = "form = 'tournament' AND ended_at IS NULL"

contests = Table(
    "contests",
    metadata,
    Column("id", _ID, primary_key=True, autoincrement=False),  # one that no game has
    _part_of("chat_id", "chats"),
    Column("stage", Text, nullable=False, index=True),
    Column("club_day", Text, index=True),  # the local day, if it is that day's club race
    *_required(Text, "thread", "mode", "deal"),
    Column("step", Integer),
    *_required(BigInteger, "starter"),
    *_required(Integer, "version"),
    *_required(Double, "opened_at"),
    Column("ended_at", Double),
    Column("cause", Text),
    *_required(Integer, "seconds", "progress"),
    Column("starts_at", Double),
    *_required(Double, "ends_at", "checked_at", "attended_at"),
    *_required(Boolean, "spoiled"),
    Column("par", Integer),
    Column("code", Text),  # NULL for a race
    Column("form", Text, nullable=False, server_default="race"),
    Column("terms", Text, nullable=False, server_default="{}"),
    Column("size", Integer, nullable=False, server_default="0"),
    Column("round", Integer, nullable=False, server_default="0"),
    Index(None, "chat_id", "thread", "id"),
    _partial("one_live_tournament", LIVE_TOURNAMENT, "chat_id", "thread", unique=True),
    _partial(
        "one_live_race", "ended_at IS NULL AND code IS NULL", "chat_id", "thread", unique=True
    ),
    _partial("contest_codes", "code IS NOT NULL", "code", unique=True),
)

contest_boards = Table(
    "contest_boards",
    metadata,
    _part_of("contest_id", "contests", primary_key=True),
    Column("number", Integer, primary_key=True),  # from 0
    Column("digits", Text, nullable=False, index=True),
    *_required(Text, "reachable"),
)

contest_groups = Table(
    "contest_groups",
    metadata,
    _part_of("contest_id", "contests", primary_key=True),
    _part_of("chat_id", "chats", primary_key=True, index=True),
    *_required(Text, "thread", "name"),
    *_required(Integer, "told"),
)

entrants = Table(
    "entrants",
    metadata,
    _part_of("contest_id", "contests", primary_key=True),
    _part_of("player_id", "players", primary_key=True, index=True),
    Column("chat_id", _ID, ForeignKey("chats.id", ondelete="SET NULL"), index=True),
    Column("copy_id", _ID, ForeignKey("games.id", ondelete="SET NULL"), index=True),
    *_required(Boolean, "at_once"),
    *_required(Integer, "points"),
    *_required(Double, "joined_at", "took"),
    *_required(BigInteger, "last_move"),  # an action's id, which settles a tie in time
    Column("took_doubt", Double, nullable=False, server_default="0"),  # how much too high it may be
    Column("place", Integer),
    Column("rating_before", Integer),
    Column("rating_after", Integer),
    Column("name", Text),  # in a contest with a code, while they are in its table
    Column("team", Text),
    Column("absent", Boolean, nullable=False, server_default=false()),
    Index("entrants_in_order", "contest_id", "points"),
)

pairings = Table(
    "pairings",
    metadata,
    _part_of("contest_id", "contests", primary_key=True),
    Column("round", Integer, primary_key=True),  # from 1
    Column("number", Integer, primary_key=True),  # in its round, the leaders first
    *_required(BigInteger, "opener"),
    Column("other", BigInteger),  # NULL for a bye
    Column("game_id", _ID, ForeignKey("games.id", ondelete="SET NULL"), index=True),
    *_required(Boolean, "decided"),
    Column("winner", BigInteger),
    Index(None, "opener", "game_id"),
    Index(None, "other", "game_id"),
)

invitations = Table(
    "invitations",
    metadata,
    _part_of("contest_id", "contests", primary_key=True),
    _part_of("sender", "players", index=True),
    Column("source_id", BigInteger, nullable=False, index=True),  # a game or a contest
    *_required(Text, "aids", "news"),
    *_required(Double, "told_at"),
    *_required(Integer, "told_of"),
)

race_ratings = Table(
    "race_ratings",
    metadata,
    Column("community_id", _ID, primary_key=True),
    Column("player_id", _ID, primary_key=True, index=True),
    *_required(Double, "mu", "sigma"),
    *_required(Integer, "rating", "races"),  # `rating` is the figure that players see
    ForeignKeyConstraint(
        ["community_id", "player_id"],
        ["members.community_id", "members.player_id"],
        ondelete="CASCADE",
    ),
)
