"""The live messages of one chat."""

# A long benchmark keeps this many of each chat's latest messages.
RECENT_FROM_BOT = 20
RECENT_FROM_OTHERS = 100


class History:
    def __init__(self, bounded):
        self._bounded = bounded
        self._last_id = 0
        self._from_bot = {}
        self._from_others = {}

    def __iter__(self):
        messages = self._from_bot | self._from_others
        return (messages[message_id] for message_id in sorted(messages))

    def next_id(self, reserved):
        self._last_id += 1
        while self._last_id in reserved:
            self._last_id += 1
        return self._last_id

    def get(self, message_id):
        return self._from_bot.get(message_id) or self._from_others.get(message_id)

    def keep(self, message):
        """Add a message, or mark it as in use so that it is forgotten last."""
        shelf = self._shelf(message)
        shelf.pop(message.id, None)
        shelf[message.id] = message
        capacity = RECENT_FROM_BOT if message.from_bot else RECENT_FROM_OTHERS
        if self._bounded and len(shelf) > capacity:
            self.remove(next(iter(shelf.values())))

    def remove(self, message):
        if self.get(message.id) is message:
            del self._shelf(message)[message.id]
        if self._bounded:
            # A chain of replies would otherwise keep every forgotten message alive.
            message.reply_to = message.update = None

    def _shelf(self, message):
        return self._from_bot if message.from_bot else self._from_others
