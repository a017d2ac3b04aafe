"""A player whose taste for each move is a sum of simple functions of the state."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np

from adventure.core.formula import COMPARISONS, Formula, parts, reading, within
from adventure.core.intervals import is_numeric
from adventure.core.sheet import NUMBER, SlotKind
from adventure.engine.nodes import Attempt, Menu, Node, Question
from adventure.rules.steps import Offer
from adventure.solve.batch import PHASE, Batch
from adventure.solve.columns import Flags, Floats, Ints, distinct, groups
from adventure.solve.liveness import Liveness
from adventure.solve.policies import Exhaustive
from adventure.solve.worklist import MoveWeights

MOST_FEATURES = 24
FEW_SPENT = 4  # of the flags that a menu already shows by what it offers
HABIT = 1.5  # the head start of the answers that `random` gives to an offer
TILES = 24  # along each side of a table
TILED_NUMBERS = 4
TILED_MOVES = 8  # a decision with more has too few examples of each to fill a table
WIDEST_TILED = 10_000


class Axis(NamedTuple):
    """One side of a table: a feature's place, its least value, and how many values go to a tile."""

    feature: int
    low: int
    width: int


class DecisionKind:
    """Decisions that offer the same moves, and so are learned together.

    A move's score is linear in the `features`, plus its entry in each table. `weights` is by feature and move, and its
    first row is for the constant 1. `tables` are by cell and move: one has a cell for each of the `nodes`, and each of
    the others tiles the values of a pair of numbers.
    """

    def __init__(self, features: list[Formula], nodes: list[Node], start: Floats) -> None:
        self.features = features
        self.nodes = {node: place for place, node in enumerate(nodes)}
        self.weights = np.zeros((len(features) + 1, len(start)))
        self.weights[0] = start
        axes = []
        for place, feature in enumerate(features, 1):
            if feature.op == "within" and len(start) <= TILED_MOVES:
                low, high = (bound.args[0] for bound in feature.args[1:])
                if 0 < high - low < WIDEST_TILED:
                    axes.append(Axis(place, low, (high - low) // TILES + 1))
        self.pairs = list(combinations(axes[:TILED_NUMBERS], 2)) or [(axis, axis) for axis in axes]
        self.tables = [np.zeros((size, len(start))) for size in [*[TILES**2] * len(self.pairs), len(nodes)]]

    def cells(self, node: Node, features: Floats) -> Ints:
        """By table and row."""

        def tile(axis: Axis) -> Ints:
            return np.asarray((features[:, axis.feature].astype(np.int64) - axis.low) // axis.width).clip(0, TILES - 1)

        return np.array([*(tile(a) * TILES + tile(b) for a, b in self.pairs), np.full(len(features), self.nodes[node])])


class Situation(NamedTuple):
    """Some rows of a batch at one kind of decision. The arrays are by row, and then by feature or move."""

    kind: DecisionKind
    rows: Ints
    features: Floats
    cells: Ints  # by table and row
    is_open: Flags
    chances: Floats


class SoftmaxPolicy(Exhaustive):
    """Takes each move with a chance that is exponential in its score or, if it `is_greedy`, takes the highest."""

    name = "best found"

    def __init__(self, liveness: Liveness) -> None:
        super().__init__(liveness.model)
        self.liveness = liveness
        self.is_greedy = False
        self.kinds: dict[Hashable, DecisionKind] = {}
        self.live: dict[Hashable, set[str]] = defaultdict(set)  # at any node of a family
        self.families: dict[Hashable, list[Node]] = defaultdict(list)
        for node in self.model.layout.nodes:
            if isinstance(node, Menu | Attempt | Question):
                self.live[family(node)].update(liveness.at(node))
                self.families[family(node)].append(node)
        found = (part for test in reversed(liveness.live_tests) for part in parts(test))
        self.comparisons = list(dict.fromkeys(part for part in found if part.op in (*COMPARISONS, "in")))

    def features(self, node: Menu | Attempt | Question) -> list[Formula]:
        """The numbers that still matter, the story's own tests of them from its end back, and then the flags."""
        live, caps = self.live[family(node)], self.liveness.caps
        slots = [self.model.slots[key] for key in sorted(live) if is_numeric(self.model.slots[key].type)]
        spent = [slot for slot in slots if slot.kind in (SlotKind.ONCE, SlotKind.VISITS)]
        if len(spent) > FEW_SPENT:
            slots = [slot for slot in slots if slot.kind not in (SlotKind.ONCE, SlotKind.VISITS)]
            live = live - {slot.key for slot in spent}
        found = []
        for slot in sorted(slots, key=lambda slot: slot.key not in self.liveness.kept):  # the self comes first
            if slot.type == NUMBER:
                low, high = self.model.guards.bounds.get(slot.key, (slot.low, slot.high))
                least, most = caps.get(slot.key, (low, high))
                found.append(within(reading(slot.key), max(low, least), min(high, most)))
        found += [test for test in self.comparisons if set() < test.reads & self.model.changing <= live][
            : MOST_FEATURES // 3
        ]
        found += [reading(slot.key, slot.type) for slot in slots if slot.type != NUMBER]
        return found[:MOST_FEATURES]

    def reads(self, node: Node) -> frozenset[str]:
        return frozenset(self.liveness.at(node) if isinstance(node, Menu | Attempt | Question) else ())

    def kinds_at(
        self, node: Menu | Attempt | Question, batch: Batch, moves: int
    ) -> Iterator[tuple[DecisionKind, Ints]]:
        if not isinstance(node, Attempt):
            if family(node) not in self.kinds:
                self.kinds[family(node)] = DecisionKind(
                    self.features(node), self.families[family(node)], np.zeros(moves)
                )
            yield self.kinds[family(node)], np.arange(len(batch))
            return
        table, phase = self.model.check_tables[node.check], batch[PHASE] - 1
        first, which = distinct([phase], len(batch))
        found: dict[DecisionKind, int] = {}
        places = []
        for number in phase[first].tolist():
            offer = table.phases[number].step
            assert isinstance(offer, Offer)
            key = node.check, *((option.id, option.habit) for option in offer.options)
            if key not in self.kinds:
                habits = np.array([option.habit for option in offer.options])
                self.kinds[key] = DecisionKind(self.features(node), self.families[family(node)], HABIT * habits)
            places.append(found.setdefault(self.kinds[key], len(found)))
        for kind, (_, rows) in zip(found, groups(np.array(places)[which], len(found)), strict=True):
            yield kind, rows

    def situations(self, node: Menu | Attempt | Question, batch: Batch, open_moves: MoveWeights) -> Iterator[Situation]:
        live = self.liveness.live[node]
        for kind, rows in self.kinds_at(node, batch, open_moves.table.shape[1]):
            part = batch if len(rows) == len(batch) else batch.take(rows)
            features = np.zeros((len(kind.features) + 1, len(rows)))
            features[0] = 1
            for place, feature in enumerate(kind.features, 1):
                if not self.liveness.mask(feature.reads) & ~live:
                    features[place] = self.model.values(feature, part)
            is_open = (open_moves.table[:, : kind.weights.shape[1]] > 0)[open_moves.kind[rows]]
            scores, cells = features.T @ kind.weights, kind.cells(node, features.T)
            for table, cell in zip(kind.tables, cells, strict=True):
                scores += table.take(cell, axis=0)
            scores[~is_open] = -np.inf
            if self.is_greedy:
                chances = np.eye(scores.shape[1])[scores.argmax(axis=1)]
            else:
                chances = np.exp(scores - scores.max(axis=1, keepdims=True))
                chances /= chances.sum(axis=1, keepdims=True)
            yield Situation(kind, rows, features.T, cells, is_open, chances)

    def decide(self, node: Menu | Attempt | Question, batch: Batch, open_moves: MoveWeights) -> MoveWeights:
        table = np.zeros((len(batch), open_moves.table.shape[1]))
        for each in self.situations(node, batch, open_moves):
            table[each.rows, : each.chances.shape[1]] = each.chances
        return MoveWeights(table, np.arange(len(batch)))


def family(node: Menu | Attempt | Question) -> Hashable:
    """What is the same in nodes whose decisions are alike: a check, or the ids of a menu's choices."""
    if isinstance(node, Menu):
        return tuple(entry.choice.id for entry in node.entries)
    return node.check if isinstance(node, Attempt) else node
