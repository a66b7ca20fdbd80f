"""Someone with the page open on a phone or a desktop."""

import asyncio
import json
import re
import time
from itertools import pairwise
from pathlib import Path

import pytest
from playwright.async_api import expect

from bot.engine import Board, Cell, Mode, legal_groups, parse_cell
from bot.engine.shapes import line_step_length
from tests.web.serving import PATIENCE

AXE = Path(__file__).parents[3] / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
DOUBLE_TAP_SECONDS = 0.36
SIDE, DIAGONAL, KNIGHT = 1, 2, 5
BOARD = "898894/398328/532917/831921/144186/849458"
COLUMN = ["F1", "F2", "F3", "F4"]
"""A move on `BOARD`: 4 + 8 + 7 + 1."""

expect.set_options(timeout=PATIENCE * 1000)
in_browser = pytest.mark.asyncio(loop_scope="session")


class Visitor:
    def __init__(self, page, devtools):
        self.page, self.devtools = page, devtools
        self.faults, self.sent, self.fetched = [], [], []
        self._clicked_at = 0
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note_console)
        page.on("request", lambda request: self.fetched.append(request.url))
        page.on("websocket", lambda socket: socket.on("framesent", self._note_frame))

    @classmethod
    async def arrive(cls, browser, **device):
        context = await browser.new_context(**device)
        page = await context.new_page()
        return cls(page, await context.new_cdp_session(page))

    def _note_console(self, message):
        # A server that is away makes the browser log each failed connection.
        if message.type == "error" and "net::ERR_" not in message.text:
            self.faults.append(message.text)

    def _note_frame(self, frame):
        self.sent.append(json.loads(frame))

    @property
    def moves_sent(self):
        return [message["cells"] for message in self.sent if message["type"] == "move"]

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def cell(self, name):
        return self[f'#stage > .board [aria-label^="{name},"]']

    @property
    def picked(self):
        return self['#stage [aria-selected="true"]']

    @property
    def used(self):
        return self["#stage [data-seat]"]

    async def open(self, url):
        await self.page.goto(url)
        await expect(self.cell("A1")).to_be_visible()

    async def enter(self, url, name):
        await self.page.goto(url)
        await self.give_name(name)

    async def give_name(self, name):
        await self["#name"].fill(name)
        await self["#name"].press("Enter")
        await expect(self.cell("A1")).to_be_visible()

    async def click(self, button):
        """Clicks, late enough after the last click not to be the second half of a double tap."""
        await asyncio.sleep(self._clicked_at + DOUBLE_TAP_SECONDS - time.monotonic())
        await button.click()
        self._clicked_at = time.monotonic()

    async def press(self, label, within="#controls"):
        await self.click(self[within].get_by_role("button", name=label, exact=True))

    async def choose(self, label):
        await self.page.get_by_role("radio", name=label, exact=True).check()

    async def press_and_confirm(self, label):
        await self.press(label)
        await self.click(self["#sheet .sheet-body > .answers .primary"])

    async def from_more(self, label):
        """Presses a button that does not fit under the board."""
        await self.press("More")
        await self.press(label, "#sheet")

    async def go_home(self):
        if not self.address.startswith("home"):
            await self.click(self["#menu button"])
        await expect(self["#page[data-page=home] .more"]).to_be_visible()

    async def follow(self, label):
        """Presses the first button of a page whose words begin with a label."""
        name = re.compile(f"^{re.escape(label)}")
        await self.click(self["#page-body"].get_by_role("button", name=name).first)

    async def from_home(self, label):
        await self.go_home()
        await self.follow(label)

    @property
    def address(self):
        return self.page.url.partition("#/")[2]

    async def is_at(self, pattern):
        await expect(self.page).to_have_url(re.compile(f"#/{pattern}$"))

    async def sees(self, selector, text):
        await expect(self[selector]).to_contain_text(text)

    async def rows(self):
        return await self["#stage [role=row]"].all_text_contents()

    async def lines(self, mode=Mode.SUM10, step=None):
        """The legal lines of the board in view whose cells are all unused."""
        board = Board.parse("/".join(await self.rows()))
        used = set(await self.used.evaluate_all("cells => cells.map(cell => cell.dataset.cell)"))
        lines = [
            [str(Cell(index % board.size, index // board.size)) for index in group]
            for group in legal_groups(board, mode)
            if step in (None, line_step_length(group, board.size))
        ]
        return [line for line in lines if used.isdisjoint(line)]

    async def points(self, cells):
        """Where cells are on the screen. A pair of numbers is a place in cells from A1's centre."""
        box = await self["#stage [role=grid]"].bounding_box()
        pitch = box["width"] / len(await self.rows())
        places = [parse_cell(cell) if isinstance(cell, str) else cell for cell in cells]
        return [(box["x"] + (x + 0.5) * pitch, box["y"] + (y + 0.5) * pitch) for x, y in places]

    async def touch(self, kind, *points):
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        event = {"type": f"touch{kind}", "touchPoints": fingers}
        await self.devtools.send("Input.dispatchTouchEvent", event)

    async def slide(self, cells, *, events=2):
        """Moves a finger that is down on the first cell through the others."""
        for (x, y), (to_x, to_y) in pairwise(await self.points(cells)):
            for share in ((number + 1) / events for number in range(events)):
                await self.touch("Move", (x + (to_x - x) * share, y + (to_y - y) * share))

    async def hold(self, cells, *, events=2):
        await self.touch("Start", *await self.points(cells[:1]))
        await self.slide(cells, events=events)

    async def lift(self):
        await self.touch("End")

    async def drag(self, cells, *, events=2):
        await self.hold(cells, events=events)
        await self.lift()

    async def tap(self, cells):
        for point in await self.points(cells):
            await self.touch("Start", point)
            await self.lift()

    async def sees_owner(self, cells, name):
        for cell in cells:
            await expect(self.cell(cell)).to_have_accessible_name(
                re.compile(f", {re.escape(name)}(, hint)?$")
            )

    async def fits_the_window(self):
        return await self.page.evaluate(
            """() => [document.documentElement, ...document.querySelectorAll("#controls button")]
                .every(node => node.scrollWidth <= node.clientWidth
                    && node.scrollHeight <= node.clientHeight
                    && node.getBoundingClientRect().right <= screen.width
                    && node.getBoundingClientRect().bottom <= screen.height)"""
        )

    async def is_cut(self, selector):
        """Whether some of an element's text is out of sight."""
        return await self[selector].evaluate(
            "node => node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight"
        )

    async def barriers(self, within="html"):
        """What axe-core finds on the screen, in both themes."""
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(AXE.read_text("utf-8"))
        found = []
        for theme in ("light", "dark"):
            await self.page.emulate_media(color_scheme=theme)
            await expect(self["html"]).to_have_attribute("data-theme", theme)
            # The second theme changes nothing but colours.
            only = {"runOnly": ["color-contrast"]} if theme == "dark" else {}
            options = {"resultTypes": ["violations"], "preload": False, **only}
            violations = await self.page.evaluate(
                "run => axe.run(...run).then(result => result.violations)", [within, options]
            )
            found += [(theme, each["id"], n["html"]) for each in violations for n in each["nodes"]]
        return found
