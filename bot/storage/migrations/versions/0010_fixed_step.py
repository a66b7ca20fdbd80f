"""Add the fixed step of a game and of a challenge. Those stored so far have none."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("games", sa.Column("step", sa.Integer(), nullable=True))
    op.add_column("challenges", sa.Column("step", sa.Integer(), nullable=True))
