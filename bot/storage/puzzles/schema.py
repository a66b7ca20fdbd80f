"""The puzzles' tables. A change here needs a migration."""

from sqlalchemy import JSON, Column, Double, ForeignKey, Index, Integer, Table, Text

from bot.storage.schema import _ID, _numbered, _part_of, _required, metadata

learners = Table(
    "learners",
    metadata,
    _part_of("player_id", "players", primary_key=True),
    *_required(Integer, "level"),
    Column("game_id", _ID, ForeignKey("games.id", ondelete="SET NULL"), index=True),  # still open
)

rushes = _numbered(
    "rushes",
    _part_of("player_id", "players"),
    *_required(Double, "started_at"),
    *_required(Integer, "solved"),
    *_required(Text, "trail"),  # a + for each puzzle solved and a - for each missed
    *_required(JSON, "to_retry"),
    Index(None, "player_id", "started_at"),
)
