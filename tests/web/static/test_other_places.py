"""A player with games in two chats has one page, which misses nothing in either."""

from playwright.async_api import expect

from tests.harness.steps import DAY
from tests.web.static.visitor import COLUMN, in_browser

pytestmark = in_browser


async def test_a_turn_in_another_chat_has_a_banner_that_leads_there_and_back(ann, server):
    here = ann.address
    await server.link("ann", "other")
    await server.say("bob", "/duel", "other")
    await server.say("ann", "/accept", "other")
    await server.say("bob", "/pass", "other")
    await ann.sees("#alerts", "Your turn.")
    assert (await ann.page.title()).startswith("Your turn.")
    await ann.press("To the duel", "#alerts")
    await ann.sees("#guide .turn", "Your turn.")

    await ann.page.go_back()
    await ann.is_at(here)
    await ann.sees("#summary", "most cells")
    await ann.tap(COLUMN)
    await ann.sees_owner(COLUMN, "ann")
    await ann.sees("#alerts", "Your turn.")

    await server.say("bob", "/resign", "other")
    await ann.sees("#alerts", "Your game is over.")
    await ann.press("Result", "#alerts")
    await ann.sees("#guide", "bob resigned")
    await expect(ann["#alerts .alert"]).to_have_count(0)

    await ann.page.reload()  # another chat's finished game does not turn the page to that chat
    await ann.sees("#guide", "bob resigned")
    await ann.from_home("Shared game")
    await ann.is_at(here)


async def test_home_has_a_paused_puzzle_and_turns_to_the_next_daily_at_midnight(server, visit):
    ann = await visit()  # a guest, since a chat's link ends within a day
    await ann.enter(server.url, "Ann")
    await ann.from_home("Puzzles")
    await ann.follow("Solve a puzzle")
    await ann.sees("#scores", "Moves")
    await ann.from_home("Daily board")
    await ann.sees("#summary", "Daily")
    await ann.go_home()
    await ann.sees(".waiting", "Back to your puzzle")
    daily = ann["#page-body"].get_by_role("button", name="Daily board")
    await expect(daily).to_contain_text("Under way")
    server.clock.ahead += DAY
    await expect(daily).not_to_contain_text("Under way")


async def test_a_reload_with_a_sheet_open_leaves_no_step(ann):
    await ann.from_home("Settings")
    await ann.page.reload()
    await ann.sees("#page-title", "Home")
    await ann.page.wait_for_function("() => !history.state.isSheet")
    await ann.page.go_back()
    await expect(ann.cell("A1")).to_be_visible()
