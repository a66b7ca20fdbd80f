"""Reading standard input without holding up the event loop, or the exit."""

import asyncio
import threading
from collections.abc import AsyncIterator
from contextlib import suppress
from queue import SimpleQueue
from typing import BinaryIO

MAX_LINE_BYTES = 64 * 1024


async def read_lines(source: BinaryIO) -> AsyncIterator[bytes | None]:
    """Each line without its ending, or None for one that is too long."""
    loop = asyncio.get_running_loop()
    wanted: SimpleQueue[asyncio.Future[bytes]] = SimpleQueue()

    def read() -> None:
        with suppress(RuntimeError):  # the loop has closed
            while future := wanted.get():
                loop.call_soon_threadsafe(_settle, future, _read_line(source))

    # An executor's thread would be waited for at exit, while it waits for a line.
    threading.Thread(target=read, name="stdin", daemon=True).start()
    while True:
        wanted.put(future := loop.create_future())
        if not (line := await future):
            return
        line = line.removesuffix(b"\n").removesuffix(b"\r")
        yield line if len(line) <= MAX_LINE_BYTES else None


def _read_line(source: BinaryIO) -> bytes:
    """The start of the next line. The rest of a long one is skipped, never held in memory."""
    try:
        line = rest = source.readline(MAX_LINE_BYTES + len(b"\r\n") + 1)
        while rest and not rest.endswith(b"\n"):
            rest = source.readline(MAX_LINE_BYTES)
    except OSError:  # a closed terminal
        return b""
    return line


def _settle(future: "asyncio.Future[bytes]", line: bytes) -> None:
    if not future.done():
        future.set_result(line)
