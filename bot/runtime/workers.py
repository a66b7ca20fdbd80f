"""Running searches in worker processes, each started when it is first needed.

In a thread they would hold the interpreter's lock for 5 ms at each of the event loop's steps.
"""

import asyncio
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from cachetools import LRUCache

from bot.engine import Board, Game, Level, Mode, Move, Solution, choose_move, solve
from bot.engine.review import Case, GameReview, review
from bot.engine.solver import Progress
from bot.play.ports import Result
from bot.runtime.worker import LENGTH_BYTES, ShareDone, framed, report

_START = (
    "import sys; sys.path.append(sys.argv[1]); "
    "from bot.runtime.worker import main; main(int(sys.argv[2]))"
)
_ROOT = str(Path(__file__).parents[2])
_SOLVER_NICENESS = 10
_HUNG_SECONDS = 600  # forty times the longest search


class WorkerError(Exception):
    """A worker died, or could not start. The next call starts another."""


class Workers:
    """A process each for quick searches, the duel bot, the solver, urgent par and reviews.

    So none waits behind another's long search. At most one call waits for each chat or running job.
    """

    def __init__(self) -> None:
        self._solver, self._opponent = _Worker(_SOLVER_NICENESS), _Worker(0)
        self._searcher = _Worker(0)
        self._urgent = _Worker(0)
        self._reviewer, self._reviewing = _Worker(_SOLVER_NICENESS), asyncio.Lock()
        self._solving, self._solving_urgently = asyncio.Lock(), asyncio.Lock()
        # Recent solutions are kept, since many players ask for one daily's at once.
        self._recent = LRUCache[tuple[Board, Mode, int | None], Solution](8)

    async def search(self, work: Callable[..., Result], *arguments: Any) -> Result:
        return await self._searcher.call(work, *arguments)

    async def search_apart(self, work: Callable[..., Result], *arguments: Any) -> Result:
        async with self._solving_urgently:
            try:
                return await self._urgent.call(work, *arguments)
            finally:
                await self._urgent.stop()

    async def solve(self, board: Board, mode: Mode, step: int | None = None) -> Solution:
        async with self._solving:
            return await self._solve_in(self._solver, board, mode, step)

    async def solve_at_once(self, board: Board, mode: Mode, step: int | None = None) -> Solution:
        async with self._solving_urgently:
            try:
                return await self._solve_in(self._urgent, board, mode, step)
            finally:
                await self._urgent.stop()

    async def _solve_in(
        self, worker: "_Worker", board: Board, mode: Mode, step: int | None
    ) -> Solution:
        if not (solution := self._recent.get((board, mode, step))):
            solution = await worker.call(partial(solve, step=step), board, mode)
            self._recent[board, mode, step] = solution
        return solution

    async def review(self, case: Case, progress: Progress) -> GameReview:
        async with self._reviewing:
            try:
                return await self._reviewer.call(review, case, report, progress=progress)
            finally:
                await self._reviewer.stop()

    async def choose_move(
        self, game: Game[int], level: Level, turns_left: int, random: Random
    ) -> Move:
        return await self._opponent.call(choose_move, game, level, turns_left, random)

    async def aclose(self) -> None:
        """End the processes."""
        for worker in (self._solver, self._opponent, self._searcher, self._urgent, self._reviewer):
            await worker.stop()


class _Worker:
    """One child process. A pool's would outlive a killed parent and import the whole bot."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process: Process | None = None
        self._turn = asyncio.Lock()

    async def call(
        self,
        function: Callable[..., Result],
        *arguments: Any,
        progress: Progress = lambda share: None,
    ) -> Result:
        async with self._turn:
            try:
                async with asyncio.timeout(_HUNG_SECONDS):
                    result: Result | Exception = await self._exchange(
                        (function, arguments), progress
                    )
            except BaseException as error:
                await self.stop()  # its answer would be taken for the next call's
                if isinstance(error, OSError | asyncio.IncompleteReadError):
                    raise WorkerError("a worker process died or hung") from error
                raise
        if isinstance(result, Exception):
            raise result
        return result

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _exchange(self, call: object, progress: Progress) -> Any:
        if not self._process or self._process.returncode is not None:
            command = sys.executable, "-P", "-c", _START, _ROOT, str(self._niceness)
            self._process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
        into, out = self._process.stdin, self._process.stdout
        assert into and out
        into.write(framed(call))
        await into.drain()
        while True:
            length = int.from_bytes(await out.readexactly(LENGTH_BYTES))
            if not isinstance(answer := pickle.loads(await out.readexactly(length)), ShareDone):
                return answer
            progress(answer.share)
