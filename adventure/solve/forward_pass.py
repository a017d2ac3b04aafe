"""Carries all of a story's probability forward, a region at a time.

A region's graph is built over its own slots alone and solved once, and the answer serves all of its passengers.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from math import inf
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from adventure.engine.nodes import Enter, Node, Question
from adventure.solve.budget import Budget, Shortage, TooBig
from adventure.solve.columns import Ints, RowIndex, groups, joined
from adventure.solve.liveness import Liveness
from adventure.solve.markov_chain import NEGLIGIBLE, MarkovChain
from adventure.solve.regrouping import Link, StateDistribution, regrouped
from adventure.solve.state_graph import SECONDS_AN_EDGE, Explorer, StateGraph
from adventure.solve.worklist import Policy

BYTES_A_STATE = 28  # measured, with its share of the passengers' columns
WORKING_COPIES = 4  # of the states of the region in hand
SECONDS_A_STATE = 3e-8  # the least that it takes to pass one from region to region
HEAVY = 0.05  # seconds of work in a region, at those rates, from which it is worth looking ahead
FIRST_LAPS = 128
UNCOUNTED_LAPS = 1100  # past these, a loop with no decision may as well be counted from the start
ROUNDING = 1e-15


@dataclass(eq=False)
class Region:
    """The states of some nodes, and where they lead. Each of the `links` is added once the next region is solved."""

    nodes: list[Node]
    graph: StateGraph
    passengers: RowIndex
    links: dict[Node, Link] = field(default_factory=dict)

    @property
    def scene(self) -> str:
        return next(node.scene.id for node in self.graph.states_at if isinstance(node, Enter))

    @property
    def columns(self) -> dict[str, Ints]:
        """The values that each slot has on the way in."""
        entry = next(iter(self.graph.states_at.values()))
        return self.passengers.columns | entry.index.columns


class SolvedRegion(NamedTuple):
    """A region, and how the probability flows through it."""

    region: Region
    by_passengers: Any  # the inflow as a sparse matrix, by passengers and entry
    inflow: NDArray[Any]  # by entry
    visits: NDArray[Any]  # by state
    chain: MarkovChain

    @property
    def graph(self) -> StateGraph:
        return self.region.graph

    @property
    def states(self) -> int:
        """How many came in, passengers and all."""
        return int(self.by_passengers.nnz)


class RunTooLong(Exception):
    """A play may come to the limit of scenes with no decision, and they were not being counted."""


class ForwardPass:
    """One pass from a story's start to its endings. Raises `TooBig`.

    With `possible_only` it forgets how likely each state is. With a `tick`, each choice multiplies the mass by 1 plus
    that. With `other_start`, play also begins with those values in some slots of the self.
    """

    def __init__(
        self,
        liveness: Liveness,
        policy: Policy,
        budget: Budget,
        *,
        possible_only: bool = False,
        tick: complex = 0,
        other_start: Mapping[str, int] | None = None,
    ) -> None:
        self.liveness = liveness
        self.policy = policy
        self.budget = budget
        self.possible_only = possible_only
        self.tick = tick
        self.starts = [{}, other_start] if other_start else [{}]
        self.waiting: dict[Node, list[StateDistribution]] = defaultdict(list)
        self.states_waiting = 0
        self.bytes_held = 0  # by whoever is keeping the regions
        self.longest_run = 0  # a bound on the scenes in a row, as far as it has come

    def regions(self) -> Iterator[SolvedRegion]:
        """Each region that play can come to. Scenes in a row are counted only if play's limit turns out to matter."""
        if self.liveness.model.long_runs.nodes and not self.liveness.counts_scenes:
            try:
                solved = list(self.from_the_start())
            except RunTooLong:
                self.liveness.count_scenes()
            else:
                yield from solved
                return
        yield from self.from_the_start()

    def from_the_start(self) -> Iterator[SolvedRegion]:
        model, count = self.liveness.model, len(self.starts)
        start = model.program.start
        keys = self.liveness.at(start)
        rows = [[each.get(key, model.start(key)) for each in self.starts] for key in keys]
        values = RowIndex(keys, np.array(rows, np.int32).reshape(len(keys), count))
        nobody = RowIndex([], np.zeros((0, 1), np.int32))
        self.waiting.clear()
        passenger, exit = np.zeros(count, np.int64), np.arange(count)
        self.waiting[start].append(StateDistribution(start, nobody, values, passenger, exit, np.ones(count), {}))
        self.states_waiting, self.longest_run = count, model.long_runs.scenes
        for number, nodes in enumerate(self.liveness.regions):
            if arriving := [each for node in nodes if node in self.waiting for each in self.waiting.pop(node)]:
                solved = self.solve(nodes, arriving)
                self.look_ahead(solved, number)
                yield solved

    def solve(self, nodes: list[Node], arriving: list[StateDistribution]) -> SolvedRegion:
        liveness, members = self.liveness, set(nodes)
        local, live = liveness.touched(nodes), 0
        for node in nodes:
            if isinstance(node, Enter):
                live |= liveness.live[node]
            else:
                local |= liveness.mask(self.policy.reads(node))
        live_at = {each.node: set(liveness.at(each.node)) for each in arriving}
        keys = liveness.spell(live & local)
        passengers, entries, by_passengers = regrouped(arriving, live_at, keys, liveness.spell(live & ~local))
        self.states_waiting -= sum(len(each.mass) for each in arriving)
        arriving.clear()
        if self.possible_only:
            by_passengers.data[:] = 1
        inflow = np.zeros(entries.shape[1], by_passengers.dtype)
        np.add.at(inflow, by_passengers.indices, by_passengers.data)

        explorer = Explorer(liveness, self.policy, members, local, self.budget)
        explorer.bytes_held = self.bytes_held + self.states_waiting * BYTES_A_STATE
        for node, (_, rows) in zip(live_at, groups(entries[0], len(live_at)), strict=True):
            explorer.enter(node, dict(zip(keys, entries[1:, rows], strict=True)), len(rows))
        solved = self.explored(explorer, nodes, passengers, by_passengers, inflow)
        if not liveness.counts_scenes and not members.isdisjoint(liveness.model.long_runs.nodes):
            self.bound_the_run(solved.graph)
        self.post(solved, members)
        return solved

    def explored(
        self, explorer: Explorer, nodes: list[Node], passengers: RowIndex, by_passengers: Any, inflow: NDArray[Any]
    ) -> SolvedRegion:
        """A number with no bound gives a loop no last state. It is followed until what is left is below rounding."""
        liveness, layout = self.liveness, self.liveness.model.layout
        is_unbounded = not layout.looped.isdisjoint(nodes) and explorer.local & liveness.unbounded
        laps = FIRST_LAPS if is_unbounded and not self.possible_only else inf
        may_spin = not liveness.counts_scenes and not layout.spinning.isdisjoint(nodes)
        if may_spin:
            explorer.lap_limit = UNCOUNTED_LAPS
        while True:
            try:
                region = Region(nodes, explorer.explore(laps), passengers)
            except TooBig as too_big:
                raise RunTooLong if may_spin and too_big.shortage is Shortage.LAPS else too_big from None
            gain = 1 + self.tick * region.graph.choosing if self.tick else None
            chain = MarkovChain(region.graph, partial(self.check_budget, region), gain=gain)
            visits = np.zeros(0) if self.possible_only else chain.visits(region.graph.entries, inflow)
            if not explorer.turns or abs(visits[-1]) < ROUNDING * abs(inflow.sum()):
                return SolvedRegion(region, by_passengers, inflow, visits, chain)
            laps *= 2

    def bound_the_run(self, graph: StateGraph) -> None:
        """Adds the steps after which a play is all but sure to have come to a decision, or to have left the graph."""
        going_on = ~graph.trapped[graph.source] & ~graph.choosing
        for node, here in graph.states_at.items():
            if isinstance(node, Question):
                going_on[here.edges] = False
        step, chance = graph.matrix(graph.chance * going_on), np.ones(graph.count)
        while chance.max() > NEGLIGIBLE:
            chance = step @ chance
            self.longest_run += 1
            if self.longest_run >= self.liveness.model.long_runs.sure:
                raise RunTooLong

    def post(self, solved: SolvedRegion, members: set[Node]) -> None:
        """Leaves the states that go on to other regions waiting for them."""
        region, states_at = solved.region, solved.graph.states_at
        ways_out = {node: here for node, here in states_at.items() if isinstance(node, Enter) and node not in members}
        if not ways_out:
            return
        exits = joined([here.states for here in ways_out.values()])
        outflow = solved.chain.outflow(solved.by_passengers, exits, self.possible_only)
        self.check_budget(region, len(outflow.mass))
        first = 0
        for node, here in ways_out.items():
            count = len(here.states)
            ends = outflow.ends[first : first + count + 1]
            first += count
            if ends[0] == ends[-1]:
                continue
            # These are copies, so that states that wait for long do not keep the others in memory.
            passenger = outflow.rows[ends[0] : ends[-1]].astype(np.int64)
            mass = np.ones(len(passenger)) if self.possible_only else outflow.mass[ends[0] : ends[-1]].copy()
            exit = np.arange(count).repeat(ends[1:] - ends[:-1])
            leaving = StateDistribution(node, region.passengers, here.index, passenger, exit, mass, region.links)
            self.waiting[node].append(leaving)
            self.states_waiting += len(mass)

    def look_ahead(self, solved: SolvedRegion, number: int) -> None:
        """Gives up at once if there is no time for as many states in each later region that must keep them apart."""
        seconds = len(solved.graph.source) * SECONDS_AN_EDGE + solved.states * SECONDS_A_STATE
        if seconds > HEAVY:
            liveness, columns = self.liveness, solved.region.columns
            varying = liveness.mask(frozenset(key for key, column in columns.items() if column.min() < column.max()))
            ahead = sum(not varying & ~liveness.live[nodes[0]] for nodes in liveness.regions[number + 1 :])
            if limit := self.budget.passed(seconds=seconds * ahead):
                raise self.budget.too_big(limit, solved.region.scene, columns)

    def check_budget(self, region: Region, states: int) -> None:
        size = self.bytes_held + (self.states_waiting + WORKING_COPIES * states) * BYTES_A_STATE
        if limit := self.budget.passed(size):
            raise self.budget.too_big(limit, region.scene, region.columns)
