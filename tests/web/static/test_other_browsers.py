"""A guest's short game in Firefox and in WebKit."""

import shutil

import pytest

from bot.engine import Game, Mode, suggest
from bot.storage.db.database import Database
from bot.storage.db.location import Location
from tests.web.serving import PATIENCE, serving
from tests.web.static.conftest import need
from tests.web.static.drivers import Firefox, WebKit, until

CELLS = "[...document.querySelectorAll('#stage [data-cell]')]"
ROWS = "[...document.querySelectorAll('#stage [role=row]')].map(row => row.textContent).join('/')"
ENTER = "\ue007"
DOWN, UP = ({"type": name, "button": 0} for name in ("pointerDown", "pointerUp"))


async def shown(browser, expression):
    return await until(lambda: browser.evaluate(expression), PATIENCE)


async def move_to(browser, selector):
    box = await shown(
        browser,
        f"""[...document.querySelectorAll('{selector}')]
            .map(node => node.getBoundingClientRect().toJSON()).find(box => box.width > 20)""",
    )
    x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
    return {"type": "pointerMove", "x": x, "y": y}


async def use_mouse(browser, *actions):
    await browser.perform({"type": "pointer", "id": "mouse", "actions": actions})


async def sees_used(browser, count):
    await shown(browser, f"{CELLS}.filter(cell => 'seat' in cell.dataset).length === {count}")


@pytest.mark.parametrize("kind", [Firefox, WebKit])
async def test_a_guest_plays_and_comes_back(kind, migrated_file, tmp_path):
    need(kind.is_installed(), kind.missing)
    browser, location = kind(), Location.of_file(shutil.copy(migrated_file, tmp_path / "game.db"))
    async with (
        Database.open(location) as database,
        serving(database) as server,
        browser.running(server.http, tmp_path),
    ):
        await browser.open(server.url)
        await use_mouse(browser, await move_to(browser, "#name"), DOWN, UP)
        keys = [
            {"type": way, "value": key} for key in f"ann{ENTER}" for way in ("keyDown", "keyUp")
        ]
        await browser.perform({"type": "key", "id": "keyboard", "actions": keys})
        game, used = Game.start(await shown(browser, ROWS), Mode.SUM10), set()
        for _ in range(3):
            cells = list(map(str, suggest(game).cells))
            for cell in cells:
                await use_mouse(
                    browser, await move_to(browser, f'#stage [data-cell="{cell}"]'), DOWN, UP
                )
            game, used = game.play(1, " ".join(cells)), used | set(cells)
            await sees_used(browser, len(used))
        await browser.open(await browser.evaluate("location.href.replace(/#|$/, '?again$&')"))
        await sees_used(browser, len(used))
        assert not await browser.evaluate("!!document.getElementById('failure')")
