"""A progress bar on standard error, for a playtest that somebody is watching."""

import signal
import sys
from collections.abc import Callable
from typing import Self

from adventure.playtest.study import Watcher
from adventure.solve.sampling import Sample


class Progress(Watcher):
    """Shows each stage of the work as a bar, if standard error is a terminal."""

    def __init__(self) -> None:
        self.bar = None
        if sys.stderr.isatty():
            from rich import progress
            from rich.console import Console

            columns = (
                progress.TextColumn("{task.description}", markup=False),
                progress.BarColumn(),
                progress.TaskProgressColumn(),
                progress.TimeElapsedColumn(),
            )
            self.bar = progress.Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)

    def __enter__(self) -> Self:
        if self.bar:
            self.bar.start()
        return self

    def __exit__(self, *details: object) -> None:
        if self.bar:
            self.bar.stop()

    def stage(self, name: str, total: float | None = None) -> None:
        if self.bar:
            for task in self.bar.task_ids:
                self.bar.remove_task(task)
            self.task = self.bar.add_task(self.topic + name, total=total)

    def advance(self, done: float) -> None:
        if self.bar:
            self.bar.update(self.task, completed=done)

    def first_batch(self, work: Callable[[], Sample]) -> Sample:
        """One Ctrl-C lets the batch finish, so that there is something to report. A second stops at once."""

        def put_off(*details: object) -> None:
            self.interrupted = True
            signal.signal(signal.SIGINT, signal.default_int_handler)

        before = signal.signal(signal.SIGINT, put_off)
        try:
            return work()
        finally:
            signal.signal(signal.SIGINT, before)
