"""Past dailies, the reminder and the line to share, on the page."""

from playwright.async_api import expect

from bot.engine import Mode
from bot.play.context import utc_day
from bot.play.kinds.daily import mode_of
from tests.harness.steps import DAY
from tests.web.static.visitor import in_browser

pytestmark = in_browser
HOUR = 3600


async def test_a_result_is_copied_and_its_board_practised_the_next_day(axe, server, visit):
    await server.say("ann", "/help", chat="ann", private=True)
    await server.say("ann", "/newgame")
    page = await server.player("ann")
    ann = await visit(timezone_id="Asia/Tokyo", permissions=["clipboard-read"])
    await page.do("daily", "own")
    rows = (await page.move_well("own"))["rows"]
    await page.do("finish", "own")
    await ann.open(await server.link("ann"))
    await ann.from_home("Daily board")
    await ann.sees("#guide", "The next board opens at 00:00 (UTC)")
    assert not await ann.is_cut("#commentary")
    await ann.press("Copy result")
    await ann.sees("#sheet", "Copied")
    copied = await ann.page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("Number Labyrinth 20") and copied.endswith("🔥1")

    await ann.page.goto("about:blank")
    server.clock.ahead += DAY
    await ann.open(await server.link("ann"))
    await ann.from_home("Past dailies")
    await ann.is_at("days")
    await expect(ann[".calendar"]).to_be_visible()
    assert not await ann.barriers("#page")
    if not await ann[".calendar .primary"].count():  # today is the first of its month
        await ann.follow("Older")
    await ann.click(ann[".calendar .primary"])
    await expect(ann["#controls"]).to_contain_text("Review")
    await expect(ann["#guide"]).not_to_contain_text("00:00")
    await ann.from_more("Practise")
    await ann.sees("#summary", "Practice")
    assert await ann.rows() == rows

    await ann.from_home("Settings")
    await ann.press("Reminder", "#sheet")
    await ann.press("Remind me", "#sheet")
    await ann.sees("#sheet", "9:00 (Asia/Tokyo)")
    assert not await ann.barriers("#sheet")
    await ann.press("Stop reminders", "#sheet")
    await expect(ann["#sheet"]).to_contain_text("is off")


async def at_the_daily_an_hour_before_midnight(server, visit):
    server.clock.ahead += 2 * DAY - HOUR - server.clock() % DAY
    ann = await visit()
    await ann.page.goto(await server.link("ann"))
    await ann.from_home("Daily board")
    await ann.sees("#guide", "until 00:00 UTC")
    return ann


async def test_a_move_that_reaches_a_daily_after_midnight_is_refused_with_a_reason(server, visit):
    ann = await at_the_daily_an_hour_before_midnight(server, visit)
    mode = mode_of(utc_day(server.clock()))
    line = (await ann.lines(mode))[0]
    await server.stop()  # so that the page does not learn the time before the move is made
    await ann.sees("#away", "Reconnecting")
    await ann.tap(line)
    if mode is not Mode.SUM10:
        await ann.press("Play")
    server.clock.ahead += HOUR
    await server.start()
    await expect(ann['#notice[data-tone="bad"]']).to_contain_text("day is over")
    await expect(ann["#guide"]).not_to_contain_text("00:00")
    await expect(ann.used).to_have_count(0)


async def test_a_daily_that_is_left_open_closes_with_its_day(server, visit):
    ann = await at_the_daily_an_hour_before_midnight(server, visit)
    server.clock.ahead += HOUR
    await expect(ann["#guide"]).not_to_contain_text("00:00")
    await expect(ann["#stage [role=grid]"]).to_have_attribute("aria-readonly", "true")


async def test_a_finished_daily_is_shown_though_a_puzzle_was_begun_since(server, ann):
    page = await server.player("ann")
    await page.do("daily", "own")
    await page.move_well("own")
    daily = await page.do("finish", "own")
    await ann.from_home("Puzzles")
    await ann.follow("Solve a puzzle")
    await ann.sees(".task", "in 1 move")
    await ann.from_home("Daily board")
    await ann.is_at(f"game/{daily['id']}")
    await ann.sees("#guide", "Streak: 1 day")
