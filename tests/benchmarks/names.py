"""The cost of `/stats NAME` among 20,000 members, against 200.

Run as `python -m tests.benchmarks.names`. Each group has a SQLite file of its own, and a fifth of
its members share one first name.
"""

import asyncio
import sys
import tempfile
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path

from bot.chat.adapter import Adapter
from bot.chat.events import Event, Person, Place, Trigger
from bot.chat.service import ChatService
from bot.play.ports import Ports
from bot.storage.db.database import Database
from bot.storage.db.location import Location
from tests.benchmarks.comparing import compare
from tests.harness.roster import enrol, people
from tests.harness.stage import QuickSearches

TARGET = 3
MEMBERS = (200, 20_000)
GROUP, ASKER = Place("bench", "0", "0"), Person("asker", "Asker")
ASKED = {
    "A whole name": ("Иван Сусанин", "Иван Сусанин"),
    "A handle": ("@susanin", "Иван Сусанин"),
    "A name in another case": ("Ивана Сусанина", "Иван Сусанин"),
    "A common first name": ("Иван", "Several players"),
    "That name in another case": ("Ивану", "Several players"),
    "Nobody's name": ("Иваном Грозным", "Иваном Грозным"),
}
"""What is typed, and what the answer has to hold."""


async def stocked_service(stack, file, count):
    database = await stack.enter_async_context(Database.open(Location.of_file(file)))
    listed = people(count - 2)
    listed[::5] = [(f"Иван {name}"[:64], handle) for name, handle in listed[::5]]
    await enrol(database, GROUP, [*listed, ("Иван Сусанин", "susanin")])
    return ChatService(database, Ports(QuickSearches()))


async def ask(service, typed, expected):
    event = Event(GROUP, Trigger.TEXT, f"/stats {typed}", ASKER)
    (answer,) = (await service.handle(Adapter(), event)).replies
    assert expected in answer.content.text, answer


async def main():
    works = {
        name: partial(ask, typed=typed, expected=held) for name, (typed, held) in ASKED.items()
    }
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        services = [await stocked_service(stack, folder / f"{n}.db", n) for n in MEMBERS]
        return await compare(works, services, MEMBERS, TARGET)


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
