"""`labyrinth web`: what it says and opens, and whom its settings let in."""

import asyncio
import socket
from contextlib import asynccontextmanager
from types import SimpleNamespace

import aiohttp
import pytest

from bot.platforms.http_server import listening
from bot.runtime import pages
from bot.settings import Settings
from tests.harness.stage import until
from tests.web.serving import Client, Server, free_port, secret_of


@pytest.fixture
def alone(database, monkeypatch):
    """Serves the board alone. It notes the host that is asked for, and listens on loopback."""
    seen = SimpleNamespace(said=[], opened=[], host=None)

    def on_loopback(app, host, *rest):
        seen.host = host
        return listening(app, "127.0.0.1", *rest)

    monkeypatch.setattr(pages, "listening", on_loopback)
    monkeypatch.setattr(pages, "lan_host", lambda: "192.168.1.5")
    monkeypatch.setattr(pages.webbrowser, "open", seen.opened.append)
    monkeypatch.setattr(pages.gc, "freeze", lambda: None)

    @asynccontextmanager
    async def run(open_browser=False, lan=False, **settings):
        given = Settings(web_port=free_port(), **settings)
        options = {"open_browser": open_browser, "lan": lan}
        serve = pages.serve_alone(given, database.location, seen.said.append, **options)
        task, seen.port = asyncio.create_task(serve), given.web_port
        try:
            await until(lambda: seen.said or task.done())
            async with aiohttp.ClientSession() as http:
                seen.connect = lambda **hello: Client.open(http, given.local_web_address, **hello)
                yield seen
        finally:
            task.cancel()
            await asyncio.wait([task])

    return run


async def test_with_no_settings_a_browser_opens_and_a_guest_has_the_whole_game(alone):
    async with alone(open_browser=True) as board:
        await until(lambda: board.opened)
        assert board.opened == [f"http://127.0.0.1:{board.port}/"] and board.host == "127.0.0.1"
        ann = await board.connect(name="Ann")
        assert ann.welcome["can"] == {
            "daily": True,
            "start": True,
            "challenge": True,
            "link": True,
            "invite": True,
        }
        assert (await ann.ask("invite"))["invitation"]["local"]


async def test_an_owner_whose_browser_forgot_them_is_brought_back(alone):
    async with alone() as board:
        ann, bob = await board.connect(name="Ann"), await board.connect(name="Bob")
    async with alone(open_browser=True) as board:
        await until(lambda: board.opened)
        spare = secret_of(board.opened.pop())
        as_bob = await board.connect(secrets=[bob.welcome["secret"], spare])
        assert (as_bob.id, len((await as_bob.ask("places"))["places"])) == (bob.id, 1)
        assert (await board.connect(secrets=[spare])).id == ann.id
    async with alone(open_browser=True, web_guests=True) as board:
        await until(lambda: board.opened)
        assert board.opened == [f"http://127.0.0.1:{board.port}/"]


@pytest.mark.parametrize(
    ("settings", "days"),
    [
        ({}, None),
        ({"web_guest_days": 7}, None),
        ({"web_guests": False}, None),
        ({"web_guests": True}, 365),
        ({"web_guests": True, "web_guest_days": 7}, 7),
    ],
)
async def test_guests_expire_only_where_the_public_is_let_in(database, settings, days):
    assert pages.site_of(Settings(**settings), Server(database).service).guest_days == days


async def test_lan_invites_friends_to_this_machines_address(alone):
    async with alone(lan=True) as board:
        address = f"http://192.168.1.5:{board.port}/"
        assert board.host == "0.0.0.0" and address in board.said[1] and not board.opened
        assert "Invite friends" in board.said[1]
        ann = await board.connect(name="Ann")
        invitation = (await ann.ask("invite"))["invitation"]
        assert invitation["url"].startswith(f"{address}#room=") and not invitation["local"]
        bob = await board.connect(name="Bob", invitation=secret_of(invitation["url"]))
        assert [each["name"] for each in bob.room["people"]] == ["Ann", "Bob"]


@pytest.mark.parametrize(
    "hosted",
    [{"web_url": "http://localhost"}, {"telegram_bot_token": "1:a"}, {"discord_bot_token": "a"}],
)
async def test_an_address_or_a_token_makes_guests_the_owners_choice(alone, hosted):
    async with alone(lan=True, **hosted) as board:
        assert (await board.connect(name="Ann")).denied["code"] == "guests"
        assert "WEB_GUESTS=true" in board.said[-1] and "Invite" not in board.said[1]
        assert ("Set WEB_URL" in board.said[-1]) == ("web_url" not in hosted)
        board.said.clear()
    async with alone(web_guests=True, **hosted) as board:
        assert (await (await board.connect(name="Ann")).ask("daily"))["code"] == "site-no-daily"


async def test_the_health_port_is_left_to_a_bot_with_the_same_settings(alone):
    with socket.create_server(("127.0.0.1", 0)) as the_bots:
        async with alone(health_port=the_bots.getsockname()[1], discord_bot_token="a.b.c") as board:
            assert "The board is at" in board.said[0]


async def test_the_health_addresses_are_served_too(alone):
    port = free_port()
    async with alone(health_port=port), aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http:
        health = await http.get("/healthz")
        assert (health.status, await health.json()) == (200, {"database": True})
        assert (await http.get("/metrics")).status == 200
