"""Part games from their messages, their races and their tags, and empty the side rooms.

A scoreboard becomes a contest with the same id, so that its buttons and jobs still name it.
"""

import json
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
FOREVER = 1e12
BATCH = 10_000

FILL_CONTESTS = """
    INSERT INTO contests (
        id, chat_id, thread, mode, deal, step, starter, version, opened_at, ended_at, cause, stage,
        club_day, digits, reachable, seconds, progress, starts_at, ends_at, checked_at,
        attended_at, spoiled, par
    ) SELECT
        id, chat_id, thread, mode, deal, step, starter, version, started_at, ended_at, {cause},
        stage, club_day, races.digits, races.reachable, seconds, progress, starts_at, ends_at,
        checked_at, attended_at, spoiled, par
    FROM races JOIN games ON games.id = races.game_id
"""
OF_ENTRANTS = """player_id, chat_id, copy_id, at_once, points, joined_at, took, last_move,
    took_doubt, place, rating_before, rating_after"""
FILL_ENTRANTS = (
    f"INSERT INTO entrants (contest_id, {OF_ENTRANTS}) SELECT race_id, {OF_ENTRANTS} FROM racers"
)
# Nothing is posted in the web's rooms, nor is a board that only its owner may see in a group.
FILL_SCREENS = """
    INSERT INTO screens (subject_id, chat_id, thread, message_id, version, shown_version, timed)
    SELECT games.id, chat_id, thread, message_id, version, shown_version,
        kind IN ('duel', 'race', 'scoreboard', 'rush')
    FROM games JOIN chats ON chats.id = chat_id JOIN communities ON communities.id = community_id
    WHERE chats.platform <> 'web' AND (owner = 0 OR audience = 'player' OR NOT (
        chats.platform = 'discord' OR kind IN ('daily', 'practice', 'race')
    ))
"""
TAGGED = sa.text(
    f"""SELECT id, kind, tag, started_at FROM games
    WHERE id > :after AND tag <> '' ORDER BY id LIMIT {BATCH}"""
)
SET_DATA = sa.text(
    """UPDATE games SET data = :data, deadline = :deadline, secret_until = :secret_until,
    contest_id = (SELECT id FROM contests WHERE id = :contest) WHERE id = :game"""
)
SIDE_ROOMS = "SELECT id FROM communities WHERE platform = 'web' AND audience = 'player'"
SIDE_CHATS = f"SELECT id FROM chats WHERE community_id IN ({SIDE_ROOMS})"
# Each job of a side room, with the chat of its player's newest link, or else any chat of theirs.
SIDE_JOBS = sa.text(
    f"""SELECT jobs.id, jobs.kind, jobs.key, coalesce(
        (SELECT chat_id FROM links WHERE player_id = lodger.player_id ORDER BY id DESC LIMIT 1),
        (SELECT max(theirs.id) FROM chats AS theirs JOIN members USING (community_id)
            WHERE player_id = lodger.player_id AND theirs.platform <> 'web')
    ) FROM jobs JOIN chats ON chats.id = jobs.chat_id
    JOIN members AS lodger ON lodger.community_id = chats.community_id
    WHERE jobs.chat_id IN ({SIDE_CHATS})"""
)
SAME_JOB = sa.text("SELECT id FROM jobs WHERE chat_id = :chat AND kind = :kind AND key = :key")
MOVE_JOB = sa.text("UPDATE jobs SET chat_id = :chat WHERE id = :job")
# A side room outlived its player's last chat by up to an hour.
STRAY_PLAYERS = f"""
    SELECT player_id FROM members WHERE community_id IN ({SIDE_ROOMS})
    AND player_id NOT IN (SELECT player_id FROM members WHERE community_id NOT IN ({SIDE_ROOMS}))
"""


def upgrade() -> None:
    on_sqlite = op.get_bind().dialect.name == "sqlite"
    _create_tables()
    cause = "json_extract(ending, '$.cause')" if on_sqlite else "ending ->> 'cause'"
    for statement in (FILL_CONTESTS.format(cause=cause), FILL_ENTRANTS, FILL_SCREENS):
        op.execute(statement)
    op.drop_table("racers")
    op.drop_table("races")
    _delete("games", "kind = 'scoreboard'")
    op.add_column("games", sa.Column("data", sa.Text(), nullable=False, server_default="{}"))
    op.add_column("games", sa.Column("contest_id", ID))
    op.add_column("games", sa.Column("deadline", sa.Double()))
    op.add_column(
        "games", sa.Column("secret_until", sa.Double(), nullable=False, server_default="0")
    )
    _read_tags()
    _reshape_games(on_sqlite)
    _empty_side_rooms()


