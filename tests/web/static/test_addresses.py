"""Every screen has an address, and a result stays until its reader leaves it."""

import pytest
from playwright.async_api import expect

from tests.web.static.visitor import COLUMN, in_browser

pytestmark = in_browser


async def test_a_finished_game_is_found_again_from_home_and_by_its_address(ann, server):
    await ann.is_at(r"game/\d+")
    played = ann.address
    await ann.tap(COLUMN)
    await ann.sees_owner(COLUMN, "ann")
    await server.say("ann", "/stop")
    await server.say("ann", "/newgame twins")
    await expect(ann["#controls .primary"]).to_have_text("Shared game")
    assert ann.address == played

    await ann.from_home("Sum 10")
    await ann.is_at(played)
    await ann.page.reload()
    await ann.sees_owner(COLUMN, "ann")
    await ann.from_more("Replay")
    await ann.page.reload()
    await ann.sees("#controls .counter", "1 / 1")
    await ann.page.go_back()
    await expect(ann["#guide .result"]).to_be_visible()
    await ann.page.go_back()
    await ann.sees("#page-title", "Home")
    await ann.page.go_forward()
    await ann.sees_owner(COLUMN, "ann")


async def test_back_closes_a_sheet_and_a_closed_sheet_leaves_no_step(ann):
    await ann.from_home("Settings")
    await ann.page.go_back()
    await expect(ann["#sheet"]).to_be_hidden()
    await ann.follow("Duel")
    await ann.press("Close", "#sheet")
    await ann.follow("Rules")
    await ann.is_at("rules")
    await ann.page.go_back()
    await ann.is_at("home")
    await ann.page.go_back()
    await expect(ann.cell("A1")).to_be_visible()


@pytest.mark.parametrize(
    ("address", "where", "text"),
    [
        ("history", "#page-body", "Your finished games will be here."),
        ("races", "#page-body", "No race has been run here yet."),
        ("days", "#page-body", "Tap a day"),
        ("days/never", "#page-body", "There is nothing at this address."),
        ("table/duels", "#page-body select", "Duels"),
        ("game/999", ".vacancy", "There is no such game for you to open."),
        ("race/999/review", ".vacancy", "There is no such game for you to open."),
    ],
)
async def test_a_bookmark_opens_its_screen(ann, server, address, where, text):
    await ann.page.goto(f"{server.url}#/{address}")
    await ann.sees(where, text)
    await ann.page.reload()
    await ann.sees(where, text)


async def test_a_turn_is_told_on_every_screen_and_the_result_outlives_a_reload(ann, server):
    await ann.from_home("Daily board")
    await ann.sees("#summary", "Daily")
    daily = ann.address
    await server.say("bob", "/duel")
    await server.say("ann", "/accept")
    await expect(ann["#guide .turn"]).to_be_visible()
    duel = ann.address
    await server.say("bob", "/pass")
    await ann.sees("#guide", "bob has passed")

    await ann.page.go_back()
    await ann.page.reload()
    await ann.sees("#commentary #alerts", "Your turn. 1:")
    assert ann.address == daily
    await ann.from_home("Settings")
    await ann.sees("#sheet #alerts", "Your turn.")
    assert (await ann.page.title()).startswith("Your turn.")
    await ann.press("To the duel", "#alerts")
    await ann.is_at(duel)

    await server.say("bob", "/resign")
    await ann.sees("#guide", "bob resigned")
    await ann.page.reload()
    await ann.sees("#guide", "bob resigned")
    await expect(ann["#controls"].get_by_role("button", name="Rematch")).to_be_visible()


async def test_a_link_opens_the_live_duel_and_otherwise_the_shared_game(ann, server):
    shared = ann.address
    await ann.from_home("Daily board")
    await ann.sees("#summary", "Daily")
    await ann.page.goto(await server.link("ann"))
    await ann.is_at(shared)
    await ann.page.goto("about:blank")
    await server.say("ann", "/duel easy")
    await ann.open(await server.link("ann"))
    await expect(ann["#guide .turn"]).to_be_visible()


async def test_the_second_half_of_a_double_tap_presses_nothing(ann):
    await ann.tap(COLUMN[:2])
    await ann["#controls button"].dblclick(delay=60, position={"x": 20, "y": 20})
    await expect(ann.picked).to_have_count(0)
    await ann.from_home("Rules")
    await ann.sees("#page-body", "Making a move")
    assert "hint" not in [message["type"] for message in ann.sent]


async def test_another_game_ends_a_rush_only_after_a_question_and_shows_its_result(ann):
    await ann.from_home("Puzzles")
    await ann.follow("Start a rush")
    await ann.sees("#scores", "Solved")
    rush = ann.address
    await ann.from_home("Daily board")
    await ann.press("Keep playing", "#sheet")
    await ann.sees("#alerts", "Your rush is running.")
    await ann.follow("Daily board")
    await ann.click(ann["#sheet .sheet-body > .answers .primary"])
    await ann.is_at(rush)
    await expect(ann["#guide .result"]).to_be_visible()
