"""A 429 that bars the whole bot."""

import asyncio
import json

import pytest
from markupsafe import Markup

from bot.platforms.base import UnreachableError
from bot.platforms.discord import ban
from bot.platforms.discord.doctor import examine
from bot.platforms.discord.reading import place_of
from bot.platforms.drawing import Drawn
from bot.platforms.outbox.transport import ThrottledError
from bot.platforms.tasks import loop_time
from tests.fakes.discord_gateway import TOKEN, server_on, user
from tests.harness.stage import PRACTICE, until

ANN, SERVER, HELLO = user("ann", 7), server_on(0), Drawn(Markup("hello"))


async def wait_after(request):
    with pytest.raises(ThrottledError) as throttled:
        await request
    return throttled.value.seconds


def send(bot, channel):
    return bot._transport.send(place_of(SERVER, channel), HELLO)


def discords_own_limit(**headers):
    body = json.dumps({"retry_after": 900, "global": bool(headers)}).encode()
    headers = {"Via": "1.1 google", "Retry-After": "900", **headers}
    return {"status": 429, "body": body, "content_type": "application/json", "headers": headers}


async def test_a_ban_stops_every_request_until_it_ends(api, start_bot, monkeypatch, caplog):
    bot, place = await start_bot(), place_of(SERVER, 3)
    api.ban("3600")
    api.requests.clear()
    transport = bot._transport
    for request in (
        send(bot, 1),
        send(bot, 2),
        transport.edit(place, "5", HELLO),
        transport.delete(place, ["5"]),
    ):
        assert await wait_after(request) == pytest.approx(3600, abs=60)
    await api.gateway.slash(SERVER, ANN, "help")
    await until(lambda: "interaction was not answered" in caplog.text)
    api.gateway.go_down()
    await until(lambda: "cannot connect: BannedError" in caplog.text)
    assert api.requests == ["POST /channels/1/messages"]

    api.refusal = None
    api.gateway.come_back()
    monkeypatch.setattr(ban, "loop_time", lambda: loop_time() + 3600)
    assert await send(bot, 2)
    await until(lambda: bot.connected)


async def test_a_ban_holds_the_clocks_and_its_board_comes_after_it(api, start_bot):
    bot = await start_bot()
    api.ban("1.2")
    await api.gateway.say(SERVER, ANN, PRACTICE)
    await until(lambda: bot.missed_until() > 0)
    api.refusal = None
    await until(lambda: api.posted)
    assert "0/34" in api.posted[0]


async def test_a_ban_at_login_is_sat_out_by_the_next_start(api, start_bot):
    api.ban("0.3")
    bot = await start_bot(wait=False)
    with pytest.raises(UnreachableError, match="barred"):
        await bot.serving
    api.refusal = None
    bot.serving = asyncio.create_task(bot.serve(asyncio.Event().wait))
    await until(lambda: bot.connected or bot.serving.done())
    assert bot.connected
    assert not bot._ban.seconds_left


async def test_the_doctor_tells_how_long_a_ban_lasts(api):
    api.ban("3600")
    with pytest.raises(UnreachableError, match=r"for another 3\d\d\d s"):
        await examine(TOKEN)
    assert len(api.requests) == 1


@pytest.mark.parametrize("stated", ["", "soon", "nan", "-5"])
async def test_a_ban_of_no_stated_length_lasts_a_minute(api, start_bot, stated):
    bot = await start_bot()
    api.ban(stated)
    assert await wait_after(send(bot, 1)) == pytest.approx(60, abs=20)


@pytest.mark.parametrize(("headers", "requests"), [({}, 2), ({"X-RateLimit-Global": "true"}, 1)])
async def test_discords_own_limit_stops_other_chats_if_global(api, start_bot, headers, requests):
    bot = await start_bot()
    api.refusal = discords_own_limit(**headers)
    api.requests.clear()
    for channel in (1, 2):
        assert await wait_after(send(bot, channel)) == pytest.approx(900, abs=60)
    assert len(api.requests) == requests
