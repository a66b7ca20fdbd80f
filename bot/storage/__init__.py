"""Everything that is stored, on SQLite or PostgreSQL. The only package with SQL."""

# Migrations and backups read `schema.metadata`, so every table has to be on it first.
from bot.storage.bots import schema as bots_schema  # noqa: F401
from bot.storage.clocks import schema as clocks_schema  # noqa: F401
from bot.storage.contests import schema as contests_schema  # noqa: F401
from bot.storage.puzzles import schema as puzzles_schema  # noqa: F401
from bot.storage.seasons import schema as seasons_schema  # noqa: F401
from bot.storage.web import schema as web_schema  # noqa: F401
