"""Choosing the proxy for an address, by the variables that most programs follow."""

import ipaddress
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import quote, unquote, urlsplit
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

_SCHEMES = {"socks": "socks5", "socks5h": "socks5"}  # the proxy looks names up in either case
_PORTS = {"http": 80, "https": 443, "socks4": 1080, "socks4a": 1080, "socks5": 1080}
_THIS_MACHINE = "localhost,127.0.0.0/8,::1,0.0.0.0"


@dataclass(frozen=True, slots=True)
class Route:
    """How a platform is reached: directly or through a proxy."""

    description: str
    """Words for the owner, without the proxy's user or password."""
    proxy: str = field(default="", repr=False)
    """A URL with its port, for http, https, socks4, socks4a or socks5. Empty if there is none."""


def find_route(address: str, variables: Mapping[str, str], source: str = "") -> Route:
    """Choose by HTTPS_PROXY, HTTP_PROXY, ALL_PROXY and NO_PROXY. A bad one raises ValueError.

    The description gives `source` as the proxy's origin, or else its variable.
    """
    target = urlsplit(address)
    own = f"{target.scheme.upper()}_PROXY"
    if not (name := next((name for name in (own, "ALL_PROXY") if variables.get(name)), None)):
        other = "HTTP_PROXY" if own == "HTTPS_PROXY" else "HTTPS_PROXY"
        if variables.get(other):
            why = f"{other} does not cover {target.scheme} addresses: {own} does"
            return Route(f"none, since {why}")
        return Route("none")
    host, port = target.hostname or "", target.port or _PORTS[target.scheme]
    if _is_listed(host, port, _THIS_MACHINE):
        return Route(f"none, since {host} is this machine")
    if _is_listed(host, port, variables.get("NO_PROXY", "")):
        return Route(f"none, since NO_PROXY covers {host}")
    return _through(source or name, variables[name])


def tunnel_url(proxy: str) -> str:
    """Spell a route's proxy for python-socks, which takes TLS and remote look-ups as arguments."""
    return proxy.replace("https://", "http://").replace("socks4a://", "socks4://")


def looks_names_up(proxy: str) -> bool:
    """Tell whether a route's proxy can resolve hosts, whose names may be blocked here too."""
    return not proxy.startswith("socks4://")


def password_in(proxy: str) -> str:
    """The password as it is written, or empty."""
    return _login_in(proxy).partition(":")[2]


def _login_in(proxy: str) -> str:
    return proxy.split("://", 1)[-1].rpartition("@")[0]


def _through(name: str, proxy: str) -> Route:
    scheme = proxy.partition("://")[0].lower() if "://" in proxy else "http"
    scheme = _SCHEMES.get(scheme, scheme)
    wrong = ValueError(
        f"{name} is wrong: it should look like http://host:port or socks5://user:password@host:port"
    )
    try:
        # The login is cut off first, since people leave a password's / and # unescaped.
        parts = urlsplit("//" + proxy.split("://", 1)[-1].rpartition("@")[2])
        host, port = parts.hostname, parts.port or _PORTS.get(scheme)
    except ValueError:
        raise wrong from None
    if scheme not in _PORTS or not host or " " in host or not proxy.isprintable():
        raise wrong
    place = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    login = ""
    if written := _login_in(proxy):
        user, _, password = written.partition(":")
        login = f"{quote(unquote(user), safe='')}:{quote(unquote(password), safe='')}@"
    return Route(f"{scheme}://{place}, from {name}", f"{scheme}://{login}{place}")


def _is_listed(host: str, port: int, hosts: str) -> bool:
    """Tell whether a list in NO_PROXY's form has a host. urllib knows no networks or `*.`."""
    return any(
        proxy_bypass_environment(f"{host}:{port}", {"no": entry}) or _within(host, entry)
        for entry in re.findall(r"(?:\w+://|\*\.)?([\w.:*-]+(?:/\d+)?)", re.sub(r"[][]", "", hosts))
    )


def _within(host: str, network: str) -> bool:
    try:
        return ipaddress.ip_address(host) in ipaddress.ip_network(network, strict=False)
    except ValueError:
        return False
