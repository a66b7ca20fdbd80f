"""What `labyrinth doctor` reports of the web board, which it visits as a player's page would."""

import asyncio
import errno
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp
from yarl import URL

from bot.platforms.base import SetupError, UnreachableError
from bot.platforms.discord.network import NETWORK_ERRORS, connector
from bot.play.context import Person, Play, Request
from bot.play.service import PlayService
from bot.play.web import access
from bot.runtime.lifetime import open_service
from bot.runtime.pages import serving_pages, site_of
from bot.settings import Settings
from bot.storage import places
from bot.storage.db.location import Location
from bot.web.closing import CloseReason
from bot.web.files.assets import SCRIPT, PageFiles
from bot.web.requests.invitations import is_loopback

PATIENCE_SECONDS = 10
_POLICY = "Content-Security-Policy"


async def examine(settings: Settings, notes: list[str], *, proxy: str = "") -> list[str]:
    """Check that WEB_URL leads to a board on this database. If none is running, serve one."""
    address, local = settings.web_url, f"{settings.web_host}:{settings.web_port}"
    notes += _advice(settings)
    async with AsyncExitStack() as stack:
        service = await stack.enter_async_context(open_service(Location.parse(settings.database)))
        try:
            await stack.enter_async_context(serving_pages(site_of(settings, service), settings))
            state = f"Nothing was listening on {local}, so a board was served there for this check"
        except SetupError as error:
            cause = error.__context__
            in_use = isinstance(cause, OSError) and cause.errno == errno.EADDRINUSE
            state = f"A server is running on {local}" if in_use else str(error)
        notes.insert(0, state)
        invitation = await stack.enter_async_context(_trial_invitation(service.play))
        http = await stack.enter_async_context(aiohttp.ClientSession(connector=connector(proxy)))
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                headers = await _load_page(http, address, local)
                await _try_socket(http, address, invitation)
        except aiohttp.ClientSSLError as error:
            raise UnreachableError(
                f"{address} has no certificate that a browser would trust: {error.__cause__}. "
                "Check your proxy's, and that WEB_URL is the name on it"
            ) from None
        except NETWORK_ERRORS as error:
            raise UnreachableError(
                f"Cannot reach {address}: {str(error) or 'it does not answer'}. Check that its "
                f"name leads here, and that a proxy or tunnel passes it on to {local}. Some "
                "routers cannot reach their own public address, so try a phone on mobile data too"
            ) from None
    return [f"{address} serves the page, and its socket reaches this database", *_changed(headers)]


def _advice(settings: Settings) -> list[str]:
    lines = []
    if is_loopback(settings.web_url):
        lines.append("Only this machine can open that address. For players, set a public one")
    elif URL(settings.web_url).scheme != "https":
        lines.append("Without https, links can be read on the way: see docs/hosting.md")
    if settings.admits_guests:
        return [*lines, "Guests: anyone who finds the board may play, since WEB_GUESTS is true"]
    return [*lines, "Guests: none. To let them in, set WEB_GUESTS=true"]


def _changed(headers: Mapping[str, str]) -> list[str]:
    lines = []
    if "default-src 'none'" not in headers.get(_POLICY, ""):
        lines.append(f"Your proxy drops or replaces {_POLICY}: have it pass the board's on")
    if "X-Frame-Options" in headers:
        lines.append("Your proxy adds X-Frame-Options, which may keep Telegram Web from the board")
    return lines


@asynccontextmanager
async def _trial_invitation(service: PlayService) -> AsyncIterator[str]:
    """Give an invitation that only this database knows, to a room that is then deleted."""
    room = access.new_room()
    request = Request(room, Person(room.chat, "doctor", admin=False))

    async def delete(play: Play) -> None:
        await places.mark_removed(play.tx, play.chat.community_id, 0)
        await places.purge_removed(play.tx, places.Scope(room.platform), 1)

    secret = await service.run(request, lambda play: access.new_secret(play, 60, invites=True))
    assert secret
    try:
        yield secret
    finally:
        await service.run(request, delete)


async def _load_page(http: aiohttp.ClientSession, address: str, local: str) -> Mapping[str, str]:
    """Fetch the page and its first script, and give the page's headers."""
    async with http.get(address, allow_redirects=False) as page:
        if target := page.headers.get("Location"):
            raise SetupError(
                f"{address} redirects to {target}. Set WEB_URL to the board's own address"
            )
        if not page.ok:
            raise SetupError(
                f"{address} answers {page.status}. Have your proxy pass it on to {local}"
            )
        is_ours = f"static/{SCRIPT}".encode() in await page.read()
    async with http.get(f"{address}static/{SCRIPT}", allow_redirects=False) as script:
        if not (is_ours and script.ok):
            raise SetupError(
                f"{address} is not the board, or not all of it. Have your proxy pass on that "
                f"address and everything under it to {local}"
            )
        if await script.read() != PageFiles().assets[SCRIPT].body:
            raise SetupError(
                f"{address} serves another version of the page. Restart the bot, and clear any "
                "cache in front of it"
            )
    return page.headers


async def _try_socket(http: aiohttp.ClientSession, address: str, invitation: str) -> None:
    """Open the socket with an invitation and no name. Only this database's board asks for one."""
    try:
        async with http.ws_connect(f"{address}socket", origin=str(URL(address).origin())) as socket:
            await socket.send_json({"type": "hello", "invitation": invitation})
            answer = await socket.receive_json()
    except aiohttp.WSServerHandshakeError as error:
        cure = "Have your proxy pass WebSockets on, with their Upgrade and Connection headers"
        if error.status == 403:
            cure = "Restart the bot if WEB_URL has changed, and have your proxy leave Origin alone"
        raise SetupError(
            f"The page loads, but its socket is answered {error.status}. {cure}"
        ) from None
    except (TypeError, ValueError):
        raise SetupError(
            "The page loads, but its socket is cut off. Check your proxy's WebSocket settings"
        ) from None
    if answer.get("code") == CloseReason.BAD_INVITATION.code:
        raise SetupError(
            f"{address} is a board on another database, so links would not open it. Give "
            "that process this DATABASE_URL, or point your proxy at this one"
        )
    if answer.get("code") not in (CloseReason.NEEDS_NAME.code, CloseReason.NO_GUESTS.code):
        raise UnreachableError(f"The board turns pages away: {answer.get('text')}")
