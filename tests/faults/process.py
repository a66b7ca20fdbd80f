"""A process of the bot, seen from outside."""

import asyncio
import json
import multiprocessing
import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from inspect import isawaitable
from pathlib import Path

from tests.faults import launcher

PATIENCE_SECONDS = 90
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(launcher.PRELOADED)


async def eventually(condition):
    """Wait for a true value from a function, which may be a coroutine's, and give it."""
    pause = 0.02
    async with asyncio.timeout(PATIENCE_SECONDS):
        while True:
            value = condition()
            if value := await value if isawaitable(value) else value:
                return value
            await asyncio.sleep(pause := min(1.3 * pause, 0.25))  # the bot needs the CPU more


def cpu_seconds(pid):
    """What a process has used so far, or None once it has ended."""
    with suppress(OSError):
        state, *figures = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        if state not in "ZX":
            return (int(figures[10]) + int(figures[11])) / os.sysconf("SC_CLK_TCK")
    return None


class Process:
    """Forked, which saves the second or two of imports, unless `afresh` asks for a new Python."""

    def __init__(self):
        self.log = ""

    async def start(self, arguments, environment, folder, afresh=False, discord_url=""):
        (talk, its_talk), (log, its_log) = socket.socketpair(), socket.socketpair()
        with its_talk, its_log:
            if afresh:
                assert "DISCORD_BOT_TOKEN" not in environment
                command = [sys.executable, "-m", "bot", *arguments]
                streams = {"stdin": its_talk, "stdout": its_talk, "stderr": its_log}
                child = await asyncio.to_thread(
                    subprocess.Popen, command, env=environment, cwd=folder, **streams
                )
                self.exit_code = child.poll
            else:
                given = arguments, environment, folder, its_talk, its_log, discord_url
                child = _FORKS.Process(target=launcher.run_bot, args=given, daemon=True)
                child.start()
                self.exit_code = lambda: child.exitcode
        self.pid = child.pid
        self.output, self._input = await asyncio.open_connection(sock=talk, limit=2**20)
        self._logging = asyncio.create_task(self._keep_log(log))

    @property
    def running(self):
        return self.exit_code() is None

    @property
    def workers(self):
        found = []
        for listing in Path(f"/proc/{self.pid}/task").glob("*/children"):
            with suppress(OSError):  # threads come and go
                found += map(int, listing.read_text().split())
        return found

    @property
    def solver(self):
        """The worker that is told to lower its priority."""
        for worker in self.workers:
            with suppress(OSError):
                if Path(f"/proc/{worker}/cmdline").read_bytes().endswith(b"\x0010\x00"):
                    return worker
        return None

    async def logs(self, words):
        await eventually(lambda: words in self.log or self._logging.done())
        assert words in self.log

    async def enter(self, **line):
        """Say a line to the console, and give its answer."""
        self._input.write(json.dumps(line).encode() + b"\n")
        return json.loads(await asyncio.wait_for(self.output.readline(), PATIENCE_SECONDS))

    async def ended(self):
        await eventually(lambda: not self.running)
        await asyncio.wait_for(asyncio.shield(self._logging), PATIENCE_SECONDS)
        return self.exit_code()

    async def stop(self, how=signal.SIGTERM):
        os.kill(self.pid, how)
        return await self.ended()

    async def close(self):
        if self.running:
            for pid in (*self.workers, self.pid):
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
        self._input.close()
        await self.ended()

    async def _keep_log(self, source):
        with source:
            source.setblocking(False)
            while data := await asyncio.get_running_loop().sock_recv(source, 2**16):
                self.log += data.decode(errors="replace")
