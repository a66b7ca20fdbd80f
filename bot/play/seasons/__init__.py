"""Weekly seasons: their tables and their champions."""
