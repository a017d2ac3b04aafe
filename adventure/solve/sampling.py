"""A story's figures estimated from many plays. The same seed and number of runs always give the same figures."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields

import numpy as np

from adventure.core.formula import Effect
from adventure.engine.nodes import Assign, Attempt, End, Enter, Fail, Menu, Node, Say
from adventure.solve.batch import PHASE, Batch
from adventure.solve.budget import Budget
from adventure.solve.columns import Flags, Ints, groups
from adventure.solve.figures import CoverageKey, Figures, check_of, coverage_at, repeatable
from adventure.solve.model import Model
from adventure.solve.rollouts import Rollouts
from adventure.solve.worklist import Policy
from adventure.story.model import EVER_LOST
from adventure.story.text import Passage, Pick, Styled, Text, Vary, Words

PLAYS_A_NODE = 10  # a batch pays a fixed price at each node, so a bigger story needs a bigger one
BATCH_BYTES = 300 * 2**20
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

    def __add__(self, other: "Sample") -> "Sample":
        sums = combined([(self.sums, 1), (other.sums, 1)])
        return Sample(
            self.runs + other.runs,
            sums,
            self.decisions + other.decisions,
            self.words + other.words,
            self.course + other.course,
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
                for key, amount in amounts.items():
                    into[key] += amount / divisor
            elif not isinstance(amounts, set):
                setattr(total, name, into + amounts / divisor)
    return total


def generator(seed: int, *stream: int) -> np.random.Generator:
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
    """`progress` is told how many plays' worth of work is done."""
    again = repeatable(model.layout)
    roomy = BATCH_BYTES // (len(again) + 2 * len(model.changing) + 100)
    largest = max(1000, min(roomy, PLAYS_A_NODE * len(model.layout.nodes) + 20_000))
    for done in range(0, runs, largest):
        count = min(runs - done, largest)
        totals = SampleTotals(model, policy, count, generator(seed, done), again)
        if progress:
            totals.progress = lambda share: progress(done + share * count)  # noqa: B023
        totals.play()
        yield totals.sample
        if budget and budget.passed():
            return


