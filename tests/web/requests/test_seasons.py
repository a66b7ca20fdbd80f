"""Seasons and earlier periods, as a page asks for them."""

from datetime import UTC, datetime

from tests.harness.steps import DAY
from tests.web.serving import serving


async def table(page, kind="season", /, **fields):
    return (await page.ask(kind, **fields))["leaderboard"]


async def test_a_daily_on_the_page_wins_the_groups_season(server):
    ann = await server.player("ann")
    assert "Nobody has a score yet" in (await table(ann))["notes"][1]
    await ann.do("daily", "own")
    await ann.move_well("own")
    await ann.do("finish", "own")
    await ann.game("own", lambda game: game["result"] and game["result"]["par"])
    [daily] = (await table(ann, "leaderboard", table="daily"))["rows"]
    share = daily["figures"]["percent"]
    [row] = (await table(ann))["rows"]
    assert (row["name"], row["you"], row["figures"]) == ("ann", True, {"score": share})
    today = row["days"][datetime.fromtimestamp(server.clock(), UTC).weekday()]
    assert (today["worth"], today["counts"]) == (share, True)

    server.clock.ahead += 7 * DAY
    ann = await server.player("ann", language="ru")
    assert not (await table(ann))["rows"]
    assert f"🏆 Чемпион — ann, счёт {share}." in (await table(ann, which="last"))["notes"]
    champions = await table(ann, which="champions", page=9)
    assert [row["name"] for row in champions["rows"]] == ["ann"]
    assert champions["notes"] == ["🏆 Выиграно сезонов: 1"]


async def test_last_weeks_leaderboard(server):
    ann = await server.player("ann")
    await ann.do("new")
    await ann.move_well()
    assert not (await table(ann, "leaderboard", period="last-week"))["rows"]
    server.clock.ahead += 7 * DAY
    ann = await server.player("ann")
    assert len((await table(ann, "leaderboard", period="last-week"))["rows"]) == 1


async def test_guests_who_have_no_daily_have_no_season(database):
    async with serving(database, hosted=True) as server:
        guest = await server.connect(name="Ann")
        assert (await guest.ask("season"))["code"] == "site-no-daily"
