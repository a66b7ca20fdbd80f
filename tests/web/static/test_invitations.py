"""A friend's link in a browser: an invitation to beat a score, and a duel."""

import pytest
from playwright.async_api import expect

from tests.web.requests.test_invitations import invited
from tests.web.static.visitor import COLUMN, SIDE, in_browser

pytestmark = in_browser


async def link_in_sheet(visitor):
    return await visitor["#sheet input[readonly]"].input_value()


async def come_by(visitor, link):
    """A newcomer's two taps: the link, and Play."""
    await visitor.page.goto(link)
    await expect(visitor["#signin .entrance .muted"]).to_be_visible()  # who will see the name
    await visitor.click(visitor["#signin form .primary"])
    await expect(visitor.cell("A1")).to_be_visible()


@pytest.mark.parametrize(
    ("locale", "said"),
    [
        ("en", ["To beat: Ann, 10", "sees your name", "multiple of 10", "For example"]),
        ("ru", ["Нужно побить: Ann, 10", "ваше имя", "10", "Например"]),
    ],
)
async def test_a_newcomer_moves_after_two_taps(server, visit, locale, said):
    _, card = await invited(await server.connect(name="Ann"), size=6)
    bob = await visit(locale=locale)
    await come_by(bob, card["link"]["url"])
    for words in said:
        await bob.sees("#guide", words)
    await expect(bob["#guide .sample"]).to_be_in_viewport(ratio=1)
    assert await bob.fits_the_window()
    line, *_ = await bob.lines(step=SIDE)
    await bob.drag(line)
    await expect(bob.used).to_have_count(4)


async def test_an_invitation_is_sent_played_and_answered_with_a_rematch(server, ann, visit, axe):
    await ann.drag(COLUMN)
    await expect(ann.used).to_have_count(4)
    await server.say("ann", "/stop")
    await ann.press("Invite a friend")
    await ann.sees("#sheet", "ann scored 10")
    assert not await ann.barriers("#sheet")

    bob = await visit()
    await come_by(bob, await link_in_sheet(ann))
    await bob.drag(COLUMN)
    await expect(bob.used).to_have_count(4)
    await bob.page.reload()
    await bob.press_and_confirm("Finish")
    await bob.sees("#guide", "A draw! You: 10. ann: 10.")
    await bob.press("Table")
    await expect(bob["#page li"]).to_have_count(2)
    assert not await bob.barriers()
    await bob.page.go_back()
    await bob.press("Rematch")
    await expect(bob.used).to_have_count(0)

    await ann.page.reload()
    await ann.go_home()
    await ann.click(ann["#page .invitations button"].first)
    await ann.sees("#guide", "is playing this board too")
    assert await ann.rows() == await bob.rows()


async def test_a_damaged_link_says_so_and_leads_on_to_a_game(server, visit):
    bob = await visit()
    await bob.page.goto(f"{server.url}#/contest/damaged")
    await bob.sees("#signin", "I do not know that code")
    await bob.click(bob["#signin .primary"])
    await bob.give_name("Bob")


async def test_a_duel_by_link_is_made_and_played(server, visit):
    ann, bob = await visit(), await visit()
    await ann.enter(server.url, "Ann")
    await ann.from_home("Duel")
    await ann.choose("a friend, by link")
    await ann.choose("1:30")
    await ann.press("Start", "#sheet")
    await come_by(bob, await link_in_sheet(ann))
    await ann.sees("#guide", "to move")
    await expect(ann["#sheet"]).to_be_hidden()
    line, *_ = await bob.lines(step=SIDE)
    await bob.drag(line)
    await ann.sees("#guide", "Your turn")
    await ann.page.reload()
    await ann.sees("#guide", "Your turn")


async def test_a_used_link_leads_its_player_back_to_the_duel(server, visit):
    link = (await (await server.connect(name="Ann")).ask("duel-link"))["card"]["link"]["url"]
    bob = await visit()
    await come_by(bob, link)
    await bob.sees("#guide", "For example")
    await bob.page.goto(link)
    await bob.sees("#guide", "For example")
