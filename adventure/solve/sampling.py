"""A story's figures estimated from many plays.

The same seed and number of runs give the same figures, however the plays are shared among batches and cores.
"""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields
from functools import partial, reduce
from itertools import pairwise
from operator import add

import numpy as np

from adventure.engine.nodes import Attempt, End, Enter, Fail, Menu, Node, Say
from adventure.solve.batch import Batch
from adventure.solve.budget import Budget
from adventure.solve.columns import Flags, Ints, groups
from adventure.solve.figures import CoverageKey, Figures, check_of, coverage_at, repeatable
from adventure.solve.forking import CAN_FORK, side_by_side
from adventure.solve.model import Model
from adventure.solve.rollouts import Rollouts
from adventure.solve.worklist import Policy
from adventure.story.slots import EVER_LOST
from adventure.story.text import Marked, Passage, Pick, Styled, Text, Vary, Words

PLAYS_A_NODE = 10  # a batch pays a fixed price at each node, so a bigger story needs a bigger one
BATCH_BYTES = 300 * 2**20
BYTES_A_MOVE = 40  # for each play, at a menu where no two plays are offered the same
FEW_PLAYS = 200
PILOT_PLAYS = 2000
PLAYS_A_FORK = 10_000
COURSE_LIMIT = 500


@dataclass
class Sample:
    """Sums over `runs` plays. Lengths are of plays that end: how many had each number of decisions, or of words.

    `course` counts the plays at each reserve as they make their first decision, their second, and so on.
    """

    runs: int = 0
    sums: Figures = field(default_factory=Figures)
    decisions: Counter[int] = field(default_factory=Counter)
    words: Counter[int] = field(default_factory=Counter)
    course: Counter[tuple[int, int]] = field(default_factory=Counter)
    out_of_time: bool = False  # so that some plays were given up

    def __add__(self, other: "Sample") -> "Sample":
        return Sample(
            runs=self.runs + other.runs,
            sums=combined([(self.sums, 1), (other.sums, 1)]),
            decisions=self.decisions + other.decisions,
            words=self.words + other.words,
            course=self.course + other.course,
            out_of_time=self.out_of_time or other.out_of_time,
        )

    @property
    def figures(self) -> Figures:
        return combined([(self.sums, self.runs)])


def combined(parts: list[tuple[Figures, int]]) -> Figures:
    """The sum of some figures, each divided by a number."""
    total = Figures()
    for figures, divisor in parts:
        for name in (each.name for each in fields(Figures)):
            amounts, into = getattr(figures, name), getattr(total, name)
            if isinstance(amounts, dict):
                into.update({key: into.get(key, 0) + amount / divisor for key, amount in amounts.items()})
            elif not isinstance(amounts, set):
                setattr(total, name, into + amounts / divisor)
    return total


def generator(seed: int, *stream: int) -> np.random.Generator:
    """One of the independent streams of luck that a seed gives."""
    return np.random.default_rng([abs(seed), seed < 0, *stream])


