"""Contests and tournaments on the page, and who may organise them there."""

import asyncio
import re

import pytest

from bot.play.tournaments.rounds import CHECK_IN_SECONDS, PAUSE_SECONDS
from tests.harness.events import Club
from tests.web.entry.ways import board_beside, page_of
from tests.web.requests.test_invitations import finished
from tests.web.serving import good_move, room_of, secret_of, started_race

OWN = "8988/3983/5329/8319"


async def opened(page, kind="new-contest", **terms):
    reply = await page.ask(kind, **terms)
    assert reply["status"] == "done", reply
    return reply["contest"]["code"]


async def table(page, code):
    return (await page.ask("contest", code=code))["contest"]


async def asked_until(page, where, kind, **fields):
    for _ in range(200):
        if where(reply := await page.ask(kind, **fields)):
            return reply
        await asyncio.sleep(0.2)
    raise AssertionError(reply)


async def table_when(page, code, where):
    reply = await asked_until(page, lambda reply: where(reply["contest"]), "contest", code=code)
    return reply["contest"]


async def test_a_rooms_contest_of_two_boards_with_teams(server):
    ann, bob, cy = await room_of(server, "Ann", "Bob", "Cy")
    assert (await bob.ask("new-contest"))["code"] == "admins-only"
    code = await opened(ann, size=4, boards=2, teams="Red team, Blue", best=1)
    assert [each["code"] for each in (await bob.ask("home"))["home"]["events"]] == [code]

    first = await bob.ask("enter", code=code)
    assert "Choose your team" in first["text"] and first["contest"]["actions"] == []
    await bob.ask("team", code=code, team="Red team")
    copy = await finished(bob, code)
    assert copy["onward"] and "review" not in copy["actions"]
    assert (await bob.ask("team", code=code, team="Blue"))["code"] == "team-fixed"
    last = await finished(bob, code)
    assert not last["onward"] and last["rows"] != copy["rows"]

    seen = await table(cy, code)
    assert [(row["name"], row["score"]) for row in seen["rows"]] == [("Bob", "20")]
    assert [(each["name"], each["points"]) for each in seen["teams"]] == [
        ("Red team", 20),
        ("Blue", 0),
    ]
    for page in (ann, cy):
        assert "game" not in await page.ask("open", game=copy["id"])
    assert (await cy.ask("end", code=code, confirmed=True))["code"] == "event-not-organiser"
    assert (await ann.ask("end", code=code))["status"] == "confirm"
    await ann.ask("end", code=code, confirmed=True)

    games = [row["game"] for row in (await ann.ask("copies", code=code))["copies"]["rows"]]
    assert sorted(games) == [copy["id"], last["id"]]
    assert (await cy.ask("copies", code=code))["copies"]["rows"] == []
    assert (await cy.ask("review", game=copy["id"]))["status"] == "declined"
    for page in (ann, bob):
        review = await asked_until(page, lambda r: r["status"] != "wait", "review", game=copy["id"])
        assert [seat["name"] for seat in review["replay"]["players"]] == ["Bob"]


async def test_an_own_board_is_sent_to_no_page_before_its_player_opens_it(server):
    ann, bob = await room_of(server, "Ann", "Bob")
    code = await opened(ann, digits=OWN.replace("/", " "), clock=120)
    await table(bob, code)
    assert "8988" not in str(bob.received + ann.received)
    assert (await bob.ask("race", digits=OWN))["status"] == "declined"
    copy = (await bob.ask("enter", code=code))["game"]
    assert "/".join(copy["rows"]) == OWN
    assert copy["until"] == pytest.approx(server.clock() + 120, abs=10)


