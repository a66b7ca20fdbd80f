"""The tutorial and the daily, which nobody else is shown."""

import json

from bot.play.context import Person
from bot.play.web import access
from bot.storage.places import Place
from tests.web.serving import room_of, serving


async def test_a_newcomer_takes_the_whole_tutorial(server):
    ann = await server.connect(name="Ann")
    assert ann.welcome["newcomer"]
    game, lessons = await ann.do("tutorial", "own"), set()
    while game["state"] == "live":
        lessons.add(game["id"])
        assert game["rule"] and " /" not in game["rule"]
        hint = (await ann.ask("hint", game=game["id"]))["hint"]
        game = await ann.do("move", "own", cells=hint["cells"])
    assert len(lessons) > 1 and " /" not in game["result"]["text"]
    assert not (await server.connect(secret=ann.welcome["secret"])).welcome["newcomer"]


async def test_a_daily_is_played_and_banked_but_not_given_away(any_database):
    async with serving(any_database) as server:
        ann = await server.player("ann", "ann", private=True)
        await ann.do("daily", "own")
        game = await ann.move_well("own")
        assert (await ann.ask("undo", game=game["id"]))["status"] == "confirm"
        await ann.do("finish", "own")
        game = await ann.game("own", lambda game: game["result"] and game["result"]["par"])
        assert game["result"]["points"] == game["moves"][0]["points"] and game["actions"] == [
            "invite"
        ]
        for kind in ("replay", "solve"):
            assert (await ann.ask(kind, game=game["id"]))["code"] == "daily-locked"


async def test_nobody_else_in_a_group_or_a_room_is_sent_a_daily(server):
    in_group = await server.player("ann"), await server.player("bob")
    for owner, other in (in_group, await room_of(server, "Cat", "Dan")):
        await owner.do("daily", "own")
        game = await owner.move_well("own")
        for kind in ("move", "hint", "replay", "solve", "finish"):
            reply = await other.ask(kind, game=game["id"], cells=["A1"])
            assert reply["status"] == "declined"
        await other.do("new")
        assert other.games["own"] is None
        assert json.dumps(game["rows"]) not in json.dumps(other.received)


async def test_a_daily_goes_on_in_the_players_own_chat(server):
    ann = await server.player("ann")
    await ann.do("daily", "own")
    game = await ann.move_well("own")
    await server.say("ann", "/daily", chat="ann", private=True)
    there = await server.player("ann", "ann", private=True)
    assert there.games["own"]["moves"] == game["moves"]
    moved = await there.move_well("own")
    await ann.game("own", lambda game: game["moves"] == moved["moves"])


async def assert_no_daily(server):
    guest = await server.connect(name="Ann")
    assert not guest.welcome["can"]["daily"]
    assert (await guest.ask("daily"))["code"] == "site-no-daily"
    assert (await guest.ask("leaderboard", table="daily"))["code"] == "site-no-daily"


async def test_a_hosted_board_keeps_the_daily_from_guests(database):
    async with serving(database, hosted=True) as server:
        await assert_no_daily(server)
        assert (await server.player("bob")).welcome["can"]["daily"]


async def test_so_does_a_board_with_no_settings_on_a_bots_database(server):
    await server.run(Place("telegram", "7", "7"), Person("7", "Bob"), access.personal_link)
    await assert_no_daily(server)


async def test_so_does_a_page_that_was_open_before_the_bot_came(server):
    guest = await server.connect(name="Ann")
    await server.run(Place("discord", "7", "7"), Person("7", "Bob"), access.personal_link)
    assert (await guest.ask("daily")).get("code") == "site-no-daily"


async def test_a_guests_earlier_daily_is_hidden_once_there_is_a_bot(server):
    guest = await server.connect(name="Ann")
    await guest.do("daily", "own")
    await server.run(Place("discord", "7", "7"), Person("7", "Bob"), access.personal_link)
    assert (await server.connect(secret=guest.welcome["secret"])).games["own"] is None
