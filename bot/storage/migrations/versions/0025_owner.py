"""Add the owner's lists and switches, and the counts of games and players by day."""

from collections import Counter
from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0025"
down_revision = "0024"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("bars", sa.Column("named", sa.Text()))
    op.add_column(
        "bars", sa.Column("allows", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    owners = sa.text("community_id IS NULL")
    op.create_index(
        "one_listing", "bars", ["digest"], unique=True, sqlite_where=owners, postgresql_where=owners
    )
    op.create_table(
        "switches",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("words", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_switches"),
    )
    tallies = op.create_table(
        "tallies",
        sa.Column("day", sa.Text(), nullable=False),
        sa.Column("community_id", ID, nullable=False, autoincrement=False),
        sa.Column("games", sa.BigInteger(), nullable=False),
        sa.Column("players", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("day", "community_id", name="pk_tallies"),
    )
    for name in ("first_day", "last_day"):
        op.add_column("players", sa.Column(name, sa.Text(), nullable=False, server_default=""))
    _date_players()
    if counts := _count_games():
        rows = [
            {"day": day, "community_id": community, "games": games, "players": 0}
            for (day, community), games in counts.items()
        ]
        op.get_bind().execute(tallies.insert(), rows)


def _date_players() -> None:
    members = sa.text(
        "SELECT player_id, min(nullif(first_day, '')), max(seen_at) FROM members GROUP BY player_id"
    )
    rows = [
        {"id": player, "first": first or "", "last": max(first or "", _day(seen_at))}
        for player, first, seen_at in op.get_bind().execute(members).all()
    ]
    if rows:
        dating = sa.text("UPDATE players SET first_day = :first, last_day = :last WHERE id = :id")
        op.get_bind().execute(dating, rows)


def _count_games() -> Counter[tuple[str, int]]:
    """Count the games that are stored. A race is one, whatever its number of copies."""
    started = sa.text(
        "SELECT min(started_at), min(community_id) FROM games "
        "LEFT JOIN chats ON chats.id = chat_id "
        "GROUP BY CASE WHEN kind = 'race' THEN coalesce(contest_id, games.id) ELSE games.id END"
    )
    return Counter((_day(at), community or 0) for at, community in op.get_bind().execute(started))


def _day(moment: float) -> str:
    return str(datetime.fromtimestamp(moment, UTC).date())
