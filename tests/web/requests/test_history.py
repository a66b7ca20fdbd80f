"""Past games, races, dailies and seasons, as a page asks for them."""

from datetime import UTC, datetime, timedelta

from tests.harness.steps import DAY
from tests.web.serving import serving, started_race


def today_of(server):
    return datetime.fromtimestamp(server.clock(), UTC).date()


async def shared_game(page):
    await page.ask("new")
    await page.game(where=lambda game: game["state"] == "live")
    await page.move_well()
    return await page.do("stop", confirmed=True)


async def daily(page):
    await page.do("daily", "own")
    await page.move_well("own")
    await page.do("finish", "own")
    return await page.game("own", lambda game: game["result"] and game["result"]["par"])


async def test_the_page_lists_and_opens_games_from_every_place(server):
    there = await shared_game(await server.player("ann", "other"))
    ann, eve = await server.player("ann"), await server.player("eve")
    own = await daily(ann)
    assert "Par" not in own["result"]["text"]  # the page sets the figures apart
    page = (await ann.ask("history"))["history"]
    assert [row["id"] for row in page["rows"]] == [own["id"], there["id"]]
    assert (page["newer"], page["older"]) == (None, None)
    row, result = page["rows"][0], own["result"]
    assert (row["kind"], row["day"], row["race"]) == ("daily", str(today_of(server)), None)
    assert (row["points"], row["par"]) == (result["points"], result["par"]["points"])
    rest = (await ann.ask("history", start=there["id"]))["history"]
    assert ([row["id"] for row in rest["rows"]], rest["newer"]) == ([there["id"]], own["id"])
    assert (await ann.ask("replay", game=there["id"]))["replay"]["moves"]
    for game in (there, own):
        assert (await eve.ask("replay", game=game["id"]))["code"] == "stale-button"
    assert not (await eve.ask("history", start=there["id"]))["history"]["rows"]
    assert (await ann.ask("history", start=-1))["status"] == "declined"


async def test_a_copys_row_leads_to_its_race(server):
    ann, bob = await server.player("ann"), await server.player("bob")
    await started_race(server, ann, bob)
    for racer in (ann, bob):
        await racer.take_copy()
    copy = await ann.move_well("race")
    for racer in (ann, bob):
        await racer.do("finish", "race")
    race = await ann.scoreboard(lambda race: race["stage"] == "over")
    [row] = (await ann.ask("history"))["history"]["rows"]
    assert (row["id"], row["race"], row["outcome"]) == (copy["id"], race["id"], "place 1")
    [past] = (await (await server.player("cy")).ask("races"))["races"]["rows"]
    assert (past["id"], past["count"], past["verdict"]) == (race["id"], 2, race["verdict"])


async def test_the_calendar_and_the_seasons_lead_back_to_a_daily(server):
    first, ann = today_of(server), await server.player("ann")
    game = await daily(ann)
    server.clock.ahead += 70 * DAY
    today, ann = today_of(server), await server.player("ann")
    now = (await ann.ask("calendar"))["calendar"]
    assert [(day["day"], day["game"]) for day in now["days"]] == [(str(today), None)]
    assert (now["earlier"], now["later"]) == (f"{first:%Y-%m}", None)
    assert (await ann.ask("calendar", month="9999-12"))["calendar"] == now
    assert (await ann.ask("calendar", month="2027-13"))["status"] == "declined"
    then = (await ann.ask("calendar", month=now["earlier"]))["calendar"]
    [day] = then["days"]
    assert (day["day"], day["game"], then["later"]) == (str(first), game["id"], now["month"])
    assert day["result"]["points"] == game["result"]["points"]

    running = (await ann.ask("season"))["leaderboard"]["season"]
    assert (running["earlier"], running["later"]) == (str(first - timedelta(first.weekday())), None)
    past = (await ann.ask("season", monday=running["earlier"]))["leaderboard"]
    assert [row["name"] for row in past["rows"]] == ["ann"]
    assert (past["season"]["earlier"], past["season"]["later"]) == (None, running["monday"])
    assert (await ann.ask("season", monday="9999-12-27"))["code"] == "season-to-come"


async def test_guests_who_have_no_daily_have_no_calendar(database):
    async with serving(database, hosted=True) as server:
        guest = await server.connect(name="Ann")
        assert (await guest.ask("calendar"))["code"] == "site-no-daily"
