"""Add organised contests, teams and tournaments. A contest may now have several boards, or none."""

import sqlalchemy as sa
from alembic import op

revision = "0024"
down_revision = "0023"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
LIVE_TOURNAMENT = sa.text("form = 'tournament' AND ended_at IS NULL")
# The rows are joined by slashes, so the slashes tell the size.
SIZE = "1 + length(digits) - length(replace(digits, '/', ''))"


def upgrade() -> None:
    op.add_column("contests", sa.Column("form", sa.Text(), nullable=False, server_default="race"))
    op.add_column("contests", sa.Column("terms", sa.Text(), nullable=False, server_default="{}"))
    for name in ("size", "round"):
        op.add_column("contests", sa.Column(name, sa.Integer(), nullable=False, server_default="0"))
    op.execute(f"UPDATE contests SET size = {SIZE}")
    op.execute("UPDATE contests SET form = 'invitation' WHERE code IS NOT NULL")
    op.create_index(
        "one_live_tournament",
        "contests",
        ["chat_id", "thread"],
        unique=True,
        sqlite_where=LIVE_TOURNAMENT,
        postgresql_where=LIVE_TOURNAMENT,
    )
    _move_boards()
    op.add_column("entrants", sa.Column("team", sa.Text()))
    op.add_column(
        "entrants", sa.Column("absent", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.create_table(
        "contest_groups",
        sa.Column("contest_id", ID, nullable=False),
        sa.Column("chat_id", ID, nullable=False),
        sa.Column("thread", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("told", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("contest_id", "chat_id", name=op.f("pk_contest_groups")),
        _refers("contest_groups", "contest_id", "contests"),
        _refers("contest_groups", "chat_id", "chats"),
    )
    op.create_index("ix_contest_groups_chat_id", "contest_groups", ["chat_id"])
    op.create_table(
        "pairings",
        sa.Column("contest_id", ID, nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("opener", sa.BigInteger(), nullable=False),
        sa.Column("other", sa.BigInteger()),
        sa.Column("game_id", ID),
        sa.Column("decided", sa.Boolean(), nullable=False),
        sa.Column("winner", sa.BigInteger()),
        sa.PrimaryKeyConstraint("contest_id", "round", "number", name=op.f("pk_pairings")),
        _refers("pairings", "contest_id", "contests"),
        _refers("pairings", "game_id", "games", "SET NULL"),
    )
    op.create_index("ix_pairings_game_id", "pairings", ["game_id"])
    for side in ("opener", "other"):
        op.create_index(f"ix_pairings_{side}_game_id", "pairings", [side, "game_id"])


def _move_boards() -> None:
    op.create_table(
        "contest_boards",
        sa.Column("contest_id", ID, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("digits", sa.Text(), nullable=False),
        sa.Column("reachable", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("contest_id", "number", name=op.f("pk_contest_boards")),
        _refers("contest_boards", "contest_id", "contests"),
    )
    op.execute("INSERT INTO contest_boards SELECT id, 0, digits, reachable FROM contests")
    op.create_index("ix_contest_boards_digits", "contest_boards", ["digits"])
    op.drop_index("ix_contests_digits", "contests")
    op.drop_column("contests", "digits")
    op.drop_column("contests", "reachable")


def _refers(
    table: str, column: str, parent: str, ondelete: str = "CASCADE"
) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_{column}")
    return sa.ForeignKeyConstraint([column], [f"{parent}.id"], name=name, ondelete=ondelete)
