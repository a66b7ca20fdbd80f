"""Telegram failing in its several ways, and one platform failing beside the other."""

import json
from contextlib import suppress

from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from telegram.error import Conflict

from bot.platforms.telegram.connection import make_bot
from tests.faults.process import eventually
from tests.faults.world import fetch, on_each_database

DISCORD_TOKEN = "a-discord-token-that-opens-nothing"


async def errors_and_dropped_connections(world):
    tg = world.tg
    tg.fail("getMe", 502)
    process, match = await world.run(), await world.match()
    await match.catches_up()
    tg.fail("getUpdates", 500)
    tg.fail("sendPhoto", 502)
    await match.plays()
    tg.drop("getUpdates", after_effect=True)
    tg.drop("sendPhoto", after_effect=True)
    match.move()
    await match.plays()
    async with make_bot(tg.token, tg.url) as another_program:
        while "Another program" not in process.log:
            with suppress(Conflict):
                await another_program.get_updates(timeout=1)
    await match.plays()


async def a_send_that_times_out(world):
    tg = world.tg
    process, match = await world.run(), await world.match()
    await match.catches_up()
    tg.delay("sendMessage", 1000)
    match.say("/privacy")
    await eventually(lambda: tg.call_counts["sendMessage"])
    tg.heal()
    match.move()
    await (await world.match()).plays()
    await match.catches_up()
    await eventually(lambda: any("Privacy" in message.text for message in match.chat.bot_messages))
    assert process.running


async def discord_answering(world, status):
    async def answer(_request):
        return web.json_response({"message": "No", "code": 0}, status=status)

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", answer)
    server = await world.stack.enter_async_context(Server(app, host="127.0.0.1"))
    return {"discord_url": str(server.make_url("/api")), "discord_bot_token": DISCORD_TOKEN}


async def both_tokens_revoked_in_turn(world):
    world.expects_errors, port = True, world.spare_port()
    process = await world.run(health_port=port, **await discord_answering(world, 401))
    await process.logs("Discord refused DISCORD_BOT_TOKEN")
    await (await world.match()).plays()
    status, body = await fetch(port, "/healthz")
    assert status == 503
    assert json.loads(body) == {"telegram": True, "discord": False, "database": True}
    world.tg.revoke_token()
    assert await process.ended() == 1
    assert process.log.splitlines()[-1].startswith("Error: Telegram refused TELEGRAM_BOT_TOKEN")
    assert "Traceback" not in process.log and DISCORD_TOKEN not in process.log


async def telegram_refused_while_discord_is_retried(world):
    world.expects_errors = True
    world.tg.revoke_token()
    process = await world.run(**await discord_answering(world, 503))
    await process.logs("The other platform goes on")
    await eventually(lambda: process.log.count("Cannot reach Discord") > 1)
    assert process.running


test_play_goes_on = on_each_database(
    errors_and_dropped_connections,
    a_send_that_times_out,
    both_tokens_revoked_in_turn,
    telegram_refused_while_discord_is_retried,
)
