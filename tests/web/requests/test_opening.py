"""Games and races by their ids, and Home."""

from bot.play.races.lobby import COUNTDOWN_SECONDS
from tests.harness.steps import DAY
from tests.web.serving import started_race


async def test_a_game_opens_for_its_group_and_an_own_one_for_its_owner_alone(server):
    ann, bob, eve = (
        await server.player("ann"),
        await server.player("bob"),
        await server.player("eve", "other"),
    )
    shared, daily = await ann.do("new"), await ann.do("daily", "own")
    assert (await bob.ask("open", game=shared["id"]))["game"]["rows"] == shared["rows"]
    assert (await ann.ask("open", game=daily["id"]))["game"]["rows"] == daily["rows"]
    for page, game in ((eve, shared), (eve, daily), (bob, daily)):
        reply = await page.ask("open", game=game["id"])
        assert reply["status"] == "declined" and "game" not in reply
    await ann.move_well("own")
    await bob.ask("rules")
    assert "opened" not in bob.games


async def test_a_racers_copy_does_not_open_before_their_time_runs(server):
    ann, bob = await server.player("ann"), await server.player("bob")
    race = await started_race(server, ann, bob)
    await ann.take_copy()
    for game in range(race["id"] + 1, race["id"] + 3):
        assert "game" not in await bob.ask("open", game=game)
    assert "opened" not in bob.games


async def test_a_race_opens_whole_after_another_has_begun(server):
    ann, bob = await server.player("ann"), await server.player("bob")
    race = await started_race(server, ann, bob)
    for page in (ann, bob):
        await page.take_copy()
        await page.move_well("race")
        await page.do("finish", "race")
    over = await ann.scoreboard(lambda race: race["stage"] == "over")
    server.clock.ahead += COUNTDOWN_SECONDS
    await bob.ask("rematch", game=race["id"])
    await ann.scoreboard(lambda latest: latest["id"] != race["id"])
    assert (await ann.ask("open", game=race["id"]))["race"] == over


async def test_home_has_the_daily_and_its_streak_and_yesterdays_opens_as_over(server):
    ann = await server.player("ann")
    home = (await ann.ask("home"))["home"]
    assert (home["today"]["game"], home["streak"], home["recent"]) == (None, 0, [])
    daily = await ann.do("daily", "own")
    await ann.move_well("own")
    assert (await ann.ask("home"))["home"]["today"]["game"] == daily["id"]

    server.clock.ahead += DAY
    ann = await server.player("ann")
    home = (await ann.ask("home"))["home"]
    assert (home["today"]["game"], home["streak"]) == (None, 1)
    assert [row["id"] for row in home["recent"]] == [daily["id"]]
    past = (await ann.ask("open", game=daily["id"]))["game"]
    assert past["state"] == "over" and "review" in past["actions"]
    assert "00:00" not in past["rule"] + past["result"]["text"]
