"""A club's week on a far Telegram and a fake clock. docs/performance.md has the method."""
