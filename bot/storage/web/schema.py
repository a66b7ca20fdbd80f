"""The web board's tables. A change here needs a migration, as one in `schema` does."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKeyConstraint,
    Index,
    Table,
    Text,
    UniqueConstraint,
)

from bot.storage.schema import _ID, _numbered, _part_of, _required, metadata

links = _numbered(
    "links",
    _part_of("chat_id", "chats", index=True),
    *_required(_ID, "community_id", "player_id"),
    *_required(Text, "thread", "digest"),
    *_required(Boolean, "invites"),  # an invitation lets others in, and names who made it
    Column("expires_at", Double, nullable=False, index=True),
    # So whatever deletes a member, such as /forgetme, ends their links too.
    ForeignKeyConstraint(
        ["community_id", "player_id"],
        ["members.community_id", "members.player_id"],
        ondelete="CASCADE",
    ),
    UniqueConstraint("digest"),
    Index(None, "player_id", "community_id"),
)

rooms = Table(
    "rooms",
    metadata,
    _part_of("community_id", "communities", primary_key=True),
    Column("visited_at", Double, nullable=False, index=True),
    Column("kept_until", Double, nullable=False),  # the latest that any visit was promised
)

private_links = Table(
    "private_links",
    metadata,
    _part_of("player_id", "players", primary_key=True),
    *_required(Text, "digest"),
    UniqueConstraint("digest"),
)
