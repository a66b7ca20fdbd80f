"""An event loop whose clock jumps to the next timer. Both ends of any socket must be on it."""

import asyncio
import selectors
from contextlib import contextmanager
from functools import wraps


class _JumpingSelector(selectors.DefaultSelector):
    now = 0.0
    stands_still = False

    def select(self, timeout=None):
        if (ready := super().select(timeout if self.stands_still else 0)) or self.stands_still:
            return ready
        assert timeout is not None, "every task waits, and no timer is set"
        self.now += max(timeout, 1e-8)  # as on a real clock, or the shortest wait would never end
        return []


class _VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.jumping = _JumpingSelector()
        super().__init__(self.jumping)

    def time(self):
        return self.jumping.now

    def run_in_executor(self, executor, work, *arguments):
        """Work for a thread is done at once, since the clock would not wait for it."""
        done = self.create_future()
        done.set_result(work(*arguments))
        return done


def in_virtual_time(test):
    """Run an async test on a clock that starts at 0."""

    @wraps(test)
    def run(*arguments, **named):
        loop = _VirtualLoop()
        try:
            return loop.run_until_complete(test(*arguments, **named))
        finally:
            while tasks := asyncio.all_tasks(loop):
                for task in tasks:
                    task.cancel()
                loop.run_until_complete(asyncio.wait(tasks))
            loop.close()

    return run


def now():
    return asyncio.get_running_loop().time()


@contextmanager
def standing_still():
    """Stop the clock for a block that waits on a library's own thread."""
    selector = asyncio.get_running_loop().jumping
    selector.stands_still = True
    try:
        yield
    finally:
        selector.stands_still = False