@pytest.mark.parametrize(
    ("terms", "said"),
    [
        ({"teams": "Red"}, "2 to 10 different teams"),
        ({"teams": "Red, red"}, "2 to 10 different teams"),
        ({"digits": "8988/3983/5329/8310"}, "0"),
        ({"digits": f"{OWN} hello"}, "“hello” is no part"),
        ({"digits": f"{OWN},{OWN}"}, "twice"),
        ({"digits": f"{OWN},89889/39832/53291/83192/14418"}, "5×5"),
        ({"digits": OWN, "weekly": True}, "dealt boards"),
        ({"starts": 1e18}, "180 days"),
        ({"starts": 5.0}, "180 days"),
        ({"boards": 11}, "did not understand"),
    ],
)
async def test_wrong_terms_are_named_and_open_nothing(server, terms, said):
    ann = await server.connect(name="Ann")
    reply = await ann.ask("new-contest", **terms)
    assert reply["status"] == "declined" and said in reply["text"], reply
    assert (await ann.ask("events"))["events"] == []


async def test_a_rooms_event_is_entered_by_its_qr_code_and_not_by_its_bare_code(server):
    ann, stranger = await server.connect(name="Ann"), await server.connect(name="Di")
    code = await opened(ann)
    for kind in ("contest", "enter", "way-in"):
        assert (await stranger.ask(kind, code=code))["code"] == "event-members-only"
    assert "one room" in (await server.connect(name="Bob", code=code)).denied["text"]
    url = (await ann.ask("way-in", code=code))["invitation"]["url"]
    assert re.fullmatch(rf"{server.url}#/contest/{code}\?room=[\w-]+", url)
    bob = await server.connect(name="Bob", code=code, invitation=secret_of(url))
    assert (await bob.ask("enter", code=code))["game"]["state"] == "live"


async def test_two_rooms_meet_as_teams(server):
    ann, (di, ed) = await server.connect(name="Ann"), await room_of(server, "Di", "Ed")
    await ann.ask("rename", name="7A")
    code = await opened(ann)
    assert (await ed.ask("enter-group", code=code))["code"] == "event-admins-enter"
    await di.ask("enter-group", code=code)
    await finished(ed, code)
    teams = (await table(ann, code))["teams"]
    assert [(each["name"], each["points"]) for each in teams] == [("🏠", 10), ("7A", 0)]


async def test_organising_asks_the_platform_each_time(chat_app):
    club = await Club(chat_app, "ann", "bob").gather()
    async with board_beside(chat_app) as board:
        ann, bob = [await page_of(board, club.room, user) for user in club.users]
        assert [(await each.ask("role"))["admin"] for each in (ann, bob)] == [True, False]
        assert (await bob.ask("new-contest"))["code"] == "admins-only"
        code = await opened(ann, size=4)
        assert (await bob.ask("enter", code=code))["game"]["state"] == "live"
        assert (await ann.ask("guests"))["code"] == "site-rooms-only"
        club.room.admins.discard(club.admin)
        await club.room.say(club.admin, "/stats")  # the stage then takes their role away
        assert (await ann.ask("new-contest"))["code"] == "admins-only"


async def test_a_console_chats_link_makes_no_admin_but_an_own_page_may_organise(server):
    assert (await (await server.player("ann")).ask("new-contest"))["code"] == "admins-only"
    own = await server.player("ann", "ann", private=True)
    assert "/contest enter" in (await own.ask("new-contest", digits=OWN))["text"]


async def play_duel(duel_id, pages):
    by_id = {page.id: page for page in pages}
    game = (await pages[0].ask("open", game=duel_id))["game"]
    while game["turn"]:
        reply = await by_id[game["turn"]["player"]].ask("move", game=duel_id, cells=good_move(game))
        assert reply["status"] == "done", reply
        game = (await pages[0].ask("open", game=duel_id))["game"]
    return game


