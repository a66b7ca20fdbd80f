"""Reading standard input without holding up the event loop, or the exit."""

import asyncio
import atexit
import sys
import threading
from collections.abc import AsyncIterator
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from typing import Protocol

MAX_LINE_BYTES = 64 * 1024


class LineSource(Protocol):
    """Lines of input."""

    def readline(self, limit: int, /) -> bytes:
        """The next line with its ending, or nothing at the end."""


class TerminalInput:
    """A terminal's input, with editing and history where the system has them."""

    def __init__(self) -> None:
        if sys.platform != "win32":  # there the console does this itself
            import termios

            with suppress(ImportError):
                import readline  # noqa: F401 - importing it is what switches it on
            # The bot may exit while a line is being edited, with the terminal's echo off.
            atexit.register(termios.tcsetattr, 0, termios.TCSANOW, termios.tcgetattr(0))

    def readline(self, _limit: int, /) -> bytes:
        try:
            return f"{input()}\n".encode(errors="replace")
        except UnicodeDecodeError:
            return b"\n"
        except EOFError:
            return b""


def half_typed() -> str:
    """Give what has been typed on a `TerminalInput` since the last Enter."""
    editor = sys.modules.get("readline")
    typed: str = editor.get_line_buffer() if editor else ""
    return "" if typed.endswith("\n") else typed


async def read_lines(source: LineSource) -> AsyncIterator[bytes | None]:
    """Each line without its ending, or None for one that is too long."""
    wanted: SimpleQueue[Future[bytes]] = SimpleQueue()

    def read() -> None:
        while (future := wanted.get()).set_running_or_notify_cancel():
            future.set_result(_read_line(source))

    # An executor's thread would be waited for at exit, while it waits for a line.
    threading.Thread(target=read, name="stdin", daemon=True).start()
    while True:
        wanted.put(future := Future[bytes]())
        if not (line := await asyncio.wrap_future(future)):
            return
        line = line.removesuffix(b"\n").removesuffix(b"\r")
        yield line if len(line) <= MAX_LINE_BYTES else None


def _read_line(source: LineSource) -> bytes:
    """The start of the next line. The rest of a long one is skipped, never held in memory."""
    try:
        line = rest = source.readline(MAX_LINE_BYTES + len(b"\r\n") + 1)
        while rest and not rest.endswith(b"\n"):
            rest = source.readline(MAX_LINE_BYTES)
    except OSError:  # a closed terminal
        return b""
    return line
