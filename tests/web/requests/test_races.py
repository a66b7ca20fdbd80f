"""Races on the page: from the lobby to the rematch, and what nobody else is sent."""

import json

from bot.play.races.lobby import COUNTDOWN_SECONDS
from tests.web.serving import good_move, room_of, started_race

SECONDS = 120


async def test_guests_race_and_an_onlooker_sees_only_scores(server):
    ann, bob, cat = await room_of(server, "Ann", "Bob", "Cat")
    race = await started_race(server, ann, bob, seconds=SECONDS)
    mine, theirs = await ann.take_copy(), await bob.take_copy()
    assert mine["rows"] == theirs["rows"]
    assert mine["actions"] == ["finish"]
    [move] = (await bob.move_well("race"))["moves"]
    scores = await cat.scoreboard(lambda race: race["racers"][0]["points"])
    assert [(row["name"], row["points"]) for row in scores["racers"]] == [
        ("Bob", move["points"]),
        ("Ann", 0),
    ]
    for kind in ("replay", "solve", "hint", "finish"):
        for game in (race["id"], theirs["id"]):
            for prier in (ann, cat):
                assert (await prier.ask(kind, game=game))["status"] == "declined"
    assert (await cat.ask("copy"))["status"] == "declined"
    for probed in (race["id"], theirs["id"]):
        assert (await cat.ask("move", game=probed, cells=["A1", "B1"]))["status"] == "declined"
    assert '"rows"' not in json.dumps(cat.received)
    assert '"shape"' not in json.dumps(ann.received + cat.received)

    for racer in (ann, bob):
        await racer.do("finish", "race")
    result = await cat.scoreboard(lambda race: race["stage"] == "over")
    first, second = result["racers"]
    assert (first["place"], first["percent"]) == (1, 100 * move["points"] // result["par"])
    assert ("+" in first["rating"], "−" in second["rating"]) == (True, True)
    assert result["verdict"] == "🏆 Bob wins the race."
    replay = (await cat.ask("replay", game=race["id"]))["replay"]
    assert (replay["rows"], replay["moves"][0]["cells"]) == (mine["rows"], move["cells"])
    assert (await cat.ask("solve", game=race["id"]))["replay"]["rows"] == mine["rows"]
    table = (await cat.ask("leaderboard", table="races"))["leaderboard"]
    assert [row["name"] for row in table["rows"]] == ["Bob", "Ann"]

    for guest in (cat, bob):
        assert (await guest.ask("rematch", game=race["id"]))["status"] == "done"
    again = await ann.scoreboard(lambda new: new["stage"] == "lobby" and len(new["racers"]) == 2)
    assert (again["starter"], again["seconds"]) == (cat.id, SECONDS)


async def test_a_racers_time_runs_from_when_their_page_gets_the_board(server):
    ann, bob = await room_of(server, "Ann", "Bob")
    await started_race(server, ann, bob, seconds=60)
    early = await ann.take_copy()
    await bob.until(lambda: any(message.get("waiting") for message in bob.received))
    assert '"rows"' not in json.dumps(bob.received)
    server.clock.ahead += 10
    late = await bob.take_copy()
    assert late["deadline"] - early["deadline"] >= 10
    assert (await bob.take_copy())["deadline"] == late["deadline"]

    server.clock.ahead += 60
    too_late = await bob.ask("move", game=late["id"], cells=good_move(late))
    assert too_late["code"] == "race-time-up"
    result = await ann.scoreboard(lambda race: race["stage"] == "over")
    assert result["verdict"] == "The race is over, with no winner."
    assert "out of reach" in result["remark"]


async def test_only_the_starter_starts_and_a_racing_host_cannot_call_it_off(server):
    admin, ann, bob = await room_of(server, "Admin", "Ann", "Bob")
    await admin.socket.close()
    await ann.until(lambda: ann.room["host"] == ann.id)
    assert (await bob.ask("race", seconds=9))["status"] == "declined"
    await bob.ask("race")
    game = (await ann.scoreboard())["id"]
    for kind, status in (("leave", "declined"), ("join", "done"), ("go", "declined")):
        reply = await ann.ask(kind, game=game)
        assert (reply["status"], "/" in reply["text"]) == (status, False)
    await bob.ask("go", game=game)
    server.clock.ahead += COUNTDOWN_SECONDS
    await ann.scoreboard(lambda race: race["stage"] == "running")
    for racer in (ann, bob):
        assert (await racer.ask("stop", game=game, confirmed=True))["status"] == "declined"


async def test_a_chats_race_runs_beside_its_shared_game(server):
    await server.say("bob", "/newgame")
    await server.say("bob", "/race")
    ann = await server.player("ann")
    game = (await ann.scoreboard())["id"]
    await ann.ask("join", game=game)
    await server.say("bob", "/go")
    await ann.scoreboard(lambda race: race["stage"] == "running")
    await ann.take_copy()
    await ann.move_well("race")
    assert (await ann.move_well())["kind"] == "shared"
    assert ann.games["own"] is None
    assert not any(message["type"] == "boards" for message in ann.received)
