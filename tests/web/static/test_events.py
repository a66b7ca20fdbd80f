"""Organising in a browser: a contest, its projector, a tournament, and a room's guests."""

from playwright.async_api import expect

from tests.web.requests.test_events import OWN, opened, play_duel, table_when
from tests.web.requests.test_invitations import finished
from tests.web.serving import invitation_of, room_of
from tests.web.static.visitor import DESKTOP, in_browser

pytestmark = in_browser


async def test_a_teacher_sets_a_contest_and_a_pupil_plays_it_from_the_projector(server, visit, axe):
    ann = await visit()
    await ann.enter(server.url, "Ann")
    await ann.go_home()
    await ann.from_home("Events")
    await expect(ann["#page-body button"]).to_have_count(5)
    await ann.follow("New contest")
    await ann["#sheet summary"].click()
    await ann.page.get_by_label("Teams", exact=True).fill("Red, Blue")
    await ann.page.get_by_label("Your own boards").fill(f"{OWN}, 1234")
    await ann.choose("2:00")
    await ann.press("Open the contest", "#sheet")
    await ann.sees("#sheet .refusal", "not square")
    assert not await ann.barriers("#sheet")
    await ann.page.get_by_label("Your own boards").fill(f"{OWN}, 1234/5678/9123/4567")
    await ann.press("Open the contest", "#sheet")
    await ann.sees("#page", "2 boards")
    await ann.page.reload()
    await ann.page.set_viewport_size(DESKTOP["viewport"])
    await ann.follow("For a projector")
    await expect(ann[".way-in .qr"]).to_be_visible()
    code = await ann[".way-in .code"].text_content()

    teacher = await server.connect(secrets=[await secret_in(ann)])
    bob = await visit()
    await bob.page.goto((await teacher.ask("way-in", code=code))["invitation"]["url"])
    await bob["#name"].fill("Bob")
    await bob["#name"].press("Enter")
    await bob.choose("Blue")
    await expect(bob["#page-body .primary"]).to_be_visible()
    assert not await bob.barriers()
    await bob.follow("Play")
    await bob.sees("#summary .clock", "1:5")
    await bob.tap((await bob.lines())[0])
    await expect(bob.used).to_have_count(4)
    await ann.sees(".leaders .teams li >> nth=0", "Blue10")
    await bob.page.reload()
    await bob.press_and_confirm("Finish")
    await expect(bob["#controls .primary"]).to_have_text("Next board")
    await bob.press("Next board")
    await expect(bob.used).to_have_count(0)
    await bob.go_home()
    await bob.sees("#alerts", "Contest")

    await ann.page.go_back()
    await ann.follow("End it now")
    await ann.click(ann["#sheet .answers .primary"])
    await ann.follow("Review")
    await ann.follow("Bob")
    await expect(ann.cell("A1")).to_be_visible()


async def secret_in(visitor):
    return await visitor.page.evaluate('modules["server/credentials.js"].guestSecrets()[0]')


async def test_a_projector_shows_ten_rows_in_large_type_with_no_scrolling(server, visit, axe):
    names = [f"Pupil number {number}" for number in range(11)] + ["W" * 24]
    ann, *pupils = await room_of(server, "Ann", *names[::-1])
    code = await opened(ann, size=4, teams="Red,Blue", seconds=7200)
    for number, pupil in enumerate(pupils):
        await pupil.ask("team", code=code, team=["Red", "Blue"][number % 2])
        await finished(pupil, code)
    screen = await visit(DESKTOP)
    await screen.page.goto(f"{server.url}#/projector/{code}?room={await invitation_of(ann)}")
    await screen["#name"].fill("Screen")
    await screen["#name"].press("Enter")
    await expect(screen[".leaders li"]).to_have_count(10)
    await expect(screen[".way-in .qr"]).to_be_in_viewport(ratio=1)
    await screen.sees(".way-in .clock", "1:59:")
    assert await screen.fits_the_window()
    assert (await screen[".leaders li"].first.bounding_box())["height"] >= 800 / 18
    assert not await screen.barriers()


async def test_a_player_joins_a_tournament_is_taken_to_their_duel_and_watches_another(
    server, visit
):
    pages = ann, *others = await room_of(server, "Ann", "Bob", "Cy")
    code = await opened(ann, "new-tournament", size=4, rounds=2, seconds=300)
    for page in others:
        await page.ask("enter", code=code)
    di = await visit()
    await di.page.goto(f"{server.url}#/home?room={await invitation_of(ann)}")
    await di["#name"].fill("Di")
    await di["#name"].press("Enter")
    await di.follow("Tournament")
    await di.follow("Join")
    await di.sees("#page", "Players: 4")
    await ann.ask("begin", code=code)
    await di.sees("#summary", "round 1")
    await di.page.reload()
    await di.press_and_confirm("Resign")
    await di.press("Table")
    await expect(di["#page section .entry"]).to_have_count(2)
    duels = (await table_when(ann, code, lambda found: found["duels"]))["duels"]
    [other] = [each for each in duels if each["live"]]
    await di.follow(other["names"])
    await expect(di.cell("A1")).to_be_visible()
    await play_duel(other["game"], pages)
    await di.sees("#guide", "Ratings")


async def test_an_admin_renames_and_removes_a_guest(server, visit, axe):
    ann = await visit()
    await ann.enter(server.url, "Ann")
    invitation = await invitation_of(await server.connect(secrets=[await secret_in(ann)]))
    bob = await server.connect(name="Rude", invitation=invitation)
    await ann.from_home("Events")
    await ann.follow("Room and guests")
    await ann.follow("Rude")
    await ann["#sheet input"].fill("Bob")
    await ann.press("Rename", "#sheet")
    await ann.follow("Bob")
    await ann.press("Remove", "#sheet")
    await ann.click(ann["#sheet .answers .primary"])
    await ann.sees("#page section", "Removed")
    assert await bob.closed() == "ended"
    assert not await ann.barriers()


async def test_a_racer_chooses_a_team_in_the_lobby(server, visit):
    bob = await server.connect(name="Bob")
    await bob.ask("race", teams="Red,Blue")
    ann = await visit()
    await ann.page.goto((await bob.ask("invite"))["invitation"]["url"])
    await ann["#name"].fill("Ann")
    await ann["#name"].press("Enter")
    await ann.choose("Blue")
    race = await bob.scoreboard(lambda race: race["count"] == 2)
    assert race["racers"][1]["team"] == "Blue"
