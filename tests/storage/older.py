"""Making a database of an older format, on SQLite or PostgreSQL."""

from alembic import command

from bot.storage.db import migrate
from bot.storage.schema import metadata

_BLANKS = {str: "", bool: False}
_DROPPED = {  # the columns and tables that later formats took away
    "communities": {"private": False},
    "games": {"tag": "", "shown_version": 0, "message_id": ""},
    "races": {"stage": "", "digits": "", "reachable": "", "spoiled": False}
    | dict.fromkeys(["seconds", "progress", "ends_at", "checked_at", "attended_at"], 0),
    "racers": {"at_once": False, "points": 0, "joined_at": 0, "took": 0, "last_move": 0},
}


async def in_format(name, location):
    async with location.connect() as connection:
        await connection.run_sync(lambda sync: command.upgrade(migrate._config(sync), name))
        await connection.commit()


def filler(table, **values):
    """The statement that adds a row, with blanks for the values that it must have and lacks."""
    blanks = {
        column.name: _BLANKS.get(column.type.python_type, 0)
        for column in (metadata.tables[table].c if table in metadata.tables else ())
        if not (column.nullable or column.server_default or column.primary_key)
    }
    row = blanks | _DROPPED.get(table, {}) | values
    literals = (f"'{each}'" if isinstance(each, str) else str(each) for each in row.values())
    return f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join(literals)})"
