"""A review on a phone: its chart, a try at a better move, and the way back."""

from playwright.async_api import expect

from tests.web.requests.test_reviews import played_out, review_of
from tests.web.static.visitor import in_browser

pytestmark = in_browser


async def test_a_mistake_is_found_tried_again_and_left(axe, server, visit):
    game, [page] = await played_out(server, "sum10", "ann")
    made = (await review_of(page, game["id"]))["review"]["mistakes"][0]
    number, ann = made["move"], await visit()
    await ann.open(await server.link("ann"))
    await ann.press("Review")
    await ann.sees("#notice", f"You scored {game['result']['points']}")
    await ann.sees(".chart", "0 points")
    assert not await ann.barriers("#game")
    await ann.press(f"Move {number} −{made['lost']}", "#guide")
    await ann.sees("#guide", made["cost"])
    await ann.press("Try a better move", "#guide")
    await ann.tap(game["moves"][number - 1]["cells"])
    await ann.sees("#notice", "no better than your move")
    await ann.tap(made["line"][0]["cells"])
    await ann.sees("#notice", "Yes!")
    await ann.sees(".counter", f"{number} / {number - 1 + len(made['line'])}")
    assert await ann.fits_the_window()
    assert not await ann.is_cut("#commentary")
    await ann.press("Previous move")
    await expect(ann[".counter"]).to_have_text(f"{number - 1} / {len(game['moves'])}")
    await ann.press("Close the replay")
    await expect(ann[".chart"]).to_have_count(0)
    assert not ann.moves_sent

    await played_out(server, "twins", "ann")
    await ann.sees("#summary", "Sum 10")
    await ann.from_home("Twins")
    await ann.sees("#summary", "Twins")
    await ann.sees("#guide", "of par")
    await ann.from_home("All your games")
    await ann.follow("My progress")
    await expect(ann[".plot circle"]).to_have_count(2)
    await ann.sees("#page-body", "Puzzle level: 1 of 30")
    assert not await ann.barriers("#page")


async def test_a_lesson_marks_its_cell_and_draws_its_lines(server, visit):
    game, [page] = await played_out(server, "sum10", "ann")
    mistakes = (await review_of(page, game["id"]))["review"]["mistakes"]
    made, ann = next(each for each in mistakes if each["lines"]), await visit()
    await ann.open(await server.link("ann"))
    await ann.press("Review")
    await ann.press(f"Move {made['move']} −{made['lost']}", "#guide")
    await expect(ann["#stage [data-marked]"]).to_have_count(0)  # it would give the try away
    await ann.press("Show the better move", "#guide")
    await expect(ann["#stage [data-marked]"]).to_have_count(len(made["marked"]))
    await expect(ann["#stage .sent polyline"]).to_have_count(len(made["lines"]))
    assert not await ann.is_cut("#commentary")
    await ann.press("Next move")
    await expect(ann["#stage [data-marked], #stage .sent polyline"]).to_have_count(0)


async def test_a_game_for_cells_is_reviewed_in_cells(server, visit):
    game, [page, _] = await played_out(server, "progression", "ann", "bob")
    made, ann = (await review_of(page, game["id"]))["review"]["mistakes"][0], await visit()
    await ann.open(await server.link("ann"))
    await ann.press("Review")
    await ann.sees("#notice", "cells.")
    await ann.press(f"Move {made['move']} −{made['lost']}", "#guide")
    await ann.sees("#guide", f"cost {made['lost']} cell")
    await ann.press("Try a better move", "#guide")
    await ann.sees("#notice", f"for +{made['gain']}")
    await ann.tap(made["line"][0]["cells"])
    await ann.press("Play")
    await ann.sees("#notice", f"wins back {made['lost']} cell")
