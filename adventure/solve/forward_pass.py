"""Carries all of a story's probability forward, a region at a time.

A region touches few of the slots that matter. The rest are its *passengers*: they ride through unchanged. So its
graph is built over its own slots alone and solved once, and the answer serves every combination of passengers.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from math import inf
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array

from adventure.engine.nodes import Enter, Node
from adventure.solve.budget import Budget, TooBig
from adventure.solve.columns import Columns, Ints, RowIndex, distinct, joined, ranked, taken
from adventure.solve.liveness import Liveness
from adventure.solve.markov_chain import MarkovChain
from adventure.solve.state_graph import Explorer, NodeStates, Probe, StateGraph
from adventure.solve.worklist import Policy

BYTES_A_STATE = 28  # measured, with its share of the passengers' columns
FIRST_LAPS = 128
ROUNDING = 1e-15
WORKING_COPIES = 4  # of the states of the region in hand


class Factor(NamedTuple):
    """Half of a set of states: some rows of some slots, and which row each state has."""

    columns: Columns
    size: int
    rows: Ints

    def narrowed(self, keys: Sequence[str]) -> "Factor":
        columns = {key: self.columns[key] for key in keys if key in self.columns}
        first, kind = distinct(columns.values(), self.size)
        return Factor(taken(columns, first), len(first), kind[self.rows])


class StateDistribution(NamedTuple):
    """States on their way from one region to another."""

    passengers: Factor
    locals: Factor
    mass: NDArray[Any]

    def numbered(self, index: RowIndex, live: Sequence[str]) -> Ints:
        """A slot that is not `live` here counts as 0."""
        keys = [key for key in index.keys if key in live]
        a, b = self.passengers.narrowed(keys), self.locals.narrowed(keys)
        first, pair = ranked(a.rows * b.size + b.rows, a.size * b.size)
        columns = defaultdict(lambda: np.zeros(len(first), np.int32), taken(a.columns, a.rows[first]))
        columns.update(taken(b.columns, b.rows[first]))
        return index.add(columns, len(first))[0][pair]


class SolvedRegion(NamedTuple):
    """A region. `inflow` is the mass at each of the graph's entries, and `visits` is by state."""

    nodes: list[Node]
    graph: StateGraph
    passengers: RowIndex
    inflow: NDArray[Any]
    visits: NDArray[Any]
    chain: MarkovChain
    states: int  # that came in, passengers and all
    by_passengers: Any  # the inflow as a sparse matrix, by passengers and entry


class ForwardPass:
    def __init__(self, liveness: Liveness, policy: Policy, budget: Budget, probe: Probe | None = None) -> None:
        self.liveness = liveness
        self.policy = policy
        self.budget = budget
        self.probe = probe
        self.tick: complex = 0  # each choice taken multiplies the mass by 1 plus this
        self.possible_only = False  # forget how likely each state is, so that no long shot rounds to nothing
        self.waiting: dict[Node, list[StateDistribution]] = defaultdict(list)
        self.held = 0

    def regions(self) -> Iterator[SolvedRegion]:
        model, one = self.liveness.model, np.zeros(1, np.int64)
        start: Columns = {key: np.array([model.start(key)], np.int32) for key in self.liveness.at(model.program.start)}
        self.post(model.program.start, StateDistribution(Factor({}, 1, one), Factor(start, 1, one), np.ones(1)))
        for nodes in model.layout.regions:
            if arrivals := {node: self.waiting.pop(node) for node in nodes if node in self.waiting}:
                yield self.solve(nodes, arrivals)

    def post(self, node: Node, distribution: StateDistribution) -> None:
        self.waiting[node].append(distribution)
        self.held += len(distribution.mass)

    def solve(self, nodes: list[Node], arrivals: dict[Node, list[StateDistribution]]) -> SolvedRegion:
        liveness, members = self.liveness, set(nodes)
        local, live = liveness.touched(nodes), 0
        for node in nodes:
            local |= liveness.mask(self.policy.reads(node))
            live |= liveness.live[node]
        explorer = Explorer(liveness, self.policy, members, local, self.budget, self.probe)
        passengers = RowIndex(liveness.spell(live & ~local))
        inflow = self.gather(arrivals, passengers, explorer)
        total = inflow.sum(axis=0)
        # A number with no bound gives a loop no last state. It is followed until what is left is below rounding.
        laps = FIRST_LAPS if not self.possible_only and local & liveness.unbounded else inf
        while True:
            graph = explorer.explore(laps)
            check_budget = partial(self.check_budget, list(arrivals), passengers, graph)
            chain = MarkovChain(graph, check_budget, gain=1 + self.tick * graph.choosing if self.tick else None)
            visits, laps = chain.visits(graph.entries, total), 2 * laps
            if not explorer.turns or abs(visits[-1]) < ROUNDING * abs(total.sum()):
                break
        ways_out = {node: at for node, at in graph.states_at.items() if isinstance(node, Enter) and node not in members}
        if ways_out:
            outflow = chain.outflow(inflow, graph.entries, joined([at.states for at in ways_out.values()]))
            check_budget(outflow.nnz)
            self.post_all(ways_out, passengers, outflow.tocsc())
        return SolvedRegion(nodes, graph, passengers, total, visits, chain, inflow.nnz, inflow)

    def post_all(self, ways_out: dict[Enter, NodeStates], passengers: RowIndex, outflow: Any) -> None:
        """`outflow` has a column for each state of each way out, in order."""
        first = 0
        for node, here in ways_out.items():
            count = len(here.states)
            ends = outflow.indptr[first : first + count + 1]
            first, cells = first + count, slice(ends[0], ends[-1])
            if ends[0] < ends[-1]:  # copied, so that a distribution that waits does not keep the others in memory
                riding = Factor(passengers.columns, passengers.count, outflow.indices[cells].astype(np.int32))
                leaving = Factor(here.index.columns, count, np.arange(count, dtype=np.int32).repeat(np.diff(ends)))
                self.post(node, StateDistribution(riding, leaving, outflow.data[cells].copy()))

    def gather(self, arrivals: dict[Node, list[StateDistribution]], passengers: RowIndex, explorer: Explorer) -> Any:
        """The mass of each combination of passengers at each of the region's entries, as a sparse matrix."""
        rows, entries, masses = [], [], []
        for node, distributions in arrivals.items():
            live = self.liveness.at(node)
            index = RowIndex(explorer.keys(node))
            for distribution in distributions:
                rows.append(distribution.numbered(passengers, live))
                entries.append(distribution.numbered(index, live) + explorer.entries)
                masses.append(distribution.mass)
                self.held -= len(distribution.mass)
            explorer.enter(node, index.columns, index.count)
        shape = passengers.count, explorer.entries
        inflow = coo_array((joined(masses), (joined(rows), joined(entries))), shape).tocsr()
        if self.possible_only:
            inflow.data[:] = 1
        return inflow

    def check_budget(self, arrivals: list[Node], passengers: RowIndex, graph: StateGraph, states: int) -> None:
        if limit := self.budget.passed((self.held + WORKING_COPIES * states) * BYTES_A_STATE):
            node = next(node for node in arrivals if isinstance(node, Enter))
            raise TooBig(limit, node.scene.id, passengers.columns | graph.states_at[node].index.columns)
