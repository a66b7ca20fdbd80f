"""Connections to Discord, direct or through a proxy."""

import aiohttp
import aiohttp_socks

from bot.proxies import looks_names_up, tunnel_url
from bot.tls import trusted_roots

PROXY_ERRORS = (
    aiohttp_socks.ProxyError,
    aiohttp_socks.ProxyConnectionError,
    aiohttp_socks.ProxyTimeoutError,
)
NETWORK_ERRORS = (aiohttp.ClientError, OSError, *PROXY_ERRORS)


def connector(proxy: str = "") -> aiohttp.TCPConnector:
    """The connections of one client. Its requests, gateway and interaction answers share them."""
    trust = trusted_roots()
    if not proxy:
        return aiohttp.TCPConnector(limit=0, ssl=trust)
    return aiohttp_socks.ProxyConnector.from_url(
        tunnel_url(proxy),
        rdns=looks_names_up(proxy),
        proxy_ssl=trust if proxy.startswith("https:") else None,
        limit=0,
        ssl=trust,
    )
