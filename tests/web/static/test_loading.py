"""What the page fetches, how it is installed, and what it says when it cannot work."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.async_api import expect

from bot.web.files.bundle import join_modules
from tests.web.serving import serving
from tests.web.static.visitor import BOARD, COLUMN, in_browser

pytestmark = in_browser
FETCHED = """() => performance.getEntriesByType("resource")
    .filter(each => each.transferSize).map(each => each.name)"""


async def test_a_second_visit_fetches_only_the_page(ann):
    assert await ann.page.evaluate(FETCHED)
    address = ann.page.url
    await ann.page.goto("about:blank")
    await ann.open(address)
    assert await ann.page.evaluate(FETCHED) == []


async def test_joined_modules_keep_their_scopes_cycles_and_live_imports(visit):
    sources = {
        "main.js": 'import {\n  add as bump,\n  count,\n  early,\n} from "./a/count.js";\n'
        'const own = "main";\nexport const STEP = 2;\nexport function greet() { return "hi"; }\n'
        "bump();\nexport const seen = [count, early, own, this === undefined];\n",
        "a/count.js": '/**\n * import { x } from "./none.js";\n */\n'
        'import { greet, STEP } from "../main.js";\nconst own = "// kept";\n'
        "export let count = 0;\nexport const early = greet() + own;\n"
        "export function add() { count += STEP; }\n",
    }
    script = f'() => {{ {join_modules(sources, "main.js")} return modules["main.js"].seen; }}'
    assert await (await visit()).page.evaluate(script) == [2, "hi// kept", "main", True]


async def test_it_works_and_installs_behind_a_proxy_that_strips_its_path(server, visit):
    """The browser plays the proxy, and the address has lost its closing slash."""
    ann, address = await visit(locale="ru"), f"{server.url}play/"
    async with serving(server.database, address=address) as inner:

        async def strip(route):
            url = route.request.url.replace(address[:-1], inner.url[:-1])
            await route.fulfill(response=await route.fetch(url=url))

        sockets = []
        await ann.page.route(f"{address[:-1]}**", strip)
        await ann.page.route(f"{address}**", strip)
        await ann.page.route_web_socket("**", lambda socket: sockets.append(socket.url))
        await ann.page.goto(f"{address[:-1]}?a=b")
        await expect(ann.page).to_have_title("Числовой лабиринт")
        assert ann.page.url.startswith(f"{address}?a=b")
        assert all(url.startswith(address) for url in ann.fetched[1:])
        manifest = (await ann.devtools.send("Page.getAppManifest"))["manifest"]
        assert (manifest["startUrl"], manifest["scope"]) == (address, address)
        assert manifest["name"] == "Числовой лабиринт"
        assert sockets == [f"{address}socket".replace("http", "ws")]


async def test_each_icon_has_its_size(server, ann):
    found = await ann.devtools.send("Page.getAppManifest")
    assert not found["errors"]
    icons = {each["url"]: each["sizes"] for each in found["manifest"]["icons"]}
    icons[await ann['[rel="apple-touch-icon"]'].evaluate("link => link.href")] = "180x180"
    assert set(icons.values()) == {"180x180", "192x192", "512x512"}
    for url, sizes in icons.items():
        async with server.http.get(url) as response:
            assert "{}x{}".format(*Image.open(BytesIO(await response.read())).size) == sizes


async def test_an_old_browser_is_told_so_in_its_language(server, visit):
    ann = await visit(locale="ru")
    await ann.page.add_init_script("delete window.structuredClone")
    await ann.page.goto(server.url)
    await ann.sees("#failure", "Этот браузер слишком старый")
    await expect(ann["body > *"]).to_have_count(1)
    assert not ann.sent
    await ann.page.close()
    ann.faults.clear()


@pytest.mark.parametrize("script", [None, "not a script", "(async () => missing())()"])
async def test_a_script_that_fails_offers_a_reload(server, visit, script):
    async def spoil(route):
        await (
            route.fulfill(body=script, content_type="text/javascript") if script else route.abort()
        )

    ann = await visit()
    await ann.page.route("**/main.js*", spoil, times=1)
    await ann.page.goto(server.url)
    await ann.sees("#failure", "Something went wrong")
    ann.faults.clear()
    await ann.press("Reload", "#failure")
    await ann.give_name("Ann")
    await expect(ann["#failure"]).to_have_count(0)


async def test_a_socket_that_never_opens_is_explained_and_tried_again(server, visit):
    ann = await visit()
    await ann.page.add_init_script(
        """window.Real = WebSocket;
        window.WebSocket = class {
            constructor() { setTimeout(() => this.onclose?.()); }
            close() {}
        };"""
    )
    await server.say("ann", f"/newgame sum10 board={BOARD}")
    await ann.page.goto(await server.link("ann"))
    await ann.sees("#away", "its live connection (WebSocket) does not open")
    await ann.page.evaluate("() => { window.WebSocket = Real; }")
    await expect(ann["#away"]).to_be_empty()
    await expect(ann.cell("A1")).to_be_visible()
    await ann.drag(COLUMN)
    await ann.sees_owner(COLUMN, "ann")
