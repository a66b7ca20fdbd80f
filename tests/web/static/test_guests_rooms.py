"""What a guest's browser keeps, and how it brings them back."""

from playwright.async_api import expect

from bot.play.web import guests
from tests.storage.contents import sql
from tests.web.serving import block_only_room
from tests.web.static.visitor import in_browser

pytestmark = in_browser


async def come_back_years_later(server, visitor):
    server.clock.ahead += 800 * 24 * 3600
    await visitor.page.evaluate("sessionStorage.clear()")
    await visitor.open(server.url)


async def test_a_guest_who_follows_an_invitation_keeps_their_own_room(axe, server, visit):
    host, ann = await server.connect(name="<b>Bo"), await visit()
    await ann.enter(server.url, "Ann")
    own, theirs = await ann.rows(), (await host.do("new"))["rows"]
    await ann.page.goto((await host.ask("invite"))["invitation"]["url"])
    await expect(ann["#stage [role=row]"]).to_have_text(theirs)
    await come_back_years_later(server, ann)
    assert await ann.rows() == theirs != own
    await ann.from_home("Ann’s room")
    await ann.sees(".places [aria-current]", "Ann’s room")
    await ann.follow("Shared game")
    await expect(ann["#stage [role=row]"]).to_have_text(own)
    await ann.go_home()
    await ann.sees(".places", "<b>Bo’s room")
    assert not await ann.barriers("#page")


async def test_a_secret_that_this_server_does_not_know_is_kept(server, visit):
    ann = await visit()
    await ann.page.goto(server.url)
    await ann.page.evaluate("localStorage.setItem('labyrinth-guest', 'of-another-database')")
    await ann.enter(server.url, "Ann")
    assert "of-another-database" in await ann.page.evaluate("localStorage['labyrinth-guest']")


async def test_a_spare_secret_brings_back_an_owner_whose_browser_is_empty(server, visit):
    game, ann = await (await server.connect(name="Ann")).do("new"), await visit()
    async with server.database.write() as tx:
        spare = await guests.spare_secret(tx, server.clock())
    await ann.open(f"{server.url}#spare={spare}")
    await ann.is_at(f"game/{game['id']}")
    assert spare not in ann.page.url
    await come_back_years_later(server, ann)
    assert await ann.rows() == game["rows"]


async def test_a_guest_who_asks_to_be_forgotten_starts_afresh(server, visit):
    ann = await visit()
    await ann.page.goto(server.url)
    await ann.page.evaluate("localStorage.setItem('labyrinth-guest', 'of-another-database')")
    await ann.enter(server.url, "Ann")
    await ann.from_home("Settings")
    await ann.press("Forget me", "#sheet")
    await ann.sees("#sheet", "for good")
    await ann.press("Forget me", "#sheet .answers")
    await expect(ann["#name"]).to_be_visible()
    assert await ann.page.evaluate("localStorage['labyrinth-guest']") == "of-another-database"
    assert not await sql(server.database.location, "SELECT * FROM communities")


async def test_a_blocked_guest_is_offered_forget_me_at_the_door(server, visit):
    ann = await visit()
    await ann.enter(server.url, "Ann")
    await block_only_room(server)
    await ann.page.reload()
    await ann.sees("#signin", "closed it to you")
    await ann.press("Forget me", "#signin")
    await ann.sees("#sheet", "for good")
    await ann.press("Forget me", "#sheet .answers")
    await expect(ann["#name"]).to_be_visible()
    assert not await sql(server.database.location, "SELECT * FROM communities")
    await ann["#name"].fill("Ann")
    await ann["#name"].press("Enter")
    await ann.is_at(r"(home|game/\d+)")
