"""Duels by link on the page, and duels' clocks."""

import pytest

from bot.play.kinds.challenges import MOST_LINKS
from tests.chat.contests.test_invitations import code_in
from tests.harness.steps import DAY
from tests.web.requests.test_invitations import invited
from tests.web.serving import good_move, places_of, room_of, serving


async def linked(ann, bob, **terms):
    """Have the first page take up the other's link. Both follow the duel, whose id is given."""
    code = (await bob.ask("duel-link", **terms))["card"]["duel"]
    duel = (await ann.ask("enter", code=code, confirmed=True))["game"]
    for page in (ann, bob):
        await page.until(lambda page=page: page.room["elsewhere"])
        await page.ask("open", game=duel["id"])
        await page.game("opened", lambda game: game["id"] == duel["id"])
    return duel["id"]


@pytest.fixture
async def pages(server):
    """A chat's player on their own page, and a guest."""
    return await server.player("ann", private=True), await server.connect(name="Bob")


async def test_each_side_plays_from_their_own_page_and_sees_the_others_move(pages):
    ann, bob = pages
    await linked(ann, bob)
    assert ann.games["opened"]["turn"]["seconds"] == DAY
    assert (ann.room["elsewhere"][0]["rival"], ann.room["elsewhere"][0]["due"]) == ("Bob", True)
    await ann.move_well("opened")
    await bob.game("opened", lambda game: len(game["moves"]) == 1)
    await bob.until(lambda: bob.room["elsewhere"][0]["due"])
    await bob.move_well("opened")
    await ann.game("opened", lambda game: len(game["moves"]) == 2)
    assert [len(await places_of(page)) for page in pages] == [1, 1]


async def test_a_chats_player_duels_a_guest(stage):
    room = stage.private(ann := stage.user("Ann"))
    code = code_in(await room.say(ann, "/duel sum10"))
    async with serving(stage.database, stage.service) as board:
        bob = await board.connect(name="Bob", code=code)
        duel = (await bob.ask("enter", code=code, confirmed=True))["game"]
        await bob.ask("open", game=duel["id"])
        await bob.game("opened")
        duel = await bob.move_well("opened")
        await room.wait(ann, 1)
        await room.say(ann, " ".join(good_move(duel)))
        await bob.game("opened", lambda game: len(game["moves"]) == 2)
        assert "Bob" in (await room.say(ann, "/board")).text


async def test_a_link_is_for_one_rival_and_nobody_else_opens_its_duel(server, pages):
    ann, bob = pages
    code = (await ann.ask("duel-link"))["card"]["duel"]
    assert (await ann.ask("enter", code=code))["card"]["duel"] == code
    assert [each["code"] for each in (await ann.ask("home"))["home"]["links"]] == [code]
    duel = (await bob.ask("enter", code=code))["game"]
    assert (await ann.ask("enter", code=code))["game"]["id"] == duel["id"]
    cy = await server.connect(name="Cy")
    assert "used or withdrawn" in (await cy.ask("enter", code=code))["text"]
    assert (await cy.ask("open", game=duel["id"]))["status"] == "declined"
    assert (await cy.ask("move", game=duel["id"], cells=good_move(duel)))["status"] == "declined"


async def test_a_chats_player_is_told_who_will_see_their_name(pages):
    ann, bob = pages
    asked = await ann.ask("enter", code=(await bob.ask("duel-link"))["card"]["duel"])
    assert asked["status"] == "confirm" and "each other’s names" in asked["text"]
    assert not ann.room["elsewhere"]


async def test_only_its_maker_withdraws_a_link(pages):
    ann, bob = pages
    code = (await bob.ask("duel-link"))["card"]["duel"]
    assert (await ann.ask("call-off", code=code))["status"] == "declined"
    assert (await bob.ask("call-off", code=code))["status"] == "done"
    assert (await ann.ask("enter", code=code))["status"] == "declined"


async def test_a_rematch_is_offered_on_the_other_sides_page(pages):
    ann, bob = pages
    duel = await linked(ann, bob, seconds=300)
    await ann.move_well("opened")
    assert "rematch" in (await ann.do("resign", "opened"))["actions"]
    assert "Bob" in (await ann.ask("rematch", game=duel))["text"]
    [offer] = await bob.until(lambda: bob.room["challenges"])
    again = (await bob.ask("enter", code=offer["code"]))["game"]
    assert (again["turn"]["player"], again["turn"]["seconds"]) == (bob.id, 300)


