"""Everything that is stored, on SQLite or PostgreSQL. The only package with SQL."""
