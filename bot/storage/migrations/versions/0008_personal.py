"""Add a player's own language, and the hour of their reminder."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("players", sa.Column("language", sa.Text(), nullable=False, server_default=""))
    op.add_column("members", sa.Column("reminder", sa.Integer(), nullable=True))
