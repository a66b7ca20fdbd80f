"""Choosing a proxy, and reaching Telegram through one."""

import asyncio
import ssl
import sys
from contextlib import suppress
from urllib.parse import urlsplit

import certifi
import pytest
import trustme
from telegram.error import NetworkError

from bot.platforms.base import SetupError, UnreachableError
from bot.platforms.telegram.connection import logged_in, make_bot
from bot.proxies import find_route
from bot.runtime import routes
from bot.runtime.logs import redact
from bot.settings import Settings, load_settings
from tests.fakes.proxy import LoopbackProxy, pass_on
from tests.fakes.telegram import FakeTelegram
from tests.faults.process import eventually

API = "https://api.telegram.org"
HOST = "bot-api.test"
LOGIN, WRITTEN_LOGIN = "ann:hunter2/#@", "ann:hunter2/%23@"


@pytest.fixture
async def tg():
    async with FakeTelegram(validate=False) as tg:
        yield tg


@pytest.fixture
async def proxy():
    async with LoopbackProxy(LOGIN) as proxy:
        yield proxy


@pytest.fixture
def tls(home, monkeypatch):
    """A server's side of TLS, from a private authority that the bot is told to trust."""
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert(HOST, "127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(home / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(home / "authority.pem"))
    return context


@pytest.fixture
async def api_url(tg, tls):
    """The Bot API behind TLS, under a name that only the proxy knows."""

    async def serve(reader, writer):
        its_reader, its_writer = await asyncio.open_connection("127.0.0.1", urlsplit(tg.url).port)
        with suppress(OSError, asyncio.CancelledError):
            await asyncio.gather(pass_on(reader, its_writer), pass_on(its_reader, writer))

    server = await asyncio.start_server(serve, "127.0.0.1", 0, ssl=tls)
    yield f"https://{HOST}:{server.sockets[0].getsockname()[1]}"
    server.close()


def through(scheme, proxy):
    return find_route(API, {"ALL_PROXY": f"{scheme}://{WRITTEN_LOGIN}@{proxy.address}"}).proxy


@pytest.mark.parametrize(
    ("written", "url"),
    [
        ("proxy:3128", "http://proxy:3128"),
        ("HTTP://proxy/", "http://proxy:80"),
        ("https://proxy", "https://proxy:443"),
        ("socks://proxy:9050/", "socks5://proxy:9050"),
        ("socks5h://[::1]", "socks5://[::1]:1080"),
        ("socks4://proxy:1", "socks4://proxy:1"),
        ("ann:a/b#c@d%40@proxy:1", "http://ann:a%2Fb%23c%40d%40@proxy:1"),
    ],
)
def test_a_proxy_is_read_as_people_write_it(written, url):
    route = find_route(API, {"HTTPS_PROXY": written, "ALL_PROXY": "other:1"})
    assert route.proxy == url
    assert "ann" not in repr(route)


@pytest.mark.parametrize(
    "written",
    [
        "ftp://ann:hunter2@proxy",
        "http://ann:hunter2",
        "socks5://",
        "a proxy",
        "[::1",
        "http://ann:hunter2@",
        "socks5://ann:hunter2@[::1",
    ],
)
def test_a_wrong_proxy_is_named_without_its_value(written):
    with pytest.raises(SetupError, match="ALL_PROXY is wrong") as refusal:
        routes.discord_route(Settings(all_proxy=written))
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("address", "no_proxy", "direct"),
    [
        (API, "*", True),
        (API, "other, Telegram.org", True),
        (API, ".telegram.org", True),
        (API, "*.telegram.org", True),
        (API, "api.telegram.org:443", True),
        (API, "https://api.telegram.org", True),
        (API, "api.telegram.org:80,gram.org,discord.com,,.", False),
        ("http://10.1.2.3:8081", "10.0.0.0/8", True),
        ("http://10.1.2.3:8081", "10.1.2.4,192.168.0.0/16", False),
        ("http://[fd00::1]:8081", "fd00::1", True),
        ("http://[fd00::1]:8081", "[fd00::1]:8081", True),
        ("http://[fd00::1]:8081", "fd00::/8", True),
        ("http://bot-api:8081", "other bot-api:8081", True),
        ("http://api.localhost", "", True),
        ("http://127.0.0.1:8081", "", True),
        ("http://[::1]:8081", "", True),
        ("http://localhost:8081", "", True),
        ("http://notlocalhost", "", False),
    ],
)
def test_some_addresses_are_reached_directly(address, no_proxy, direct):
    route = find_route(address, {"ALL_PROXY": "proxy:1", "NO_PROXY": no_proxy})
    assert route.proxy == ("" if direct else "http://proxy:1")
    assert route.description.startswith("none, since") == direct


def test_each_platform_gets_the_variable_for_its_address(home, monkeypatch):
    (home / ".env").write_text("TELEGRAM_API_URL=http://bot-api:8081\nhttp_proxy=plain:1")
    settings, _ = load_settings()
    assert routes.telegram_route(settings).proxy == "http://plain:1"
    assert "HTTPS_PROXY does" in routes.discord_route(settings).description
    monkeypatch.setenv("HTTPS_PROXY", "upper:1")
    monkeypatch.setenv("https_proxy", '"lower:1"')
    assert routes.discord_route(load_settings()[0]).proxy == "http://lower:1"


