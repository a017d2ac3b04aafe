"""The explicit graph of the states of one region, over only the slots that the region touches."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from adventure.engine.nodes import Assign, Attempt, Branch, End, Enter, Fail, Menu, Node, Question, Say
from adventure.solve.batch import PHASE, Batch
from adventure.solve.budget import Budget, Shortage, TooBig
from adventure.solve.columns import Columns, Flags, Floats, Ints, RowIndex, joined, spans
from adventure.solve.guards import HANGS_ON_LUCK, RUN, Guard
from adventure.solve.liveness import Liveness
from adventure.solve.model import Model
from adventure.solve.worklist import Fork, Policy, Worklist

LAP_LIMIT = 12_000  # a loop that still finds new states by now has a number that grows without end
BYTES_AN_EDGE = 240  # measured, with the linear solve that follows
SECONDS_AN_EDGE = 4e-7  # the least that it takes to follow an edge and to solve for it
NO_PHASE = -1


class NodeStates:
    """The states at one node. `states` gives the graph's number for each row of the `index`."""

    def __init__(self, index: RowIndex) -> None:
        self.index = index
        self.states: Ints = np.zeros(0, np.int64)
        self.edge_blocks: list[Ints] = []

    @property
    def batch(self) -> Batch:
        return Batch(self.index.columns, self.states)

    @property
    def edges(self) -> Ints:
        """Every edge that leaves these states, in order."""
        return joined(self.edge_blocks)


class Charge(NamedTuple):
    """What a check took from the self along some edges."""

    check: Attempt
    edges: Ints
    amounts: Ints


class EdgeBlock(NamedTuple):
    """Some edges that leave one node's states."""

    source: Ints
    move: Ints
    chance: Floats
    phase: Ints


@dataclass
class StateGraph:
    """States and the edges between them, sorted by source. A state with none is an ending, an error or a way out."""

    count: int
    states_at: dict[Node, NodeStates]
    entries: Ints  # the state that each row given to the explorer came to first
    source: Ints  # by edge, as are the next four
    target: Ints
    move: Ints
    chance: Floats
    phase: Ints  # where an edge of a check leads inside it, and otherwise `NO_PHASE`
    charges: list[Charge]

    @cached_property
    def first_edge(self) -> Ints:
        ends = np.zeros(self.count + 1, np.int64)
        np.bincount(self.source, minlength=self.count).cumsum(out=ends[1:])
        return ends

    @cached_property
    def is_forward(self) -> bool:
        """Whether every edge leads to a later state, so that there is no loop."""
        return bool((self.source < self.target).all())

    def matrix(self, weights: Floats) -> csr_array:
        """By source and target."""
        return csr_array((weights, self.target, self.first_edge), shape=(self.count, self.count))

    @cached_property
    def component(self) -> Ints:
        """Each state's strong component. No edge leads to one with a higher number."""
        if self.is_forward:
            return np.arange(self.count)[::-1]
        from scipy.sparse.csgraph import connected_components  # slow to import, and many stories have no loop

        links = csr_array((np.ones(len(self.source)), (self.source, self.target)), shape=(self.count, self.count))
        return np.asarray(connected_components(links, connection="strong")[1])

    @cached_property
    def final(self) -> Flags:
        return np.asarray(self.first_edge[1:] == self.first_edge[:-1])

    @cached_property
    def trapped(self) -> Flags:
        """The states of loops that are never left."""
        leaks = np.zeros(self.count, bool)
        if self.is_forward:
            return leaks
        source, target = self.component[self.source], self.component[self.target]
        leaks[source[source != target]] = True
        return ~leaks[self.component] & ~self.final

    def edges_of(self, states: Ints) -> Ints:
        return spans(self.first_edge[states], self.first_edge[states + 1] - self.first_edge[states])[0]

    def reserves(self, model: Model) -> Floats:
        """How much of the self is left in each state."""
        left = np.zeros(self.count)
        for here in self.states_at.values():
            left[here.states] = model.reserve(here.batch)
        return left

    @cached_property
    def choosing(self) -> Flags:
        """The edges by which a choice is taken from a menu."""
        found = np.zeros(len(self.source), bool)
        for node, here in self.states_at.items():
            if isinstance(node, Menu):
                edges = here.edges
                found[edges] = self.move[edges] < len(node.entries)
        return found


