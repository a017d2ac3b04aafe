"""A process that runs whatever it is sent. It imports little, so that it is soon deaf to the terminal's Ctrl-C."""

import multiprocessing
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")


def serve(connection: Any) -> None:
    """Answers each call with its result or its exception, and the processor time used so far."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):  # the command has gone
        while True:
            call = connection.recv()
            answer: tuple[object, Exception | None]
            try:
                answer = call(), None
            except Exception as error:
                answer = None, error
            connection.send((*answer, time.process_time()))


class Worker:
    """Another process. `spent` is the processor time that it has used, its start included."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.connection, theirs = context.Pipe()
        self.process = context.Process(target=serve, args=(theirs,), daemon=True)
        self.process.start()
        theirs.close()
        self.spent = 0.0

    def run(self, call: Callable[[], T]) -> T:
        """Raises whatever the call does, or `EOFError` or `OSError` if the process has died."""
        self.connection.send(call)
        result: T
        result, error, self.spent = self.connection.recv()
        if error:
            raise error
        return result

    def stop(self) -> None:
        self.process.terminate()
        self.process.join()
