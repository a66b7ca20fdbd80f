"""Many chats beginning at the same moment."""

import asyncio

from bot.chat.events import Event, Person, Place, Trigger
from bot.chat.limits import CHAT_GAMES
from tests.storage.contents import sql


async def test_new_chats_do_not_use_up_one_anothers_limits(console):
    console.console.limits_floods = True
    names = [str(number) for number in range(2 * CHAT_GAMES.allowed)]
    events = [
        Event(Place("console", name, name), Trigger.TEXT, "/newgame 4", Person(name, name))
        for name in names
    ]
    await asyncio.gather(*(console.service.handle(console.console, event) for event in events))
    assert len(await sql(console.database.location, "SELECT * FROM games")) == len(names)
