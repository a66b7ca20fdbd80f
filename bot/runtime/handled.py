"""Up to when all that players sent has been handled, which is what every clock waits for."""

import asyncio
from collections.abc import Iterable
from datetime import timedelta
from math import inf

from bot.chat.service import Handled
from bot.platforms.base import Platform
from bot.play.context import utc_day
from bot.play.service import PlayService
from bot.play.timing import GRACE_SECONDS, LONGEST_GAP_SECONDS
from bot.storage import inbox
from bot.storage.clocks import excused, listeners, running
from bot.storage.clocks.listeners import ListenerReport
from bot.storage.contests import contests
from bot.storage.db.errors import OutageError
from bot.storage.db.transaction import Transaction
from bot.storage.jobs import Job
from bot.storage.web.access import PLATFORM as WEB
from bot.web.site import Site

_PAGES_REPORT_SECONDS = 1
_PAGES_SILENT_SECONDS = 2.5
_BEHIND_SECONDS = 20  # over twice the usual time between a message and the report that covers it


async def handled_from_pages(tx: Transaction, service: PlayService) -> Handled:
    """Tell how far the pages of every process have been handled."""
    arrivals, now = service.arrivals, service.ports.clock()
    until, missed_until = inf, -inf
    if service.web.listener:
        until, missed_until = arrivals.handled_until(), arrivals.outage_ended
    for other in (await listeners.by_name(tx)).values():
        if other.platform != WEB or other.name == service.web.listener:
            continue
        if other.expires_at > now:
            until = min(until, other.handled_until)
        else:
            missed_until = max(missed_until, other.expires_at)
    return Handled(until, missed_until)


async def handled_for_clock(platform: Platform, job: Job) -> Handled:
    """Tell up to when every request that could be meant for one clock's game has been handled."""
    # What has arrived is read before the inbox, so that nothing slips between the two.
    arrived = platform.received_until()
    async with platform.service.database.read() as tx:
        pages = await handled_from_pages(tx, platform.service.play)
        waiting = await inbox.first_sent(tx, await running.ids_of_clock(tx, job))
    missed_until = max(pages.missed_until, platform.missed_until())
    return Handled(min(arrived, pages.until, waiting), missed_until)


async def report_platform(platform: Platform) -> None:
    """Store how far a platform has been handled, and excuse each day whose end the bot missed."""
    service, name = platform.service, platform.listener
    arrived, now = platform.received_until(), service.ports.clock()
    async with service.database.write() as tx:
        last = (await listeners.by_name(tx)).get(name)
        platform.timestamps.recall(last.least_lag if last else None)
        since = min(last.handled_until, now) if last else now
        waiting = await inbox.first_sent(tx) if platform.has_inbox else now
        until = max(since, min(arrived, waiting))
        if now - since > _BEHIND_SECONDS or platform.missed_until() > since:
            for days in range((utc_day(until) - utc_day(since)).days):
                await excused.add(tx, platform.scope.platform, utc_day(since) + timedelta(days))
        await contests.spoil_if_clock_went_back(tx, service.ports.clock())
        expires_at, lag = now + platform.keeps_events_seconds, platform.timestamps.least_lag
        report = ListenerReport(name, platform.scope.platform, until, expires_at, lag)
        await listeners.save(tx, report)


async def keep_reporting_pages(site: Site) -> None:
    """Store how far this process's pages have been handled, for as long as any are open.

    The pages of a server that has stopped may come here, with the moves that they have kept.
    """
    arrivals, started_at, noted = site.play.arrivals, site.clock(), set[ListenerReport]()
    while True:
        until, now = arrivals.handled_until(), site.clock()
        try:
            async with site.database.read() as tx:
                known = await listeners.by_name(tx)
            others = (row for name, row in known.items() if name != site.play.web.listener)
            stopped = _silent(others, max(started_at, now - _PAGES_SILENT_SECONDS), now)
            for each in stopped - noted:
                arrivals.note_gap(each.handled_until)
            noted, site.play.web.listener, has_row = stopped, site.name, site.name in known
            has_pages = site.roster.has_pages or (has_row and arrivals.earliest() < now)
            if has_pages or has_row:
                await _report_pages(site, arrivals.handled_until() if has_pages else None)
        except OutageError:
            arrivals.note_gap(until)
        await asyncio.sleep(_PAGES_REPORT_SECONDS)


def _silent(rows: Iterable[ListenerReport], since: float, now: float) -> set[ListenerReport]:
    """Pick the web boards whose last report is recent, but older than `since`."""
    reported = {row: row.expires_at - GRACE_SECONDS for row in rows if row.platform == WEB}
    return {row for row, at in reported.items() if now - LONGEST_GAP_SECONDS < at < since}


async def _report_pages(site: Site, until: float | None) -> None:
    """Store how far this process's pages have been handled. None removes its report."""
    async with site.database.write() as tx:
        await contests.spoil_if_clock_went_back(tx, site.clock())
        if until is None:
            await listeners.remove(tx, site.name)
        else:
            expires_at = site.clock() + GRACE_SECONDS
            await listeners.save(tx, ListenerReport(site.name, WEB, until, expires_at))
