"""What each kind of node does to a batch, and the order in which batches take their turns."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple, Protocol, TypeAlias

import numpy as np

from adventure.core.formula import ALWAYS, Effect
from adventure.core.intervals import Interval
from adventure.core.problems import Problem
from adventure.engine.nodes import Assign, Attempt, Branch, Draw, Enter, Menu, Node, Question, reads, tests
from adventure.rules.steps import ROLLS_FOR_EVER
from adventure.solve.batch import PHASE, Batch
from adventure.solve.check_steps import LONGEST_STEP, CheckSteps
from adventure.solve.check_table import UNDER_WAY, CheckTable
from adventure.solve.columns import Floats, Ints, distinct, groups
from adventure.solve.figures import coverage_at
from adventure.solve.guards import Guard
from adventure.solve.model import Model

Fork: TypeAlias = Menu | Draw | Attempt | Question


class MoveWeights(NamedTuple):
    """A weight for each move of each row of a batch. A row's `kind` is a row of `table`, which is by kind and move.

    At a menu or a draw, the last move is the way on when nothing is available.
    """

    table: Floats
    kind: Ints


class Policy(Protocol):
    """A way of playing."""

    name: str

    def reads(self, node: Node) -> frozenset[str]:
        """What it looks at there, besides what the node does."""

    def options(self, check_table: CheckTable) -> Floats | None:
        """The weight of each answer to a check's offers, by phase and move. None if it must `decide` in each state."""

    def decide(self, node: Menu | Attempt | Question, batch: Batch, open_moves: MoveWeights) -> MoveWeights:
        """Weighs the moves, each of which has 1 if it is open. In a check, only offers left undecided come here."""


class QueuePlace(NamedTuple):
    """A node's place in the queue. `loop` and `place` are those of its loop's first node and its own, in the layout."""

    loop: int
    lap: int
    place: int


