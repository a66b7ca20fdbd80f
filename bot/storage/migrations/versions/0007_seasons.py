"""Add seasons, and the day on which each new member came. Present members' days all count."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("members", sa.Column("first_day", sa.Text(), nullable=False, server_default=""))
    op.create_table(
        "seasons",
        sa.Column("community_id", _ID, nullable=False),
        sa.Column("monday", sa.Text(), nullable=False),
        sa.Column("announced", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["community_id"], ["communities.id"], name="fk_seasons_community_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("community_id", "monday", name="pk_seasons"),
    )
    _create_for_members("season_scores", "monday", score=sa.Integer(), days=sa.Text())
    op.create_index(
        "ix_season_scores_community_id_monday_score",
        "season_scores",
        ["community_id", "monday", "score"],
    )
    _create_for_members("club_shares", "day", points=sa.Integer(), par=sa.Integer())


def _create_for_members(name: str, date: str, **columns: sa.Integer | sa.Text) -> None:
    """Create a table with a row for each member and date, which goes with its member."""
    op.create_table(
        name,
        sa.Column("community_id", _ID, nullable=False),
        sa.Column(date, sa.Text(), nullable=False),
        sa.Column("player_id", _ID, nullable=False),
        *(sa.Column(column, kind, nullable=False) for column, kind in columns.items()),
        sa.ForeignKeyConstraint(
            ["community_id", "player_id"],
            ["members.community_id", "members.player_id"],
            name=f"fk_{name}_community_id",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("community_id", date, "player_id", name=f"pk_{name}"),
    )
    op.create_index(f"ix_{name}_player_id_community_id", name, ["player_id", "community_id"])