def test_the_systems_proxy_is_used_unless_a_variable_is_set(monkeypatch):
    monkeypatch.setattr(routes, "getproxies_environment", dict)
    monkeypatch.setattr(routes, "getproxies", lambda: {"https": "http://system:1"})
    assert routes.telegram_route(Settings()).description.startswith("http://system:1, from the sys")
    assert routes.telegram_route(Settings(all_proxy="mine:1")).proxy == "http://mine:1"
    assert not routes.telegram_route(Settings(no_proxy="*")).proxy


def test_passwords_are_taken_out_of_logs_in_each_spelling():
    settings = Settings(
        all_proxy=f"socks5://{WRITTEN_LOGIN}@proxy",
        database_url="postgres://db/game?password=hunter2&sslpassword=hunter2-key",
    )
    text = f"{routes.discord_route(settings).proxy} {LOGIN} {WRITTEN_LOGIN} hunter2-key"
    assert redact(text, settings.secrets) == (
        "socks5://ann:[secret]@proxy:1080 ann:[secret] ann:[secret] [secret]"
    )


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_the_bot_polls_and_sends_through_a_proxy_in_env(tg, proxy, api_url, home, scheme):
    (home / ".env").write_text(
        f"TELEGRAM_BOT_TOKEN={tg.token}\nTELEGRAM_API_URL={api_url}\nLOG_LEVEL=debug\n"
        f"HTTPS_PROXY={scheme}://{WRITTEN_LOGIN}@{proxy.address}"
    )
    chat = tg.private(ann := tg.user("Ann"))
    chat.send(ann, "/newgame 4")
    command = sys.executable, "-m", "bot", "serve"
    bot = await asyncio.create_subprocess_exec(*command, stderr=asyncio.subprocess.PIPE)
    try:
        await eventually(lambda: any(message.photo for message in chat.bot_messages))
    finally:
        bot.terminate()
        log = (await bot.communicate())[1].decode()
    assert set(proxy.hosts) == {HOST}
    assert f"Telegram's proxy: {scheme}://{proxy.address}, from HTTPS_PROXY" in log
    assert "hunter2" not in log


@pytest.mark.parametrize("scheme", ["http", "socks4a", "socks5"])
async def test_a_plain_server_is_reached_and_again_after_a_restart(tg, proxy, scheme):
    bot = make_bot(tg.token, tg.url.replace("127.0.0.1", HOST), proxy=through(scheme, proxy))
    for _ in range(2):
        async with logged_in(bot):
            assert await bot.get_updates() == ()
    assert set(proxy.hosts) == {HOST}


async def test_a_proxy_may_itself_be_behind_tls(tg, tls, api_url):
    async with (
        LoopbackProxy(LOGIN, tls) as proxy,
        logged_in(make_bot(tg.token, api_url, proxy=through("https", proxy))) as bot,
    ):
        assert (bot.username, proxy.hosts) == (tg.username, [HOST])


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_a_proxy_that_goes_silent_is_given_up_on(tg, proxy, api_url, scheme):
    async with logged_in(make_bot(tg.token, api_url, proxy=through(scheme, proxy))) as bot:
        proxy.silent = True
        with pytest.raises(NetworkError):
            await bot.get_updates(connect_timeout=0.1, read_timeout=0.1)
        proxy.silent = False
        assert await bot.get_updates() == ()


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_the_certificate_is_checked_through_a_proxy(tg, proxy, api_url, scheme, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    with pytest.raises(UnreachableError, match=r"CERTIFICATE_VERIFY_FAILED.*SSL_CERT_FILE"):
        async with logged_in(make_bot(tg.token, api_url, proxy=through(scheme, proxy))):
            pass


async def test_a_private_authority_leaves_the_public_ones_trusted(
    tg, tls, api_url, home, monkeypatch
):
    monkeypatch.setattr(certifi, "where", lambda: str(home / "authority.pem"))
    trustme.CA().cert_pem.write_to_path(home / "private.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(home / "private.pem"))
    async with (
        LoopbackProxy(LOGIN, tls) as proxy,
        logged_in(make_bot(tg.token, api_url, proxy=through("https", proxy))) as bot,
    ):
        assert bot.username == tg.username


async def test_a_loopback_server_is_reached_without_the_environments_proxy(tg, proxy, labyrinth):
    settings = {"TELEGRAM_BOT_TOKEN": f'"{tg.token}"', "TELEGRAM_API_URL": tg.url}
    done = await asyncio.to_thread(labyrinth, "doctor", all_proxy=proxy.address, **settings)
    assert "Proxy: none, since 127.0.0.1 is this machine" in done.stdout
    assert (done.returncode, proxy.hosts) == (0, [])


@pytest.mark.parametrize(("scheme", "cause"), [("http", "407"), ("socks5h", "authentication")])
async def test_doctor_names_a_proxy_that_refuses(tg, proxy, api_url, labyrinth, scheme, cause):
    settings = {"TELEGRAM_BOT_TOKEN": tg.token, "TELEGRAM_API_URL": api_url}
    settings["ALL_PROXY"] = f"{scheme}://ann:wrong@{proxy.address}"
    done = await asyncio.to_thread(labyrinth, "doctor", **settings)
    assert "Telegram: FAILED" in done.stdout and cause in done.stdout
    assert f"://{proxy.address}, from ALL_PROXY" in done.stdout
    assert "wrong" not in done.stdout + done.stderr
