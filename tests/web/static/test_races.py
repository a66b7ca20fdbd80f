"""A race on a phone, from Home to the rematch."""

import re

from playwright.async_api import expect

from bot.play.races.clock import FETCH_SECONDS
from bot.play.races.lobby import COUNTDOWN_SECONDS
from tests.web.serving import SkippingClock
from tests.web.static.visitor import in_browser

pytestmark = in_browser
CHALLENGES = "#alerts .alert:has-text('challenges')"


async def test_a_race_from_its_lobby_to_its_rematch(axe, server, ann, monkeypatch):
    await server.say("cy", "/duel Zed")
    for name in ("bob", "di"):
        await server.say(name, "/duel ann")
    await ann.sees("#alerts", "di challenges ann")
    await expect(ann[CHALLENGES]).to_have_count(2)
    await ann.drag(["A1", "A2", "A3", "A4"])
    await ann.sees("#notice", "not a multiple")
    await expect(ann["#notice"]).to_be_in_viewport(ratio=1)
    await ann.from_home("Race")
    await ann.press("Open the lobby", "#sheet")
    await ann.sees("#race", "Press Start")
    await expect(ann[CHALLENGES]).to_have_count(0)
    rivals = [await server.player(f"rival{number}") for number in range(12)]
    game = (await rivals[0].scoreboard())["id"]
    for rival in rivals:
        await rival.ask("join", game=game)
    await ann.sees("#summary", "13 of")
    assert not await ann.barriers("#game")
    now = server.clock()
    with monkeypatch.context() as patch:  # the countdown waits for a slow machine
        patch.setattr(SkippingClock, "__call__", lambda _: now)
        await ann.press_and_confirm("Start")
        await expect(ann[".countdown"]).to_be_visible()
        await ann.from_home("Settings")
        await ann.sees("#sheet #alerts", "Your race is about to start.")
    server.clock.ahead += COUNTDOWN_SECONDS

    await expect(ann.cell("A1")).to_be_visible()
    await expect(ann["#sheet"]).to_be_hidden()
    await expect(ann["#summary .clock"]).to_be_visible()
    await expect(ann[CHALLENGES]).to_have_count(0)
    for rival in rivals:
        await rival.take_copy()
        await rival.move_well("race")
        await rival.do("finish", "race")
    await ann.sees("#scores li:has([data-you])", "13")
    assert not await ann.is_cut("#scores")
    await ann.press("Scores")
    await expect(ann[".racers [aria-current]"]).to_be_in_viewport()
    await ann.press("My board")
    for _ in range(2):
        await ann.tap(line := (await ann.lines())[0])
        await ann.sees_owner(line, "ann")
    await ann.sees("#scores li:first-child", "ann")
    assert await ann.fits_the_window()
    await ann.press("Finish")
    await ann.press("Finish", "#sheet")

    await ann.sees(".podium [data-place='1']", "ann")
    assert await ann.fits_the_window()
    assert not await ann.barriers("#game")
    await ann.press("Replay")
    await ann.sees(".counter", "1 / 2")
    await ann.press("Close the replay")
    await ann.press("Rematch")
    await ann.sees("#summary", "1 of")


async def test_a_large_race_shows_its_leaders_and_neighbours_and_everyone_on_request(
    axe, server, ann
):
    rivals = [await server.player(f"rival{number}") for number in range(29)]
    await rivals[0].ask("race")
    game = (await rivals[0].scoreboard())["id"]
    for rival in rivals[1:-1]:
        await rival.ask("join", game=game)
    await ann.press("Join", "#alerts")
    await expect(ann[".racers li"]).to_have_count(21)
    await rivals[-1].ask("join", game=game)
    await ann.sees("#summary", "30 of")
    await ann.press("Show all 30", "#race")
    await expect(ann[".racers li"]).to_have_count(30)
    await rivals[0].ask("go", game=game)
    server.clock.ahead += COUNTDOWN_SECONDS

    await expect(ann["#scores .place"]).to_have_text(["1", "28", "29"])
    await ann.press("Scores")
    await expect(ann[".racers .place"]).to_have_text([*map(str, [*range(1, 21), *range(27, 31)])])
    assert await ann.fits_the_window()
    assert not await ann.barriers("#game")
    await ann.press("Show all 30", "#race")
    await expect(ann[".racers li"]).to_have_count(30)
    await expect(ann["#race button"]).to_be_hidden()
    await ann.press("My board")
    await ann.tap((await ann.lines())[0])
    await expect(ann["#scores .name"]).to_have_text(["ann", "rival0", "rival1"])
    await expect(ann["#scores .place"]).to_have_text(["1", "2", "3"])