def batches(
    model: Model,
    policy: Policy,
    runs: int,
    seed: int,
    progress: Callable[[float], None] | None = None,
    budget: Budget | None = None,
    cores: int = 1,
) -> Iterator[Sample]:
    """So many plays, some at a time. `progress` is told how many plays' worth of work is done.

    It stops short when the budget's time runs out. Plays of the first batch that are then in a loop are given up.
    """
    again = repeatable(model.layout)
    room = min(BATCH_BYTES, budget.megabytes * 2**20 / 4) if budget else BATCH_BYTES
    widest = max(map(len, model.layout.exits.values()))
    roomy = int(room / (len(again) + 2 * len(model.changing) + BYTES_A_MOVE * widest + 100))
    largest = max(FEW_PLAYS, min(roomy, PLAYS_A_NODE * len(model.layout.nodes) + 20_000))

    def sample(first: int, count: int, report: Callable[[float], None] | None) -> Sample:
        rng = generator(seed)
        rng.bit_generator.advance(first)  # type: ignore[attr-defined]
        totals = SampleTotals(model, policy, count, rng, again)
        totals.progress = report
        totals.budget = budget and Budget(budget.left)  # a forked process has a clock of its own
        totals.play()
        return totals.sample

    # Only a loop can take any length of time, so there a small batch first tells how many plays there is time for.
    size = min(largest, PILOT_PLAYS) if budget and model.layout.looped else largest
    done = 0
    while done < runs and size >= FEW_PLAYS:
        workers = max(1, min(cores if CAN_FORK else 1, (runs - done) // PLAYS_A_FORK, size // PILOT_PLAYS))
        count, started = min(runs - done, size * workers), time.thread_time()
        ends = [done + count * worker // workers for worker in range(workers + 1)]
        report = progress and partial(report_share, progress, done, count)
        jobs = [
            partial(sample, first, last - first, None if first > done else report) for first, last in pairwise(ends)
        ]
        batch = reduce(add, side_by_side(jobs))
        if done and batch.out_of_time:
            return
        yield batch
        done += count
        if budget:
            rate = count / workers / max(time.thread_time() - started, 1e-3)
            size = min(largest, int(0.8 * rate * budget.left))


def report_share(progress: Callable[[float], None], done: int, count: int, share: float) -> None:
    progress(done + share * count)


class SampleTotals(Rollouts):
    """Plays that add up to a `sample`. One play may meet the keys in `again` more than once."""

    def __init__(
        self, model: Model, policy: Policy, count: int, rng: np.random.Generator, again: set[CoverageKey]
    ) -> None:
        super().__init__(model, policy, count, rng)
        self.again = again
        self.progress: Callable[[float], None] | None = None
        self.finished = 0
        self.lengths: dict[Passage, int | None] = {}
        self.sample = Sample(count)
        self.sums = self.sample.sums
        self.met: dict[CoverageKey, Flags] = defaultdict(lambda: np.zeros(count, bool))
        self.decisions, self.words = np.zeros(count, np.int32), np.zeros(count, np.int64)
        self.course = np.zeros((COURSE_LIMIT + 1, model.scenario.rules.full_reserve + 1), np.int64)

    def play(self) -> None:
        super().play()
        sample, ended = self.sample, self.ended_at(self.model.scenario.endings)
        sample.decisions.update(counted(self.decisions[ended]))
        sample.words.update(counted(self.words[ended]))
        for decision, left in np.argwhere(self.course[:-1]).tolist():
            sample.course[decision, left] = int(self.course[decision, left])
        self.sums.decisions = int(self.decisions[ended].sum())
        self.sums.lost = int(np.count_nonzero(self.store[EVER_LOST]))
        self.sums.seen.update({key: int(met.sum()) for key, met in self.met.items()})

    def saw(self, keys: list[CoverageKey], batch: Batch, which: Ints) -> None:
        """Each play has met the key at its place in `which`, or none if that is past the last."""
        for place, times in enumerate(np.bincount(which).tolist()[: len(keys)]):
            if times:
                self.sums.times[keys[place]] += times
                if keys[place] in self.again:
                    self.met[keys[place]][batch.tags[which == place]] = True
                else:
                    self.sums.seen[keys[place]] += times

    def moved(self, node: Node, batch: Batch, moves: Ints) -> None:
        if isinstance(node, Enter) and not node.resumes:
            self.saw([CoverageKey(node.scene.id)], batch, moves)
            self.sums.reserve[node.scene.id] += int(self.model.reserve(batch).sum())
            if self.progress:
                self.progress(max(self.turn.loop / len(self.model.layout.nodes), self.finished / self.count))
        elif isinstance(node, Menu):
            self.saw(list(coverage_at(node)), batch, moves)
            chose = moves < len(node.entries)
            if not chose.all():
                batch = batch.take(chose)
            if len(batch):
                made = self.decisions.take(batch.tags)
                self.decisions[batch.tags] = made + 1
                levels = self.course.shape[1]
                left = np.minimum(np.maximum(self.model.reserve(batch), 0, dtype=np.int64), levels - 1)
                np.add.at(self.course.reshape(-1), np.minimum(made, COURSE_LIMIT) * levels + left, 1)

    def resolved(self, node: Attempt, batch: Batch, phases: Ints) -> None:
        if keys := list(coverage_at(node)):
            verdicts = self.model.check_tables[node.check].tables.verdict[phases]
            self.saw(keys, batch, np.where(verdicts < 0, len(keys), verdicts))

    def charged(self, check: Attempt, batch: Batch, amounts: Ints) -> None:
        self.sums.cost[check_of(check)] += int(amounts.sum())

    def told(self, node: Say, batch: Batch) -> None:
        if not node.heading and not node.aside:
            self.read(node.text, batch)

    def read(self, text: Text, batch: Batch) -> None:
        """Counts the words of a text. An inserted value is one word, and items that luck picks are taken in turn."""
        fixed = 0
        for passage in text:
            if (length := self.fixed_length(passage)) is not None:
                fixed += length
            elif isinstance(passage, Styled | Marked):
                self.read(passage.text, batch)
            elif isinstance(passage, Vary):
                times, count = batch[passage.id], len(passage.items)
                batch.with_value({passage.id: times + 1})
                items = np.minimum(times, count - 1) if passage.mode == "sequence" else times % count
                for item, rows in groups(items, count):
                    self.read(passage.items[item], batch.take(rows))
            elif isinstance(passage, Pick):
                self.pick(passage, batch)
        if fixed:
            self.words[batch.tags] += fixed

    def fixed_length(self, passage: Passage) -> int | None:
        """None if it varies. It is kept, since named passages can repeat one another any number of times."""
        if passage not in self.lengths:
            length = len(passage.source.split()) if isinstance(passage, Words) else None
            if isinstance(passage, Styled | Marked):
                parts = [self.fixed_length(part) for part in passage.text]
                length = None if None in parts else sum(filter(None, parts))
            self.lengths[passage] = length
        return self.lengths[passage]

    def pick(self, passage: Pick, batch: Batch) -> None:
        for case in passage.cases:
            if not case.test:
                self.read(case.text, batch)
                return
            holds = self.model.values(case.test, batch)
            count = np.count_nonzero(holds)
            if count == len(batch):
                self.read(case.text, batch)
                return
            if count:
                self.read(case.text, batch.take(holds != 0))
                batch = batch.take(holds == 0)

    def stopped(self, node: End | Fail | None, batch: Batch) -> None:
        super().stopped(node, batch)
        self.finished += len(batch)
        if isinstance(node, End):
            self.sums.endings[node.scene.id] += len(batch)
            for left, plays in counted(self.model.reserve(batch)).items():
                self.sums.left[left] += plays
        elif node:
            self.sums.faults[str(node.problem)] += len(batch)
        else:
            self.sums.endless += len(batch)
            self.sample.out_of_time |= bool(self.budget and self.budget.passed())


def counted(values: Ints) -> dict[int, int]:
    """How often each value occurs."""
    kinds, counts = np.unique(values, return_counts=True)
    return dict(zip(kinds.tolist(), counts.tolist(), strict=True))
