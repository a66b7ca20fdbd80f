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
)

from bot.storage.schema import _ID, _part_of, _partial, _required, metadata

contests = Table(
    "contests",
    metadata,
    Column("id", _ID, primary_key=True, autoincrement=False),  # one that no game has
    _part_of("chat_id", "chats"),
    Column("stage", Text, nullable=False, index=True),
    Column("club_day", Text, index=True),  # the local day, if it is that day's club race
    *_required(Text, "thread", "digits", "reachable", "mode", "deal"),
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
    Index(None, "chat_id", "thread", "id"),
    Index(None, "digits"),
    _partial(
        "one_live_race", "ended_at IS NULL AND code IS NULL", "chat_id", "thread", unique=True
    ),
    _partial("contest_codes", "code IS NOT NULL", "code", unique=True),
)

entrants = Table(
    "entrants",
    metadata,
    _part_of("contest_id", "contests", primary_key=True),
    _part_of("player_id", "players", primary_key=True, index=True),
    Column("chat_id", _ID, ForeignKey("chats.id", ondelete="SET NULL"), index=True),  # private
    Column("copy_id", _ID, ForeignKey("games.id", ondelete="SET NULL"), index=True),
    *_required(Boolean, "at_once"),
    *_required(Integer, "points"),
    *_required(Double, "joined_at", "took"),
    *_required(BigInteger, "last_move"),  # an action's id, which settles a tie in time
    Column("took_doubt", Double, nullable=False, server_default="0"),  # how much too high it may be
    Column("place", Integer),
    Column("rating_before", Integer),
    Column("rating_after", Integer),
    Column("name", Text),  # in a contest with a code, once they have moved or finished
    Index("entrants_in_order", "contest_id", "points"),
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
