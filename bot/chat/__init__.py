"""What the bot says and does, once for all platforms."""
