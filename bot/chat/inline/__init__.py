"""Games in one message that the bot can only edit, in a chat where it need not be a member."""
