"""A platform's timed work: its due jobs, and boards that never reached their chat."""

import asyncio
from contextlib import suppress

from bot.chat.replies import Redraw
from bot.chat.service import Handled
from bot.platforms.base import Platform
from bot.platforms.tasks import BoundedTasks, loop_time
from bot.play.context import utc_day
from bot.runtime.handled import handled_for_clock, report_platform
from bot.storage import jobs
from bot.storage.clocks import listeners, running
from bot.storage.contests import contests
from bot.storage.db.errors import OutageError
from bot.storage.db.transaction import Transaction
from bot.storage.jobs import CLOCKS, Job, Task
from bot.storage.screens import Screen
from bot.urgency import with_urgency

TICK_SECONDS = 0.25
SWEEP_SECONDS = 30
"""How often a board that could not be sent is tried again."""
FOLLOW_SECONDS = 0.5
"""How often to look for games that another process has changed."""
REPORT_SECONDS = 5
"""How often other processes are told how far this one has got."""

_ABOUT_YESTERDAY = (Task.DAILY_POST, Task.CLUB_RACE, Task.REMINDER)
"""These tell of a podium, a champion or a streak, so they wait for the last day's moves."""

# Each kind has its own limit, so that no clock or bot's turn waits behind the solver, and no /solve
# or daily behind a backlog of pars. A second par would take its place before a fairer one came.
_AT_ONCE = {
    Task.DAILY_PAR: 16,
    Task.SOLUTION: 1,
    Task.PAR: 1,
    Task.REVIEW: 1,
    Task.BOT_TURN: 8,
    Task.TURN_CLOCK: 16,
    Task.RACE_CLOCK: 16,
    Task.RUSH_CLOCK: 16,
    Task.COPY_CLOCK: 16,
    Task.CONTEST_STEP: 2,
    Task.ANNOUNCE_AGAIN: 2,
    Task.TOURNAMENT_STEP: 4,
    Task.TOURNAMENT_NOTICE: 2,
    Task.RACE_PAR: 1,
    Task.RETIRE_BOARD: 16,
    Task.DAILY_POST: 2,
    Task.REMINDER: 4,
    Task.CLUB_RACE: 2,
    Task.CHALLENGE_POST: 4,
    Task.CALL_OFF_POST: 4,
    Task.TURN_NOTICE: 4,
    Task.LINKED_CHALLENGE: 4,
    Task.INVITATION_NEWS: 2,
    Task.REMATCH_OFFER: 2,
}


class Scheduler:
    """Runs while its process owns the platform's chats. Waiting jobs stay in the database."""

    def __init__(self, platform: Platform) -> None:
        self._platform, self._service = platform, platform.service
        self._running = {task: BoundedTasks(limit) for task, limit in _AT_ONCE.items()}

    async def run(self) -> None:
        """Tick until cancelled."""
        platform = self._platform
        next_report = next_sweep = next_follow = loop_time()
        platform.note_missed()
        with suppress(OutageError):  # each scoreboard is then known from its first redraw
            await self._resume_races()
        try:
            while True:
                if not platform.connected:
                    platform.note_missed()
                try:
                    if loop_time() >= next_report:
                        await report_platform(platform)
                        next_report = loop_time() + REPORT_SECONDS
                    await self.start_due_jobs()
                    if loop_time() >= next_sweep:
                        await self.sweep()
                        next_sweep = loop_time() + SWEEP_SECONDS
                    elif loop_time() >= next_follow:
                        await self.follow_others()
                        next_follow = loop_time() + FOLLOW_SECONDS
                except OutageError:
                    platform.note_missed()
                await asyncio.sleep(TICK_SECONDS)
        finally:
            for tasks in self._running.values():
                await tasks.finish()

    async def start_due_jobs(self) -> int:
        """Start what there is room for, and tell how many jobs are due."""
        now, scope = self._service.ports.clock(), self._platform.scope
        due: list[Job] = []
        async with self._service.database.read() as tx:
            self._platform.timed_ids = await running.timed_ids(tx, scope.platform, now)
            if await jobs.due(tx, scope, now, Task, 1):
                day_is_open = await self._is_yesterday_open(tx, now)
                for task, limit in _AT_ONCE.items():
                    if not (day_is_open and task in _ABOUT_YESTERDAY):
                        due += await jobs.due(tx, scope, now, [task], limit)
        for job in due:
            self._running[job.task].start(self._run(job), job.id)
        return len(due)

    async def sweep(self) -> None:
        """Redraw the games that are ahead of their boards, as after a crash or a failed send."""
        outbox, behind = self._platform.outbox, await self._service.unshown(self._platform.scope)
        for screen in [each for each in behind if not outbox.is_busy(each.chat.place)]:
            self._service.claim_redraw(screen.chat, screen.subject_id, screen.version)
            self._redraw(screen)

    async def follow_others(self) -> None:
        """Redraw the games that were changed with no redraw asked for, as by another process."""
        for screen in await self._service.unshown(self._platform.scope):
            if self._service.claim_redraw(screen.chat, screen.subject_id, screen.version):
                self._redraw(screen)

    def _redraw(self, screen: Screen) -> None:
        redraw = Redraw(screen.subject_id, timed=screen.timed)
        self._platform.outbox.post(screen.chat.place, [redraw])

    async def _resume_races(self) -> None:
        """Feature each live scoreboard in the outbox, before hundreds of boards fill its queue."""
        async with self._service.database.read() as tx:
            live = await contests.live_in_scope(tx, self._platform.scope)
        for chat, race in live:
            self._platform.outbox.resume(chat.place, race.id)

    async def _is_yesterday_open(self, tx: Transaction, now: float) -> bool:
        """Tell whether moves that were sent before midnight UTC may still be unhandled."""
        handled = await listeners.handled_until(tx, self._platform.scope.platform, now)
        return utc_day(handled) < utc_day(now)

    async def _handled_for(self, job: Job) -> Handled | None:
        return await handled_for_clock(self._platform, job) if job.task in CLOCKS else None

    async def _run(self, job: Job) -> None:
        # After an outage the job is still stored, and still due.
        with suppress(OutageError), with_urgency(job.task.urgency):
            handled = await self._handled_for(job)
            response = await self._service.run_job(self._platform, job, handled)
            self._platform.outbox.post(response.place, response.replies)
