"""Shares one command's time, memory and cores among its jobs."""

import os
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from math import ceil, inf
from typing import Generic, NamedTuple, Self, TypeVar

from adventure.playtest.study import Watcher
from adventure.playtest.workers import Worker
from adventure.solve.budget import Budget

T = TypeVar("T")

HEAD_START = 0.5  # seconds that the command works alone, since small jobs are done before a process could start
WORKER_MEGABYTES = 100  # that a process holds before it does anything
LEAST_MEGABYTES = 400  # for each core in use


class Job(NamedTuple, Generic[T]):
    """Some work that can be pickled, with what the progress bar calls it."""

    topic: str
    work: Callable[[Watcher, Budget], T]


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_quietly(job: Job[T], seconds: float, megabytes: float) -> T:
    return job.work(Watcher(), Budget(seconds, megabytes))


class Scheduler:
    """The runner of a command's jobs. Each core may work for `seconds`, and all together may hold `megabytes`.

    After Ctrl-C it starts nothing more.
    """

    def __init__(self, seconds: float, megabytes: float, watcher: Watcher) -> None:
        self.seconds = seconds
        self.megabytes = megabytes
        self.watcher = watcher
        self.clock = Budget()
        self.waited = 0.0  # for other cores, in their processor time
        self.workers: dict[int, Worker] = {}
        self.interrupted = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self.stop_workers()

    def stop_workers(self) -> None:
        for lane in list(self.workers):
            self.workers.pop(lane).stop()

    @property
    def left(self) -> float:
        return self.seconds - self.clock.spent - self.waited

    @contextmanager
    def saving(self, share: float) -> Iterator[None]:
        """Keeps a share of the time that is left out of the reach of the jobs run meanwhile."""
        whole = self.seconds
        if whole < inf:
            self.seconds -= share * max(0, self.left)
        try:
            yield
        finally:
            self.seconds = whole

    def cores_for(self, jobs: int) -> int:
        return max(1, min(jobs, usable_cores(), int(self.megabytes // LEAST_MEGABYTES)))

    def alone(self, job: Job[T]) -> T:
        """Runs one job here, with all that is left."""
        self.stop_workers()
        self.watcher.topic = job.topic
        return job.work(self.watcher, Budget(max(0, self.left), self.megabytes))

    def run(self, jobs: Sequence[Job[T]], *, least: float = 1, most: float = inf, usual: float = 0) -> list[T | None]:
        """Each job's result, or None if its turn never came.

        A job has an even share of the time that is left, but at `least` so many seconds while they last. All together
        take at `most` so many. None is begun with less than half of what jobs take, which is `usual` until one is done.
        """
        round_ = Round(self, jobs, least=least, seconds=min(most, self.left), usual=usual)
        round_.run()
        return round_.results


class Round(Generic[T]):
    """Some jobs, which each core takes in order as it comes free. Lane 0 is the command's own process."""

    def __init__(
        self, scheduler: Scheduler, jobs: Sequence[Job[T]], *, least: float, seconds: float, usual: float
    ) -> None:
        self.scheduler = scheduler
        self.jobs = jobs
        self.least = least
        self.seconds = seconds
        self.usual = usual
        self.lanes = scheduler.cores_for(len(jobs))
        self.megabytes = (scheduler.megabytes - WORKER_MEGABYTES * (self.lanes - 1)) // self.lanes
        self.waiting = deque(range(len(jobs)))
        self.results: list[T | None] = [None] * len(jobs)
        self.spent = [0.0] * self.lanes
        self.errors: list[Exception] = []
        self.over = threading.Event()

    def next_job(self, lane: int) -> tuple[int, float] | None:
        """A job's number and its seconds."""
        left, turns = self.seconds - self.spent[lane], ceil(len(self.waiting) / self.lanes)
        done = sum(result is not None for result in self.results)
        usual = sum(self.spent) / done if done else self.usual
        if left <= usual / 2 or self.errors or self.scheduler.interrupted:
            return None
        try:
            return self.waiting.popleft(), min(left, max(self.least, left / max(1, turns)))
        except IndexError:
            return None

    def run(self) -> None:
        helpers = [threading.Thread(target=self.help, args=(lane,), daemon=True) for lane in range(1, self.lanes)]
        try:
            for helper in helpers:
                helper.start()
            self.work_here()
            self.over.set()
            for helper in helpers:
                if helper.is_alive() and not self.scheduler.interrupted:
                    self.scheduler.watcher.topic = ""
                    self.scheduler.watcher.stage("Waiting for the other cores")
                    helper.join()
            self.work_here()  # whatever a worker that died has put back
        except KeyboardInterrupt:
            self.scheduler.interrupted = True
        finally:
            self.waiting.clear()
            self.over.set()
        self.scheduler.waited += max(self.spent) - self.spent[0]
        if self.errors:
            raise self.errors[0]

    def work_here(self) -> None:
        watcher = self.scheduler.watcher
        while turn := self.next_job(0):
            (number, seconds), started = turn, time.thread_time()
            count = f"{number + 1} of {len(self.jobs)}, " if len(self.jobs) > 1 else ""
            watcher.topic = count + self.jobs[number].topic
            self.results[number] = result = self.jobs[number].work(watcher, Budget(seconds, self.megabytes))
            self.spent[0] += time.thread_time() - started
            if getattr(result, "interrupted", False):  # it has kept what it had at Ctrl-C
                raise KeyboardInterrupt

    def help(self, lane: int) -> None:
        """Hands jobs to one worker process."""
        workers = self.scheduler.workers
        started = time.process_time()
        while lane not in workers and time.process_time() - started < HEAD_START:
            if self.over.wait(HEAD_START / 20):
                return
        while turn := self.next_job(lane):
            number, seconds = turn
            try:
                worker = workers[lane] = workers.get(lane) or Worker()
                before = worker.spent
                self.results[number] = worker.run(partial(run_quietly, self.jobs[number], seconds, self.megabytes))
                self.spent[lane] += worker.spent - before
            except (EOFError, OSError):
                workers.pop(lane, None)
                self.waiting.append(number)
                return
            except Exception as error:
                self.errors.append(error)
