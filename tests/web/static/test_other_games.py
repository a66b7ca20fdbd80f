"""Turning from one of a chat's live games to another, on the page."""

from playwright.async_api import expect

from tests.web.static.visitor import in_browser

pytestmark = in_browser


async def test_a_duellist_plays_on_the_shared_board_and_comes_back(server, visit):
    await server.say("cy", "/newgame 5")
    for name in ("ann", "<b>Bob</b>"):
        await server.say(name, "/duel bot easy")
    ann = await visit()
    await ann.open(await server.link("ann"))
    await ann.sees("#guide", "Your turn")
    await ann.go_home()
    await ann.sees(".waiting", "<b>Bob</b>")
    await ann.follow("Shared game")
    await expect(ann["#stage [data-cell]"]).to_have_count(25)
    line, *_ = await ann.lines()
    await ann.tap(line)
    await ann.sees_owner(line, "ann")
    await ann.press("To the duel", "#alerts")
    await ann.sees("#guide", "Your turn")
    await expect(ann.used).to_have_count(0)


async def test_long_russian_labels_and_a_declined_challenge_fit_a_phone(server, visit):
    for name, line in [
        ("cy", "/settings language ru"),
        ("cy", "/newgame 5"),
        ("Вера", "/duel"),
        ("Александра Константиновна", "/accept"),
    ]:
        await server.say(name, line)
    ann = await visit(locale="ru-RU")
    await ann.open(await server.link("ann"))
    await server.say("ann", "/duel cy")
    await ann.sees("#commentary", "Отозвать")
    await server.say("cy", "/duel decline")
    await ann.sees("#commentary", "cy отклоняет вызов")
    await expect(ann["#controls button"]).to_have_count(4)
    assert await ann.fits_the_window()
    await ann.go_home()
    await ann.sees(".waiting", "Вера – Александра")
    assert not await ann.is_cut(".waiting .entry:has-text('Вера')")
