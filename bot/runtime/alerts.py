"""Telling the owner of each trouble once, however many processes or restarts see it."""

import asyncio
import os
from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from bot.chat.service import ChatService
from bot.locales.markup import clip
from bot.periodic import repeat
from bot.runtime.logs import redact
from bot.storage import inbox, notices
from bot.storage.db.errors import OutageError

QUIET_SECONDS = 24 * 60 * 60
"""How long a trouble must have been gone before it is news again."""

_SEND_SECONDS = 2
_NOTE_SECONDS = 600  # how often a trouble that lasts is noted again
_DETAIL_LENGTH = 400


class Trouble(StrEnum):
    """What the owner is told of. Each value is the key of a text."""

    TELEGRAM = "alert-telegram"
    DISCORD = "alert-discord"
    JOB = "alert-job"
    DATABASE = "alert-database"
    DISK = "alert-disk"
    BACKUP = "alert-backup"
    WEB = "alert-web"


class _Alert(NamedTuple):
    trouble: Trouble
    platform: str
    task: str
    """For a failing job, so that one kind does not hide the others."""

    @property
    def mark(self) -> str:
        return ":".join(filter(None, self))


_WITHOUT_THE_DATABASE = (Trouble.DATABASE, Trouble.DISK)


class Alerts:
    """Holds each reported trouble until it has been sent, on each platform that has an owner.

    A mark in the database says that it has been. For the database's own troubles the mark is an
    empty file, which takes no room on a full disk.
    """

    def __init__(self, service: ChatService, secrets: Iterable[str]) -> None:
        self._service, self._secrets = service, tuple(secrets)
        self._clock = service.ports.clock
        self._waiting: dict[_Alert, tuple[str, float]] = {}
        self._noted_at: dict[_Alert, float] = {}
        service.on_job_failure = lambda task: self.report(Trouble.JOB, task)

    def report(self, trouble: Trouble, detail: object) -> None:
        """Note that a trouble is seen now. That may be done any number of times."""
        words, now = clip(redact(str(detail), self._secrets), _DETAIL_LENGTH), self._clock()
        for platform in self._service.to_owners.platforms:
            alert = _Alert(trouble, platform, words if trouble is Trouble.JOB else "")
            if abs(now - self._noted_at.get(alert, 0)) > _NOTE_SECONDS:
                self._waiting[alert] = words, now

    async def run(self) -> None:
        """Send what is reported, until cancelled."""
        await self._service.to_owners.learn_languages()  # while the database still works
        await repeat("Telling the owner", self.send_waiting, _SEND_SECONDS)

    async def send_waiting(self) -> None:
        """Try each waiting alert once. They go side by side, as the database may hold some up."""
        await asyncio.gather(*(self._try(alert) for alert in list(self._waiting)))

    async def _try(self, alert: _Alert) -> None:
        (trouble, platform, _), now, owners = alert, self._clock(), self._service.to_owners
        detail, seen_at = self._waiting[alert]
        if now - seen_at > QUIET_SECONDS:
            del self._waiting[alert]
            return
        if not owners.within_reach(platform):
            return
        with suppress(OutageError):
            is_told = now - self._noted_at.get(alert, 0) < QUIET_SECONDS
            if await self._claim(alert) and not is_told:
                try:
                    is_told = await owners.send(lambda t: t(trouble, detail=detail), platform)
                finally:
                    if not is_told:
                        await self._release(alert)
                if not is_told:
                    return
            self._noted_at[alert] = now
            del self._waiting[alert]

    async def _claim(self, alert: _Alert) -> bool:
        """Renew a trouble's mark. True means that it had none, so this process is to tell."""
        now = self._clock()
        if alert.trouble in _WITHOUT_THE_DATABASE:
            return await asyncio.to_thread(_claim_file, self._mark_file(alert), now)
        async with self._service.database.write() as tx:
            return await notices.claim_alert(tx, alert.mark, now, now - QUIET_SECONDS)

    async def _release(self, alert: _Alert) -> None:
        if alert.trouble in _WITHOUT_THE_DATABASE:
            with suppress(OSError):
                self._mark_file(alert).unlink()
            return
        async with self._service.database.write() as tx:
            await inbox.unrecord(tx, alert.mark)

    def _mark_file(self, alert: _Alert) -> Path:
        location = self._service.database.location
        database = blake2b(str(location).encode(errors="replace"), digest_size=4).hexdigest()
        return location.folder / f".{alert.trouble}-{alert.platform}-{database}"


def _claim_file(mark: Path, now: float) -> bool:
    """Make or renew a mark. Where none can be made, only the process's memory stops a repeat."""
    with suppress(OSError):
        if mark.stat().st_mtime < now - QUIET_SECONDS:
            mark.unlink()
    is_new = True
    with suppress(OSError):
        mark.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            mark.touch(mode=0o600, exist_ok=False)
        except FileExistsError:
            is_new = False
        os.utime(mark, (now, now))
    return is_new
