"""Add races, their racers and the ratings that they give."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "races",
        *_required(ID, "game_id"),
        *_required(sa.Text(), "stage"),
        sa.Column("club_day", sa.Text()),
        *_required(sa.Text(), "digits", "reachable"),
        *_required(sa.Integer(), "seconds", "progress"),
        sa.Column("starts_at", sa.Double()),
        *_required(sa.Double(), "ends_at", "checked_at", "attended_at"),
        *_required(sa.Boolean(), "spoiled"),
        sa.Column("par", sa.Integer()),
        _refers("races", "game_id", "games.id", "CASCADE"),
        sa.PrimaryKeyConstraint("game_id", name=op.f("pk_races")),
    )
    op.create_table(
        "racers",
        *_required(ID, "race_id", "player_id"),
        sa.Column("chat_id", ID),
        sa.Column("copy_id", ID),
        *_required(sa.Boolean(), "at_once"),
        *_required(sa.Integer(), "points"),
        *_required(sa.Double(), "joined_at", "took"),
        *_required(sa.BigInteger(), "last_move"),
        sa.Column("place", sa.Integer()),
        sa.Column("rating_before", sa.Integer()),
        sa.Column("rating_after", sa.Integer()),
        _refers("racers", "race_id", "races.game_id", "CASCADE"),
        _refers("racers", "player_id", "players.id", "CASCADE"),
        _refers("racers", "chat_id", "chats.id", "SET NULL"),
        _refers("racers", "copy_id", "games.id", "SET NULL"),
        sa.PrimaryKeyConstraint("race_id", "player_id", name=op.f("pk_racers")),
    )
    op.create_table(
        "race_ratings",
        *_required(ID, "community_id", "player_id"),
        *_required(sa.Double(), "mu", "sigma"),
        *_required(sa.Integer(), "rating", "races"),
        sa.ForeignKeyConstraint(
            ["community_id", "player_id"],
            ["members.community_id", "members.player_id"],
            name=op.f("fk_race_ratings_community_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("community_id", "player_id", name=op.f("pk_race_ratings")),
    )
    indexed = {
        "races": ["stage", "club_day"],
        "racers": ["player_id", "chat_id", "copy_id"],
        "race_ratings": ["player_id"],
    }
    for table, columns in indexed.items():
        for column in columns:
            op.create_index(op.f(f"ix_{table}_{column}"), table, [column])


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _refers(table: str, column: str, to: str, on_delete: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_{column}")
    return sa.ForeignKeyConstraint([column], [to], name=name, ondelete=on_delete)