class Worklist(ABC):
    """Sends batches through the graph. Those in a loop go round it together, a lap at a time."""

    def __init__(self, model: Model, policy: Policy, guards: Mapping[Node, Guard]) -> None:
        self.model = model
        self.policy = policy
        self.guards = guards
        self.longest_step = LONGEST_STEP
        self.caps: Mapping[str, Interval] = {}
        self.reserve_keys = model.scenario.rules.reserve.reads & model.changing
        self.waiting: dict[Node, list[Batch]] = {}
        self.turns: list[tuple[int, int, int, int, Node]] = []
        self.turn = QueuePlace(-1, 0, -1)

    def send(self, node: Node, batch: Batch) -> None:
        if node in self.waiting:
            self.waiting[node].append(batch)
            return
        self.waiting[node] = [batch]
        layout, (loop, lap, here) = self.model.layout, self.turn
        place = layout.place.get(node)
        if place is None:  # an error that a guard has found comes last
            heappush(self.turns, (len(layout.nodes), 0, len(self.waiting), id(node), node))
        elif layout.head[place] == loop:
            heappush(self.turns, (loop, lap + (place <= here), place, 0, node))
        else:
            heappush(self.turns, (layout.head[place], 0, place, 0, node))

    def run(self, laps: float = inf) -> None:
        """Runs until no batch is waiting, except those that have been round a loop `laps` times."""
        left = []
        while self.turns:
            loop, lap, place, _, node = turn = heappop(self.turns)
            if lap >= laps:
                left.append(turn)
                continue
            self.turn = QueuePlace(loop, lap, place)
            batch, *others = self.waiting.pop(node)
            if others:
                batch = batch.join(others)
            if node in self.guards and not isinstance(node, Enter):
                batch = self.guarded(node, batch)
            if len(batch):
                self.visit(node, batch)
        self.turns = sorted(left)

    @abstractmethod
    def visit(self, node: Node, batch: Batch) -> None:
        """Does what the node does, and sends the batch on."""

    @abstractmethod
    def with_luck(self, guard: Guard, batch: Batch) -> Batch:
        """The batch with a column for each slot that luck picks."""

    @abstractmethod
    def charged(self, check: Attempt, batch: Batch, amounts: Ints) -> None:
        """Is told what a check, or its outcome, has taken from the self in each row."""

    def guarded(self, node: Node, batch: Batch) -> Batch:
        """Stops the rows that fail at a node, and gives the rest."""
        guard = self.guards[node]
        if guard.luck:
            batch = self.with_luck(guard, batch)
        for test, explain in guard.failures:
            fails = self.model.values(test, batch) != 0
            if fails.any():
                failing, batch = batch.take(fails), batch.take(~fails)
                problems, kind = self.model.tabulate(explain, test.reads, explain, failing)
                for number, rows in groups(kind, len(problems)):
                    self.send(self.model.fault(problems[number]), failing.take(rows))
                if not len(batch):
                    return batch
        return batch.with_value({key: self.model.values(formula, batch) for key, formula in guard.effects})

    def go_in(self, node: Enter, batch: Batch) -> None:
        """A scene counts as entered even if that is one too many, so its guard comes afterwards."""
        if node in self.guards:
            batch = self.guarded(node, batch)
        if len(batch):
            self.send(node.then, batch)

    def assign(self, node: Assign, effects: Sequence[Effect], batch: Batch) -> Batch:
        changes = {key: self.model.values(formula, batch) for key, formula in effects}
        for key in changes.keys() & self.caps.keys():
            low, high = self.caps[key]
            changes[key] = np.maximum(np.minimum(changes[key], high), low)
        check = None if self.reserve_keys.isdisjoint(changes) else self.model.layout.check_before.get(node)
        if check and node.where not in self.model.hook_lines:
            self.charge(check, batch, changes)
        return batch.with_value(changes)

    def charge(self, check: Attempt, batch: Batch, changes: Mapping[str, Ints]) -> None:
        after = Batch({key: changes[key] if key in changes else batch[key] for key in self.reserve_keys}, batch.tags)
        self.charged(check, batch, np.subtract(self.model.reserve(batch), self.model.reserve(after), dtype=np.int64))

    def branch(self, node: Branch, batch: Batch) -> None:
        holds = self.model.values(node.test, batch)
        count = np.count_nonzero(holds)
        if 0 < count < len(batch):
            self.send(node.yes, batch.take(holds.nonzero()[0]))
            self.send(node.no, batch.take((holds == 0).nonzero()[0]))
        else:
            self.send(node.yes if count else node.no, batch)

    def steps(self, node: Attempt) -> CheckSteps:
        return self.model.steps(node.check, self.policy.options, self.longest_step)

    def begin(self, node: Attempt, batch: Batch) -> Batch:
        """Gives a phase to the rows that have just come to the check. What it writes is applied after each step."""
        check_table, phase = self.model.check_tables[node.check], batch[PHASE]
        under_way = np.count_nonzero(phase)
        if under_way == len(batch):
            return batch
        new = batch.take(phase == 0) if under_way else batch
        numbers, kind = self.model.tabulate(node.check, check_table.reads, check_table.enter, new)
        new = new.with_value({PHASE: (np.array(numbers) + 1)[kind]})
        return new.join([batch.take(phase > 0)]) if under_way else new

    def open_moves(self, node: Menu | Draw | Question, batch: Batch) -> MoveWeights:
        """The weights of a draw, and 1 for each open move of a decision."""
        if isinstance(node, Question):
            return MoveWeights(np.ones((1, 1 + len(self.model.answers[node.ask.key]))), batch.zeros())
        formulas = tests(node)
        first, kind = distinct([batch[key] for key in reads(node) & self.model.changing], len(batch))
        states = batch.take(first)
        table = np.ones((len(formulas) + 1, len(first)))  # by move and kind
        for move, formula in enumerate(formulas):
            if formula is not ALWAYS:
                table[move] = self.model.values(formula, states)
        if self.model.forced and isinstance(node, Menu):
            keys = list(coverage_at(node))
            for move in (keys.index(key) for key in self.model.forced if key in keys):
                table[:-1] = np.where(table[move], np.arange(len(keys))[:, None] == move, table[:-1])
        table[-1] = ~table[:-1].any(axis=0)
        return MoveWeights(table.T, kind)

    def odds(self, node: Fork, batch: Batch) -> MoveWeights:
        """The chance of each move, in proportion."""
        if not isinstance(node, Attempt):
            open_moves = self.open_moves(node, batch)
            return open_moves if isinstance(node, Draw) else self.policy.decide(node, batch, open_moves)
        steps, phase = self.steps(node), batch[PHASE] - 1
        first, kind = distinct([phase], len(batch))
        table = steps.weights(phase[first])
        if steps.answers is not None or not (is_undecided := steps.undecided[phase]).any():
            return MoveWeights(table, kind)
        offers = MoveWeights(table, kind[is_undecided])
        decided = self.policy.decide(node, batch.take(is_undecided), offers)
        kind[is_undecided] = decided.kind + len(table)
        return MoveWeights(np.concatenate([table, decided.table]), kind)

    def follow(self, node: Menu | Draw | Question, batch: Batch, moves: Ints) -> Iterator[tuple[Node, Batch]]:
        """Where the rows go, each by its own move."""
        if isinstance(node, Question):
            typed = np.array([0, *map(self.model.encode, self.model.answers[node.ask.key])])[moves]
            yield node.then, batch.with_value({node.ask.key: np.where(moves > 0, typed, batch[node.ask.key])})
            return
        onward = self.model.layout.exits[node]
        for move, rows in groups(moves, len(onward)):
            yield onward[move], batch.take(rows)

    def follow_check(self, node: Attempt, batch: Batch, phase: Ints) -> Iterator[tuple[Node, Batch]]:
        """Where the rows go on coming to these phases: to an outcome, or back to the check."""
        check_table = self.model.check_tables[node.check]
        verdict = check_table.tables.verdict[phase]
        changes = {key: column[phase] for key, column in check_table.tables.values.items()}
        if not self.reserve_keys.isdisjoint(changes):  # a toll is taken with the rest, but is not the check's cost
            self.charge(node, batch, check_table.before_tolls(phase) if check_table.has_tolls else changes)
        batch = batch.with_value(changes | {PHASE: (phase + 1) * (verdict == UNDER_WAY)})
        ways: dict[Node, int] = {}
        outcomes = [*(self.outcome(node, each) for each in check_table.verdicts), node]  # the last is for `UNDER_WAY`
        way = np.array([ways.setdefault(outcome, len(ways)) for outcome in outcomes])
        onward = list(ways)
        for place, rows in groups(way[verdict], len(onward)):
            yield onward[place], batch.take(rows)

    def outcome(self, node: Attempt, verdict: str) -> Node:
        if verdict in node.outcomes:
            return node.outcomes[verdict]
        own = Problem("endless" if verdict == ROLLS_FOR_EVER else "arithmetic", verdict, node.where)
        return self.model.fault(self.model.check_tables[node.check].problems.get(verdict, own))
