"""Guests, their rooms and their invitations."""

import pytest
import segno

from bot.play.web import guests
from bot.storage import leases
from bot.storage.players import Player
from bot.web.limits import Limits
from tests.harness.stage import until
from tests.storage.contents import contents, sql
from tests.web.serving import invitation_of, places_of, room_of, secret_of, serving

DAY = 24 * 3600


async def close(server, page):
    await page.socket.close()
    await until(lambda: not server.site.roster.pages_of(Player(page.id, "", "")))


async def test_a_guest_comes_back_as_themselves(server):
    assert (await server.connect()).denied["code"] == "name"
    ann = await server.connect(name="Ann")
    game = await ann.do("new")
    again = await server.connect(secret=ann.welcome["secret"])
    assert again.id == ann.id and again.games["shared"] == game


async def test_friends_join_by_a_link_which_is_also_a_qr_code(server):
    ann = await server.connect(name="Ann")
    invitation = (await ann.ask("invite"))["invitation"]
    assert invitation["qr"] == segno.make_qr(invitation["url"]).svg_data_uri(scale=6, light="white")
    bob = await server.connect(name="Bob", invitation=secret_of(invitation["url"]))
    await ann.until(lambda: [each["name"] for each in ann.room["people"]] == ["Ann", "Bob"])
    assert await bob.do("new") == await ann.game() | {"waits": []}  # Bob began it


async def test_an_invitation_is_no_players_secret_and_lasts_a_day(server):
    ann = await server.connect(name="Ann")
    invitation = await invitation_of(ann)
    assert (await server.connect(secret=invitation)).denied["code"] == "link"
    assert (await server.connect(name="Bob", invitation=ann.welcome["secret"])).denied
    assert (await server.connect(name="ann", invitation=invitation)).denied["code"] == "taken"
    server.clock.ahead = DAY
    assert (await server.connect(name="Bob", invitation=invitation)).denied["code"] == "link"


async def test_a_returning_guest_whose_name_is_taken_chooses_another_for_that_room(server):
    host, ann = await server.connect(name="Ann"), await server.connect(name="Ann")
    invitation = await invitation_of(host)
    hello = {"secrets": [ann.welcome["secret"]], "invitation": invitation}
    assert (await server.connect(**hello)).denied["code"] == "taken"
    assert (await server.connect(**hello, name="Annie")).welcome["you"] == {
        "id": ann.id,
        "name": "Annie",
    }
    assert (await server.connect(secrets=hello["secrets"])).welcome["you"]["name"] == "Ann"


async def test_a_chats_player_cannot_invite_strangers_to_its_game(server):
    assert (await (await server.player("ann")).ask("invite"))["status"] == "declined"


@pytest.mark.parametrize("name", ["<img src=x> & 'A'", "{ $name } %s", "=1+1"])
async def test_a_name_stays_text(server, name):
    guest = await server.connect(name=name)
    await guest.do("new")
    game = await guest.move_well()
    assert game["players"][0]["name"] == name and name in game["news"]


@pytest.mark.parametrize("name", ["", "   ", "\u200b\u200b", "\0"])
async def test_a_name_has_to_be_visible(server, name):
    assert (await server.connect(name=name)).denied["code"] == "name"


async def test_without_the_owners_say_no_guest_gets_in_by_any_way(database):
    async with serving(database) as before:
        ann = await before.connect(name="Ann")
        invitation = await invitation_of(ann)
    async with serving(database, guests=False) as server:
        for hello in ({}, {"secrets": [ann.welcome["secret"]]}, {"invitation": invitation}):
            denied = (await server.connect(name="Bob", **hello)).denied
            assert (denied["code"], denied["guests"]) == ("guests", False)
        assert (await server.player("bob")).welcome


async def test_a_browsers_secrets_open_its_latest_room_and_name_the_others(any_database):
    async with serving(any_database) as server:
        ann, bob = await server.connect(name="Ann"), await server.connect(name="Bob")
        own, invitation = ann.welcome["secret"], await invitation_of(bob)
        bobs = (await server.connect(secrets=[own], invitation=invitation)).welcome["secret"]
        chats_link = secret_of(await server.link("ann"))
        back = await server.connect(secrets=["unknown", chats_link, invitation, bobs, own, own])
        assert (back.id, back.welcome["secret"]) == (ann.id, bobs)
        assert await places_of(back) == ["Ann’s room", "Bob’s room"]
        again = await server.connect(secrets=[own, bobs], invitation=invitation)
        assert again.welcome["secret"] == bobs
        assert (await server.connect(secrets=["unknown", "\0"])).denied["code"] == "name"


