"""The jobs that need no bot: of the web's rooms, games in no chat, and consoles with a page."""

import asyncio
from contextlib import suppress

from bot.chat.adapter import Adapter
from bot.chat.service import ChatService
from bot.platforms.console.console import PLATFORM as CONSOLE
from bot.platforms.tasks import BoundedTasks, together
from bot.play.races.clock import Attendance
from bot.runtime.handled import handled_from_pages, keep_reporting_pages
from bot.runtime.scheduler import TICK_SECONDS
from bot.storage import jobs
from bot.storage.db.errors import OutageError
from bot.storage.jobs import CLOCKS, Job, Task
from bot.storage.places import Place, Scope
from bot.storage.web import access
from bot.urgency import with_urgency
from bot.web.site import Site
from bot.web.stand_ins import StandIns

# A job that posts a message is left to the console. A room has no messages, so it loses none.
_AT_ONCE = {
    Task.DAILY_PAR: 16,
    Task.PAR: 2,
    Task.RACE_PAR: 1,
    Task.BOT_TURN: 8,
    Task.TURN_CLOCK: 16,
    Task.RACE_CLOCK: 16,
    Task.RUSH_CLOCK: 16,
    Task.COPY_CLOCK: 16,
    Task.TOURNAMENT_STEP: 4,
    Task.CONTEST_STEP: 2,
}
_FOR_CONSOLES = tuple(task for task in _AT_ONCE if task is not Task.CONTEST_STEP)
_CONSOLE_JOBS_READ = 500  # those of chats with no open page are among them, and stay due


class _PageAdapter(Adapter):
    def attendance(self, place: Place) -> Attendance:
        return Attendance.ON_DEMAND if place.platform == CONSOLE else Attendance.LISTENING


class PageJobs:
    """Runs clocks, bot turns and par. Any number of processes may, since a job is done once."""

    def __init__(self, service: ChatService, site: Site) -> None:
        self._service, self._site, self._adapter = service, site, _PageAdapter()
        self._running = {task: BoundedTasks(limit) for task, limit in _AT_ONCE.items()}
        self._stand_ins = StandIns(site)

    async def run(self) -> None:
        """Tick until cancelled, and tell other processes' clocks how far the pages have got."""
        await together(keep_reporting_pages(self._site), self._tick())

    async def _tick(self) -> None:
        try:
            while True:
                with suppress(OutageError):
                    await self._start_due_jobs()
                    await self._stand_ins.look()
                await asyncio.sleep(TICK_SECONDS)
        finally:
            for running in self._running.values():
                await running.finish()

    async def _start_due_jobs(self) -> None:
        now, due = self._site.clock(), list[Job]()
        async with self._service.database.read() as tx:
            for scope in (Scope(access.PLATFORM), None):
                if await jobs.due(tx, scope, now, _AT_ONCE, 1):
                    for task, limit in _AT_ONCE.items():
                        due += await jobs.due(tx, scope, now, [task], limit)
            in_consoles = await jobs.due(tx, Scope(CONSOLE), now, _FOR_CONSOLES, _CONSOLE_JOBS_READ)
        if in_consoles:
            watched = self._site.roster.places()
            due += [job for job in in_consoles if job.place in watched]
        for job in due:
            self._running[job.task].start(self._do(job), job.id)

    async def _do(self, job: Job) -> None:
        # After an outage the job is still stored, and still due.
        with suppress(OutageError), with_urgency(job.task.urgency):
            handled = None
            if job.task in CLOCKS:
                async with self._service.database.read() as tx:
                    handled = await handled_from_pages(tx, self._service.play)
            await self._service.run_job(self._adapter, job, handled)
