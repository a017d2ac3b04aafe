"""Shares work among cores by forking, so that each process starts with a story that is already loaded and compiled."""

import gc
import multiprocessing
import signal
import sys
from collections.abc import Callable, Sequence
from multiprocessing.connection import Connection
from typing import TypeVar

T = TypeVar("T")

CAN_FORK = sys.platform == "linux"  # Windows has no fork, and the system's libraries on macOS do not survive one


def side_by_side(jobs: Sequence[Callable[[], T]]) -> list[T]:
    """Each job's result. The first runs in this process, and each of the others in a copy of it."""
    children = []
    if len(jobs) > 1:
        gc.freeze()  # or each process would copy every page that the collector looks at
    try:
        for job in jobs[1:]:
            context = multiprocessing.get_context("fork")
            answer, reply = context.Pipe(duplex=False)
            child = context.Process(target=serve, args=(job, reply), daemon=True)
            child.start()
            reply.close()
            children.append((job, child, answer))
        results = [jobs[0]()]
        for job, _, answer in children:
            try:
                results.append(answer.recv())
            except EOFError:  # whatever stopped it can be met, and reported, here
                results.append(job())
        return results
    finally:
        gc.unfreeze()
        for _, child, _ in children:
            child.kill()
            child.join()


def serve(job: Callable[[], object], reply: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what an interruption means
    try:
        reply.send(job())
    except Exception:
        reply.close()
