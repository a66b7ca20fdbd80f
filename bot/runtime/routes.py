"""Which proxy each platform is reached through."""

from urllib.request import getproxies, getproxies_environment

from bot.platforms.base import SetupError
from bot.proxies import Route, find_route
from bot.settings import Settings

_DISCORD_API = "https://discord.com"


def telegram_route(settings: Settings) -> Route:
    """Choose the proxy for the Bot API server."""
    return _route(settings.telegram_api_url, settings)


def discord_route(settings: Settings) -> Route:
    """Choose the proxy for Discord's API and gateway."""
    return _route(_DISCORD_API, settings)


def web_route(settings: Settings) -> Route:
    """Choose the proxy by which `doctor` visits the web board's public address."""
    return _route(settings.web_url, settings)


def _route(address: str, settings: Settings) -> Route:
    variables, source = settings.proxies, ""
    # macOS and Windows have proxy settings of their own, which the variables replace.
    if variables.keys() <= {"NO_PROXY"} and not getproxies_environment():
        variables |= {f"{scheme.upper()}_PROXY": proxy for scheme, proxy in getproxies().items()}
        source = "the system's setting"
    try:
        return find_route(address, variables, source)
    except ValueError as error:
        raise SetupError(str(error)) from None
