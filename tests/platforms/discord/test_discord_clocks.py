"""A duel's clock while the gateway is silently dead."""

import asyncio

from bot.engine import cell_names, suggest
from bot.platforms.discord import client
from bot.platforms.discord.reading import place_of
from bot.play.kinds import duel
from bot.runtime.scheduler import Scheduler
from bot.storage import games, places
from tests.fakes.discord_gateway import server_on, user
from tests.harness.stage import until

ANN, BOB, SERVER = user("ann", 7), user("bob", 8), server_on(0)


async def good_move(database):
    async with database.read() as tx:
        chat = await places.find(tx, place_of(SERVER, SERVER + 1))
        return cell_names(suggest((await games.last_unowned(tx, chat)).state).cells)


async def test_a_move_sent_in_time_beats_the_clock(api, start_bot, database, monkeypatch):
    monkeypatch.setattr(client, "SILENT_SECONDS", 0.7)
    monkeypatch.setattr(duel, "GRACE_SECONDS", 0)
    bot = await start_bot()
    clock = bot.service.ports.clock

    def said(words):
        return any(words in text for text in api.posted)

    ticking = asyncio.create_task(Scheduler(bot).run())
    try:
        await until(lambda: bot.received_until() > bot.missed_until() > 0)
        await api.gateway.say(SERVER, ANN, "/duel")
        await api.gateway.say(SERVER, BOB, "/accept")
        await until(lambda: said("to move"))
        api.gateway.fall_silent()
        await api.gateway.say(SERVER, ANN, await good_move(database))
        clock.now += 90
        await until(lambda: api.gateway.turned_away)
        api.gateway.come_back()
        await until(lambda: said("to move, twice"))
        assert not said("ran out of time")
        await until(lambda: not bot.outbox.waiting)
        clock.now += 100
        await until(lambda: said("bob ran out of time"))
    finally:
        ticking.cancel()
        await asyncio.gather(ticking, return_exceptions=True)
