"""Give each community an audience, and a column for when the bot's presence was last checked."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"

MOVE_CHECKS = """
    UPDATE communities SET checked_at = coalesce(
        (SELECT at FROM events WHERE events.id = 'asked:' || CAST(communities.id AS TEXT)), 0
    )
"""
EVENTS = sa.text("SELECT id, payload FROM inbox")
SET_EVENT = sa.text("UPDATE inbox SET payload = :payload WHERE id = :event")


def upgrade() -> None:
    for column in (
        sa.Column("audience", sa.Text(), nullable=False, server_default="group"),
        sa.Column("checked_at", sa.Double(), nullable=False, server_default="0"),
    ):
        op.add_column("communities", column)
    op.execute("UPDATE communities SET audience = 'player' WHERE private")
    op.drop_column("communities", "private")
    op.execute(MOVE_CHECKS)
    op.execute("DELETE FROM events WHERE id LIKE 'asked:%'")
    _give_events_audiences()


def _give_events_audiences() -> None:
    connection = op.get_bind()
    for event, payload in connection.execute(EVENTS).all():
        if '"private":' in payload:
            fields = json.loads(payload)
            place = fields["place"]
            place["audience"] = "player" if place.pop("private") else "group"
            connection.execute(SET_EVENT, {"payload": json.dumps(fields), "event": event})
