"""Serving the web board, beside the bots or alone."""

import gc
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager

from bot.chat.service import ChatService
from bot.platforms.base import SetupError
from bot.platforms.http_server import listening
from bot.platforms.tasks import together
from bot.play.web import guests
from bot.runtime.alerts import Alerts
from bot.runtime.cleanup import keep_deleting_old_data
from bot.runtime.health import serving_health
from bot.runtime.lifetime import open_service
from bot.runtime.own_bots import check_telegram_token
from bot.runtime.page_jobs import PageJobs
from bot.runtime.upkeep import keep_up
from bot.settings import Settings
from bot.storage.db.location import Location
from bot.web.app import make_app
from bot.web.limits import Limits
from bot.web.site import Site

_OTHER_FILES = 200  # for the database, the workers and the bots
_UNROUTED = "192.0.2.1"  # reserved for examples, so no machine has it
_LINKS_ONLY = "It opens only by a link from /play. To let guests in, set WEB_GUESTS=true."
_NO_WAY_IN = "Nobody can get in yet. Set WEB_URL to switch /play on, or WEB_GUESTS=true for guests."


def site_of(settings: Settings, service: ChatService, lan_address: str = "") -> Site:
    """Set the web board up as the settings say."""
    return Site(
        service.play,
        settings.web_url or lan_address or settings.local_web_address,
        guests=settings.admits_guests,
        guest_days=settings.web_guest_days if settings.web_guests else None,
        hosted=settings.is_hosted,
        telegram_token=settings.telegram_token,
        limits=Limits(sockets=_sockets_that_fit(Limits().sockets)),
        name=f"pages {socket.gethostname()}:{settings.web_port}",
    )


def serving_pages(site: Site, settings: Settings) -> AbstractAsyncContextManager[None]:
    """Listen for pages for the length of the block."""
    return listening(make_app(site), settings.web_host, settings.web_port, "WEB_PORT")


async def serve_alone(
    settings: Settings,
    location: Location,
    say: Callable[[str], None],
    *,
    open_browser: bool,
    lan: bool,
) -> None:
    """Serve the web board with no bot, until cancelled."""
    lan_address = f"http://{lan_host()}:{settings.web_port}/" if lan else ""
    if lan:
        settings = settings.model_copy(update={"web_host": "0.0.0.0"})
    if settings.telegram_token or settings.discord_token:  # a bot beside it has the health port
        settings = settings.model_copy(update={"health_port": None})
    async with open_service(location, settings.web_url, settings.owners) as service:
        await check_telegram_token(service.database, settings.telegram_token)
        site = site_of(settings, service, lan_address)
        async with serving_pages(site, settings), serving_health(settings, service.database):
            gc.freeze()  # all that is loaded by now stays, and walking it would stall the loop
            say(f"The board is at {settings.local_web_address} until you press Ctrl-C.")
            if lan:
                invite = " Invite friends from the page's menu." if site.guests else ""
                say(f"On your network it is at {lan_address}.{invite}")
            if not site.guests:
                say(_LINKS_ONLY if settings.web_url else _NO_WAY_IN)
            if open_browser:
                # A browser in the terminal would not return until it is closed.
                address = [settings.local_web_address + await _owners_fragment(site)]
                threading.Thread(target=webbrowser.open, args=address, daemon=True).start()
            await together(
                PageJobs(service, site).run(),
                keep_deleting_old_data(service, []),
                keep_up(settings, service, Alerts(service, settings.secrets)),
            )


async def _owners_fragment(site: Site) -> str:
    """Make the address's `#spare=` part, which signs a private board's owner in again.

    Safari clears what a site has stored after a week without a visit.
    """
    if not site.guests or site.guest_days is not None:
        return ""
    async with site.database.write() as tx:
        secret = await guests.spare_secret(tx, site.clock())
    return f"#spare={secret}" if secret else ""


def lan_host() -> str:
    """Find this machine's address on its network. Connecting a UDP socket sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect((_UNROUTED, 9))
        except OSError:
            raise SetupError(
                "--lan finds no network. Set WEB_HOST to this machine's address instead"
            ) from None
        return str(probe.getsockname()[0])


def _sockets_that_fit(sockets: int) -> int:
    """Raise the limit on open files, often 256 or 1,024, and tell how many sockets fit in it."""
    if sys.platform == "win32":
        return sockets
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * sockets + _OTHER_FILES  # pages that are loading hold connections too
    wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return min(sockets, max(wanted - _OTHER_FILES, wanted // 2))
