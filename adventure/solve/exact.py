"""A story's exact figures under one policy."""

from collections import defaultdict
from collections.abc import Callable

import numpy as np

from adventure.engine.nodes import Attempt, End, Enter, Fail, Menu, Node
from adventure.rules.steps import ROLLS_FOR_EVER
from adventure.solve.budget import Budget
from adventure.solve.columns import Floats, Ints, joined
from adventure.solve.figures import CoverageKey, Figures, check_of, coverage_at, repeatable
from adventure.solve.forward_pass import ROUNDING, ForwardPass, SolvedRegion
from adventure.solve.liveness import Liveness
from adventure.solve.markov_chain import MarkovChain
from adventure.solve.state_graph import NodeStates, StateGraph
from adventure.solve.worklist import Policy
from adventure.story.slots import EVER_LOST

TICK = 1e-30j
FIRST_VISIT_EDGES = 10_000_000  # about three seconds' worth
EDGES_A_SOLVE = 3000
LAPS_A_SOLVE = 10


def solve(
    liveness: Liveness,
    policy: Policy,
    budget: Budget,
    watch: Callable[[SolvedRegion], None] | None = None,
    *,
    coverage: bool = True,
) -> Figures:
    """A story's figures. Raises `TooBig`. `watch` is shown each region once it is solved.

    Without `coverage`, the chance of seeing anything that can be seen twice is left unsure.
    """
    totals = ExactTotals(liveness, FIRST_VISIT_EDGES if coverage else 0)
    for solved in ForwardPass(liveness, policy, budget).regions():
        totals.add(solved)
        if watch:
            watch(solved)
    figures = totals.figures
    if not any(figures.endings.values()):
        figures.decisions = 0.0
    elif figures.unfinished:
        figures.decisions = decisions_in_plays_that_end(liveness, policy, budget)
    return figures


def decisions_in_plays_that_end(liveness: Liveness, policy: Policy, budget: Budget) -> float:
    """By complex-step differentiation: with a tiny imaginary gain at each choice, the mass carries their number."""
    total = 0.0
    for solved in ForwardPass(liveness, policy, budget, tick=TICK).regions():
        for node, here in solved.graph.states_at.items():
            if isinstance(node, End):
                total += solved.visits[here.states].sum().imag
    return total / TICK.imag


class ExactTotals:
    """The figures of the regions so far. `allowance` is how many edges may be spent on solves for first visits."""

    def __init__(self, liveness: Liveness, allowance: int) -> None:
        self.model = liveness.model
        self.figures = Figures()
        self.repeatable = repeatable(self.model.layout)
        self.met: set[CoverageKey] = set()
        self.allowance = allowance

    def add(self, solved: SolvedRegion) -> None:
        graph, visits, figures = solved.graph, solved.visits, self.figures
        flow = visits[graph.source] * graph.chance  # by edge
        if not graph.is_forward and graph.trapped.any():
            flow[graph.trapped[graph.source]] = 0
            for here in graph.states_at.values():
                mass = visits[here.states] * graph.trapped[here.states]
                figures.endless += mass.sum()
                figures.lost += self.lost(here, mass)
        for check, edges, amounts in graph.charges:
            figures.cost[check_of(check)] += flow[edges] @ amounts
        seen_on: dict[CoverageKey, list[Ints]] = defaultdict(list)
        for node, here in graph.states_at.items():
            if isinstance(node, End | Fail):
                self.stop(node, here, visits[here.states])
            elif here.edge_blocks and (keys := list(coverage_at(node))):
                edges = here.edges
                which = self.coverage_by_edge(node, graph, edges, len(keys))
                times = np.bincount(which, flow[edges], len(keys) + 1).tolist()
                for place in np.bincount(which, minlength=len(keys))[: len(keys)].nonzero()[0].tolist():
                    key = keys[place]
                    figures.times[key] += times[place]
                    if key in self.repeatable:
                        seen_on[key].append(edges[which == place])
                    else:
                        figures.seen[key] = times[place]
                if isinstance(node, Enter):
                    figures.reserve[node.scene.id] += visits[here.states] @ self.model.reserve(here.batch)
                elif isinstance(node, Menu):
                    figures.decisions += sum(times[:-1])
        if seen_on:
            self.add_first_visits(solved, {key: joined(parts) for key, parts in seen_on.items()})

    def coverage_by_edge(self, node: Node, graph: StateGraph, edges: Ints, count: int) -> Ints:
        """What is seen on each edge, as a place among the node's `count` keys, or `count` for nothing."""
        if not isinstance(node, Attempt):
            return graph.move[edges]
        verdict = self.model.check_tables[node.check].tables.verdict[graph.phase[edges]]
        return np.where(verdict < 0, count, np.minimum(verdict, count))

    def add_first_visits(self, solved: SolvedRegion, seen_on: dict[CoverageKey, Ints]) -> None:
        """The chance of seeing something that can be seen twice takes a solve of its own, so these are rationed."""
        graph, figures = solved.graph, self.figures
        price = len(seen_on.keys() - self.met) * (len(graph.source) + EDGES_A_SOLVE)
        if solved.chain.goes_in_laps:
            price *= LAPS_A_SOLVE
        is_affordable = price <= self.allowance
        if is_affordable:
            self.allowance -= price
        for key, edges in seen_on.items():
            if key in self.met or not is_affordable or graph.trapped[graph.source[edges]].any():
                figures.unsure.add(key)
            else:
                figures.seen[key] = first_visit(solved, edges)
        self.met.update(seen_on)

    def lost(self, here: NodeStates, mass: Floats) -> float:
        return float(mass @ here.batch[EVER_LOST]) if EVER_LOST in here.index.keys else 0

    def stop(self, node: End | Fail, here: NodeStates, mass: Floats) -> None:
        figures = self.figures
        figures.lost += self.lost(here, mass)
        if isinstance(node, End):
            figures.endings[node.scene.id] += mass.sum()
            for left, chance in zip(self.model.reserve(here.batch).tolist(), mass.tolist(), strict=True):
                figures.left[int(left)] += chance
        elif mass.sum() > ROUNDING or ROLLS_FOR_EVER not in str(node.problem):  # or a check was followed no further
            figures.faults[str(node.problem)] += mass.sum()


def first_visit(solved: SolvedRegion, edges: Ints) -> float:
    """The chance of ever taking one of these edges."""
    graph = solved.graph
    cut = np.zeros(len(graph.source), bool)
    cut[edges] = True
    visits = MarkovChain(graph, solved.chain.check_budget, cut).visits(graph.entries, solved.inflow)
    return float(visits[graph.source[edges]] @ graph.chance[edges])
