"""The time and memory that a search may use."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

SECONDS = 60
MEGABYTES = 2000
MEGABYTE = 2**20
DIAGRAM_SHARE = 0.4  # of the memory; the library fails gently at this limit, and the search goes on to other questions
HEADROOM = 0.85  # of the memory, past which the search stops, since it takes a moment to notice
RESERVED = 350 * MEGABYTE  # address space that threads and allocators set aside, and hardly use
TICK = 0.05  # seconds between looks at the work
GRACE = 0.5  # seconds for the work to notice that its time is up, before it is left behind
STACK = 64 * MEGABYTE  # the decision diagram library recurses once for each bit of the state


class OutOfTime(Exception):
    """The work in hand has used its share of the time."""


class OutOfMemory(Exception):
    """The process has used all the memory that it may have."""


def memory_allowed() -> float:
    """The bytes that the machine has, or fewer under a limit such as `ulimit -v`. The library aborts past them."""
    import psutil

    allowed: float = psutil.virtual_memory().total
    if sys.platform != "win32":
        import resource

        limit, _ = resource.getrlimit(resource.RLIMIT_AS)
        if limit != resource.RLIM_INFINITY:
            allowed = min(allowed, max(0, limit - RESERVED) * HEADROOM)
    return allowed


def memory_held() -> int:
    """The bytes of this process that are resident."""
    import psutil

    return int(psutil.Process().memory_info().rss)


class Allowance:
    """A budget of processor time, so that a busy machine gives the same answer as an idle one, and of memory.

    `memory` is for the whole process, and `is_capped` if the machine allows less than was asked for. `stage` says what
    is being worked on, and `done` how many of its `total` questions have an answer.
    """

    def __init__(self, seconds: float = SECONDS, megabytes: float = MEGABYTES) -> None:
        self.seconds = seconds
        self.memory = min(megabytes * MEGABYTE, memory_allowed())
        self.is_capped = self.memory < megabytes * MEGABYTE
        self.diagram_bytes = self.memory * DIAGRAM_SHARE
        self.started = time.process_time()
        self.deadline = seconds
        self.is_full = False
        self.is_abandoned = False
        self.stage = ""
        self.done = self.total = 0

    def begin(self, stage: str, total: int = 0) -> None:
        self.stage, self.done, self.total = stage, 0, total

    @property
    def spent(self) -> float:
        return time.process_time() - self.started

    @property
    def left(self) -> float:
        return 0 if self.is_abandoned else max(0, self.deadline - self.spent)

    def check(self) -> None:
        """Raises `OutOfMemory` or `OutOfTime`."""
        if self.is_full:
            raise OutOfMemory
        if self.is_abandoned or time.process_time() - self.started >= self.deadline:
            raise OutOfTime

    @contextmanager
    def until(self, deadline: float) -> Iterator[None]:
        """Sets another deadline, in seconds from the start, for a part of the work."""
        outer, self.deadline = self.deadline, deadline
        try:
            yield
        finally:
            self.deadline = outer

    def supervise(self, work: Callable[[], None], watch: Callable[["Allowance"], None]) -> None:
        """Does the work on another thread, since a call into the library cannot be stopped but can be left behind.

        This thread measures the memory, and calls `watch` many times a second.
        """
        raised: list[BaseException] = []

        def run() -> None:
            try:
                work()
            except BaseException as error:
                raised.append(error)

        worker = threading.Thread(target=run, daemon=True)
        self.is_full = memory_held() > self.memory * HEADROOM
        if self.is_full:
            return
        usual = threading.stack_size(STACK)
        worker.start()
        threading.stack_size(usual)
        try:
            while worker.is_alive() and self.spent < max(self.seconds, self.deadline) + GRACE:
                self.is_full |= memory_held() > self.memory * HEADROOM
                watch(self)
                worker.join(TICK)
        finally:
            self.is_abandoned = worker.is_alive()
        if raised:
            raise raised[0]