def _create_tables() -> None:
    op.create_table(
        "contests",
        sa.Column("id", ID, nullable=False, autoincrement=False),
        *_required(ID, "chat_id"),
        *_required(sa.Text(), "stage"),
        sa.Column("club_day", sa.Text()),
        *_required(sa.Text(), "thread", "digits", "reachable", "mode", "deal"),
        sa.Column("step", sa.Integer()),
        *_required(sa.BigInteger(), "starter"),
        *_required(sa.Integer(), "version"),
        *_required(sa.Double(), "opened_at"),
        sa.Column("ended_at", sa.Double()),
        sa.Column("cause", sa.Text()),
        *_required(sa.Integer(), "seconds", "progress"),
        sa.Column("starts_at", sa.Double()),
        *_required(sa.Double(), "ends_at", "checked_at", "attended_at"),
        *_required(sa.Boolean(), "spoiled"),
        sa.Column("par", sa.Integer()),
        _refers("contests", "chat_id", "chats", "CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_contests")),
    )
    op.create_table(
        "entrants",
        *_required(ID, "contest_id", "player_id"),
        sa.Column("chat_id", ID),
        sa.Column("copy_id", ID),
        *_required(sa.Boolean(), "at_once"),
        *_required(sa.Integer(), "points"),
        *_required(sa.Double(), "joined_at", "took"),
        *_required(sa.BigInteger(), "last_move"),
        sa.Column("took_doubt", sa.Double(), nullable=False, server_default="0"),
        *(sa.Column(name, sa.Integer()) for name in ("place", "rating_before", "rating_after")),
        _refers("entrants", "contest_id", "contests", "CASCADE"),
        _refers("entrants", "player_id", "players", "CASCADE"),
        _refers("entrants", "chat_id", "chats", "SET NULL"),
        _refers("entrants", "copy_id", "games", "SET NULL"),
        sa.PrimaryKeyConstraint("contest_id", "player_id", name=op.f("pk_entrants")),
    )
    op.create_table(
        "screens",
        sa.Column("subject_id", ID, nullable=False, autoincrement=False),
        *_required(ID, "chat_id"),
        *_required(sa.Text(), "thread", "message_id"),
        *_required(sa.Integer(), "version", "shown_version"),
        *_required(sa.Boolean(), "timed"),
        _refers("screens", "chat_id", "chats", "CASCADE"),
        sa.PrimaryKeyConstraint("subject_id", "chat_id", "thread", name=op.f("pk_screens")),
    )
    _index("contests", "stage", "club_day", "chat_id thread id")
    _index("entrants", "player_id", "chat_id", "copy_id")
    _index("screens", "chat_id")
    _partial("one_live_contest", "contests", "ended_at IS NULL", "chat_id thread", unique=True)
    _partial("screens_behind", "screens", "shown_version < version", "chat_id")


def _read_tags() -> None:
    connection, after = op.get_bind(), 0
    while rows := connection.execute(TAGGED, {"after": after}).all():
        connection.execute(SET_DATA, [_from_tag(*row) for row in rows])
        after = rows[-1].id


def _from_tag(game: int, kind: str, tag: str, started_at: float) -> dict[str, Any]:
    """Give the values of `SET_DATA` for one game."""
    words, data = tag.split(), dict[str, object]()
    deadline, secret_until, contest = None, 0.0, None
    if kind == "shared":
        data = {"handed_over": True}
    elif kind == "duel":
        data = {"bot_level": tag}
    elif kind == "tutorial":
        data = {"lesson": int(tag)}
    elif kind == "practice":
        data = {"day": tag}
    elif kind == "daily":
        data = {"day": words[0], "hints_priced": "priced" in words}
        next_day = date.fromisoformat(words[0]) + timedelta(1)
        deadline = secret_until = datetime.combine(next_day, time(), UTC).timestamp()
    elif kind == "race":
        contest, deadline = int(words[0]), started_at + int(words[1])
        secret_until = 0 if "seen" in words else FOREVER
    else:
        data, secret_until = {"moves": int(words[0]), "level": int(words[1])}, FOREVER
        if kind == "rush":
            data["rush_id"], deadline = int(words[2]), float(words[3])
    times = {"deadline": deadline, "secret_until": secret_until}
    return {"game": game, "data": json.dumps(data), "contest": contest, **times}


