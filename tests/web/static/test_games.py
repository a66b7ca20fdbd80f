"""Every kind of game, played on the page."""

import re

from playwright.async_api import expect

from bot.engine import Mode
from bot.play.context import utc_day
from bot.play.kinds.daily import mode_of
from bot.play.rules.lessons import LESSONS
from tests.web.serving import room_of
from tests.web.static.visitor import COLUMN, in_browser

pytestmark = in_browser
BOB = "Bob Featherstonehaugh"


async def test_two_guests_share_a_board_and_then_duel(server, visit):
    ann, bob = await visit(), await visit()
    await ann.enter(server.url, "<b>Al")
    # A first visitor need only follow the finger.
    traced = await ann["#stage [data-hint]"].evaluate_all("all => all.map(c => c.dataset.cell)")
    await ann.tap(traced)
    await expect(ann.used).to_have_count(4)
    await ann.press("Invite")
    await bob.enter(await ann["#sheet input"].input_value(), BOB)
    await ann.press("Close", "#sheet")
    await bob.sees_owner(traced, "<b>Al")
    await bob.sees("#scores", "<b>Al")
    await expect(bob["#controls"]).not_to_contain_text("Undo")

    # So need an invited one, whose move avoids the cells that are taken.
    await expect(bob["#stage [data-hint]:not([data-seat])"]).to_have_count(4)

    mine, *others = await ann.lines()
    theirs = next(line for line in others if set(mine).isdisjoint(line))
    await ann.tap(mine[:3])
    await bob.tap(theirs)
    await ann.sees_owner(theirs, BOB)
    await ann.sees("#announcements", f"{BOB}: ")
    await ann.tap(mine[3:])
    await bob.sees_owner(mine, "<b>Al")
    colours = [await bob.cell(line[0]).get_attribute("data-colour") for line in (mine, theirs)]
    assert colours == ["0", "1"]

    await expect(bob["#controls"]).not_to_contain_text(re.compile("End game|New game|More"))
    await expect(bob["#scores li"].filter(has_text="★")).to_contain_text("<b>Al")
    await ann.from_more("End game")
    await ann.press("End game", "#sheet")
    await bob.sees("#guide", "stopped")
    await expect(bob["#notice"]).to_be_hidden()
    await bob.from_home("Duel")
    await bob.choose("anyone here")
    await bob.press("Start", "#sheet")
    await ann.press("Accept", "#alerts")
    await expect(ann[".clock"]).to_have_text(re.compile(r"\d:\d\d"))
    first, second = (ann, bob) if await ann[".turn[data-yours]"].count() else (bob, ann)
    assert not await ann.is_cut("#scores [data-you]")
    await second.tap((await second.lines())[0])
    await expect(second['#notice[data-tone="bad"]']).to_be_visible()
    await first.press_and_confirm("Pass")
    await second.sees(".turn", "Your turn.")
    await expect(second["#notice"]).to_have_attribute("data-tone", "plain")
    await second.tap((await second.lines())[0])
    await expect(first.used).to_have_count(4)
    await ann.press("Resign")
    await ann.press("Resign", "#sheet")
    await expect(ann["#scores li"].filter(has=ann['[aria-label="Winner"]'])).to_contain_text("Bob")
    await bob.sees(".result", f"<b>Al resigned. 🏆 {BOB} wins")
    await bob.sees(".result", "Par for one player")
    assert not await bob.is_cut("#commentary")


async def test_a_chats_game_from_a_typed_move_to_its_replay(server, ann):
    await ann.tap(COLUMN)
    await ann.press("Undo")
    await expect(ann.used).to_have_count(0)
    await ann.press("Hint")
    await expect(ann["#stage [data-hint]"]).to_have_count(1)

    line = next(line for line in await ann.lines() if set(COLUMN).isdisjoint(line))
    await ann.hold(COLUMN[:2])
    await server.say("bob", " ".join(line))
    await ann.sees_owner(line, "bob")
    await ann.slide(COLUMN[1:])
    await ann.lift()
    await ann.sees_owner(COLUMN, "ann")

    # A decline shows even while cells are picked.
    server.clock.ahead += 600
    await ann.sees("#controls", "End game")
    await server.stop()
    await ann.sees("#away", "Reconnecting")
    await server.say("bob", " ".join((await ann.lines())[0]))
    await ann.press("End game")
    await ann.tap(["A1"])
    await expect(ann.picked).to_have_count(1)
    await server.start()
    await expect(ann["#notice"]).to_be_visible()
    await ann.sees("#notice", "This game can be ended by")

    server.clock.ahead += 3600
    await server.say("bob", "/stop")
    await ann.sees(".beside-par", "of par")
    await ann.press("Replay")
    await expect(ann.used).to_have_count(4)
    await ann.press("Next move")
    await expect(ann.used).to_have_count(8)
    await ann.press("Close the replay")
    await ann.from_more("Solution")
    await ann.sees("#scores", "Solver")
    await ann.page.keyboard.press("End")
    await expect(ann.used).to_have_count(34)


