"""The seasons' tables. A change here needs a migration. A season is named by its Monday."""

from sqlalchemy import Boolean, Column, ForeignKeyConstraint, Index, Integer, Table, Text

from bot.storage.schema import _ID, _part_of, _required, metadata


def _of_a_member() -> ForeignKeyConstraint:
    """Make a row go with its member, as it must on /forgetme."""
    return ForeignKeyConstraint(
        ["community_id", "player_id"],
        ["members.community_id", "members.player_id"],
        ondelete="CASCADE",
    )


seasons = Table(  # each row says that its season and all before it are frozen
    "seasons",
    metadata,
    _part_of("community_id", "communities", primary_key=True),
    Column("monday", Text, primary_key=True),
    *_required(Boolean, "announced"),
)

season_scores = Table(
    "season_scores",
    metadata,
    Column("community_id", _ID, primary_key=True),
    Column("monday", Text, primary_key=True),
    Column("player_id", _ID, primary_key=True),
    *_required(Integer, "score"),
    *_required(Text, "days"),  # what each of the seven was worth, separated by spaces
    _of_a_member(),
    Index(None, "player_id", "community_id"),
    Index(None, "community_id", "monday", "score"),
)

club_shares = Table(
    "club_shares",
    metadata,
    Column("community_id", _ID, primary_key=True),
    Column("day", Text, primary_key=True),
    Column("player_id", _ID, primary_key=True),
    *_required(Integer, "points", "par"),
    _of_a_member(),
    Index(None, "player_id", "community_id"),
)
