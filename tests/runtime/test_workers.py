"""The solver's and the duel bot's processes."""

import asyncio
import signal
import subprocess
import sys
from contextlib import aclosing
from random import Random
from subprocess import PIPE

import pytest

from bot.engine import Board, Deal, Game, Level, Mode, deal_board, solve
from bot.engine.review import review
from bot.runtime.worker import framed
from bot.runtime.workers import WorkerError, Workers
from tests.data import EXAMPLE
from tests.engine.playing import played_case
from tests.harness.stage import until

SMALL = Board.parse("1234/9999/9999/9999")
LARGE = deal_board(Mode.SUM10, 12, Deal.FRIENDLY, Random(1))


async def test_the_duel_bot_does_not_wait_and_a_dead_solver_is_replaced():
    async with aclosing(Workers()) as workers:
        solving = asyncio.create_task(workers.solve(LARGE, Mode.SUM10))
        await until(lambda: workers._solver._process)
        solver = workers._solver._process
        solver.send_signal(signal.SIGSTOP)
        game = Game.start(Board.parse(EXAMPLE), Mode.SUM10)
        assert await workers.choose_move(game, Level.EASY, 4, Random(1))
        solver.kill()
        with pytest.raises(WorkerError):
            await solving
        assert await workers.solve(SMALL, Mode.SUM10) == solve(SMALL, Mode.SUM10)


async def test_a_recent_solution_is_not_given_for_another_step():
    async with aclosing(Workers()) as workers:
        found = [await workers.solve(SMALL, Mode.PROGRESSION, step) for step in (1, 2)]
    assert [solution.points for solution in found] == [7, 0]


def test_a_worker_whose_answer_has_nowhere_to_go_exits_in_silence():
    command = [sys.executable, "-c", "from bot.runtime.worker import main; main(0)"]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE) as worker:
        worker.stdout.close()
        worker.stdin.write(framed((abs, (-1,))))
        worker.stdin.flush()
        assert (worker.stderr.read(), worker.wait()) == (b"", 0)


async def test_a_dailys_par_does_not_wait_for_the_solver():
    async with aclosing(Workers()) as workers:
        solving = asyncio.create_task(workers.solve(LARGE, Mode.SUM10))
        await until(lambda: workers._solver._process)
        workers._solver._process.send_signal(signal.SIGSTOP)
        assert await workers.solve_at_once(SMALL, Mode.SUM10) == solve(SMALL, Mode.SUM10)
        assert not workers._urgent._process
        solving.cancel()
        await asyncio.wait([solving])


async def test_a_review_tells_its_progress_and_leaves_no_process():
    case, shares = played_case(Board.parse(EXAMPLE), Mode.SUM10, Random(0), players=2), []
    async with aclosing(Workers()) as workers:
        assert await workers.review(case, shares.append) == review(case)
        assert not workers._reviewer._process
    assert 0 < shares[0] < shares[-1] == 1
    assert shares == sorted(shares)
