"""Hearing the owner through a `Probe`, without getting in the way of the bot itself."""

import asyncio

from bot.chat.events import Event
from bot.platforms.base import Platform
from bot.platforms.probe import CannotListenError
from bot.runtime import scheduler
from bot.storage import inbox
from bot.storage.clocks import listeners

_SLACK_SECONDS = 2


async def check_stopped(platform: Platform) -> None:
    """Raise `CannotListenError` if a process serves the platform from the same database."""
    last, now = await _last_report(platform), platform.service.ports.clock()
    next_due = last + scheduler.REPORT_SECONDS + _SLACK_SECONDS
    # A bot that has only just stopped has a recent report too, but makes no other.
    for _ in range(round(min(next_due - now, scheduler.REPORT_SECONDS + _SLACK_SECONDS) * 2)):
        await asyncio.sleep(0.5)
        if await _last_report(platform) != last:
            raise CannotListenError("The bot is running, and would get what you send. Stop it")


async def note_handled(platform: Platform, event: Event) -> None:
    """Keep the bot from answering an event that Telegram may yet deliver to it."""
    async with platform.service.database.write() as tx:
        await inbox.record(tx, event.id, platform.service.ports.clock())


async def _last_report(platform: Platform) -> float:
    async with platform.service.database.read() as tx:
        reports = (await listeners.by_name(tx)).values()
    expiries = [each.expires_at for each in reports if each.platform == platform.scope.platform]
    return max(expiries, default=0) - platform.keeps_events_seconds
