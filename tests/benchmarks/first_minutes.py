"""Six people's first three minutes in a Telegram group, as a transcript to read.

Run as `python -m tests.benchmarks.first_minutes`. Nothing is paced, so every redraw is shown.
"""

import asyncio
import tempfile
from collections import Counter
from pathlib import Path
from textwrap import indent

from bot.play.rules.lessons import LESSONS
from bot.storage.db.database import Database
from bot.storage.db.location import Location
from tests.harness.fixtures import open_stage
from tests.harness.stage import START

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay")
ANSWERS = [exercise.example for lesson in LESSONS for exercise in lesson.exercises]
ANSWERS_GIVEN = (len(ANSWERS), len(ANSWERS), 4, 2, 0)  # most learners wander off


class Recording:
    """Does what people do, and writes down what the group is shown."""

    def __init__(self, stage):
        self.stage, self.group = stage, stage.group()
        self.lines, self.counts, self._last = [], Counter(), {}

    async def say(self, user, text, room=None, **how):
        room = room or self.group
        if room is self.group:
            self.counts["typed by people"] += 1
            self.note(f"{user.name}{' replies' if how else ''}: {text}")
        await room.say(user, text, **how)
        await self.look()

    async def tap(self, user, label):
        """Tap a button, and give the chat that it leads to."""
        self.note(f"{user.name} taps {label}")
        await self.group.tap(user, label)
        tap, room = self.group.last_tap, self.group
        if tap.url:
            self.note(f"{user.name} is taken to {tap.url}")
            room = self.stage.private(user)
            await room.say(user, "/start " + tap.url.partition("start=")[2])
        await self.look()
        return room

    async def look(self, seconds=2):
        for message in self.group.visible(None):
            if message == (last := self._last.get(message.id)):
                continue
            self._last[message.id] = message
            rings = not (last or message.raw.silent)
            drawn = bool(message.picture) and (not last or last.picture != message.picture)
            self.counts.update(
                {"edits" if last else "messages": 1, "pictures": drawn, "ringing": rings}
            )
            self.counts["characters"] += len(message.text)
            keys = [label for label, data in message.buttons if not f"{data}".startswith("cell ")]
            self.note(f"BOT {'edits' if last else 'posts'}{' a picture' * drawn}{' 🔔' * rings}")
            self.lines.append(indent(f"{message.text}\n{keys or ''}".strip(), " " * 8))
        await self.stage.advance(seconds)

    def note(self, what):
        self.lines.append(f"{self.stage.clock.now - START:4.0f} s {what}")

    @property
    def board(self):
        return [message for message in self.group.visible(None) if message.picture][-1]


async def record(stage):
    """Add the bot, let five people learn, and play one game to its end."""
    film, people = Recording(stage), [stage.user(name) for name in NAMES]
    ann, bob, cat, dan, eve, fay = people
    group = film.group
    group.admins.add(fay)
    group.chat.add_bot(fay)
    await stage.settle()
    await film.look()
    rooms = [await film.tap(user, "Learn in a minute") for user in people[:5]]
    for number, answer in enumerate(ANSWERS):
        for user, room, given in zip(people, rooms, ANSWERS_GIVEN, strict=False):
            if number < given:
                await film.say(user, answer, room)
    for label in ("New game", "Sum 10", "6×6"):  # as many of them as it takes
        if not await group.game():
            await film.tap(fay, label)
    await film.say(eve, "A1 B2 C3 D4")
    await film.say(dan, "4 8 7 1", reply_to=film.board)
    await film.say(cat, "how do I play?", reply_to=film.board)
    await film.say(bob, "A1 B1 C1 DD", reply_to=film.board)
    await film.say(ann, "nice")
    while not (game := await group.game()).over:
        await film.say(people[len(game.moves) % len(people)], await group.good_move())
        assert len((await group.game()).moves) > len(game.moves), film.lines[-1]
    return film


async def main():
    with tempfile.TemporaryDirectory() as folder:
        opening = Database.open(Location.of_file(Path(folder) / "labyrinth.db"))
        async with opening as database, open_stage("telegram", database) as stage:
            film = await record(stage)
    print(*film.lines, sep="\n")
    print("In the group:", ", ".join(f"{what} {count}" for what, count in film.counts.items()))


if __name__ == "__main__":
    asyncio.run(main())
