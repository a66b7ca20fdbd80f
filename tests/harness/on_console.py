"""The console's stage, through its JSON lines."""

import itertools
import json
from dataclasses import dataclass
from pathlib import Path

from bot.platforms.console import script
from bot.platforms.console.console import Console, Line
from tests.harness.stage import Room, Shown, Stage


@dataclass(frozen=True)
class User:
    name: str
    language: str


class ConsoleStage(Stage):
    name = "console"

    def __init__(self, database, images=None):
        super().__init__(database)
        self.images, self._rooms = images, []

    def user(self, name, language="en"):
        return User(name, language)

    def group(self):
        return self._room(f"group{len(self._rooms)}", private=False)

    def private(self, user):
        room = self._room(f"~{user.name}", private=True)
        room.admins.add(user)
        return room

    async def start(self):
        self.console = Console(self.new_service())

    async def stop(self):
        pass

    async def settle(self):
        pass

    async def advance(self, seconds):
        await super().advance(seconds)
        for room in self._rooms:  # any line, even talk, brings what has fallen due
            await room.enter(self.user("onlooker"), text="")

    def _room(self, chat, private):
        self._rooms.append(ConsoleRoom(self, chat, private))
        return self._rooms[-1]


class ConsoleRoom(Room):
    def __init__(self, stage, chat, private):
        self.stage, self.admins = stage, set()
        self.place = Line(chat, "", private=private).place
        self.output = None
        self._shown, self._ids = [], itertools.count()

    def user_id(self, user):
        return user.name

    def visible(self, user):
        return list(self._shown)

    async def enter(self, user, **fields):
        """Send one line, and keep its whole answer as `output`."""
        line = {
            "chat": self.place.chat,
            "user": user.name,
            "private": self.place.private,
            "admin": user in self.admins,
            "language": user.language,
            **fields,
        }
        raw = json.dumps(line).encode()
        self.output = await script.answer(self.stage.console, raw, self.stage.images)
        assert "error" not in self.output, self.output
        self._shown += map(self._as_shown, self.output["replies"])

    def _as_shown(self, reply):
        picture = reply["image"] and Path(reply["image"]).read_bytes()
        buttons = tuple((key["label"], key["data"]) for key in reply["buttons"])
        return Shown(next(self._ids), reply["text"], picture, buttons)

    async def _say(self, user, text, reply_to=None):
        replied = {"reply_to": reply_to.buttons[0][1]} if reply_to else {}
        await self.enter(user, text=text, **replied)

    async def _tap(self, user, message, data):
        await self.enter(user, button=data)

    async def forge(self, user, data):
        return await self._watch(user, self._tap(user, None, data))
