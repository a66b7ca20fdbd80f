"""Getting in, and coming back after a lost connection."""

import asyncio
import json
import re

from playwright.async_api import expect

from bot.chat.service import ChatService
from bot.storage.db.backup import back_up
from bot.storage.db.database import Database
from bot.storage.db.location import Location
from bot.web.limits import Limits
from tests.web.serving import PATIENCE
from tests.web.static.visitor import BOARD, COLUMN, in_browser

pytestmark = in_browser


async def test_a_move_made_while_the_server_is_away_is_played_on_its_return(server, ann):
    await server.stop()
    await ann.sees("#away", "Reconnecting")
    await ann.drag(COLUMN)
    await server.start()
    await ann.sees_owner(COLUMN, "ann")
    await expect(ann["#away"]).to_be_empty()


async def test_a_move_whose_answer_is_lost_is_played_once(server, visit):
    """The first socket goes silent without closing, as a sleeping phone's does."""
    moves, replies = [], []

    def relay(page_side):
        server_side = page_side.connect_to_server()

        def to_server(frame):
            if json.loads(frame)["type"] == "move":
                moves.append(frame)
            server_side.send(frame)

        def to_page(frame):
            if (message := json.loads(frame))["type"] == "reply":
                replies.append(message["status"])
            if len(moves) != 1 or page_side is not sockets[0]:
                page_side.send(frame)

        sockets.append(page_side)
        page_side.on_message(to_server)
        server_side.on_message(to_page)

    sockets, ann = [], await visit()
    await ann.page.route_web_socket("**/socket", relay)
    await server.say("ann", f"/newgame sum10 board={BOARD}")
    await ann.open(await server.link("ann"))
    await ann.drag(COLUMN)
    await ann.sees_owner(COLUMN, "ann")
    await expect(ann[".sent polyline"]).to_have_count(0)
    assert replies == ["done", "repeat"]
    await expect(ann['#notice[data-tone="bad"]']).to_have_count(0)


async def test_more_requests_than_may_wait_are_all_answered_in_order(server, ann):
    count = Limits().requests_waiting + 6
    await server.stop()
    await ann.sees("#away", "Reconnecting")
    await ann.page.evaluate(
        """count => {
            const { connection } = modules["server/requests.js"];
            window.answered = [];
            window.asked = Array.from({ length: count }, (_, number) =>
                connection.request({ type: "rules" }).then(() => answered.push(number)));
        }""",
        count,
    )
    await server.start()
    async with asyncio.timeout(PATIENCE):
        answered = await ann.page.evaluate("Promise.all(asked).then(() => answered)")
    assert answered == list(range(count))
    assert sum(each["type"] == "rules" for each in ann.sent) == count


async def test_a_busy_server_is_asked_less_and_less_often(server, visit):
    def refuse(socket):
        denied = {"type": "closing", "code": "busy", "text": "Full.", "guests": True}
        socket.on_message(lambda _: socket.send(json.dumps(denied)))

    ann = await visit()
    await ann.page.route_web_socket("**/socket", refuse)
    await ann.page.goto(server.url)
    # With no chance in them, the pauses are noted and then skipped.
    pauses = await ann.page.evaluate(
        """() => {
            const { connection } = modules["server/requests.js"];
            const pauses = [], wait = setTimeout;
            let isPause = false;
            Math.random = () => 0;
            connection.owner.lost = () => { isPause = true; };
            return new Promise(done => {
                window.setTimeout = (action, delay) => {
                    const skipped = isPause && pauses.push(delay) < 5;
                    if (pauses.length === 5) done(pauses);
                    isPause = false;
                    return wait(action, skipped ? 0 : delay);
                };
            });
        }"""
    )
    assert pauses == sorted(pauses) and pauses[-1] == 3500


async def test_a_returning_guest_is_told_that_their_name_is_taken(server, visit):
    host, ann = await server.connect(name="Ann"), await visit()
    invitation = (await host.ask("invite"))["invitation"]["url"]
    await ann.enter(server.url, "Ann")
    await ann.page.goto(invitation)
    await ann.sees("#signin", "Someone in this room has that name.")
    await ann.give_name("Annie")
    await host.until(lambda: [each["name"] for each in host.room["people"]] == ["Ann", "Annie"])


async def test_a_links_secret_leaves_the_address_and_a_bad_one_says_what_to_do(server, ann):
    await expect(ann.page).to_have_url(re.compile(rf"^{re.escape(server.url)}#/game/\d+$"))
    await ann.page.reload()
    await expect(ann.cell("A1")).to_be_visible()
    await ann.page.goto(f"{server.url}#key=damaged")
    await ann.sees("#signin", "Send /play in your chat for a new one.")
    await expect(ann.cell("A1")).to_have_count(0)

    await ann.open(await server.link("ann"))
    server.clock.ahead += 2 * 24 * 3600
    await ann.sees("#signin", "Send /play in your chat for a new one.")


async def test_an_open_page_shows_a_restored_backup_though_its_game_is_older(server, ann, tmp_path):
    backup = tmp_path / "backup.db"
    await back_up(server.database.location, backup, overwrite=False, progress=lambda *_: None)
    await ann.tap(COLUMN)
    await ann.sees_owner(COLUMN, "ann")
    await server.stop()
    async with Database.open(Location.of_file(backup)) as restored:
        server.service = ChatService(restored, server.service.ports)
        await server.start()
        try:
            await expect(ann.used).to_have_count(0)
            await ann.tap(COLUMN)
            await ann.sees_owner(COLUMN, "ann")
        finally:
            await server.stop()
