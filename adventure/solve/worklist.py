"""What each kind of node does to a batch, and the order in which batches take their turns."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple, Protocol, TypeAlias

import numpy as np

from adventure.core.formula import Effect
from adventure.core.problems import Problem
from adventure.core.sheet import Sheet
from adventure.engine.nodes import Assign, Attempt, Branch, Draw, Menu, Node, Question, exits, reads, tests
from adventure.solve.batch import PHASE, Batch
from adventure.solve.check_table import UNDER_WAY
from adventure.solve.columns import Floats, Ints, groups
from adventure.solve.figures import CoverageKey, coverage_at
from adventure.solve.model import Model, RowsFailed
from adventure.story.text import value_at

Fork: TypeAlias = Menu | Draw | Attempt | Question


class MoveWeights(NamedTuple):
    """Each row of a batch has a `kind`, which is a row of `table`, whose columns are the moves.

    At a menu or a draw, the last move is the way on when nothing is available.
    """

    table: Floats
    kind: Ints


class Policy(Protocol):
    """A way of playing. Each method is given 1 for every move that is open, and weighs them."""

    name: str

    def reads(self, node: Node) -> frozenset[str]:
        """What it looks at there, besides what the node does."""

    def decide(self, node: Menu | Attempt | Question, batch: Batch, open_moves: MoveWeights) -> MoveWeights: ...


def weights(node: Menu | Draw, forced: Sequence[CoverageKey], sheet: Sheet) -> list[int]:
    places = (
        [entry.choice.beat.where for entry in node.entries]
        if isinstance(node, Menu)
        else [lot.where for lot in node.lots]
    )
    found = [int(value_at(formula, sheet, where)) for formula, where in zip(tests(node), places, strict=True)]
    if forced and isinstance(node, Menu):
        keys = list(coverage_at(node))
        offered = [key for key in forced if key in keys and found[keys.index(key)]]
        if offered:
            found = [int(key == offered[0]) for key in keys]
    return [*found, not any(found)]


class Worklist(ABC):
    """Sends batches through the graph. Those in a loop go round it together, a lap at a time."""

    def __init__(self, model: Model, policy: Policy) -> None:
        self.model = model
        self.policy = policy
        self.waiting: dict[Node, list[Batch]] = {}
        self.turns: list[tuple[int, int, int, int, Node]] = []
        self.turn = (-1, 0, -1)  # the loop, the lap and the node in hand
        self.caps: Mapping[str, tuple[int, int]] = {}

    def send(self, node: Node, batch: Batch) -> None:
        if node in self.waiting:
            self.waiting[node].append(batch)
            return
        self.waiting[node] = [batch]
        layout, (loop, lap, here) = self.model.layout, self.turn
        place = layout.place.get(node, len(layout.nodes))
        head = layout.head[place] if node in layout.place else place
        heappush(self.turns, (head, lap + (place <= here) if head == loop else 0, place, id(node), node))

    def run(self, laps: float = inf) -> None:
        """A batch that has been round a loop `laps` times is left waiting, for another run."""
        left = []
        while self.turns:
            loop, lap, place, _, node = turn = heappop(self.turns)
            if lap >= laps:
                left.append(turn)
                continue
            self.turn = loop, lap, place
            first, *others = self.waiting.pop(node)
            batch = first.join(others) if others else first
            try:
                self.visit(node, batch)
            except RowsFailed as failure:
                self.send(self.model.fault(failure.problem), batch.take(failure.rows))
                if not failure.rows.all():
                    self.send(node, batch.take(~failure.rows))
        self.turns = sorted(left)

    @abstractmethod
    def visit(self, node: Node, batch: Batch) -> None:
        """Must raise any `RowsFailed` before it has recorded or sent anything."""

    def rehearse(self, node: Node, batch: Batch) -> None:
        """Stumbles where a text's arithmetic fails. A check shows its text only as it begins."""
        for formula in self.model.hazards.get(node, ()):
            try:
                self.model.tabulate(formula, formula.reads, formula.value, batch)
            except RowsFailed as failure:
                if (rows := failure.rows & (batch[PHASE] == 0)).any():
                    raise RowsFailed(rows, failure.problem) from None

    def assign(self, node: Assign, effects: list[Effect], batch: Batch) -> Batch:
        changes = {key: self.model.values(formula, node.where, batch) for key, formula in effects}
        return batch.with_value(
            {key: new.clip(*self.caps[key]) if key in self.caps else new for key, new in changes.items()}
        )

    def branch(self, node: Branch, batch: Batch) -> None:
        holds = self.model.values(node.test, node.where, batch) != 0
        count = np.count_nonzero(holds)
        if 0 < count < len(batch):
            self.send(node.yes, batch.take(holds))
            self.send(node.no, batch.take(~holds))
        else:
            self.send(node.yes if count else node.no, batch)

    def begin(self, node: Attempt, batch: Batch) -> Batch:
        """Gives a phase to the rows that have just come to the check."""
        phase = batch[PHASE]
        new = (phase == 0).nonzero()[0]
        if not len(new):
            return batch
        check_table, fresh = self.model.check_tables[node.check], batch if len(new) == len(batch) else batch.take(new)
        numbers, kind = self.model.tabulate(node.check, node.check.reads, check_table.enter, fresh)
        phase = phase.copy()
        phase[new] = np.array(numbers)[kind] + 1
        return self.in_phase(node, batch, phase - 1)

    def in_phase(self, node: Attempt, batch: Batch, phase: Ints) -> Batch:
        values = self.model.check_tables[node.check].tables.values
        return batch.with_value({PHASE: phase + 1} | {key: column[phase] for key, column in values.items()})

    def open_moves(self, node: Fork, batch: Batch) -> MoveWeights:
        """The chances of a roll or draw, and 1 for each open move of a decision."""
        if isinstance(node, Attempt):
            tables = self.model.check_tables[node.check].tables
            return MoveWeights(tables.chance + tables.offered, batch[PHASE] - 1)
        if isinstance(node, Question):
            return MoveWeights(np.ones((1, 1 + len(self.model.answers))), batch.zeros())
        table, kind = self.model.tabulate(node, reads(node), partial(weights, node, self.model.forced), batch)
        return MoveWeights(np.array(table, float), kind)

    def odds(self, node: Fork, batch: Batch) -> MoveWeights:
        table, kind = self.open_moves(node, batch)
        decides = self.model.check_tables[node.check].tables.offered.any() if isinstance(node, Attempt) else True
        if decides and not isinstance(node, Draw):
            table, kind = self.policy.decide(node, batch, MoveWeights(table, kind))
        return MoveWeights(table / table.sum(axis=1, keepdims=True), kind)

    def follow(self, node: Fork, batch: Batch, moves: Ints) -> Iterator[tuple[Node, Batch]]:
        if isinstance(node, Attempt):
            yield from self.follow_check(node, batch, moves)
        elif isinstance(node, Question):
            typed = np.array([0, *map(self.model.encode, self.model.answers)])[moves]
            yield node.then, batch.with_value({node.ask.key: np.where(moves > 0, typed, batch[node.ask.key])})
        else:
            onward = exits(node)
            yield from ((onward[move], batch.take(rows)) for move, rows in groups(moves, len(onward)))

    def follow_check(self, node: Attempt, batch: Batch, moves: Ints) -> Iterator[tuple[Node, Batch]]:
        check_table, phase = self.model.check_tables[node.check], batch[PHASE] - 1
        ways: dict[Node, int] = {node: 0}
        way = [ways.setdefault(self.outcome(node, verdict), len(ways)) for verdict in check_table.verdicts]
        onward = list(ways)
        verdict = check_table.tables.verdict[phase]
        for place, rows in groups(np.where(verdict == UNDER_WAY, 0, np.array(way)[verdict]), len(onward)):
            part = batch.take(rows)
            if place:
                yield onward[place], part.with_value({PHASE: part.zeros()})
            else:
                yield node, self.in_phase(node, part, check_table.tables.onward[phase[rows], moves[rows]])

    def outcome(self, node: Attempt, verdict: str) -> Node:
        return node.outcomes.get(verdict) or self.model.fault(Problem("arithmetic", verdict, node.where))


def move_names(model: Model, node: Node, phase: int, move: int) -> dict[str, int]:
    """The ids that the engine gives a move, with their weights; none if the engine does not stop for it.

    `phase` is the value of `PHASE`. The answer that keeps a text variable as it is has the empty id.
    """
    names: list[dict[str, int]] = []
    if isinstance(node, Attempt):
        names = model.check_tables[node.check].phases[phase - 1].names
    elif isinstance(node, Question):
        names = [{answer: 1} for answer in ("", *model.answers)]
    elif isinstance(node, Menu):
        names = [{entry.choice.id: 1} for entry in node.entries]
    elif isinstance(node, Draw):
        names = [{lot.id: 1} for lot in node.lots]
    return names[move] if move < len(names) else {}
