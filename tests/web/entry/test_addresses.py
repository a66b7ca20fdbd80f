"""Limits by address: whose address it is, and that one visitor locks out no other."""

import asyncio

import pytest

from bot.web.entry.addresses import address_key
from bot.web.limits import Limits
from tests.storage.contents import contents
from tests.web.serving import Client, invitation_of, secret_of, serving

# The ranges for examples count as private, so a public peer needs another. Nothing is sent to it.
PUBLIC, VISITOR, OTHER = "11.0.0.1", "203.0.113.7", "198.51.100.9"


def key(peer, *forwarded_for, proxied=False):
    return address_key(peer, forwarded_for, proxied=proxied)


def behind_a_proxy(address):
    return {"X-Forwarded-For": address}


async def silent(server, address=None):
    headers = address and behind_a_proxy(address)
    return Client(await server.http.ws_connect(f"{server.url}socket", headers=headers), {})


async def player_at(server, address, name):
    secret = secret_of(await server.link(name))
    return await server.connect(headers=behind_a_proxy(address), secret=secret)


@pytest.mark.parametrize("peer", ["127.0.0.1", "::1", "::ffff:127.0.0.1", "172.18.0.3", "fd00::3"])
def test_a_proxys_own_entry_counts_and_what_the_visitor_wrote_does_not(peer):
    for headers in ([VISITOR], [f"{OTHER},{VISITOR}"], [f"x, {VISITOR}"], [OTHER, VISITOR]):
        assert key(peer, *headers, proxied=True) == key(VISITOR)


def test_a_visitor_who_connects_directly_cannot_choose_an_address():
    assert key(PUBLIC, OTHER, proxied=True) == key(PUBLIC) != key(OTHER)
    assert key("192.168.1.9", OTHER) == key("192.168.1.9")


@pytest.mark.parametrize("header", ["", "unknown", f"{OTHER},", "1.2.3", "\udcff", "9" * 5_000])
def test_a_header_with_no_address_counts_as_the_proxys(header):
    assert key("127.0.0.1", header) == key("127.0.0.1")


def test_ipv6_counts_by_its_64():
    assert key("2001:db8:0:1::1") == key("2001:db8:0:1:ffff::2") != key("2001:db8:0:2::1")
    assert key(f"::ffff:{VISITOR}") == key(VISITOR) != key(f"::ffff:{OTHER}")


async def test_a_class_behind_one_address_gets_in_at_once(server):
    invitation = await invitation_of(await server.connect(name="Teacher"))
    for hello in ({}, {"invitation": invitation}):
        pupils = (
            server.connect(headers=behind_a_proxy(VISITOR), name=f"Pupil {number}", **hello)
            for number in range(40)
        )
        assert all(each.welcome for each in await asyncio.gather(*pupils))


async def test_one_visitors_hellos_lock_out_nobody_else(database):
    async with serving(database, limits=Limits(new_guests_of_address=3)) as server:
        invitation = await invitation_of(await server.connect(name="Ann"))
        forged = [behind_a_proxy(f"10.0.0.{number}, {VISITOR}") for number in range(5)]
        tries = [await server.connect(headers=headers, name="Eve") for headers in forged]
        assert [bool(each.welcome) for each in tries] == [True] * 3 + [False] * 2
        assert "your network" in tries[-1].denied["text"]
        for hello in (
            {"headers": behind_a_proxy(OTHER)},
            {"headers": forged[0], "invitation": invitation},
            {"headers": forged[0], "secrets": [tries[0].welcome["secret"]]},
        ):
            assert (await server.connect(name="Bob", **hello)).welcome
        assert VISITOR not in str(await contents(database.location))


@pytest.mark.parametrize("addresses", [[None] * 9, [f"203.0.113.{n}" for n in range(9)]])
async def test_sockets_that_never_sign_in_give_way_to_players(database, addresses):
    async with serving(database, limits=Limits(sockets=4, hello_seconds=3600)) as server:
        ann = await server.player("ann")
        first, *_ = [await silent(server, address) for address in addresses]
        await first.closed()
        for page in (await server.player("bob"), ann):
            assert (await page.ask("rules"))["status"] == "done"


async def test_a_flood_of_sockets_drops_its_own_and_not_a_slow_players(database):
    limits = Limits(sockets=5, signing_in_of_address=3, hello_seconds=3600)
    async with serving(database, limits=limits) as server:
        slow = await silent(server, OTHER)
        flood = [await silent(server, VISITOR) for _ in range(9)]
        for dropped in flood[:6]:
            await dropped.closed()
        for name in ("ann", "bob"):
            assert (await server.player(name)).welcome
        await slow.socket.send_json({"type": "hello", "name": "Cy"})
        assert await slow.until(lambda: slow.welcome)


async def test_an_address_may_fill_the_process_until_others_come(database):
    async with serving(database, limits=Limits(sockets=4)) as server:
        many = [await player_at(server, VISITOR, f"many{number}") for number in range(5)]
        assert [bool(each.welcome) for each in many] == [True] * 4 + [False]
        others = [await player_at(server, OTHER, f"other{number}") for number in range(3)]
        assert [bool(each.welcome) for each in others] == [True, True, False]
        for dropped in many[2:4]:
            await dropped.closed()
        assert (await many[0].ask("rules"))["status"] == "done"


async def test_newcomers_to_a_full_process_do_not_displace_each_other(database):
    async with serving(database, limits=Limits(sockets=20, hello_seconds=3600)) as server:
        many = [await player_at(server, VISITOR, f"many{number}") for number in range(20)]
        pupils = await asyncio.gather(*(silent(server, OTHER) for _ in range(8)))
        assert (await player_at(server, VISITOR, "one-more")).denied["code"] == "busy"
        for number, pupil in enumerate(pupils):
            await pupil.socket.send_json({"type": "hello", "name": f"Pupil {number}"})
        for pupil in pupils:
            assert await pupil.until(lambda pupil=pupil: pupil.welcome)
        assert (await many[11].ask("rules"))["status"] == "done"


async def test_no_failure_logs_an_address(database, caplog, monkeypatch):
    monkeypatch.setattr("bot.web.app.browsers_texts", lambda *_: 1 / 0)
    async with serving(database) as server:
        assert (await server.http.get(server.url)).status == 500
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(f"GET / HTTP/1.1\r\nX-Forwarded-For: {VISITOR}\0\r\n\r\n".encode())
        assert b" 400 " in await reader.read()
        writer.close()
    assert "ZeroDivisionError" in caplog.text
    assert "127.0.0.1" not in caplog.text and VISITOR not in caplog.text
