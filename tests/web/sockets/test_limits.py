"""What one socket may send, and what happens to one that does not read."""

import asyncio
import socket

import aiohttp
import pytest

from bot.play.limits import PLAYER_EVENTS
from bot.web.limits import Limits
from bot.web.sockets.connection import Connection
from tests.harness.limits import keep_windows_open
from tests.harness.stage import until
from tests.web.serving import Client, good_move, serving

PING = {"type": "ping"}


async def test_a_message_past_the_limit_closes_the_socket(server):
    ann = await server.player("ann")
    assert (await ann.ask("rules", padding="x" * 8_000))["status"] == "done"
    await ann.socket.send_str("x" * (Limits().message_bytes + 1))
    await ann.closed()
    assert ann.socket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


async def test_a_flood_is_refused_and_others_play_on(server, monkeypatch):
    keep_windows_open(monkeypatch.setattr)
    ann, bob = await server.player("ann"), await server.player("bob")
    for _ in range(Limits().messages + 1):
        await ann.socket.send_json(PING)
    assert await ann.closed() == "busy"
    assert sum(each["type"] == "pong" for each in ann.received) == Limits().messages
    assert await bob.do("new")


async def test_requests_do_not_pile_up(server):
    ann = await server.player("ann")
    async with server.database.write():
        for number in range(Limits().requests_waiting + 2):
            await ann.socket.send_json({"type": "rules", "id": str(number)})
        assert await ann.closed() == "busy"


async def test_a_players_limit_counts_all_of_their_pages(server, monkeypatch):
    keep_windows_open(monkeypatch.setattr)
    pages = [await server.player("ann") for _ in range(2)]
    replies = [await pages[number % 2].ask("nonsense") for number in range(201)]
    assert {each["code"] for each in replies[:200]} == {"site-not-understood"}
    assert replies[200]["code"] == PLAYER_EVENTS.exceeded().code


@pytest.mark.parametrize("limits", [Limits(sockets=2), Limits(sockets_of_player=2)])
async def test_sockets_are_limited_until_one_closes(database, limits):
    async with serving(database, limits=limits) as server:
        first, _, third = [await server.player("ann") for _ in range(3)]
        assert await third.closed() == "busy"
        await first.socket.close()
        async with asyncio.timeout(20):
            while (await server.connect(**first.hello)).denied:  # noqa: ASYNC110
                await asyncio.sleep(0.02)


async def test_a_socket_that_says_nothing_is_closed(database):
    async with serving(database, limits=Limits(hello_seconds=0.05)) as server:
        silent = Client(await server.http.ws_connect(f"{server.url}socket"), {})
        await silent.closed()
        assert silent.received == []


@pytest.mark.parametrize("text", ["", "{", "[]", "null", '{"type":"hello","name":1}', "[" * 8_000])
async def test_nonsense_is_turned_away_before_and_after_signing_in(server, text):
    stranger = Client(await server.http.ws_connect(f"{server.url}socket"), {})
    for page in (stranger, await server.player("ann")):
        await page.socket.send_str(text)
        assert await page.closed() == "link"


async def test_a_malformed_request_is_declined_and_the_page_goes_on(server):
    ann = await server.player("ann")
    for fields in ({"game": 2**70}, {"game": "1"}, {"game": -1}, {"game": 1, "cells": "A1"}, {}):
        assert (await ann.ask("move", **{"cells": ["A1"], **fields}))["status"] == "declined"
    assert (await ann.ask("new", size=13))["status"] == "declined"
    assert await ann.do("new")


async def test_a_request_that_is_sent_again_is_done_once(any_database):
    async with serving(any_database) as server:
        ann = await server.player("ann")
        game = await ann.do("new")
        move = {"id": "the-same", "game": game["id"], "cells": good_move(game)}
        pages = ann, await server.connect(**ann.hello)
        replies = await asyncio.gather(*(page.ask("move", **move) for page in pages))
        assert sorted(each["status"] for each in replies) == ["done", "repeat"]
        await ann.game(where=lambda game: game["moves"])
        await ann.do("undo", confirmed=True)
        assert (await ann.ask("move", **move))["status"] == "repeat"
        assert (await server.player("bob")).games["shared"]["moves"] == []


@pytest.fixture
def stall(monkeypatch):
    """Opens a page that stops reading, and gives it with the server's side once that is full."""
    transports = []

    def noting(site, request):
        transports.append(request.transport)
        return Connection(site, request)

    async def stall(server):
        slow = await server.player("slow")
        ours, theirs = slow.socket._conn.transport, transports[-1]
        ours.pause_reading()
        ours.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        theirs.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        theirs.set_write_buffer_limits(1024)
        for number in range(60):
            await slow.socket.send_json({"type": "rules", "id": str(number)})
        await until(lambda: theirs.get_write_buffer_size() > 1024 or theirs.is_closing())
        return slow, theirs

    monkeypatch.setattr("bot.web.app.Connection", noting)
    return stall


async def test_a_slow_reader_holds_up_nobody(database, stall):
    async with serving(database, limits=Limits(send_seconds=3600)) as server:
        ann, bob = await server.player("ann"), await server.player("bob")
        slow, theirs = await stall(server)
        await ann.do("new", size=12)
        for _ in range(20):
            game = await ann.move_well()
        assert await bob.game(where=lambda seen: seen["moves"] == game["moves"])
        assert 1024 < theirs.get_write_buffer_size() < 40_000
        slow.socket._conn.transport.abort()


async def test_a_reader_who_stays_stuck_is_dropped(database, stall):
    async with serving(database, limits=Limits(send_seconds=0.1)) as server:
        slow, theirs = await stall(server)
        await until(lambda: theirs.is_closing() and not server.site.roster.places())
        slow.socket._conn.transport.abort()
