"""All that passes between the bot and whoever runs it."""