async def test_only_rooms_and_guests_that_are_in_use_count_towards_the_limits(any_database):
    async with serving(any_database, limits=Limits(rooms=2, guests_in_room=2)) as server:
        ann, bob = await room_of(server, "Ann", "Bob")
        full = await server.connect(name="Cat", invitation=bob.hello["invitation"])
        assert "room is full" in full.denied["text"]
        dan = await server.connect(name="Dan")
        assert (await server.connect(name="Eve")).denied["code"] == "busy"
        assert (await server.connect(name="Fay", invitation=await invitation_of(dan))).welcome
        assert await sql(any_database.location, "SELECT count(*) FROM communities") == [(2,)]

        await close(server, bob)
        server.clock.ahead = DAY + 60
        for old in (ann, dan):  # a visit makes no room
            assert (await server.connect(secrets=[old.welcome["secret"]])).welcome
        for name in ("Eve", "Gus"):
            assert (await server.connect(name=name)).welcome
        assert (await server.connect(name="Hal")).denied["code"] == "busy"
        assert (await server.connect(name="Cat", invitation=await invitation_of(ann))).welcome


async def test_guests_who_left_without_playing_do_not_fill_a_room(any_database):
    async with serving(any_database, limits=Limits(guests_in_room=2)) as server:
        invitation = await invitation_of(ann := await server.connect(name="Ann"))
        for name in ("Eve", "Fay", "Gus"):
            await close(server, await server.connect(name=name, invitation=invitation))
        bob = await server.connect(name="Bob", invitation=invitation)
        await bob.do("new")
        await bob.move_well()
        await close(server, bob)
        full = await server.connect(name="Cat", invitation=invitation)
        assert "room is full" in full.denied["text"]
        await close(server, ann)
        assert (await server.connect(name="Cat", invitation=invitation)).welcome


async def test_an_owner_who_comes_back_by_a_spare_secret_is_the_host(any_database):
    async with serving(any_database) as server:
        ann, bob = await room_of(server, "Ann", "Bob")
        await close(server, ann)
        await bob.until(lambda: bob.room["host"] == bob.id)
        async with any_database.write() as tx:
            spare = await guests.spare_secret(tx, server.clock())
        assert (await server.connect(secrets=[spare])).room["host"] == ann.id


async def test_a_guest_is_forgotten_everywhere_and_an_empty_room_goes(any_database, caplog):
    async with serving(any_database) as server:
        alone, bob = await server.connect(name="Zebedee"), await server.connect(name="Bob")
        await alone.do("duel")
        own, anothers = alone.welcome["secret"], bob.welcome["secret"]
        guest = await server.connect(secrets=[own], invitation=await invitation_of(bob))
        await guest.do("new")
        await guest.move_well()
        hers = [guest.welcome["secret"], own]
        guest = await server.connect(secrets=[*hers, anothers, "unknown"])
        assert (await guest.ask("forget"))["status"] == "confirm"
        assert "Zebedee" in str(await contents(any_database.location))

        assert sorted((await guest.ask("forget", confirmed=True))["secrets"]) == sorted(hers)

        assert await alone.closed() == "ended"
        assert (await server.connect(secrets=hers)).denied["code"] == "name"
        assert await bob.game(where=lambda game: game["moves"] and "Zebedee" not in str(game))
        assert "Zebedee" not in str(await contents(any_database.location))
        assert await sql(any_database.location, "SELECT count(*) FROM communities") == [(1,)]
        async with any_database.read() as tx:
            assert bool(await leases.erasure_asked(tx)) == (tx.dialect == "sqlite")
    assert not [each for each in caplog.records if each.levelname == "ERROR"]


async def test_a_chats_link_forgets_nobody(server):
    ann = await server.player("ann")
    assert "/forgetme" in (await ann.ask("forget", confirmed=True))["text"]
    assert await ann.do("new")
