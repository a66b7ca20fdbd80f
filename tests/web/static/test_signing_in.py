"""Whom the page signs in as, and where: in new tabs, on other devices and with no storage."""

from urllib.parse import urlencode

from playwright.async_api import expect

from tests.web.serving import init_data
from tests.web.static.visitor import BOARD, Visitor, in_browser

pytestmark = in_browser

NO_STORAGE = """for (const area of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, area, {get() { throw new DOMException("", "SecurityError") }});"""


async def new_tab(visitor, url):
    page = await visitor.page.context.new_page()
    tab = Visitor(page, None)
    await page.goto(url)
    return tab


async def plays_as(visitor, name):
    """A link opens a board, and the bare address opens Home, which leads to one."""
    await visitor.is_at(r"(home|game/\d+)")
    if visitor.address == "home":
        await visitor.follow("Shared game")
    await visitor.sees("#scores", name)


async def from_account(visitor, label):
    await visitor.from_home("Settings")
    await visitor.press(label, "#sheet")


async def private_link_of(visitor):
    await from_account(visitor, "Private link")
    await visitor.sees("#sheet", "It is not an invitation")
    return await visitor["#sheet input"].input_value()


async def test_a_bookmark_opens_the_place_of_its_game_or_else_the_last(server, ann):
    elsewhere = await (await server.player("ann", "elsewhere")).do("new")
    await expect((await new_tab(ann, server.url))["#stage [role=row]"]).to_have_text(
        BOARD.split("/")
    )
    for address in (f"{server.url}#/game/{elsewhere['id']}", server.url):
        tab = await new_tab(ann, address)
        await expect(tab["#stage [role=row]"]).to_have_text(elsewhere["rows"])
    assert "key" not in tab.page.url


async def test_a_second_persons_link_takes_the_browser_over_until_they_sign_out(server, ann):
    await server.say("bob", "/newgame", chat="bobs")
    bob = await new_tab(ann, await server.link("bob", "bobs"))
    await plays_as(bob, "bob")
    await ann.page.reload()
    await plays_as(ann, "ann")
    tab = await new_tab(ann, server.url)
    await plays_as(tab, "bob")
    await from_account(tab, "Sign out")
    await tab.press("Sign out", "#sheet .answers")
    await expect(tab["#name"]).to_be_visible()
    await bob.sees("#signin", "Your link has ended")


async def test_a_link_survives_a_reload_with_site_data_blocked(server, visit):
    game, ann = await (await server.player("ann")).do("new"), await visit()
    await ann.page.add_init_script(NO_STORAGE)
    await ann.open(await server.link("ann"))
    await ann.page.reload()
    await ann.from_home("Rules")
    await ann.page.reload()
    await ann.sees("#page-body", "Making a move")
    await ann.page.goto(f"{server.url}#/game/{game['id']}")
    await plays_as(ann, "ann")
    await ann.page.reload()
    await plays_as(ann, "ann")
    assert ann.page.url == f"{server.url}#/game/{game['id']}"


async def test_a_bad_link_does_not_stick_to_its_tab_or_displace_a_good_one(server, ann):
    for fragment, why in (("key=cut", "link is damaged"), ("room=", "invitation is damaged")):
        tab = await new_tab(ann, f"{server.url}#{fragment}")
        await tab.sees("#signin", why)
        await tab.page.reload()
        await plays_as(tab, "ann")


async def test_a_private_link_asks_a_browser_that_is_another_guest(axe, server, visit):
    ann, cat = await visit(), await visit()
    await ann.enter(server.url, "Ann")
    await cat.enter(server.url, "Cat")
    link = await private_link_of(ann)
    assert not await ann.barriers("#sheet")
    for answer, name in (("Stay as I am", "Cat"), ("Switch", "Ann")):
        await cat.page.goto(link)
        await cat.press(answer, "#signin")
        await plays_as(cat, name)
    other_tab = await new_tab(cat, server.url)
    await plays_as(other_tab, "Ann")
    await from_account(cat, "Sign out")
    async with cat.page.expect_event("load"), other_tab.page.expect_event("load"):
        await cat.press("Sign out", "#sheet .answers")
    for tab in (cat, other_tab):
        await plays_as(tab, "Cat")


async def test_an_invitation_whose_hash_sign_was_escaped_still_opens_its_room(server, visit):
    host, bob = await server.connect(name="Ann"), await visit()
    game, invitation = await host.do("new"), (await host.ask("invite"))["invitation"]["url"]
    await bob.enter(invitation.replace("#", "%23"), "Bob")
    assert await bob.rows() == game["rows"]
    await (
        await server.connect(secrets=await bob.page.evaluate("[localStorage['labyrinth-guest']]"))
    ).ask("forget", confirmed=True)
    await bob.sees("#signin", "no longer signed in")
    await expect(bob["#signin"]).not_to_contain_text("/play")


async def test_a_launch_leaves_its_route_and_is_not_kept_for_other_tabs(server, visit):
    launch, ann = init_data(7, "Ann", server.clock()), await visit()
    game = await (await server.connect(initData=launch)).do("new")
    address = f"{server.url}#/game/{game['id']}"
    await ann.open(f"{address}?{urlencode({'tgWebAppData': launch})}")
    assert ann.page.url == address
    await expect((await new_tab(ann, server.url))["#name"]).to_be_visible()