class Explorer(Worklist):
    """Finds every state that a policy can reach among `nodes`. A batch's tags are the edges that it travels.

    `local` is the mask of the slots to track. Raises `TooBig`.
    """

    def __init__(self, liveness: Liveness, policy: Policy, nodes: Collection[Node], local: int, budget: Budget) -> None:
        guards = {node: liveness.guards[node] for node in nodes if node in liveness.guards}
        super().__init__(liveness.model, policy, guards)
        self.liveness = liveness
        self.caps = liveness.caps
        self.nodes = nodes
        self.local = local
        self.budget = budget
        self.bytes_held = 0  # by whoever set it going
        self.lap_limit = LAP_LIMIT
        self.scene = ""
        self.states_at: dict[Node, NodeStates] = {}
        self.count = 0
        self.entries = 0  # the first tags stand for the rows that it was given, and the rest for edges
        self.tags = 0
        self.leaving: list[EdgeBlock] = []  # in the order of their tags
        self.arriving: list[tuple[Ints, Ints]] = []  # tags and targets
        self.charges: list[Charge] = []

    def keys(self, node: Node) -> list[str]:
        """The slots that make up a state at a node."""
        liveness = self.liveness
        live = liveness.live.get(node, 0) | liveness.mask(liveness.kept)
        keys = liveness.spell(live & self.local)
        return [*keys, PHASE] if isinstance(node, Attempt) else keys

    def enter(self, node: Node, columns: Columns, count: int) -> None:
        batch = Batch(columns, np.arange(self.tags, self.tags + count))
        self.tags = self.entries = self.tags + count
        self.send(node, batch.only(self.keys(node)))

    def send(self, node: Node, batch: Batch) -> None:
        node = self.liveness.shortcuts.get(node, node)
        if isinstance(node, Attempt) and PHASE not in batch.columns:
            batch = batch.with_value({PHASE: batch.zeros()})
        super().send(node, batch)

    def explore(self, laps: float = inf) -> StateGraph:
        """The graph so far. If it stops at `laps`, the edges still being followed lead to one more state, the last."""
        self.run(laps)
        count = self.count + bool(self.turns)
        target = np.full(self.tags, count - 1)
        for tags, states in self.arriving:
            target[tags] = states
        source, move, chance, phase = (joined([block[part] for block in self.leaving]) for part in range(4))
        return StateGraph(
            count=count,
            states_at=self.states_at,
            entries=target[: self.entries],
            source=source,
            target=target[self.entries :],
            move=move,
            chance=np.asarray(chance, float),
            phase=phase,
            charges=self.charges,
        )

    def visit(self, node: Node, batch: Batch) -> None:
        if node not in self.nodes or isinstance(node, End | Fail):
            self.number(node, batch)
        elif isinstance(node, Assign):
            self.send(node.then, self.assign(node, self.liveness.effects(node), batch))
        elif isinstance(node, Branch):
            self.branch(node, batch)
        elif isinstance(node, Say):
            self.send(node.then, batch)
        elif isinstance(node, Enter):
            self.scene = node.scene.id
            if RUN in batch.columns and batch[RUN].max() >= self.model.long_runs.sure:
                raise TooBig("where play stops a long run of scenes with no choice", self.scene)
            if new := self.number(node, batch):
                self.go_in(node, self.leave(node, new, new.zeros(), np.ones(len(new))))
        elif isinstance(node, Question) and not self.liveness.uses(node)[1]:
            if new := self.number(node, batch):
                self.send(node.then, self.leave(node, new, new.zeros(), np.ones(len(new))))
        else:
            self.fork(node, batch)

    def fork(self, node: Fork, batch: Batch) -> None:
        if isinstance(node, Attempt):
            batch = self.begin(node, batch)
        if not (new := self.number(node, batch)):
            return
        table, kind = self.odds(node, new)
        kinds, moves = table.nonzero()
        chances = table[kinds, moves] / table.sum(axis=1)[kinds]
        sizes = np.bincount(kinds, minlength=len(table))
        self.check_budget(int(sizes[kind].sum()))
        cells, rows = spans((sizes.cumsum() - sizes)[kind], sizes[kind])
        spread, moves = new.take(rows), moves[cells]
        if isinstance(node, Attempt):
            phase = self.steps(node).targets(spread[PHASE] - 1, moves)
            ways = self.follow_check(node, self.leave(node, spread, moves, chances[cells], phase), phase)
        else:
            ways = self.follow(node, self.leave(node, spread, moves, chances[cells]), moves)
        for after, part in ways:
            self.send(after, part)

    def with_luck(self, guard: Guard, batch: Batch) -> Batch:
        """Any luck will do, if it makes no difference in these states."""
        first = None
        for luck in guard.every_luck():
            lucky = batch.with_value({key: np.full(len(batch), item) for key, item in luck.items()})
            found = np.array([self.model.values(formula, lucky) for formula in guard.formulas])
            first = found if first is None else first
            if (found != first).any():
                raise TooBig(HANGS_ON_LUCK, self.scene)
        return lucky

    def charged(self, check: Attempt, batch: Batch, amounts: Ints) -> None:
        if amounts.any():
            self.charges.append(Charge(check, batch.tags - self.entries, amounts))

    def number(self, node: Node, batch: Batch) -> Batch:
        """Gives the states that are new, tagged with their numbers."""
        if node not in self.states_at:
            self.states_at[node] = NodeStates(RowIndex(self.keys(node)))
        here = self.states_at[node]
        numbers, rows = here.index.add(batch.only(here.index.keys).columns, len(batch))
        new = np.arange(self.count, self.count + rows.shape[1])
        self.count += len(new)
        here.states = np.concatenate([here.states, new])
        self.arriving.append((batch.tags, here.states[numbers]))
        if self.turn.lap:
            self.check_budget(0)
        return Batch(dict(zip(here.index.keys, rows, strict=True)), new)

    def leave(self, node: Node, states: Batch, moves: Ints, chances: Floats, phase: Ints | None = None) -> Batch:
        """Makes an edge of each row, and gives the rows with those as their tags."""
        self.leaving.append(
            EdgeBlock(states.tags, moves, chances, np.full(len(moves), NO_PHASE) if phase is None else phase)
        )
        tags = np.arange(self.tags, self.tags + len(states))
        self.tags += len(states)
        self.states_at[node].edge_blocks.append(tags - self.entries)
        return Batch(states.columns, tags)

    def check_budget(self, edges: int) -> None:
        """Raises `TooBig` if so many more edges cannot be afforded."""
        size = (self.tags + edges) * (BYTES_AN_EDGE + 8 * self.local.bit_count())
        limit = self.budget.passed(self.bytes_held + size, edges * SECONDS_AN_EDGE)
        if not limit and self.turn.lap <= self.lap_limit:
            return
        widest = max(self.states_at.values(), key=lambda here: len(here.states))
        columns = {key: column for key, column in widest.index.columns.items() if key != PHASE}
        if limit:
            raise self.budget.too_big(limit, self.scene, columns)
        raise TooBig(f"{LAP_LIMIT:,} laps of a loop", self.scene, columns, Shortage.LAPS)
