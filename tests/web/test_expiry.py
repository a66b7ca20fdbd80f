"""What idleness deletes: nothing, but for the guests of a board that is open to the public."""

import pytest

from bot.play import community
from bot.play.context import Person
from bot.play.web import access, guests
from bot.runtime.cleanup import delete_old_data
from bot.storage import leases, places
from bot.storage.db.database import Database
from bot.storage.db.location import Location
from bot.storage.places import Place, Scope
from bot.storage.records import FOREVER
from bot.web.expiry import expire_guests
from tests.harness.stage import until
from tests.storage.contents import sql
from tests.storage.older import filler, in_format
from tests.web.requests.test_duels_by_link import linked
from tests.web.serving import secret_of, serving

DAY = 24 * 3600


async def leave(server, *pages):
    for page in pages:
        await page.socket.close()
    await until(lambda: not server.site.roster.places())


async def played(server, name):
    """The secret of a guest who has made a move and gone."""
    guest = await server.connect(name=name)
    await guest.do("new")
    await guest.move_well()
    await leave(server, guest)
    return guest.welcome["secret"]


async def names_after(server, days):
    server.clock.ahead = days * DAY + 60
    await delete_old_data(server.service, [])
    await expire_guests(server.site)
    return {name for (name,) in await sql(server.database.location, "SELECT name FROM members")}


async def test_by_default_every_guest_and_game_outlasts_years(any_database):
    async with serving(any_database) as server:
        secret, bob = await played(server, "Ann"), await server.connect(name="Bob")
        dan = await server.player("dan")
        await dan.do("puzzle", "own")
        await leave(server, bob, dan)
        assert await names_after(server, 4_000) == {"Ann", "Bob", "dan"}
        assert (await server.connect(secrets=[secret])).games["shared"]["moves"]
        assert (await server.connect(secrets=[bob.welcome["secret"]])).id == bob.id
        assert (await server.player("dan")).games["own"]["id"] == dan.games["own"]["id"]


async def test_a_public_board_deletes_only_rooms_that_were_idle_for_its_setting(any_database):
    async with serving(any_database, guest_days=365) as server:
        gone, regular = await played(server, "Ann"), await played(server, "Bob")
        await leave(server, await server.player("dan"))
        assert await names_after(server, 364) == {"Ann", "Bob", "dan"}
        await leave(server, await server.connect(secrets=[regular]))
        assert await names_after(server, 365) == {"Bob", "dan"}
        assert (await server.connect(secrets=[gone])).denied["code"] == "name"
        assert await names_after(server, 730) == {"dan"}
        for table, left in (("communities", 1), ("players", 1), ("games", 0)):
            assert await sql(any_database.location, f"SELECT count(*) FROM {table}") == [(left,)]
        async with any_database.read() as tx:
            assert not await leases.erasure_asked(tx)


async def test_a_page_that_stays_open_keeps_its_room(database):
    async with serving(database, guest_days=1) as server:
        ann = await server.connect(name="Ann")
        assert await names_after(server, 5) == {"Ann"}
        assert await ann.do("new")


async def test_an_owners_room_stays_when_the_public_is_let_in(any_database):
    async with serving(any_database) as server:
        secret = await played(server, "Owner")
    async with serving(any_database, guest_days=30) as server:
        await played(server, "Stranger")
        server.clock.ahead = DAY
        await leave(server, await server.connect(secrets=[secret]))
        assert await names_after(server, 4_000) == {"Owner"}


async def test_a_process_with_other_settings_deletes_nobody_sooner(database):
    async with serving(database, guest_days=365) as server:
        await played(server, "Ann")
    for setting, days in ((7, 364), (1_000, 999), (None, 4_000)):
        async with serving(database, guest_days=setting) as other:
            assert await names_after(other, days) == {"Ann"}


async def test_own_games_go_with_their_players_last_chat(any_database):
    async with serving(any_database) as server:
        for chat in ("first", "second"):
            place = Place("discord", chat, chat)
            link = await server.run(place, Person("7", "dan"), access.personal_link)
            page = await server.connect(secret=secret_of(link))
            await page.do("puzzle", "own")
            await leave(server, page)
        for chat, left in (("first", {"dan"}), ("second", set())):
            await server.run(Place("discord", chat, chat), None, community.leave)
            async with any_database.write() as tx:
                await places.purge_removed(tx, Scope("discord"), FOREVER)
            assert await names_after(server, 0) == left
            assert len(await sql(any_database.location, "SELECT id FROM games")) == len(left)
        assert await sql(any_database.location, "SELECT * FROM players") == []


async def test_a_spare_secret_ends_unless_it_is_used(any_database):
    async with serving(any_database) as server:
        await played(server, "Ann")
        async with any_database.write() as tx:
            used, unused = [await guests.spare_secret(tx, server.clock()) for _ in range(2)]
        await server.connect(secrets=[used])
        server.clock.ahead = DAY
        assert (await server.connect(secrets=[unused])).denied
        assert (await server.connect(secrets=[used])).welcome


async def upgraded_room(database_url, *more):
    """Ann's room as format 0011 held it, with a secret that has ended."""
    location = Location.parse(database_url)
    await in_format("0011", location)
    await sql(
        location,
        """INSERT INTO communities
            (platform, external_id, settings, language, private, greeted, shard_key, removed_at)
            VALUES ('web', 'room', '{}', '', false, false, 0, 1)""",
        "INSERT INTO chats (community_id, platform, external_id) VALUES (1, 'web', 'room')",
        "INSERT INTO players (platform, external_id) VALUES ('web', 'guest')",
        """INSERT INTO members (community_id, player_id, name, counted_after, duels)
            VALUES (1, 1, 'Ann', 0, 0)""",
        f"""INSERT INTO links
            (chat_id, community_id, player_id, thread, digest, invites, expires_at)
            VALUES (1, 1, 1, '', '{access.digest("hers")}', false, 1),
                (1, 1, 1, '', '{access.digest("invitation")}', true, 1)""",
        *more,
    )
    return Database.open(location)


async def test_a_guest_of_an_older_format_lasts_though_their_secret_had_ended(database_url):
    async with await upgraded_room(database_url) as database, serving(database) as server:
        assert await names_after(server, 4_000) == {"Ann"}
        assert (await server.connect(secrets=["hers"])).welcome["you"]["name"] == "Ann"
        assert (await server.connect(name="Bob", invitation="invitation")).denied


@pytest.mark.parametrize("has_played", [False, True])
async def test_a_public_board_expires_an_older_room_unless_it_was_played(database_url, has_played):
    rows = [filler("games", chat_id=1)]
    rows += [filler("actions", game_id=1, player_id=1)] * has_played
    opening = await upgraded_room(database_url, *rows)
    async with opening as database, serving(database, guest_days=30) as server:
        for days in (100, 129):
            assert await names_after(server, days) == {"Ann"}
        assert await names_after(server, 131) == ({"Ann"} if has_played else set())


async def test_a_guest_who_expires_leaves_their_rival_the_duel(any_database):
    async with serving(any_database, guest_days=30) as server:
        dan, ann = await server.player("dan", private=True), await server.connect(name="Ann")
        duel = await linked(dan, ann)
        await dan.move_well("opened")
        await ann.do("resign", "opened")
        await leave(server, dan, ann)
        assert await names_after(server, 31) == {"dan"}
        dan = await server.player("dan", private=True)
        assert [each["id"] for each in (await dan.ask("home"))["home"]["recent"]] == [duel]
        assert "Ann" not in str((await dan.ask("open", game=duel))["game"])
