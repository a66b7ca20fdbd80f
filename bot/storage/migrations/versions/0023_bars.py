"""Add bars, and the key of their hashes."""

import sqlalchemy as sa
from alembic import op

revision = "0023"
down_revision = "0022"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "bars",
        sa.Column("id", ID, nullable=False),
        sa.Column("community_id", ID),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("player_id", ID),
        sa.Column("told", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_bars"),
        sa.UniqueConstraint("digest", "community_id", name="uq_bars_digest_community_id"),
        sa.ForeignKeyConstraint(
            ["community_id"], ["communities.id"], name="fk_bars_community_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_bars_player_id", ondelete="SET NULL"
        ),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_bars_player_id_community_id", "bars", ["player_id", "community_id"])
    op.create_index("ix_bars_community_id", "bars", ["community_id"])
    op.create_table(
        "hash_keys",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_hash_keys"),
    )
