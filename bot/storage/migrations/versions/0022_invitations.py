"""Add contests that are entered by a code, and duels' links and clocks."""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("contests", sa.Column("code", sa.Text()))
    op.drop_index("one_live_contest", "contests")
    _partial("one_live_race", "ended_at IS NULL AND code IS NULL", "chat_id", "thread", unique=True)
    _partial("contest_codes", "code IS NOT NULL", "code", unique=True)
    op.create_index("ix_contests_digits", "contests", ["digits"])
    op.add_column("entrants", sa.Column("name", sa.Text()))
    op.create_index("entrants_in_order", "entrants", ["contest_id", "points"])
    op.create_table(
        "invitations",
        sa.Column("contest_id", ID, nullable=False),
        sa.Column("sender", ID, nullable=False),
        sa.Column("source_id", sa.BigInteger(), nullable=False),
        sa.Column("aids", sa.Text(), nullable=False),
        sa.Column("news", sa.Text(), nullable=False),
        sa.Column("told_at", sa.Double(), nullable=False),
        sa.Column("told_of", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("contest_id", name=op.f("pk_invitations")),
        _refers("contest_id", "contests"),
        _refers("sender", "players"),
    )
    op.create_index("ix_invitations_sender", "invitations", ["sender"])
    op.create_index("ix_invitations_source_id", "invitations", ["source_id"])
    op.add_column("challenges", sa.Column("code", sa.Text()))
    op.add_column(
        "challenges", sa.Column("turn_seconds", sa.Integer(), nullable=False, server_default="90")
    )
    op.create_index("attempts_in_order", "attempts", ["day", "points"])
    op.create_index("ix_challenges_code", "challenges", ["code"])


def _partial(name: str, where: str, *columns: str, unique: bool) -> None:
    only = sa.text(where)
    op.create_index(
        name, "contests", list(columns), unique=unique, sqlite_where=only, postgresql_where=only
    )


def _refers(column: str, parent: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_invitations_{column}")
    return sa.ForeignKeyConstraint([column], [f"{parent}.id"], name=name, ondelete="CASCADE")
