"""A move in an invitation with 10,000 entrants, against one with two.

Run as `python -m tests.benchmarks.invitation`. Each has a SQLite file of its own. A move counts
with its frame. The table is timed too, against the target of any command.
"""

import asyncio
import sys
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random

from bot.chat.adapter import Adapter
from bot.chat.events import Audience, Event, Person, Place, Trigger
from bot.chat.service import ChatService
from bot.engine import cell_names, solve
from bot.play.outcomes import Played
from bot.play.ports import Ports
from bot.storage import games
from bot.storage.db.database import Database
from bot.storage.db.location import Location
from tests.benchmarks.comparing import REPEATS, ROUNDS, compare
from tests.benchmarks.everything import QUICK_MS, TARGET
from tests.harness.stage import QuickSearches

MOVE_TARGET = 1.5
ENTRANTS = (2, 10_000)


class Crowd:
    """An invitation whose other entrants have each entered and moved."""

    def __init__(self, database):
        self.service = ChatService(database, Ports(QuickSearches(), random=Random(1)))
        self._waiting = iter(())

    async def say(self, name, text):
        place = Place("bench", name, name, audience=Audience.PLAYER)
        return await self.service.handle(
            Adapter(), Event(place, Trigger.TEXT, text, Person(name, name))
        )

    async def gather(self, count):
        [begun, _] = (await self.say("sender", "/newgame progression 12")).replies
        async with self.service.database.read() as tx:
            game = await games.by_id(tx, begun.subject_id)
        moves = [cell_names(cells) for cells in solve(game.board, game.mode, effort=0.01).moves]
        assert len(moves) > ROUNDS * REPEATS
        await self.say("sender", moves[0])
        await self.say("sender", "/stop")
        self.code = (await self.say("sender", "/invite")).outcomes[0].code
        for number in range(count - 2):
            await self.say(f"friend{number}", f"/start {self.code}")
            await self.say(f"friend{number}", moves[number % 20])
        await self.say("timed", f"/start {self.code}")
        self._waiting = iter(moves)

    async def move(self):
        response = await self.say("timed", next(self._waiting))
        assert isinstance(response.outcomes[0], Played)
        assert await self.service.frame(Adapter(), response.place, response.replies[0].subject_id)

    async def table(self):
        assert (await self.say("timed", f"/contest {self.code}")).outcomes[0].rows


async def main():
    async with AsyncExitStack() as stack:
        folder, crowds = Path(stack.enter_context(tempfile.TemporaryDirectory())), []
        for count in ENTRANTS:
            database = Database.open(Location.of_file(folder / f"{count}.db"))
            crowds.append(Crowd(await stack.enter_async_context(database)))
            await crowds[-1].gather(count)
        moved = await compare({"A move": Crowd.move}, crowds, ENTRANTS, MOVE_TARGET)
        return (
            await compare({"The table": Crowd.table}, crowds, ENTRANTS, TARGET, QUICK_MS) and moved
        )


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
