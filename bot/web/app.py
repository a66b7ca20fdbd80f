"""The web board's routes, and the headers and checks that guard them."""

import asyncio
import re
from collections.abc import AsyncIterator
from ipaddress import ip_address

from aiohttp import WSCloseCode, hdrs, web
from yarl import URL

from bot.locales.texts import LANGUAGES
from bot.web.closing import CloseReason
from bot.web.entry.addresses import server_log
from bot.web.expiry import keep_expiring_guests
from bot.web.site import Site
from bot.web.sockets.connection import Connection
from bot.web.sockets.session import serve_socket
from bot.web.wording import browsers_texts, page_texts

_IDLE_SECONDS = 15  # a browser leaves six connections open after loading the page
_FRAGMENT = re.compile(r"[\w=/-]+", re.ASCII)
_POLICY = (
    "default-src 'none'",
    "script-src 'self' 'sha256-{start_hash}'",
    "style-src 'self'",
    "img-src 'self' data:",
    "manifest-src 'self'",
    "connect-src 'self'{sockets}",
    "base-uri 'none'",
    "form-action 'none'",
    # Telegram's web clients show a Mini App in a frame.
    "frame-ancestors https://web.telegram.org https://webk.telegram.org https://weba.telegram.org",
)
_POLICY_HOST = re.compile(r"[a-zA-Z\d.-]+(:\d+)?")  # a policy cannot name an IPv6 address
_HEADERS = {
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


def make_app(site: Site) -> web.Application:
    """Make the application. A proxy may pass the path of the site's address on, or strip it."""
    routes, options = _Routes(site), {"keepalive_timeout": _IDLE_SECONDS, "logger": server_log}
    app = web.Application(client_max_size=site.limits.message_bytes, handler_args=options)
    for prefix in dict.fromkeys(("/", URL(site.address).path)):
        app.router.add_get(prefix, routes.page)
        app.router.add_get(f"{prefix}static/{{path:.+}}", routes.file)
        app.router.add_get(f"{prefix}socket", routes.socket)
    app.router.add_get("/{rest:.*}", routes.unknown_path)
    app.on_response_prepare.append(routes.add_headers)
    app.on_shutdown.append(routes.close_sockets)
    app.cleanup_ctx.append(routes.run_upkeep)
    return app


def is_own_origin(origin: str, host: str, address: str) -> bool:
    """Tell whether a socket comes from this site's own page.

    The Host header is believed only for an IP address or a local name. Another site could point
    a name of its own at this machine, and then both headers would agree.
    """
    try:
        source, own = URL(origin).origin(), URL(address)
        if (source.scheme, source.host, source.port) == (own.scheme, own.host, own.port):
            return True
        name = source.host or ""
        if name != "localhost" and not name.endswith(".local"):
            ip_address(name)
        return source == URL(f"{source.scheme}://{host}")
    except ValueError:
        return False


class _Routes:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._connections: set[Connection] = set()
        for language in LANGUAGES:  # the first players would wait for these
            page_texts(language)

    async def page(self, request: web.Request) -> web.Response:
        return self._site.files.page_response(request, browsers_texts(request).language)

    async def file(self, request: web.Request) -> web.Response:
        return self._site.files.response(request, request.match_info["path"])

    async def unknown_path(self, request: web.Request) -> web.Response:
        """Redirect an address that lacks its last slash, or whose `#` was escaped on its way."""
        if f"{request.path}/" == (home := URL(self._site.address).path):
            raise web.HTTPFound(URL.build(path=home, query=request.query))
        path, _, fragment = request.path.partition("#")
        if path.rstrip("/") in ("", home.rstrip("/")) and _FRAGMENT.fullmatch(fragment):
            raise web.HTTPFound(URL.build(path=home, fragment=fragment))
        raise web.HTTPNotFound(text=browsers_texts(request).plain("site-no-page"))

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        # Only a program sends no origin, and a program could send any.
        origin = request.headers.get(hdrs.ORIGIN)
        if origin is not None and not is_own_origin(origin, request.host, self._site.address):
            raise web.HTTPForbidden(text="Open the board at its own address, which is WEB_URL.")
        connection = Connection(self._site, request)
        crowded = not self._site.capacity.admit(connection)
        self._connections.add(connection)
        try:
            await connection.socket.prepare(request)
            await (
                connection.close_with(CloseReason.CROWDED)
                if crowded
                else serve_socket(self._site, connection)
            )
            await connection.close()
        finally:
            self._connections.remove(connection)
            self._site.capacity.release(connection)
        return connection.socket

    async def close_sockets(self, _app: web.Application) -> None:
        open_now = [each for each in self._connections if each.socket.prepared]
        await asyncio.gather(*(each.close(WSCloseCode.GOING_AWAY) for each in open_now))

    async def run_upkeep(self, _app: web.Application) -> AsyncIterator[None]:
        loops = self._site.roster.run(), keep_expiring_guests(self._site)
        tasks = [asyncio.create_task(loop) for loop in loops]
        yield
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)

    async def add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        # Older WebKit does not count a socket as 'self', so the page's own hosts are named.
        address = self._site.address
        hosts = {URL(address).host_port_subcomponent or ""}
        if is_own_origin(f"http://{request.host}", request.host, address):
            hosts.add(request.host)
        named = sorted(filter(_POLICY_HOST.fullmatch, hosts))
        sockets = "".join(f" ws://{host} wss://{host}" for host in named)
        policy = "; ".join(_POLICY).format(start_hash=self._site.files.start_hash, sockets=sockets)
        response.headers.update(_HEADERS | {"Content-Security-Policy": policy})