def _reshape_games(on_sqlite: bool) -> None:
    for name in ("games_by_track", "one_live_game", "live_ranked_digits", "games_to_show"):
        op.drop_index(name, "games")
    if on_sqlite:  # it makes the table anew, and would forget the ids of deleted games
        op.execute("UPDATE sqlite_sequence SET name = 'old games' WHERE name = 'games'")
    with op.batch_alter_table("games", table_kwargs={"sqlite_autoincrement": True}) as games:
        for name in ("tag", "track", "shown_version", "message_id"):
            games.drop_column(name)
        games.alter_column("chat_id", nullable=True)
        games.create_foreign_key(
            op.f("fk_games_contest_id"), "contests", ["contest_id"], ["id"], ondelete="SET NULL"
        )
    if on_sqlite:
        op.execute("DELETE FROM sqlite_sequence WHERE name = 'games'")
        op.execute("UPDATE sqlite_sequence SET name = 'games' WHERE name = 'old games'")
    _index("games", "contest_id", "owner id")
    _partial("live_games", "games", "live", "chat_id thread owner")
    _partial("live_games_of_owner", "games", "live AND owner <> 0", "owner")
    alone = "live AND kind NOT IN ('duel', 'race')"
    _partial("one_live_game", "games", alone, "chat_id thread owner", unique=True)
    _partial("live_ranked_digits", "games", "live AND ranked", "digits")


def _empty_side_rooms() -> None:
    """Open in no chat the own games of the web's rooms, and delete the side rooms."""
    connection = op.get_bind()
    for job, kind, key, chat in connection.execute(SIDE_JOBS).all():
        if chat and not connection.scalar(SAME_JOB, {"chat": chat, "kind": kind, "key": key}):
            connection.execute(MOVE_JOB, {"chat": chat, "job": job})
    _delete("games", f"owner IN ({STRAY_PLAYERS})")
    _delete("players", f"id IN ({STRAY_PLAYERS})")
    op.execute(
        """UPDATE games SET chat_id = NULL, thread = '' WHERE owner <> 0 AND kind <> 'race'
        AND chat_id IN (SELECT id FROM chats WHERE platform = 'web')"""
    )
    _delete("communities", "platform = 'web' AND audience = 'player'")


def _delete(table: str, where: str) -> None:
    """Delete rows and all that cascades from them, which SQLite does not do during a migration."""
    connection = op.get_bind()
    ids = connection.scalars(sa.text(f"SELECT id FROM {table} WHERE {where}")).all()
    if not ids:
        return
    (schema := sa.MetaData()).reflect(connection)
    parent = schema.tables[table]
    for start in range(0, len(ids), BATCH):
        _cascade(parent, parent.c.id.in_(ids[start : start + BATCH]))


def _cascade(table: sa.Table, chosen: sa.ColumnElement[bool]) -> None:
    for child in table.metadata.tables.values():
        for key in child.foreign_key_constraints:
            if key.referred_table is table:
                parents = sa.select(*(each.column for each in key.elements)).where(chosen)
                theirs = sa.tuple_(*key.columns).in_(parents.correlate(None))
                if key.ondelete == "CASCADE":
                    _cascade(child, theirs)
                else:
                    op.execute(child.update().where(theirs).values(dict.fromkeys(key.column_keys)))
    op.execute(table.delete().where(chosen))


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _refers(table: str, column: str, parent: str, on_delete: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_{column}")
    return sa.ForeignKeyConstraint([column], [f"{parent}.id"], name=name, ondelete=on_delete)


def _index(table: str, *indexes: str) -> None:
    for columns in map(str.split, indexes):
        op.create_index(op.f(f"ix_{table}_{'_'.join(columns)}"), table, columns)


def _partial(name: str, table: str, where: str, columns: str, *, unique: bool = False) -> None:
    only = {"sqlite_where": sa.text(where), "postgresql_where": sa.text(where)}
    op.create_index(name, table, columns.split(), unique=unique, **only)  # type: ignore[arg-type]
