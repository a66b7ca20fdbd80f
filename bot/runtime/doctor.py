"""`labyrinth doctor`: check the database, each token and the web board."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.platforms.base import SetupError, UnreachableError
from bot.runtime.logs import redact
from bot.runtime.routes import discord_route, telegram_route, web_route
from bot.runtime.upkeep import newest_backup
from bot.settings import Settings
from bot.storage import inbox, owner_lists
from bot.storage.db.database import Database
from bot.storage.db.errors import OutageError, UnusableDatabaseError
from bot.storage.db.location import Location
from bot.storage.db.migrate import stored_format

_Check = Callable[[Settings, list[str]], Awaitable[list[str]]]
"""Gives lines for the owner. Notes that it adds to the list are shown even if it fails."""

FAULTS = (SetupError, UnreachableError, UnusableDatabaseError, OutageError)
"""What a check reports in words, and not as a crash."""


async def examine(settings: Settings, report: Callable[[str], None]) -> bool:
    """Run every check, whichever fail, and tell whether all passed."""
    healthy = True
    checks: dict[str, _Check] = {
        "Database": _database,
        "Telegram": partial(_bot, "telegram"),
        "Discord": partial(_bot, "discord"),
        "Web board": _web,
    }
    for name, check in checks.items():
        notes: list[str] = []
        try:
            first, *rest = await check(settings, notes)
        except FAULTS as error:
            first, rest, healthy = f"FAILED. {error}", [], False
        report(redact("\n  ".join([f"{name}: {first}", *rest, *notes]), settings.secrets))
    return healthy


async def _database(settings: Settings, notes: list[str]) -> list[str]:
    location = Location.parse(settings.database)
    if not location.file:
        notes.append(f"TLS: sslmode={location.options.sslmode}")
    notes += location.notes
    if location.file:
        notes.append(newest_backup(location.file, settings.daily_backups))
    is_new = not await stored_format(location)
    async with Database.open(location) as database, database.write() as tx:
        waiting = await inbox.count_waiting(tx)
        notes += (f"Switched on by /owner: {each}" for each in await owner_lists.switched_on(tx))
    state = "held nothing, and has been set up afresh" if is_new else "is sound and up to date"
    return [f"{location} {state}", *([f"Events waiting: {waiting}"] if waiting else [])]


async def describe_bot(platform: str, settings: Settings) -> list[str]:
    """Check a platform's token, and give the invite links and the switches that are left."""
    if platform == "telegram":
        from bot.platforms.telegram import doctor as telegram

        token, api_url = settings.telegram_token, settings.telegram_api_url
        proxy = telegram_route(settings).proxy
        return await telegram.examine(token, api_url, proxy=proxy, web_url=settings.web_url)
    from bot.platforms.discord import doctor as discord

    return await discord.examine(settings.discord_token, proxy=discord_route(settings).proxy)


async def _bot(platform: str, settings: Settings, notes: list[str]) -> list[str]:
    if platform not in settings.tokens:
        return [f"off, since {platform.upper()}_BOT_TOKEN is not set"]
    route = (telegram_route if platform == "telegram" else discord_route)(settings)
    notes.append(f"Proxy: {route.description}")
    found = await describe_bot(platform, settings)
    await check_own(platform, settings)
    if all(known != platform for known, _ in settings.owners):
        found.append("Nobody is its owner, so nobody gets its alerts: run `labyrinth setup`")
    return found


async def check_own(platform: str, settings: Settings) -> None:
    """Refuse the token if the database belongs to another bot. Nothing is stored."""
    from bot.runtime.own_bots import identify
    from bot.runtime.serve import idle_platform

    with suppress(UnusableDatabaseError, OutageError):  # the database's own line reports those
        async with idle_platform(platform, settings) as adapter:
            await identify(adapter)


async def _web(settings: Settings, notes: list[str]) -> list[str]:
    if not settings.web_url:
        return ["off, since WEB_URL is not set. `labyrinth web` serves it without one"]
    from bot.runtime.web_doctor import examine

    route = web_route(settings)
    if route.proxy:
        notes.append(f"Proxy: {route.description}")
    return await examine(settings, notes, proxy=route.proxy)
