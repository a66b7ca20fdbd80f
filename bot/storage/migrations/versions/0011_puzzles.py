"""Add puzzle levels and rushes."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column(
        "members", sa.Column("rushes_after", sa.BigInteger(), nullable=False, server_default="0")
    )
    op.create_table(
        "learners",
        sa.Column("player_id", _ID, nullable=False),
        sa.Column("level", sa.Integer(), nullable=False),
        sa.Column("game_id", _ID),
        _of_player("learners"),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name="fk_learners_game_id", ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("player_id", name="pk_learners"),
    )
    op.create_index("ix_learners_game_id", "learners", ["game_id"])
    op.create_table(
        "rushes",
        sa.Column("id", _ID, nullable=False),
        sa.Column("player_id", _ID, nullable=False),
        sa.Column("started_at", sa.Double(), nullable=False),
        sa.Column("solved", sa.Integer(), nullable=False),
        sa.Column("trail", sa.Text(), nullable=False),
        sa.Column("to_retry", sa.JSON(), nullable=False),
        _of_player("rushes"),
        sa.PrimaryKeyConstraint("id", name="pk_rushes"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_rushes_player_id_started_at", "rushes", ["player_id", "started_at"])


def _of_player(table: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        ["player_id"], ["players.id"], name=f"fk_{table}_player_id", ondelete="CASCADE"
    )
