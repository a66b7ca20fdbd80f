"""Past dailies, the reminder and the line to share, on the page."""

from playwright.async_api import expect

from tests.harness.steps import DAY
from tests.web.static.visitor import in_browser

pytestmark = in_browser


async def test_a_result_is_copied_and_its_board_practised_the_next_day(axe, server, visit):
    await server.say("ann", "/help", chat="ann", private=True)
    await server.say("ann", "/newgame")
    page = await server.player("ann")
    ann = await visit(timezone_id="Asia/Tokyo", permissions=["clipboard-read"])
    await page.do("daily", "own")
    rows = (await page.move_well("own"))["rows"]
    await page.do("finish", "own")
    await ann.open(await server.link("ann"))
    await ann.from_menu("Daily board")
    await ann.sees("#guide", "The next board opens at 00:00 (UTC)")
    assert not await ann.is_cut("#commentary")
    await ann.press("Copy result")
    await ann.sees("#sheet", "Copied")
    copied = await ann.page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("Number Labyrinth 20") and copied.endswith("🔥1")

    server.clock.ahead += DAY
    await ann.open(await server.link("ann"))
    await ann.from_menu("Past dailies")
    await ann.sees("#sheet", "Yesterday")
    assert not await ann.barriers("#sheet")
    await ann.press("Practise", "#sheet")
    await ann.sees("#summary", "Practice")
    assert await ann.rows() == rows

    await ann.from_menu("Reminder")
    await ann.press("Remind me", "#sheet")
    await ann.sees("#sheet", "9:00 (Asia/Tokyo)")
    assert not await ann.barriers("#sheet")
    await ann.press("Stop reminders", "#sheet")
    await expect(ann["#sheet"]).to_contain_text("is off")
