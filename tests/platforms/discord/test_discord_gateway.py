"""Outages of the gateway, shards, and how far the bot has heard."""

import asyncio
from itertools import pairwise

import pytest

from bot.platforms.base import SetupError, UnreachableError
from bot.platforms.discord import client, gateway
from bot.platforms.tasks import loop_time
from tests.fakes.discord_gateway import server_on, user
from tests.harness.stage import PRACTICE, until

ANN, SERVER = user("ann", 7), server_on(0)
MOVE = "F1 F2 F3 F4"


async def boards(api, text, count=1):
    await until(lambda: sum(text in each for each in api.posted) >= count)


async def start_game(api, server=SERVER):
    api.posted.clear()
    await api.gateway.say(server, ANN, PRACTICE)
    await boards(api, "0/34")


@pytest.mark.parametrize("refusals", [1, 12])
async def test_a_move_sent_in_an_outage_is_played_after_it(api, start_bot, refusals):
    bot = await start_bot()
    await start_game(api)
    api.gateway.go_down()
    await api.gateway.say(SERVER, ANN, MOVE)
    await until(lambda: api.gateway.turned_away >= refusals)
    assert not bot.connected
    api.gateway.come_back()
    await boards(api, "4/34")
    assert bot.connected
    assert (api.gateway.logins, api.gateway.resumes) == ([(0, 1)], [0])


async def test_a_slash_move_counts_though_it_is_too_late_to_answer(api, start_bot):
    await start_bot()
    await start_game(api)
    api.gateway.go_down()
    await api.gateway.slash(SERVER, ANN, "move", cells=MOVE)
    api.gateway.come_back()
    await boards(api, "4/34")


async def test_a_session_resumes_at_the_common_address_if_its_own_is_gone(api, start_bot):
    await start_bot()
    await start_game(api)
    api.gateway.go_down()
    api.gateway.dead_hosts.remove("common")
    await api.gateway.say(SERVER, ANN, MOVE)
    await boards(api, "4/34")
    assert len(api.gateway.logins) == 1


async def test_a_session_that_discord_has_dropped_is_replaced(api, start_bot):
    bot = await start_bot()
    api.gateway.go_down()
    api.gateway.sessions.clear()
    await until(lambda: not bot.connected)
    api.gateway.come_back()
    await until(lambda: bot.connected)
    await start_game(api)
    assert len(api.gateway.logins) == 2


@pytest.mark.parametrize(
    ("shards", "logins"),
    [
        ((), [(0, 2), (1, 2)]),
        ((4,), [(0, 4), (1, 4), (2, 4), (3, 4)]),
        ((4, (1, 3)), [(1, 4), (3, 4)]),
    ],
)
async def test_the_shards_are_those_asked_for_or_advised(api, start_bot, shards, logins):
    api.gateway.advised_shards = 2
    await start_bot(*shards)
    assert api.gateway.logins == logins
    assert bool(api.commands) == (logins[0][0] == 0)
    for shard, _ in logins:
        await start_game(api, server_on(shard))


async def test_one_shards_outage_leaves_the_other_playing(api, start_bot):
    bot, down, up = await start_bot(4, (1, 3)), server_on(1), server_on(3)
    await start_game(api, down)
    await start_game(api, up)
    api.gateway.go_down(1, 3)
    await until(lambda: not bot.connected)
    cut_at = loop_time()
    for server in (down, up):
        await api.gateway.say(server, ANN, MOVE)
    api.gateway.dead_hosts.remove("own-3")
    await boards(api, "4/34")
    assert not bot.connected
    assert bot.received_by_loop_time < cut_at
    api.gateway.come_back()
    await boards(api, "4/34", 2)
    await until(lambda: bot.connected and bot.received_by_loop_time > cut_at)
    assert (len(api.gateway.logins), api.gateway.resumes) == (2, [3, 1])


async def test_a_silent_gateway_is_not_taken_to_have_no_moves(api, start_bot, monkeypatch):
    monkeypatch.setattr(client, "SILENT_SECONDS", 0.7)
    bot = await start_bot()
    await start_game(api)
    api.gateway.fall_silent()
    deadline = loop_time()
    await api.gateway.say(SERVER, ANN, MOVE)
    await until(lambda: api.gateway.turned_away)
    assert bot.received_by_loop_time < deadline

    handled, handle = asyncio.Event(), bot.handle

    async def noting(event):
        await asyncio.sleep(4 * gateway.PROBE_SECONDS)  # as behind other events of its chat
        response = await handle(event)
        handled.set()
        return response

    monkeypatch.setattr(bot, "handle", noting)
    api.gateway.come_back()
    await until(lambda: bot.received_by_loop_time > deadline)
    assert handled.is_set()
    await boards(api, "4/34")


async def test_a_gateway_that_is_down_at_the_start_is_waited_for(api, start_bot):
    api.gateway.dead_hosts = {"common"}
    bot = await start_bot(wait=False)
    await until(lambda: api.gateway.turned_away > 2)
    api.gateway.come_back()
    await until(lambda: bot.connected)


async def test_logins_that_lead_nowhere_get_ever_rarer(api, start_bot):
    api.gateway.closes_logins_with = 4000
    await start_bot(wait=False)
    await until(lambda: len(api.gateway.logins) == 5)
    pauses = [later - earlier for earlier, later in pairwise(api.gateway.login_times)]
    assert all(pause >= gateway.LOGIN_SECONDS * 2**n for n, pause in enumerate(pauses))


@pytest.mark.parametrize(
    ("code", "error", "words"),
    [
        (4004, SetupError, "DISCORD_BOT_TOKEN"),
        (4010, SetupError, "DISCORD_SHARD_COUNT"),
        (4011, SetupError, "DISCORD_SHARD_COUNT"),
        (4014, UnreachableError, "Message Content"),
    ],
)
async def test_a_refusal_by_the_gateway_names_its_cause(api, start_bot, code, error, words):
    api.gateway.closes_logins_with = code
    with pytest.raises(error, match=words):
        await start_bot()
    assert len(api.gateway.logins) == 1


async def test_a_stop_ends_the_session(api, start_bot):
    (await start_bot()).serving.cancel()
    await until(lambda: not api.gateway.sessions)
