"""A guest as one player: in several rooms, on several devices, and signing out."""

from bot.storage import places
from bot.storage.web.schema import private_links
from tests.storage.contents import contents, sql
from tests.web.serving import invitation_of, places_of, room_of, secret_of, serving


async def private_link_of(guest, **fields):
    url = (await guest.ask("private-link", **fields))["link"]["url"]
    assert "#private=" in url
    return secret_of(url)


async def in_two_rooms(server):
    """Ann's pages of her own room and of Bob's."""
    ann, bob = await server.connect(name="Ann"), await server.connect(name="Bob")
    hello = {"secrets": [ann.welcome["secret"]], "invitation": await invitation_of(bob)}
    return ann, await server.connect(**hello)


async def test_a_guest_takes_their_own_games_and_progress_into_a_friends_room(server):
    ann, bob = await server.connect(name="Ann"), await server.connect(name="Bob")
    await ann.do("daily", "own")
    await ann.move_well("own")
    await ann.do("finish", "own")
    daily = await ann.game("own", lambda game: game["result"]["par"])
    progress = (await ann.ask("progress"))["progress"]
    there = await server.connect(
        secrets=[ann.welcome["secret"]], invitation=await invitation_of(bob)
    )
    assert (there.id, there.games["own"]["id"]) == (ann.id, daily["id"])
    assert (await there.ask("progress"))["progress"] == progress


async def test_a_private_link_opens_all_of_a_guests_rooms_on_an_empty_device(any_database):
    async with serving(any_database) as server:
        own, bobs = await in_two_rooms(server)
        game, link = await own.do("new"), await private_link_of(own)
        assert link not in str(await contents(any_database.location))
        new = await server.connect(privateLink=link)
        assert (new.id, new.welcome["place"]) == (own.id, bobs.welcome["place"])
        assert await places_of(new) == ["Ann’s room", "Bob’s room"]
        for asked in ({"at": own.welcome["place"]}, {"wanted": game["id"]}):
            turned = await server.connect(secrets=[new.welcome["secret"]], **asked)
            assert turned.games["shared"]["id"] == game["id"]


async def test_a_private_link_is_no_invitation_and_an_invitation_is_none(server):
    ann = await server.connect(name="Ann")
    link, invitation = await private_link_of(ann), await invitation_of(ann)
    for hello in ({"invitation": link}, {"privateLink": invitation}, {"privateLink": ""}):
        denied = (await server.connect(name="Bob", **hello)).denied
        assert denied["code"] == "link" and "/play" not in denied["text"]


async def test_a_new_private_link_ends_the_last_only_once_confirmed(server):
    ann = await server.connect(name="Ann")
    first = await private_link_of(ann)
    assert (await ann.ask("private-link"))["status"] == "confirm"
    phone = await server.connect(privateLink=first)
    second = await private_link_of(ann, confirmed=True)
    assert (await server.connect(privateLink=first)).denied["code"] == "link"
    assert (await server.connect(privateLink=second)).id == ann.id
    await phone.until(lambda: phone.denied)
    assert not (await server.connect(secrets=[phone.welcome["secret"]])).welcome
    assert (await server.connect(secrets=[ann.welcome["secret"]])).id == ann.id


async def test_the_device_that_replaces_a_private_link_keeps_every_room(any_database):
    async with serving(any_database) as server:
        own, bobs = await in_two_rooms(server)
        await private_link_of(own)
        await private_link_of(own, confirmed=True)
        held = [bobs.welcome["secret"], own.welcome["secret"]]
        back = await server.connect(secrets=held, at=bobs.welcome["place"])
        assert (back.id, back.welcome["place"]) == (own.id, bobs.welcome["place"])


async def test_signing_out_closes_the_browsers_other_tabs_and_no_other_device(any_database):
    async with serving(any_database) as server:
        ann = await server.connect(name="Ann")
        phone = await server.connect(privateLink=await private_link_of(ann))
        tab = await server.connect(secrets=[ann.welcome["secret"]])
        await ann.ask("sign-out", confirmed=True)
        await tab.until(lambda: tab.denied)
        assert (await phone.ask("rules"))["status"] == "done"


async def test_a_private_link_outlasts_the_room_in_which_it_was_made(server):
    own, _ = await in_two_rooms(server)
    link = await private_link_of(own)
    async with server.database.write() as tx:
        await places.purge(tx, 1)
    assert await places_of(await server.connect(privateLink=link)) == ["Bob’s room"]


async def test_a_device_that_is_another_guest_is_asked_and_loses_nothing(server):
    ann, cat = await server.connect(name="Ann"), await server.connect(name="Cat")
    cats = cat.welcome["secret"]
    hello = {"privateLink": await private_link_of(ann), "secrets": [cats]}
    denied = (await server.connect(**hello)).denied
    assert (
        denied["code"] == "other" and "plays as Cat" in denied["text"] and "Ann" in denied["text"]
    )

    switched = await server.connect(**hello, switching=True)
    assert (switched.id, await places_of(switched)) == (ann.id, ["Ann’s room"])
    held = [switched.welcome["secret"], cats]
    assert (await server.connect(secrets=held, at=cat.welcome["place"])).id == ann.id
    assert (await server.connect(secrets=held, invitation=await invitation_of(cat))).id == ann.id
    assert (await switched.ask("sign-out", secrets=held, confirmed=True))["secrets"] == held[:1]
    assert (await server.connect(secrets=held)).id == cat.id


async def test_no_address_opens_a_room_to_a_stranger(server):
    ann, eve = await server.connect(name="Ann"), await server.connect(name="Eve")
    asked = {"wanted": (await ann.do("new"))["id"], "at": ann.welcome["place"]}
    page = await server.connect(secrets=[eve.welcome["secret"]], **asked)
    assert (page.welcome["place"], page.games["shared"]) == (eve.welcome["place"], None)


async def test_a_guest_signs_out_only_with_a_way_back_and_stays_the_host(any_database):
    async with serving(any_database) as server:
        ann, bob = await room_of(server, "Ann", "Bob")
        link = secret_of((await ann.ask("sign-out", confirmed=True))["link"]["url"])
        assert (await ann.ask("sign-out"))["status"] == "confirm"
        assert (await ann.ask("sign-out", confirmed=True))["secrets"] == [ann.welcome["secret"]]
        await ann.socket.close()
        await bob.until(lambda: bob.room["host"] == bob.id)
        assert (await server.connect(secrets=[ann.welcome["secret"]])).denied["code"] == "name"
        assert (await server.connect(privateLink=link)).room["host"] == ann.id


async def test_forget_me_ends_the_private_link(server):
    ann, _ = await room_of(server, "Ann", "Bob")
    link = await private_link_of(ann)
    await ann.ask("forget", confirmed=True)
    assert (await server.connect(privateLink=link)).denied["code"] == "link"
    assert not await sql(server.database.location, f"SELECT * FROM {private_links.name}")


async def test_a_chats_player_gets_no_private_link(server):
    assert (await (await server.player("ann")).ask("private-link"))["status"] == "declined"


async def test_an_invitation_with_no_secret_makes_no_room(server):
    denied = (await server.connect(name="Ann", invitation="")).denied
    assert "invitation is damaged" in denied["text"]
    assert not await sql(server.database.location, "SELECT * FROM communities")
