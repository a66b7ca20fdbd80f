"""Each screen fits a small phone and passes axe-core, in both themes."""

from playwright.async_api import expect

from tests.web.static.visitor import COLUMN, DESKTOP, in_browser

pytestmark = in_browser


async def test_a_phone_in_russian(axe, server, visit):
    ann = await visit(locale="ru", animated=True)
    await ann.page.goto(server.url)
    await ann.sees("#signin", "Ваше имя")
    assert await ann.page.evaluate("document.getAnimations().length") == 1
    await ann.page.emulate_media(reduced_motion="reduce")
    await ann.page.reload()
    await ann.sees("#signin", "Ваше имя")
    assert not await ann.barriers()
    await ann.give_name("Анастасия Константиновна")
    assert await ann.fits_the_window()
    assert await ann.page.evaluate("document.getAnimations().length") == 0
    await ann.tap(line := (await ann.lines())[0])
    await ann.sees_owner(line, "Анастасия Константиновна")
    assert await ann.fits_the_window()
    assert not await ann.barriers()

    await ann.from_home("Настройки")
    await ann.choose("English")
    await ann.sees("#sheet", "Theme")
    await ann.sees("#page-body .waiting", "Sum 10")
    await ann.choose("Dark")
    await expect(ann["html"]).to_have_attribute("data-theme", "dark")


async def test_a_desktop_and_every_sheet_and_page(axe, server, ann):
    await ann.page.set_viewport_size(DESKTOP["viewport"])
    await server.say("ann", " ".join(COLUMN))
    await server.say("ann", "/stop")
    await ann.sees(".beside-par", "of par")
    assert not await ann.barriers()
    await ann.from_more("Replay")
    await expect(ann[".timeline"]).to_be_visible()
    assert not await ann.barriers("#controls")
    await ann.go_home()
    assert not await ann.barriers()
    for label, title in (("Other board", "New game"), ("Duel", "Duel"), ("Settings", "Settings")):
        await ann.follow(label)
        await expect(ann["#sheet-title"]).to_have_text(title)
        assert not await ann.barriers("#sheet")
        await ann.page.keyboard.press("Escape")
    for label in ("Puzzles", "Leaderboard", "Rules", "All your games"):
        await ann.from_home(label)
        await expect(ann["#page-title"]).to_have_text(label)
        await expect(ann["#page"]).to_have_attribute("aria-busy", "false")
        assert not await ann.barriers("#page")
