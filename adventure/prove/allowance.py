"""The time and memory that a check may use."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

SECONDS = 60
MEGABYTES = 2000
PROGRAM_MEGABYTES = 60  # Python itself, with an ordinary story loaded
GRACE = 1.0  # seconds for the work to notice that its time is up, before it is left behind
STACK = 64 * 2**20  # bytes; the decision diagram library recurses once for each bit of the state


class OutOfTime(Exception):
    """The work in hand has used its share of the time."""


class OutOfMemory(Exception):
    """The work in hand needs more memory than it may have."""


class Allowance:
    """A budget of processor time, so that a busy machine gives the same answer as an idle one, and of memory.

    Decision diagrams get two thirds of the memory, and tables the rest. `stage` says what is being worked on,
    and `done` how many of its `total` questions have an answer.
    """

    def __init__(self, seconds: float = SECONDS, megabytes: float = MEGABYTES) -> None:
        self.seconds = seconds
        self.megabytes = megabytes
        usable = max(megabytes - PROGRAM_MEGABYTES, megabytes / 4) * 2**20
        self.diagram_bytes = usable * 2 / 3
        self.table_bytes = usable / 3
        self.started = time.process_time()
        self.deadline = seconds
        self.abandoned = False
        self.stage = ""
        self.done = self.total = 0

    def begin(self, stage: str, total: int = 0) -> None:
        self.stage, self.done, self.total = stage, 0, total

    @property
    def spent(self) -> float:
        return time.process_time() - self.started

    @property
    def left(self) -> float:
        return 0 if self.abandoned else max(0, self.deadline - self.spent)

    def check_time(self) -> None:
        if not self.left:
            raise OutOfTime

    def hold(self, size: int) -> None:
        """Counts some bytes of tables as used."""
        if size > self.table_bytes:
            raise OutOfMemory
        self.table_bytes -= size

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

        `watch` is called several times a second.
        """
        raised: list[BaseException] = []

        def run() -> None:
            try:
                work()
            except BaseException as error:
                raised.append(error)

        usual = threading.stack_size(STACK)
        worker = threading.Thread(target=run, daemon=True)
        worker.start()
        threading.stack_size(usual)
        try:
            worker.join(0.2)
            while worker.is_alive() and self.spent < max(self.seconds, self.deadline) + GRACE:
                watch(self)
                worker.join(0.2)
        finally:
            self.abandoned = worker.is_alive()
        if raised:
            raise raised[0]
