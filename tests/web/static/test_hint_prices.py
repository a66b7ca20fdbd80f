"""What the daily's hints cost, on a phone."""

from tests.web.static.visitor import in_browser

pytestmark = in_browser


async def test_the_button_gives_each_price_before_it_is_paid(ann):
    await ann.from_home("Daily board")
    await ann.sees("#guide", "cost 25%, 50% and then all")
    await ann.press_and_confirm("Hint −25%")
    await ann.sees("#guide", "It costs 25%")
    await ann.press_and_confirm("Hint −50%")
    await ann.press_and_confirm("Hint −100%")
    await ann.sees("#guide", "It costs all of your next move")
    assert await ann.fits_the_window()


async def test_a_share_of_par_says_that_free_hints_helped(server, visit):
    await server.say("ann", "/newgame 4")
    page, ann = await server.player("ann"), await visit()
    await page.do("hint")
    await page.move_well()
    await page.do("stop", confirmed=True)
    await ann.open(await server.link("ann"))
    await ann.sees(".beside-par", "of par, with hints")
