"""Add each player's history, and fill it from the games that are stored."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
INTO = "INSERT INTO history (game_id, player_id, community_id, ended_at)"
# An undone move is still in the log, so a shared game needs more moves than undos.
SHARED_AND_DUELS = f"""
    {INTO} SELECT games.id, player_id, community_id, ended_at
    FROM games JOIN chats ON chats.id = chat_id JOIN actions ON game_id = games.id
    JOIN players ON players.id = player_id
    WHERE owner = 0 AND ended_at IS NOT NULL AND players.platform NOT IN ('bot', 'forgotten')
    AND actions.kind IN ('join', 'move', 'undo')
    GROUP BY games.id, player_id, community_id, ended_at
    HAVING sum(CASE actions.kind WHEN 'undo' THEN -1 ELSE 1 END) > 0
"""
OWN_GAMES = f"""
    {INTO} SELECT games.id, owner, community_id, CASE
        WHEN ended_at IS NULL OR deadline < ended_at THEN deadline ELSE ended_at
    END
    FROM games JOIN players ON players.id = owner LEFT JOIN chats ON chats.id = chat_id
    WHERE kind NOT IN ('tutorial', 'race')
    AND (ended_at IS NOT NULL OR (kind = 'daily' AND deadline IS NOT NULL))
"""
COPIES = f"""
    {INTO} SELECT games.id, owner, community_id, contests.ended_at
    FROM games JOIN players ON players.id = owner JOIN contests ON contests.id = contest_id
    JOIN chats ON chats.id = contests.chat_id WHERE stage = 'over'
"""


def upgrade() -> None:
    op.create_table(
        "history",
        sa.Column("game_id", ID, nullable=False),
        sa.Column("player_id", ID, nullable=False),
        sa.Column("community_id", ID),
        sa.Column("ended_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("game_id", "player_id", name=op.f("pk_history")),
        _refers("game_id", "games", "CASCADE"),
        _refers("player_id", "players", "CASCADE"),
        _refers("community_id", "communities", "SET NULL"),
    )
    for statement in (SHARED_AND_DUELS, OWN_GAMES, COPIES):
        op.execute(statement)
    in_order = ["player_id", "ended_at", "game_id"]
    op.create_index("history_of_player", "history", in_order)
    op.create_index("history_in_community", "history", ["community_id", *in_order])


def _refers(column: str, parent: str, on_delete: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_history_{column}")
    return sa.ForeignKeyConstraint([column], [f"{parent}.id"], name=name, ondelete=on_delete)
