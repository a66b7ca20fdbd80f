"""A scheduler for the stages, whose clock jumps."""

from contextvars import ContextVar

from bot.runtime.scheduler import Scheduler

_ticking = ContextVar("ticking", default=False)


class StageScheduler(Scheduler):
    """The jobs that a stage starts wait for no moves. Those that `run` starts do, as in the bot."""

    @property
    def idle(self):
        return not any(self._running.values())

    async def run(self):
        _ticking.set(True)
        await super().run()

    async def _is_yesterday_open(self, tx, now):
        return _ticking.get() and await super()._is_yesterday_open(tx, now)

    async def _handled_for(self, job):
        return await super()._handled_for(job) if _ticking.get() else None
