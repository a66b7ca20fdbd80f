"""A button that could only be refused is not offered until it can be used."""

from playwright.async_api import expect

from bot.play.rules.shared import IDLE_MINUTES
from tests.web.static.visitor import BOARD, COLUMN, in_browser

pytestmark = in_browser


async def test_anothers_game_can_be_replaced_only_before_a_move_or_once_it_is_idle(server, visit):
    await server.say("bob", f"/newgame sum10 board={BOARD}")
    ann = await visit()
    await ann.open(await server.link("ann"))
    await ann.go_home()
    await ann.press("Other board", "#page-body")
    await expect(ann["#sheet"]).to_be_visible()

    await server.say("bob", " ".join(COLUMN))
    await expect(ann["#sheet"]).to_be_hidden()
    await expect(ann["#page-body"]).not_to_contain_text("New game")

    server.clock.ahead += IDLE_MINUTES * 60
    await ann.follow("New game")
    await ann.sees("#sheet .answers", "End it and start")