async def test_a_rooms_tournament_is_played_and_watched(server):
    pages = ann, bob, cy, di = await room_of(server, "Ann", "Bob", "Cy", "Di")
    stranger = await server.connect(name="Ed")
    code = await opened(bob, "new-tournament", size=4, rounds=2, seconds=90)
    assert (await table(bob, code))["actions"] == ["withdraw", "end"]
    assert (await table(ann, code))["actions"] == ["sign-up"]
    for page in (ann, cy):
        assert "You are in" in (await page.ask("enter", code=code))["text"]
    assert (await cy.ask("begin", code=code))["code"] == "event-not-organiser"
    assert "begin" in (await table(ann, code))["admins"]
    await ann.ask("begin", code=code)

    [duel] = (await table_when(di, code, lambda found: found["duels"]))["duels"]
    watched = (await di.ask("open", game=duel["game"]))["game"]
    assert (watched["contest"], watched["actions"]) == (code, [])
    assert (await di.ask("move", game=duel["game"], cells=good_move(watched)))["status"] != "done"
    assert "game" not in await stranger.ask("open", game=duel["game"])
    await play_duel(duel["game"], pages)
    await di.game("opened", lambda game: game["state"] == "over")
    assert di.games["shared"] is None

    paused = await table_when(di, code, lambda found: found["moment"])
    assert paused["moment"]["what"] == "pairs" and paused["actions"] == ["sign-up"]
    server.clock.ahead += PAUSE_SECONDS
    second = await table_when(di, code, lambda found: any(d["live"] for d in found["duels"]))
    await play_duel(second["duels"][0]["game"], pages)
    end = await table_when(di, code, lambda found: not found["live"])
    assert "the tournament" in end["status"] and end["actions"] == []
    assert sum(float(row["score"].replace("½", ".5")) for row in end["rows"]) == 4
    assert (await di.ask("enter", code=code))["contest"]["rows"] == end["rows"]


async def test_a_tournament_with_a_start_offers_its_check_in_only_when_that_is_open(server):
    ann, bob = await room_of(server, "Ann", "Bob")
    starts = server.clock() + 7200
    assert (await bob.ask("new-tournament", seconds=90, starts=starts))["code"] == "admins-only"
    code = await opened(ann, "new-tournament", seconds=90, starts=starts)
    assert (await bob.ask("enter", code=code))["contest"]["actions"] == ["withdraw"]
    server.clock.ahead += 7200 - CHECK_IN_SECONDS
    assert (await table(bob, code))["actions"] == ["check-in", "withdraw"]
    assert (await bob.ask("enter", code=code))["contest"]["actions"] == ["withdraw"]


async def test_a_race_on_an_own_board_with_teams(server):
    ann, bob = await room_of(server, "Ann", "Bob")
    await ann.ask("race", digits=OWN, teams="Red,Blue")
    await bob.ask("join", game=(await bob.scoreboard())["id"], team="Red")
    await started_race(server, ann)
    assert "/".join((await bob.take_copy())["rows"]) == OWN
    await bob.move_well("race")
    race = await ann.scoreboard(lambda race: race["teams"][0]["points"])
    assert race["teams"] == [
        {"name": "Red", "points": 10, "players": 1},
        {"name": "Blue", "points": 0, "players": 1},
    ]


async def test_asking_for_a_team_lets_no_outsider_into_a_tournament(server):
    [ann], [eve] = await room_of(server, "Ann"), await room_of(server, "Eve")
    code = (await ann.ask("new-tournament", seconds=60, size=4, rounds=3))["contest"]["code"]
    assert (await eve.ask("team", code=code, team="x"))["status"] == "declined"
    assert (await eve.ask("contest", code=code))["status"] == "declined"


async def test_an_untitled_rooms_team_has_no_guests_name(server):
    [ann], [zed] = await room_of(server, "Ann"), await room_of(server, "Zed")
    code = (await ann.ask("new-contest", size=4))["contest"]["code"]
    await zed.ask("enter-group", code=code)
    teams = str((await ann.ask("contest", code=code))["contest"]["teams"])
    assert "🏠 2" in teams
    assert "Zed" not in teams
