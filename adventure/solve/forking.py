"""Shares work among cores by forking, so that each process starts with a story that is already loaded and compiled."""

import gc
import multiprocessing
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from multiprocessing.connection import Connection
from typing import Generic, TypeVar

T = TypeVar("T")

CAN_FORK = sys.platform == "linux"  # Windows has no fork, and the system's libraries on macOS do not survive one


class Forked(Generic[T]):
    """A job that has been begun in a copy of this process. It must be closed."""

    def __init__(self, job: Callable[[], T]) -> None:
        context = multiprocessing.get_context("fork")
        self.job = job
        self.answer, reply = context.Pipe(duplex=False)
        self.child = context.Process(target=serve, args=(job, reply), daemon=True)
        gc.freeze()  # or each process would copy every page that the collector looks at
        self.child.start()
        reply.close()

    def result(self) -> T:
        with suppress(EOFError):
            result: T = self.answer.recv()
            return result
        return self.job()  # whatever stopped it can be met, and reported, here

    def close(self) -> None:
        gc.unfreeze()
        self.child.kill()
        self.child.join()


def side_by_side(jobs: Sequence[Callable[[], T]]) -> list[T]:
    """Each job's result. The first runs in this process, and each of the others in a copy of it."""
    with ExitStack() as stack:
        others = [stack.enter_context(closing(Forked(job))) for job in jobs[1:]]
        return [jobs[0](), *(other.result() for other in others)]


def serve(job: Callable[[], object], reply: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what an interruption means
    try:
        reply.send(job())
    except Exception:
        reply.close()
