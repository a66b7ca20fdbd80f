"""A page that is older than its server."""

import shutil

import pytest
from playwright.async_api import expect

from bot.web.files import assets
from tests.web.static.visitor import BOARD, COLUMN, in_browser

pytestmark = in_browser
VERSION = 'meta[name="version"]'


@pytest.fixture
def change_the_page(tmp_path, monkeypatch):
    """Gives the next server a page with one more line."""

    def change():
        static = shutil.copytree(assets.STATIC, tmp_path / "static")
        with (static / "main.js").open("a") as script:
            script.write("window.isNewer = true;\n")
        monkeypatch.setattr(assets, "STATIC", static)

    return change


def loads(visitor, server):
    return sum(url.startswith(f"{server.url}static/main.js") for url in visitor.fetched)


async def restart_during(server, visitor, *moves):
    await server.stop()
    await visitor.sees("#away", "Reconnecting")
    for cells in moves:
        await visitor.drag(cells)
    await server.start()


async def test_a_page_of_the_same_version_stays(server, ann):
    await restart_during(server, ann, COLUMN)
    await ann.sees_owner(COLUMN, "ann")
    assert loads(ann, server) == 1


async def test_an_old_page_reloads_once_and_keeps_its_moves(server, ann, change_the_page):
    change_the_page()
    await restart_during(server, ann, COLUMN, ["A1", "B1", "C1", "D1"])
    await expect(ann[VERSION]).to_have_attribute("content", server.site.files.version)
    await ann.sees_owner(COLUMN, "ann")
    await ann.sees("#announcements", "8+9+8+8 = 33")
    assert loads(ann, server) == 2
    await ann.page.reload()
    await ann.sees_owner(COLUMN, "ann")
    assert len(ann.moves_sent) == 2


async def test_a_cache_that_keeps_the_old_page_causes_no_loop(server, ann):
    await restart_during(server, ann, COLUMN)
    server.site.files.version = "newer"  # than that of the page which it goes on serving
    await ann.sees_owner(COLUMN, "ann")
    await expect(ann[VERSION]).not_to_have_attribute("content", server.site.files.version)
    assert loads(ann, server) == 2


async def test_a_page_without_storage_plays_on_and_keeps_its_link(server, visit, change_the_page):
    ann = await visit()
    await ann.page.add_init_script("Storage.prototype.setItem = () => { throw new Error(); }")
    await server.say("ann", f"/newgame sum10 board={BOARD}")
    await ann.open(await server.link("ann"))
    change_the_page()
    await restart_during(server, ann, COLUMN)
    await ann.sees_owner(COLUMN, "ann")
    assert loads(ann, server) == 1
