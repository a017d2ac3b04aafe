"""The explicit graph of the states of one region, over only the slots that the region touches."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from typing import NamedTuple

import numpy as np

from adventure.engine.nodes import Assign, Attempt, Branch, End, Enter, Fail, Menu, Node, Question, Say
from adventure.solve.batch import PHASE, Batch
from adventure.solve.budget import Budget, TooBig
from adventure.solve.columns import Columns, Flags, Floats, Ints, RowIndex, joined, spans
from adventure.solve.layout import strong_components
from adventure.solve.liveness import Liveness
from adventure.solve.model import Model
from adventure.solve.worklist import Fork, Policy, Worklist

LAP_LIMIT = 12_000  # a loop that still finds new states by now has a number that grows without end
BYTES_AN_EDGE = 240  # measured, with the linear solve that follows
Probe = Callable[[Node, Batch], None]


@dataclass
class NodeStates:
    """The states at one node. `states` gives the graph's number for each of the index's rows."""

    index: RowIndex
    states: Ints = field(default_factory=lambda: np.zeros(0, np.int64))

    @property
    def batch(self) -> Batch:
        return Batch(self.index.columns, self.states)


class ReserveDrop(NamedTuple):
    """What a check took from the self with no roll, on the edges that lead into it. A hook's has no `check`."""

    check: Attempt | None
    edges: Ints
    drop: Ints


@dataclass
class StateGraph:
    """Edges are sorted by source. A state with none is an ending, a fault, or a way out of the region."""

    count: int
    states_at: dict[Node, NodeStates]
    entries: Ints  # the state that each row given to the explorer came to first
    source: Ints
    target: Ints
    move: Ints
    chance: Floats
    place: Ints  # of each state's node in the layout
    tolls: list[ReserveDrop]

    @cached_property
    def first_edge(self) -> Ints:
        return self.source.searchsorted(np.arange(self.count + 1))

    @cached_property
    def component(self) -> Ints:
        return strong_components(self.source, self.target, self.count)

    @cached_property
    def final(self) -> Flags:
        return np.asarray(np.diff(self.first_edge) == 0)

    @cached_property
    def trapped(self) -> Flags:
        """The states of loops that are never left."""
        leaks = np.zeros(self.count, bool)
        leaks[self.component[self.source[self.component[self.source] != self.component[self.target]]]] = True
        return ~leaks[self.component] & ~self.final

    def edges_of(self, states: Ints) -> Ints:
        return spans(self.first_edge[states], self.first_edge[states + 1] - self.first_edge[states])[0]

    def reserves(self, model: Model) -> Floats:
        """How much of the self is left in each state."""
        left = np.zeros(self.count)
        for here in self.states_at.values():
            left[here.states] = model.values(model.scenario.rules.reserve, None, here.batch)
        return left

    @cached_property
    def choosing(self) -> Flags:
        """The edges by which a choice is taken from a menu."""
        entries = np.zeros(self.count, np.int64)
        for node, here in self.states_at.items():
            entries[here.states] = len(node.entries) if isinstance(node, Menu) else 0
        return self.move < entries[self.source]


