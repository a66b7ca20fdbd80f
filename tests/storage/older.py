"""Making a database of an older format, on SQLite or PostgreSQL."""

from alembic import command

from bot.storage.db import migrate
from bot.storage.schema import metadata

_BLANKS = {str: "", bool: False}
_DROPPED_SINCE = {"communities": {"private": False}}


async def in_format(name, location):
    async with location.connect() as connection:
        await connection.run_sync(lambda sync: command.upgrade(migrate._config(sync), name))
        await connection.commit()


def filler(table, **values):
    """The statement that adds a row, with blanks for the values that it must have and lacks."""
    blanks = {
        column.name: _BLANKS.get(column.type.python_type, 0)
        for column in metadata.tables[table].c
        if not (column.nullable or column.server_default or column.primary_key)
    }
    row = blanks | _DROPPED_SINCE.get(table, {}) | values
    literals = (f"'{each}'" if isinstance(each, str) else str(each) for each in row.values())
    return f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join(literals)})"