async def test_a_race_leaves_a_player_at_their_game_until_they_join(server, ann):
    await server.say("bob", "/race")
    await ann.sees("#alerts", "Race")
    await expect(ann.cell("A1")).to_be_visible()
    await ann.press("Join", "#alerts")
    await ann.sees("#race", "Waiting for bob")
    await ann.press("Leave")
    await ann.sees("#summary", "1 of")
    await ann.press("Shared game")
    await expect(ann.cell("A1")).to_be_visible()


async def test_an_onlooker_has_the_chats_clock_and_keeps_the_result_on_a_reload(server, ann):
    absent = await server.player("bob")
    await absent.ask("race", seconds=60)
    await ann.press("Watch", "#alerts")
    await absent.ask("go", game=(await absent.scoreboard())["id"])
    server.clock.ahead += COUNTDOWN_SECONDS
    await expect(ann["#race"]).to_have_attribute("data-stage", "running")
    for seconds, shown in ((30, r"^0:[123]\d$"), (30, r"^\+0:[012]\d$")):
        server.clock.ahead += seconds
        await ann.page.reload()
        await expect(ann["#summary .clock"]).to_have_text(re.compile(shown))
    server.clock.ahead += FETCH_SECONDS
    await expect(ann["#race"]).to_have_attribute("data-stage", "over")
    await ann.page.reload()
    await expect(ann["#race"]).to_have_attribute("data-stage", "over")
    await ann.press("Shared game")
    await expect(ann.cell("A1")).to_be_visible()
    await ann.page.reload()
    await expect(ann.cell("A1")).to_be_visible()


async def test_the_podium_stays_when_another_racer_asks_for_a_rematch(server, ann):
    bob = await server.player("bob")
    await bob.ask("race")
    game = (await bob.scoreboard())["id"]
    await ann.press("Join", "#alerts")
    await ann.sees("#race", "Waiting for bob")
    await expect(ann["#controls"]).not_to_contain_text("Call off")
    await bob.ask("go", game=game)
    server.clock.ahead += COUNTDOWN_SECONDS
    await bob.take_copy()
    await bob.move_well("race")
    await bob.do("finish", "race")
    await ann.press("Finish")
    await ann.press("Finish", "#sheet")
    await ann.sees(".podium", "bob")

    await bob.ask("rematch", game=game)
    await ann.sees("#alerts", "Join")
    await ann.sees(".podium", "bob")
    await expect(ann["#controls"]).not_to_contain_text("Rematch")
    await ann.page.reload()
    await ann.sees(".podium", "bob")
    await ann.press("Join", "#alerts")
    await ann.sees("#summary", "2 of")


async def test_join_and_replay_act_on_the_race_that_is_shown(server, ann):
    bob, cy = await server.player("bob"), await server.player("cy")
    await bob.ask("race")
    first = (await bob.scoreboard())["id"]
    await ann.sees("#alerts", "Join")
    await bob.ask("stop", game=first, confirmed=True)
    await bob.ask("race", mode="twins")
    second = (await bob.scoreboard(lambda race: race["id"] != first))["id"]
    await ann.sees("#alerts", "Twins")
    await ann.press("Join", "#alerts")
    await ann.is_at(f"race/{second}")
    await ann.press("Leave")
    await ann.sees("#summary", "1 of")

    await cy.ask("join", game=second)
    await bob.ask("go", game=second)
    server.clock.ahead += COUNTDOWN_SECONDS
    for racer in (bob, cy):
        await racer.take_copy()
        await racer.move_well("race")
        await racer.do("finish", "race")
    await ann.press("Replay")
    await ann.is_at(f"race/{second}/replay")
    await ann.sees(".counter", "1 / 1")
    assert await ann.rows() == bob.games["race"]["rows"]
