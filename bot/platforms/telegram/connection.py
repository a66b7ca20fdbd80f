"""Logging in to the Bot API."""

import re
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import httpx
from httpx_socks import AsyncProxyTransport
from telegram import Bot
from telegram.error import InvalidToken, TelegramError
from telegram.request import HTTPXRequest

from bot.platforms.base import SetupError, UnreachableError
from bot.platforms.outbox.pacing import IN_FLIGHT, SLOW_IN_FLIGHT
from bot.proxies import looks_names_up, tunnel_url
from bot.tls import trusted_roots

REFUSED = "Telegram refused TELEGRAM_BOT_TOKEN. Get the token again from @BotFather"
_CERTIFICATE_CURE = ". For a private authority, SSL_CERT_FILE in the environment must name its file"
_CONNECTIONS = IN_FLIGHT + SLOW_IN_FLIGHT + 24  # the outbox's sends, and room for the rest


def make_bot(token: str, api_url: str, *, proxy: str = "") -> Bot:
    """A client that has not connected yet. It uses the given proxy, and no other."""
    root = api_url.rstrip("/").removesuffix("/bot")
    trust = trusted_roots()
    return Bot(
        token,
        f"{root}/bot",
        f"{root}/file/bot",
        request=_requests(_CONNECTIONS, proxy, trust),
        get_updates_request=_requests(1, proxy, trust),
    )


def _requests(connections: int, proxy: str, trust: ssl.SSLContext) -> HTTPXRequest:
    client: dict[str, object] = {"verify": trust, "trust_env": False}
    if proxy.startswith("socks"):
        # httpx's own SOCKS would wait for ever on a proxy that does not answer.
        client["transport"] = AsyncProxyTransport.from_url(
            tunnel_url(proxy),
            rdns=looks_names_up(proxy),
            verify=trust,
            limits=httpx.Limits(max_connections=connections),
        )
    elif proxy:
        client["proxy"] = httpx.Proxy(
            proxy, ssl_context=trust if proxy.startswith("https:") else None
        )
    return HTTPXRequest(connections, pool_timeout=10, read_timeout=10, httpx_kwargs=client)


@asynccontextmanager
async def logged_in(bot: Bot) -> AsyncIterator[Bot]:
    """Log in for the length of the block, and word any failure for the owner.

    The library's own errors are not passed on, as one holds the token.
    """
    if not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", bot.token):
        raise SetupError("TELEGRAM_BOT_TOKEN is not a token: one looks like 123456:ABC-def")
    try:
        try:
            await bot.initialize()
        except (LookupError, TypeError, AttributeError):
            raise SetupError("What answers at TELEGRAM_API_URL is no Bot API server") from None
        yield bot
    except InvalidToken:
        # A server answers a wrong path just as it does a wrong token, as may a proxy a wrong login.
        official = bot.base_url.startswith("https://api.telegram.org/")
        others = "" if official else ", or check TELEGRAM_API_URL and any proxy's login"
        raise SetupError(REFUSED + others) from None
    except TelegramError as error:
        if "Proxy" in error.message:  # the library wraps these in its own internals
            reason = error.__cause__ or error.message
            raise UnreachableError(f"Cannot reach Telegram through the proxy: {reason}") from None
        cure = _CERTIFICATE_CURE if "CERTIFICATE_VERIFY_FAILED" in error.message else ""
        raise UnreachableError(f"Cannot reach Telegram: {error.message}{cure}") from None
    finally:
        await bot.shutdown()
