"""The daily backup, and the checks whose failure the owner is told of."""

import asyncio
import logging
import os
import shutil
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from pathlib import Path

import aiohttp
from babel.dates import format_timedelta

from bot.chat.service import ChatService
from bot.periodic import repeat
from bot.platforms.base import SetupError
from bot.platforms.discord.network import NETWORK_ERRORS, connector
from bot.platforms.tasks import together
from bot.runtime.alerts import Alerts, Trouble
from bot.runtime.health import write_fault
from bot.runtime.routes import web_route
from bot.settings import Settings
from bot.storage.db.copies import daily_copies, daily_copy
from bot.storage.db.daily_backups import back_up_if_due
from bot.storage.db.errors import UnusableDatabaseError
from bot.web.files.assets import SCRIPT

LOW_DISK_BYTES = 50 * 10**6

_FAILURES_IN_A_ROW = 3  # so that a restart of a proxy or a database is no news
_DATABASE_SECONDS = 5
_WEB_SECONDS = 30
_WEB_PATIENCE_SECONDS = 10
_FIRST_BACKUP_SECONDS = 10
_BACKUP_SECONDS = 3600

log = logging.getLogger(__name__)

_Check = Callable[[], Awaitable[str]]
"""Gives what is wrong, or an empty string."""


async def keep_up(settings: Settings, service: ChatService, alerts: Alerts) -> None:
    """Run until cancelled. The checks run only where there is an owner to tell."""
    database, works = service.database, [alerts.run()]
    if (file := database.location.file) and settings.daily_backups:
        work = partial(back_up, file, settings.daily_backups, alerts)
        works.append(repeat("The daily backup", work, _BACKUP_SECONDS, _FIRST_BACKUP_SECONDS))
    if service.to_owners.platforms:
        watch = partial(_watch, alerts)
        works.append(watch(Trouble.DATABASE, partial(write_fault, database), _DATABASE_SECONDS))
        if file:
            works.append(watch(Trouble.DISK, partial(_disk_fault, file), _DATABASE_SECONDS))
        if settings.web_url:
            works.append(watch(Trouble.WEB, partial(_web_fault, settings), _WEB_SECONDS))
    await together(*works)


async def back_up(file: Path, keep: int, alerts: Alerts) -> None:
    """Make the day's backup if it is due, and report a failure."""
    try:
        if made := await back_up_if_due(file, keep):
            log.info("Backed up to %s, and checked the copy", made)
    except UnusableDatabaseError as error:
        log.warning("The daily backup failed: %s", error)
        alerts.report(Trouble.BACKUP, error)


def newest_backup(file: Path, keep: int) -> str:
    """Say, for `doctor`, how old the newest daily backup is, unless none can be made."""
    folder = daily_copy(file).parent
    if keep and folder.exists() and not (folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)):
        raise SetupError(f"No daily backup can be made: {folder} is no folder that can be written")
    if not (copies := daily_copies(file)):
        why = "The bot makes one each day that it runs" if keep else "DAILY_BACKUPS is 0"
        return f"Newest daily backup: none. {why}"
    age = timedelta(seconds=time.time() - copies[0].stat().st_mtime)
    return (
        f"Newest daily backup: {format_timedelta(age, threshold=2, locale='en')} old, {copies[0]}"
    )


async def _watch(alerts: Alerts, trouble: Trouble, check: _Check, every: float) -> None:
    failures = 0

    async def look() -> None:
        nonlocal failures
        fault = await check()
        failures = failures + 1 if fault else 0
        if failures >= _FAILURES_IN_A_ROW:
            alerts.report(trouble, fault)

    await repeat(f"The check for {trouble}", look, every)


async def _disk_fault(file: Path) -> str:
    with suppress(OSError):  # a folder that is lost shows as the database's own fault
        free = (await asyncio.to_thread(shutil.disk_usage, file.parent)).free
        if free < LOW_DISK_BYTES:
            return f"{free // 10**6} MB"
    return ""


async def _web_fault(settings: Settings) -> str:
    """Fetch the page as a player would. The errors' own words may hold a proxy's login."""
    try:
        async with (
            asyncio.timeout(_WEB_PATIENCE_SECONDS),
            aiohttp.ClientSession(connector=connector(web_route(settings).proxy)) as http,
            http.get(settings.web_url, allow_redirects=False) as page,
        ):
            is_ours = page.ok and f"static/{SCRIPT}".encode() in await page.read()
            return "" if is_ours else f"HTTP {page.status}"
    except NETWORK_ERRORS as error:
        return type(error).__name__
