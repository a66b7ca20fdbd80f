"""Terminals that share a group."""

import asyncio
import io
from contextlib import asynccontextmanager
from queue import SimpleQueue

import rich.console

from bot.chat.service import ChatService
from bot.platforms.console.console import Console, Line
from bot.platforms.console.terminal import Terminal
from bot.play.ports import Ports
from bot.storage.db.database import Database
from tests.harness.stage import PRACTICE, QuickSearches, until


class Person:
    def __init__(self):
        self.screen, self._lines = io.StringIO(), SimpleQueue()

    def type(self, text):
        self._lines.put(f"{text}\n".encode())

    def readline(self, _limit):
        return self._lines.get()

    async def sees(self, text):
        await until(lambda: text in self.screen.getvalue())


@asynccontextmanager
async def terminal(location, name, chat="club", **how):
    """Open a terminal with its own service and connections, as its own process has."""
    async with Database.open(location) as database:
        person, console = Person(), Console(ChatService(database, Ports(QuickSearches())))
        opened = Terminal(console, Line(chat, name, **how), None)
        opened._screen = rich.console.Console(file=person.screen)
        serving = asyncio.create_task(opened.serve(person))
        await person.sees("/quit")
        try:
            yield person
        finally:
            person.type("/quit")
            await serving


async def test_each_sees_the_others_moves_unasked_and_their_own_once(any_database):
    location = any_database.location
    async with terminal(location, "ann") as ann, terminal(location, "bob") as bob:
        ann.type(PRACTICE)
        await bob.sees("· unranked")
        bob.type("F1 F2 F3 F4")
        await ann.sees("bob: F1 F2 F3 F4")
        ann.type("/hint")
        await bob.sees("Start from")
    for person in (ann, bob):
        assert person.screen.getvalue().count("unranked") == 3


async def test_anothers_move_does_not_change_what_a_menus_number_means(database):
    async with terminal(database.location, "ann") as ann, terminal(database.location, "bob") as bob:
        ann.type("/duel bob")
        await ann.sees("[2] Decline")
        bob.type("/accept")
        await ann.sees("ann to move")
        ann.type("2")
        await ann.sees("No such challenge")
    assert "Resign" not in ann.screen.getvalue()