async def test_the_tutorial_and_the_daily(server, ann):
    shared = ann.address
    await ann.press("Tutorial")
    for number, lesson in enumerate(LESSONS, start=1):
        await ann.sees("#summary", f"Tutorial {number}/")
        for exercise in lesson.exercises:
            if exercise.long_steps:
                await ann.sees("#guide", "tap 2, 4 and 6 from A1, then press Play")
            assert not await ann.is_cut("#commentary")
            await ann.tap(cells := exercise.example.split())
            if lesson.mode is not Mode.SUM10:
                await ann.press("Play")
            if exercise is not lesson.exercises[-1]:
                await ann.sees_owner(cells, "ann")
    await ann.sees("#guide", "That is the whole game!")
    await ann.page.go_back()  # each lesson took the last one's place in the history
    await ann.is_at(shared)

    await ann.from_home("Daily board")
    await ann.sees("#summary", "Daily")
    mode = mode_of(utc_day(server.clock()))
    await ann.tap(line := (await ann.lines(mode))[0])
    if mode is not Mode.SUM10:
        await ann.press("Play")
    await ann.sees_owner(line, "ann")
    await ann.press("Finish")
    await ann.press("Finish", "#sheet")
    await ann.sees(".beside-par", "of par")
    await expect(ann["#guide"]).not_to_contain_text("/replay")
    assert not await ann.is_cut("#commentary")
    await ann.from_home("Shared game")
    await ann.sees("#summary", "Sum 10 6×6")


async def test_the_shared_game_outlives_a_reload_beside_an_unfinished_tutorial(ann):
    await ann.press("Tutorial")
    await ann.sees("#summary", "Tutorial 1/")
    await ann.from_home("Shared game")
    await ann.page.reload()
    await ann.sees("#summary", "Sum 10 6×6")


async def test_the_others_are_told_when_a_game_is_replaced(server, ann):
    page = await server.player("ann")
    await page.do("new", mode="twins")
    await ann.sees("#summary", "Twins")
    await ann.sees("#notice", "A new game has taken the last one’s place.")

    # One with moves is kept, so its result stays.
    await page.move_well()
    await expect(ann.used).not_to_have_count(0)
    await server.say("ann", "/stop")
    await server.say("ann", "/newgame progression")
    await expect(ann["#controls .primary"]).to_have_text("Shared game")
    await ann.sees("#summary", "Twins")
    await ann.press("Shared game")
    await ann.sees("#summary", "Progression")


async def test_new_game_is_one_tap_with_the_last_choices(server, visit):
    ann = await visit()
    await ann.enter(server.url, "Ann")
    await ann.from_more("Other board")
    await ann.choose("Twins")
    await ann.choose("5")
    await ann.press("Start", "#sheet")
    await ann.sees("#summary", "Twins 5×5")
    before = await ann.rows()
    await ann.page.reload()
    await ann.from_home("New game")
    await ann.is_at(r"game/\d+")
    await ann.sees("#summary", "Twins 5×5")
    assert await ann.rows() != before
    await ann.from_home("Other board")
    for label in ("Twins", "5"):
        await expect(ann.page.get_by_role("radio", name=label, exact=True)).to_be_checked()


async def test_a_duel_warns_of_a_second_timeout_and_says_that_it_ended_so(server, visit):
    (bob, cy), ann = await room_of(server, "bob", "cy"), await visit()
    await bob.do("new")
    await ann.enter((await bob.ask("invite"))["invitation"]["url"], "ann")
    for challenger in (bob, cy):
        await challenger.ask("challenge")
    await expect(ann["#alerts .primary"]).to_have_count(2)
    await ann.press("Accept", "#alerts .alert:has-text('bob')")
    duel = await bob.game(where=lambda game: game["turn"])
    await expect(ann["#guide .turn"]).to_be_visible()
    await expect(ann["#alerts"]).not_to_contain_text("Accept")
    for warning in ("", "Another timeout in a row loses the duel."):
        while duel["turn"]["player"] == bob.id:
            duel = await bob.move_well()
        await ann.sees(".turn", "Your turn.")
        await ann.sees("#guide", warning)
        server.clock.ahead += duel["turn"]["deadline"] - server.clock() + 1
        if not warning:
            duel = await bob.game(where=lambda game: game["turn"]["player"] == bob.id)
    await ann.sees("#guide", "ann ran out of time twice in a row.")


async def test_undo_in_a_ranked_game_asks_first(server, visit):
    await server.say("ann", "/newgame sum10")
    ann = await visit()
    await ann.open(await server.link("ann"))
    await ann.tap(line := (await ann.lines())[0])
    await ann.press("Undo")
    await ann.sees("#sheet", "this whole game no longer counts")
    await ann.press("Keep playing", "#sheet")
    await ann.sees_owner(line, "ann")
    await ann.press("Undo")
    await ann.click(ann["#sheet .sheet-body > .answers .primary"])
    await expect(ann.used).to_have_count(0)
    await ann.sees("#summary", "unranked")