@pytest.mark.parametrize(("seconds", "status"), [(DAY, "done"), (30, "declined")])
async def test_only_a_quick_duel_by_link_blocks_other_games(pages, seconds, status):
    duel = await linked(*pages, seconds=seconds)
    for page in pages:
        assert page.room["engaged"] == (None if seconds == DAY else duel)
        for kind in ("puzzle", "duel"):
            assert (await page.ask(kind))["status"] == status, kind


@pytest.mark.parametrize("busy", [0, 1], ids=["maker", "taker"])
async def test_a_guests_duel_in_their_room_keeps_them_from_a_quick_one_by_link(server, busy):
    both = await server.connect(name="Ann"), await server.connect(name="Bob")
    code = (await both[0].ask("duel-link", seconds=60))["card"]["duel"]
    await both[busy].do("duel")
    why = ("Ann is in another duel", "in a duel")[busy]
    assert why in (await both[1].ask("enter", code=code))["text"]


async def test_a_guests_links_outlast_each_other_and_their_rooms_duels(server):
    ann, bob = await room_of(server, "Ann", "Bob")
    codes = {(await ann.ask("duel-link"))["card"]["duel"] for _ in range(2)}
    for answer in ("decline", "accept"):
        await ann.ask("challenge", rival=bob.id)
        [offer] = await bob.until(lambda: bob.room["challenges"])
        assert (await bob.ask(answer, challenge=offer["id"]))["status"] == "done"
        await bob.until(lambda: not bob.room["challenges"])
        assert {each["code"] for each in (await ann.ask("home"))["home"]["links"]} == codes


async def test_a_guests_links_are_nothing_to_the_others_in_their_room(server):
    ann, bob = await room_of(server, "Ann", "Bob")
    for _ in range(MOST_LINKS):
        await ann.ask("duel-link")
    assert (await ann.ask("duel-link"))["status"] == "declined"
    assert (await bob.ask("accept", challenge=1))["status"] == "declined"
    assert (await bob.ask("duel-link"))["status"] == "done"


async def test_a_slow_duel_in_a_room_leaves_the_shared_game_in_view(server):
    ann, bob = await room_of(server, "Ann", "Bob")
    shared = await ann.do("new")
    await ann.ask("challenge", rival=bob.id, seconds=3600)
    [offer] = await bob.until(lambda: bob.room["challenges"])
    assert (await bob.ask("accept", challenge=offer["id"]))["game"]["turn"]["slow"]
    await ann.until(lambda: ann.room["elsewhere"])
    assert (ann.room["engaged"], ann.games["shared"]["id"]) == (None, shared["id"])
    assert (await ann.ask("daily"))["status"] == "done"


@pytest.mark.parametrize("seconds", [29, DAY + 1])
async def test_a_clock_is_from_30_seconds_to_a_day(pages, seconds):
    for kind in ("duel-link", "challenge"):
        assert (await pages[1].ask(kind, seconds=seconds))["status"] == "declined"


async def test_a_groups_page_makes_no_links(server):
    page = await server.player("ann")
    assert not page.welcome["can"]["link"]
    assert (await page.ask("duel-link"))["status"] == "declined"


async def test_a_guest_whose_time_is_up_loses_the_turn(server):
    ann, bob = await server.connect(name="Ann"), await server.connect(name="Bob")
    await linked(ann, bob, seconds=30)
    server.clock.ahead += 33
    await bob.game("opened", lambda game: game["turn"]["player"] == bob.id)


async def test_links_rematches_and_invitations_are_read_on_both_databases(any_database):
    async with serving(any_database) as server:
        ann, bob = await server.connect(name="Ann"), await server.connect(name="Bob")
        duel = await linked(ann, bob)
        await ann.move_well("opened")
        await ann.do("resign", "opened")
        await ann.ask("rematch", game=duel)
        assert await bob.until(lambda: bob.room["challenges"])
        assert len(await places_of(bob)) == 1
        _, card = await invited(ann)
        [row] = (await ann.ask("home"))["home"]["invitations"]
        assert row["code"] == card["table"]
