"""A chat's players challenge each other on the page."""

from playwright.async_api import expect

from tests.web.static.visitor import in_browser

pytestmark = in_browser


async def test_a_rival_is_challenged_and_no_rematch_is_offered_from_a_lobby(server, ann):
    bob = await server.player("bob")
    await ann.sees("#scores", "bob")
    await ann.from_home("Duel")
    await ann.choose("bob")
    await ann.press("Start", "#sheet")
    [challenge] = await bob.until(lambda: bob.room["challenges"])
    await bob.do("accept", challenge=challenge["id"])
    await bob.do("resign")
    rematch = ann["#controls"].get_by_role("button", name="Rematch")
    await expect(rematch).to_be_visible()
    await (await server.player("ann")).ask("race")
    await expect(rematch).to_be_hidden()