class Explorer(Worklist):
    """Finds every state that a policy can reach among `nodes`. A batch's tags are the edges that it travels."""

    def __init__(
        self,
        liveness: Liveness,
        policy: Policy,
        nodes: Collection[Node],
        local: int,
        budget: Budget,
        probe: Probe | None = None,
    ) -> None:
        """`local` is the mask of the slots to track. `probe` is shown the states at each of the liveness's probes."""
        super().__init__(liveness.model, policy)
        self.liveness = liveness
        self.caps = liveness.caps
        self.nodes = nodes
        self.local = local
        self.budget = budget
        self.probe = probe
        self.scene = ""
        self.states_at: dict[Node, NodeStates] = {}
        self.count = self.edges = self.entries = 0
        self.leaving: list[tuple[Ints, Ints, Floats]] = []  # sources, moves and chances, in the order of their tags
        self.tolls: list[ReserveDrop] = []
        self.arriving: list[tuple[Ints, Ints]] = []  # tags and targets

    def keys(self, node: Node) -> list[str]:
        liveness = self.liveness
        live = liveness.live.get(node, 0) | liveness.mask(liveness.kept)
        if isinstance(node, Attempt):  # whatever it overwrites is part of the state inside it
            live |= liveness.mask(node.check.writes)
        return [*liveness.spell(live & self.local), PHASE]

    def enter(self, node: Node, columns: Columns, count: int) -> None:
        batch = Batch(columns, np.arange(self.edges, self.edges + count))
        self.edges = self.entries = self.edges + count
        self.send(node, batch.only(self.keys(node)))

    def explore(self, laps: float = inf) -> StateGraph:
        """If it stops at `laps`, the edges still being followed lead to one more state, the last."""
        self.run(laps)
        count = self.count + bool(self.turns)
        target = np.full(self.edges, count - 1)
        for tags, states in self.arriving:
            target[tags] = states
        source, move, chance = (joined([part[which] for part in self.leaving]) for which in range(3))
        place = np.zeros(count, np.int32)
        for node, here in self.states_at.items():
            place[here.states] = self.model.layout.place.get(node, 0)
        entries, target = target[: self.entries], target[self.entries :]
        return StateGraph(count, self.states_at, entries, source, target, move, chance.astype(float), place, self.tolls)

    def visit(self, node: Node, batch: Batch) -> None:
        if node not in self.nodes:
            self.number(node, batch)
            return
        self.rehearse(node, batch)
        if self.probe and node in self.liveness.probes:
            self.probe(node, batch)
        if isinstance(node, End | Fail):
            self.number(node, batch)
        elif isinstance(node, Say):
            self.send(node.then, batch)
        elif isinstance(node, Assign):
            after = self.assign(node, self.liveness.effects(node), batch)
            if node.where in self.model.hook_lines:
                self.note_drop(None, batch, after)
            self.send(node.then, after)
        elif isinstance(node, Branch):
            self.branch(node, batch)
        elif isinstance(node, Enter) or (isinstance(node, Question) and not self.liveness.uses(node)[1]):
            self.scene = node.scene.id if isinstance(node, Enter) else self.scene
            if new := self.number(node, batch):
                self.send(node.then, self.leave(new, new.zeros(), np.ones(len(new))))
        else:
            self.fork(node, batch)

    def fork(self, node: Fork, batch: Batch) -> None:
        if isinstance(node, Attempt):
            before, batch = batch, self.begin(node, batch)
            if not self.model.scenario.rules.reserve.reads.isdisjoint(node.check.writes):
                self.note_drop(node, before, batch)
        else:
            self.open_moves(node, batch)  # so that any failure comes before the states are numbered
        if not (new := self.number(node, batch)):
            return
        table, kind = self.odds(node, new)
        kinds, moves = table.nonzero()
        sizes = np.bincount(kinds, minlength=len(table))
        self.check_budget(int(sizes[kind].sum()))
        cells, rows = spans((sizes.cumsum() - sizes)[kind], sizes[kind])
        spread = self.leave(new.take(rows), moves[cells], table[kinds, moves][cells])
        for after, part in self.follow(node, spread, moves[cells]):
            self.send(after, part)

    def note_drop(self, check: Attempt | None, before: Batch, after: Batch) -> None:
        """Records a fall in the reserve along some edges, so that it is not charged to the check that they leave."""
        reserve = self.model.scenario.rules.reserve
        drop = self.model.values(reserve, None, before) - self.model.values(reserve, None, after)
        if drop.any():
            self.tolls.append(ReserveDrop(check, after.tags - self.entries, drop))

    def number(self, node: Node, batch: Batch) -> Batch:
        """Gives the states that are new, tagged with their numbers."""
        if node not in self.states_at:
            self.states_at[node] = NodeStates(RowIndex(self.keys(node)))
        here = self.states_at[node]
        batch = batch.only(here.index.keys)
        numbers, first = here.index.add(batch.columns, len(batch))
        new = np.arange(self.count, self.count + len(first))
        self.count += len(first)
        here.states = np.concatenate([here.states, new])
        self.arriving.append((batch.tags, here.states[numbers]))
        self.check_budget(0)
        return Batch(batch.take(first).columns, new)

    def leave(self, states: Batch, moves: Ints, chances: Floats) -> Batch:
        self.leaving.append((states.tags, moves, chances))
        self.edges += len(states)
        return Batch(states.columns, np.arange(self.edges - len(states), self.edges))

    def check_budget(self, edges: int) -> None:
        width = len(self.liveness.spell(self.local))
        limit = self.budget.passed((self.edges + edges) * (BYTES_AN_EDGE + 8 * width))
        if limit := limit or (f"{LAP_LIMIT:,} laps of a loop" if self.turn[1] > LAP_LIMIT else ""):
            widest = max(self.states_at.values(), key=lambda here: len(here.states))
            columns = widest.index.columns
            raise TooBig(limit, self.scene, {key: column for key, column in columns.items() if key != PHASE})