class SampleTotals(Rollouts):
    def __init__(
        self, model: Model, policy: Policy, count: int, rng: np.random.Generator, again: set[CoverageKey]
    ) -> None:
        super().__init__(model, policy, count, rng)
        self.reserve = model.scenario.rules.reserve
        self.again = again
        self.progress: Callable[[float], None] | None = None
        self.lengths: dict[Passage, int | None] = {}
        self.sample = Sample(count)
        self.sums = self.sample.sums
        self.met: dict[CoverageKey, Flags] = defaultdict(lambda: np.zeros(count, bool))
        self.decisions, self.words = np.zeros(count, np.int32), np.zeros(count, np.int64)
        self.course = np.zeros((COURSE_LIMIT + 1, model.scenario.rules.full_reserve + 1), np.int64)

    def play(self) -> None:
        super().play()
        sample, ended = self.sample, self.ended_at(self.model.scenario.endings)
        sample.decisions.update(self.decisions[ended].tolist())
        sample.words.update(self.words[ended].tolist())
        sample.course.update(
            {
                (int(k), int(left)): int(self.course[k, left])
                for k, left in zip(*self.course[:-1].nonzero(), strict=True)
            }
        )
        self.sums.decisions = int(self.decisions[ended].sum())
        self.sums.lost = int(np.count_nonzero(self.store[EVER_LOST]))
        self.sums.seen.update({key: int(met.sum()) for key, met in self.met.items()})

    def left(self, batch: Batch) -> Ints:
        return self.model.values(self.reserve, None, batch)

    def saw(self, key: CoverageKey, plays: Ints) -> None:
        self.sums.times[key] += len(plays)
        if key in self.again:
            self.met[key][plays] = True
        else:
            self.sums.seen[key] += len(plays)

    def moved(self, node: Node, batch: Batch, moves: Ints) -> None:
        coverage = list(coverage_at(node))
        if isinstance(node, Enter):
            self.saw(coverage[0], batch.tags)
            self.sums.reserve[node.scene.id] += int(self.left(batch).sum())
            if self.progress:
                self.progress(self.turn[0] / len(self.model.layout.nodes))
            return
        if isinstance(node, Menu):
            chose = batch.take(moves < len(coverage))
            if len(chose):
                np.add.at(self.course, (self.decisions[chose.tags].clip(max=COURSE_LIMIT), self.left(chose)), 1)
                self.decisions[chose.tags] += 1
        elif isinstance(node, Attempt):
            self.sums.cost[check_of(node)] -= int(self.model.tolls(node.check, batch).sum())
            moves = self.model.check_tables[node.check].tables.verdict[batch[PHASE] - 1]
        for place, rows in groups(
            np.where((moves < 0) | (moves > len(coverage)), len(coverage), moves), len(coverage) + 1
        ):
            if place < len(coverage):
                self.saw(coverage[place], batch.tags[rows])

    def in_phase(self, node: Attempt, batch: Batch, phase: Ints) -> Batch:
        if self.reserve.reads.isdisjoint(node.check.writes):
            return super().in_phase(node, batch, phase)
        return self.costing(node, batch, lambda: super(SampleTotals, self).in_phase(node, batch, phase))

    def assign(self, node: Assign, effects: list[Effect], batch: Batch) -> Batch:
        origin = self.model.layout.origin[node]
        harmless = self.reserve.reads.isdisjoint(effect.key for effect in effects)
        if harmless or not isinstance(origin, Attempt) or node.where in self.model.hook_lines:
            return super().assign(node, effects, batch)
        return self.costing(origin, batch, lambda: super(SampleTotals, self).assign(node, effects, batch))

    def costing(self, check: Attempt, batch: Batch, change: Callable[[], Batch]) -> Batch:
        before = int(self.left(batch).sum())
        batch = change()
        self.sums.cost[check_of(check)] += before - int(self.left(batch).sum())
        return batch

    def told(self, node: Say, batch: Batch) -> None:
        if not node.heading:
            self.read(node.text, batch)

    def read(self, text: Text, batch: Batch) -> None:
        """An inserted value counts as one word, and text that varies at random is taken in turn."""
        for passage in text:
            if (length := self.fixed_length(passage)) is not None:
                self.words[batch.tags] += length
            elif isinstance(passage, Styled):
                self.read(passage.text, batch)
            elif isinstance(passage, Vary):
                times, count = batch[passage.id], len(passage.items)
                batch.with_value({passage.id: times + 1})
                for item, rows in groups(
                    times.clip(max=count - 1) if passage.mode == "sequence" else times % count, count
                ):
                    self.read(passage.items[item], batch.take(rows))
            elif isinstance(passage, Pick):
                self.pick(passage, batch)

    def fixed_length(self, passage: Passage) -> int | None:
        """None if it varies. It is kept, since named passages can repeat one another any number of times."""
        if passage not in self.lengths:
            length = len(passage.source.split()) if isinstance(passage, Words) else None
            if isinstance(passage, Styled):
                parts = [self.fixed_length(part) for part in passage.text]
                length = None if None in parts else sum(filter(None, parts))
            self.lengths[passage] = length
        return self.lengths[passage]

    def pick(self, passage: Pick, batch: Batch) -> None:
        for case in passage.cases:
            holds = self.model.values(case.test, None, batch) != 0 if case.test else np.ones(len(batch), bool)
            if holds.any():
                self.read(case.text, batch.take(holds))
            if not len(batch := batch.take(~holds)):
                return

    def stopped(self, node: End | Fail | None, batch: Batch) -> None:
        super().stopped(node, batch)
        if isinstance(node, End):
            self.sums.endings[node.scene.id] += len(batch)
            for left, plays in enumerate(np.bincount(self.left(batch)).tolist()):
                self.sums.left[left] += plays
        elif node:
            self.sums.faults[str(node.problem)] += len(batch)
        else:
            self.sums.endless += len(batch)
