"""The CPU time of a whole move after 1,000 undos, against the same move in a fresh game.

Run as `python -m tests.benchmarks.undos`. One player makes a board's first six moves in both.
"""

import asyncio
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from bot.chat.adapter import Adapter
from bot.chat.events import Event, Place, Trigger
from bot.chat.service import ChatService
from bot.engine import Board, Game, Mode, cell_names, suggest
from bot.play.outcomes import Undone
from bot.play.ports import Ports
from bot.storage.db.database import Database
from bot.storage.db.location import Location
from tests.benchmarks.move import PLAYERS, compare, say
from tests.data import EXAMPLE
from tests.harness.stage import PRACTICE, QuickSearches

TARGET, UNDOS, MOVES, ROUNDS = 1.5, 1_000, 6, 21
WORN, FRESH = Place("bench", "1", "1"), Place("bench", "2", "2")


def opening():
    game = Game.start(Board.parse(EXAMPLE), Mode.SUM10)
    for _ in range(MOVES):
        move = suggest(game)
        game = game.after(1, move)
        yield cell_names(move.cells)


async def unseen(service, place, text):
    """Handle a message without drawing its board."""
    return await service.handle(Adapter(), Event(place, Trigger.TEXT, text, PLAYERS[0]))


async def undo(service):
    assert isinstance((await unseen(service, WORN, "/undo")).outcomes[0], Undone)


async def cpu_seconds_each(service, place, texts):
    began = time.process_time()
    for text in texts:
        assert await say(service, place, PLAYERS[0], text)
    return (time.process_time() - began) / len(texts)


async def main():
    texts, costs = list(opening()), {WORN: [], FRESH: []}
    with tempfile.TemporaryDirectory() as folder:
        async with Database.open(Location.of_file(Path(folder) / "bench.db")) as database:
            service = ChatService(database, Ports(QuickSearches(), random=Random(1)))
            await unseen(service, WORN, PRACTICE)
            for _ in range(UNDOS):
                await unseen(service, WORN, texts[0])
                await undo(service)
            for number in range(ROUNDS):
                await unseen(service, FRESH, PRACTICE)
                # The two take turns at going first, since the second finds the texts cached.
                for place in (WORN, FRESH) if number % 2 else (FRESH, WORN):
                    costs[place].append(await cpu_seconds_each(service, place, texts))
                await unseen(service, FRESH, "/stop")
                for _ in texts:
                    await undo(service)
    name = f"A move after {UNDOS:,} undos"
    return compare(name, costs[WORN], costs[FRESH], "in a fresh game", TARGET)


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
