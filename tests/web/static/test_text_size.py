"""The page at 320 px, with the browser's text at its usual size and at twice that."""

import pytest
from playwright.async_api import expect

from tests.web.static.text_size import NARROW, out_of_sight, set_text_size
from tests.web.static.visitor import BOARD, COLUMN, in_browser

pytestmark = in_browser


@pytest.mark.parametrize("percent", [100, 200])
async def test_nothing_is_cut_off_and_what_scrolls_shows_it(server, visit, percent):
    ann = await visit(NARROW, locale="ru")
    await set_text_size(ann, percent)
    await ann.page.goto(server.url)
    await expect(ann["#name"]).to_have_css("font-size", f"{16 * percent // 100}px")
    assert not await out_of_sight(ann)

    await server.say("ann", f"/newgame sum10 board={BOARD}")
    await ann.open(await server.link("ann"))
    for name in ("Константин", "Александра", "Анастасия"):
        await server.say(name, " ".join((await ann.lines())[0]))
        await ann.sees("#scores", name)
    await expect(ann["#scores"]).to_have_attribute("data-more", "sideways after")
    assert not await out_of_sight(ann)

    await server.say("ann", "/stop", admin=True)
    await expect(ann[".beside-par"]).to_be_visible()
    assert not await out_of_sight(ann)
    await ann["#commentary"].evaluate("node => node.scrollTo(0, node.scrollHeight)")
    await expect(ann['#commentary[data-more~="after"]']).to_have_count(0)


async def test_a_gain_in_the_last_column_stays_on_the_screen(server, visit):
    ann = await visit(NARROW, locale="ru")
    await server.say("ann", f"/newgame sum10 board={BOARD}")
    await ann.open(await server.link("ann"))
    await ann.page.evaluate(
        """() => new MutationObserver(() => {
            window.right ??= document.querySelector(".gain b")?.getBoundingClientRect().right;
        }).observe(document.body, { childList: true, subtree: true })"""
    )
    await ann.drag(COLUMN)
    await ann.sees_owner(COLUMN, "ann")
    assert await ann.page.evaluate("right") <= 320
