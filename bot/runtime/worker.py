"""A worker process's side: run each call from standard input, and write back its result.

It imports the engine alone, to stay small.
"""

import os
import pickle
import signal
import sys
import threading
from queue import SimpleQueue
from typing import Any, NamedTuple

LENGTH_BYTES = 4


class ShareDone(NamedTuple):
    """How far a call has got. Any number of these may come before its result."""

    share: float


def report(share: float) -> None:
    """Tell the parent how far the call has got. It is passed to a search as its `progress`."""
    _send(ShareDone(share))


def framed(value: object) -> bytes:
    """Pickle a value for a pipe, with its length in front."""
    data = pickle.dumps(value)
    return len(data).to_bytes(LENGTH_BYTES) + data


def main(niceness: int) -> None:
    """Work until the parent goes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    if hasattr(os, "nice"):
        os.nice(niceness)
    calls: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(calls,), daemon=True).start()
    while True:
        function, arguments = calls.get()
        try:
            result = function(*arguments)
        except Exception as error:
            result = error
        _send(result)


def _send(value: object) -> None:
    try:
        sys.stdout.buffer.write(framed(value))
        sys.stdout.buffer.flush()
    except OSError:  # the parent has died, and an orderly exit would wait for `_listen`
        os._exit(0)


def _listen(calls: "SimpleQueue[Any]") -> None:
    """Read calls, and exit when the pipe closes, so that even kill -9 leaves no search running."""
    try:
        while length := int.from_bytes(sys.stdin.buffer.read(LENGTH_BYTES)):
            calls.put(pickle.loads(sys.stdin.buffer.read(length)))
    finally:
        os._exit(0)
