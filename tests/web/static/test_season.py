"""The season on the leaderboard's page."""

from playwright.async_api import expect

from tests.harness.steps import DAY
from tests.web.static.visitor import in_browser

pytestmark = in_browser


async def test_a_season_and_its_champion(axe, server, visit):
    page = await server.player("ann")
    await page.do("daily", "own")
    await page.move_well("own")
    await page.do("new")
    server.clock.ahead += 7 * DAY
    await server.say("ann", "/newgame")
    ann = await visit()
    await ann.open(await server.link("ann"))
    await ann.from_home("Leaderboard")
    await ann.page.get_by_label("Period").select_option(label="Last month")
    await ann.sees(".standings", "Nobody scored here then")
    await ann.page.get_by_label("Table").select_option(label="Season")
    await ann.sees(".standings", "Nobody has a score yet")
    await ann.follow("Earlier season")
    await ann.sees(".standings", "Champion: ann")
    await expect(ann[".standings .days strong"]).to_have_text(
        await ann[".standings .score"].inner_text()
    )
    assert not await ann.barriers("#page")
    await ann.page.get_by_label("Table").select_option(label="Champions")
    await ann.sees(".standings", "Season titles: 1")
