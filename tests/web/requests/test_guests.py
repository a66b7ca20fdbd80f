"""A room's admins."""

from tests.web.requests.test_events import opened, table
from tests.web.requests.test_invitations import finished
from tests.web.serving import invitation_of, places_of, room_of


async def roles(page):
    return {row["name"]: row["role"] for row in (await page.ask("guests"))["guests"]["rows"]}


async def test_the_creator_names_admins_who_cannot_turn_on_them(server):
    ann, bob, cy = await room_of(server, "Ann", "Bob", "Cy")
    for kind in ("guests", "promote", "remove", "rename"):
        reply = await bob.ask(kind, guest=cy.id, name="X", confirmed=True)
        assert reply["code"] == "admins-only"
    await ann.ask("promote", guest=bob.id)
    assert await roles(bob) == {"Ann": "creator", "Bob": "admin", "Cy": "guest"}
    for kind in ("demote", "remove", "rename"):
        reply = await bob.ask(kind, guest=ann.id, name="X", confirmed=True)
        assert reply["code"] == "site-not-that-guest"
    stranger = await server.connect(name="Di")
    assert (await bob.ask("promote", guest=stranger.id))["code"] == "site-not-that-guest"
    await ann.ask("demote", guest=bob.id)
    assert (await bob.ask("guests"))["code"] == "admins-only"


async def test_an_admin_starts_and_stops_what_others_have_begun(server):
    ann, bob, cy = await room_of(server, "Ann", "Bob", "Cy")
    await ann.ask("promote", guest=bob.id)
    game = await cy.do("new")
    assert (await bob.ask("stop", game=game["id"], confirmed=True))["status"] == "done"
    await cy.ask("race")
    assert (await bob.ask("go", game=(await cy.scoreboard())["id"]))["status"] == "done"


async def test_a_guest_is_renamed_in_the_room_its_game_and_its_contest(server):
    ann, bob = await room_of(server, "Ann", "Rude")
    await finished(bob, code := await opened(ann))
    await bob.do("new")
    await bob.move_well()
    assert (await ann.ask("rename", guest=bob.id, name="ann"))["code"] == "site-name-taken"
    assert (await ann.ask("rename", guest=bob.id, name=" \u200b"))["code"] == "site-needs-name"
    await ann.ask("rename", guest=bob.id, name="<b>Bob")
    await ann.game(where=lambda game: [seat["name"] for seat in game["players"]] == ["<b>Bob"])
    await ann.until(lambda: ann.room["people"][-1]["name"] == "<b>Bob")
    assert [row["name"] for row in (await table(ann, code))["rows"]] == ["<b>Bob"]
    again = await server.connect(secrets=[bob.welcome["secret"]])
    assert again.welcome["you"]["name"] == "<b>Bob"

    await ann.ask("rename", name="Class 7A")
    assert await places_of(again) == ["Class 7A"]


async def test_a_removed_guest_is_shut_out_until_let_back_in(server):
    ann, bob = await server.connect(name="Ann"), await server.connect(name="Bob")
    old, own_room = await invitation_of(ann), [bob.welcome["secret"]]
    bob = await server.connect(invitation=old, secrets=own_room)
    await finished(bob, code := await opened(ann))
    assert (await ann.ask("remove", guest=bob.id))["status"] == "confirm"
    await ann.ask("remove", guest=bob.id, confirmed=True)
    assert await bob.closed() == "ended"
    assert (await table(ann, code))["rows"] == []
    assert (await roles(ann))["Bob"] == "removed"
    assert not (await server.connect(name="Bob2", invitation=old)).welcome

    new = await invitation_of(ann)
    assert "removed you" in (await server.connect(invitation=new, secrets=own_room)).denied["text"]
    at_home = await server.connect(secrets=own_room, at=ann.welcome["place"])
    assert at_home.welcome["place"] != ann.welcome["place"]
    assert await places_of(at_home) == ["Bob’s room"]
    await ann.ask("readmit", guest=bob.id)
    assert (await server.connect(invitation=new, secrets=own_room)).welcome
