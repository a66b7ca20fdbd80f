"""What the server answers over HTTP, and whose sockets it takes."""

import re

import aiohttp
import pytest

from bot.web.app import is_own_origin
from bot.web.files.assets import STATIC
from bot.web.files.bundle import join_modules, join_style_sheets
from tests.web.serving import Client, serving


@pytest.mark.parametrize("path", ["", "static/main.js", "nothing", "static/x", "socket"])
async def test_every_answer_has_a_strict_policy_and_no_referrer(server, path):
    async with server.http.get(server.url + path) as response:
        headers = response.headers
    policy = dict(each.split(" ", 1) for each in headers["Content-Security-Policy"].split("; "))
    clients = [f"https://{name}.telegram.org" for name in ("web", "webk", "weba")]
    assert policy.pop("frame-ancestors").split() == clients
    assert re.fullmatch(r"'self' 'sha256-[\w+/=]+'", policy.pop("script-src"))
    own = f"127.0.0.1:{server.port}"
    assert policy.pop("connect-src") == f"'self' ws://{own} wss://{own}"
    assert policy.pop("img-src") == "'self' data:"
    assert policy["default-src"] == "'none'" and set(policy.values()) == {"'none'", "'self'"}
    assert headers["Referrer-Policy"] == "no-referrer"
    assert not {"X-Frame-Options", "Set-Cookie"} & set(headers)


def test_the_page_names_no_other_host():
    texts = (file.read_text(encoding="utf-8") for file in STATIC.rglob("*.*"))
    hosts = set(re.findall(r"(?:http|ws)s?://([\w.-]+)", " ".join(texts)))
    assert hosts <= {"www.w3.org"}  # the name of SVG


async def test_a_file_is_compressed_and_not_sent_twice(server):
    url = f"{server.url}static/main.js"
    async with server.http.get(url) as first:
        assert (first.content_type, first.headers["Content-Encoding"]) == (
            "text/javascript",
            "gzip",
        )
    async with server.http.get(url, headers={"If-None-Match": first.headers["ETag"]}) as second:
        assert second.status == 304


async def test_a_file_is_kept_only_under_its_own_version(server):
    for version, lasts in {server.site.files.version: True, "other": False}.items():
        async with server.http.get(f"{server.url}static/main.js?v={version}") as response:
            assert ("immutable" in response.headers["Cache-Control"]) is lasts


async def test_the_page_comes_in_the_browsers_language(server):
    async with server.http.get(server.url, headers={"Accept-Language": "de, ru;q=0.8"}) as response:
        page = await response.text()
    assert '<html lang="ru"' in page and "<noscript>Для игры нужен JavaScript" in page
    assert "Accept-Language" in response.headers["Vary"]


def test_every_style_sheet_is_joined_and_a_new_one_comes_last():
    sources = {"a/new.css": 'b{c:url("a/b.svg")}', "common/theme.css": "a{}", "a/b.svg": "<svg/>"}
    assert join_style_sheets(sources) == 'a{}b{c:url("data:image/svg+xml,%3Csvg/%3E")}'


@pytest.mark.parametrize(
    "line",
    ['import * as a from "./a.js";', "export default 1;", "export { a };", 'import("./a.js");'],
)
def test_a_module_that_cannot_be_joined_is_named(line):
    with pytest.raises(ValueError, match=r"main\.js may only"):
        join_modules({"main.js": line}, "main.js")


@pytest.mark.parametrize(
    ("host", "named"),
    [("192.168.1.5:80", True), ("box.local", True), ("other.example", False), ("[::1]:80", False)],
)
async def test_the_policy_names_the_pages_own_hosts_for_sockets(server, host, named):
    async with server.http.get(server.url, headers={"Host": host}) as response:
        assert (f"ws://{host}" in response.headers["Content-Security-Policy"]) is named


@pytest.mark.parametrize(
    "path", ["static/..%2Fapp.py", "static/%2E%2E/app.py", "static/%00", "static/protocol.d.ts"]
)
async def test_only_the_pages_files_are_served(server, path):
    async with server.http.get(server.url + path) as response:
        assert response.status == 404


@pytest.mark.parametrize("fragment", ["key=a-B_1", "room=a-B_1", "private=a-B_1", "/game/12"])
async def test_a_link_whose_hash_sign_was_escaped_is_mended(server, fragment):
    for tail in (fragment, fragment.replace("=", "%3D")):
        async with server.http.get(f"{server.url}%23{tail}", allow_redirects=False) as response:
            assert (response.status, response.headers["Location"]) == (302, f"/#{fragment}")


@pytest.mark.parametrize("path", ["key=a", "elsewhere/%23room=a", "%23a%20b"])
async def test_a_link_that_was_damaged_before_its_secret_says_what_to_do(server, path):
    language = {"Accept-Language": "de, ru;q=0.8"}
    async with server.http.get(server.url + path, headers=language) as response:
        assert response.status == 404 and re.search("ссылк.*новую", await response.text(), re.I)


async def test_a_preview_does_not_use_a_link_up(server):
    link = await server.link("ann")
    async with server.http.get(link) as response:
        assert response.request_info.url.path_qs == "/"
    assert (await server.connect(secret=link.rpartition("=")[2])).welcome


async def test_a_board_under_a_path_works_whether_or_not_the_proxy_strips_it(database):
    async with serving(database, address="https://example.org/play/") as server:
        for root in (server.url, f"{server.url}play/"):
            assert (await Client.open(server.http, root, name="Ann")).welcome
        async with server.http.get(f"{server.url}play?place=x") as response:
            assert (response.status, response.url.path_qs) == (200, "/play/?place=x")


@pytest.mark.parametrize("origin", ["https://other.example", "null", "http://127.0.0.1:1", ""])
async def test_another_sites_page_gets_no_socket(server, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
        await server.http.ws_connect(f"{server.url}socket", headers={"Origin": origin})
    assert refusal.value.status == 403


@pytest.mark.parametrize(
    ("origin", "host", "own"),
    [
        ("https://play.example.org", "127.0.0.1:8765", True),
        ("https://play.example.org:443", "bot:8765", True),
        ("http://192.168.1.5:8765", "192.168.1.5:8765", True),
        ("http://[::1]:8765", "[::1]:8765", True),
        ("http://localhost:8765", "localhost:8765", True),
        ("http://play.example.org", "play.example.org", False),
        ("https://play.example.org.other.example", "play.example.org", False),
        ("http://rebound.example:8765", "rebound.example:8765", False),
        ("http://localhost:3000", "localhost:8765", False),
        ("http://[", "[", False),
    ],
)
def test_whose_origin_it_is(origin, host, own):
    assert is_own_origin(origin, host, "https://play.example.org/") is own
