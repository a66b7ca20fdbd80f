"""The season in the leaderboard's sheet."""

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
    await ann.from_menu("Leaderboard")
    await ann.choose("Last month")
    await ann.sees(".standings", "Nobody scored here then")
    await ann.choose("Season")
    await ann.sees(".standings", "Nobody has a score yet")
    await ann.choose("Last season")
    await ann.sees(".standings", "Champion: ann")
    await expect(ann[".standings .days strong"]).to_have_text(
        await ann[".standings .score"].inner_text()
    )
    assert not await ann.barriers("#sheet")
    await ann.choose("Champions")
    await ann.sees(".standings", "Season titles: 1")
