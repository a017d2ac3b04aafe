"""A story's exact figures under one policy."""

from collections import defaultdict
from collections.abc import Callable

import numpy as np

from adventure.engine.nodes import Attempt, End, Enter, Fail, Node
from adventure.solve.batch import PHASE
from adventure.solve.budget import Budget
from adventure.solve.check_table import UNDER_WAY
from adventure.solve.columns import Floats, Ints, groups, joined
from adventure.solve.figures import CoverageKey, Figures, check_of, coverage_at, repeatable
from adventure.solve.forward_pass import ForwardPass, SolvedRegion
from adventure.solve.liveness import Liveness
from adventure.solve.markov_chain import MarkovChain
from adventure.solve.state_graph import NodeStates, StateGraph
from adventure.solve.worklist import Policy
from adventure.story.model import EVER_LOST

TICK = 1e-30j
FIRST_SIGHT_EDGES = 10_000_000  # about three seconds' worth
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
    """Raises `TooBig`. `watch` is shown each region once it is solved."""
    totals = ExactTotals(liveness)
    if not coverage:
        totals.allowance = 0
    for region in ForwardPass(liveness, policy, budget).regions():
        totals.add(region)
        if watch:
            watch(region)
    figures = totals.figures
    if not any(figures.endings.values()):
        figures.decisions = 0.0
    elif figures.unfinished:
        # Only plays that end count. With a tiny imaginary gain at each choice, an ending's mass carries their number.
        sweep = ForwardPass(liveness, policy, budget)
        sweep.tick = TICK
        ended = (
            r.visits[at.states].sum()
            for r in sweep.regions()
            for node, at in r.graph.states_at.items()
            if isinstance(node, End)
        )
        figures.decisions = float(sum(mass.imag for mass in ended) / TICK.imag)
    return figures


class ExactTotals:
    def __init__(self, liveness: Liveness) -> None:
        self.model = liveness.model
        self.figures = Figures()
        self.repeatable = repeatable(self.model.layout)
        self.met: set[CoverageKey] = set()
        self.allowance = FIRST_SIGHT_EDGES

    def add(self, region: SolvedRegion) -> None:
        graph, visits, figures = region.graph, region.visits, self.figures
        flow = visits[graph.source] * graph.chance * ~graph.trapped[graph.source]
        reserve, lost = graph.reserves(self.model), np.zeros(graph.count)
        for here in graph.states_at.values():
            lost[here.states] = here.index.columns.get(EVER_LOST, 0)
        drop = reserve[graph.source] - reserve[graph.target]
        for check, edges, amounts in graph.tolls:
            drop[edges] -= amounts
            if check:
                figures.cost[check_of(check)] += flow[edges] @ amounts
        stopping = graph.trapped.copy()
        coverage: dict[CoverageKey, list[Ints]] = defaultdict(list)
        for node, here in graph.states_at.items():
            states = here.states
            if isinstance(node, End | Fail):
                stopping[states] = True
                self.stop(node, visits[states], reserve[states])
            elif not graph.final[states[0]]:
                edges = graph.edges_of(states)
                if isinstance(node, Enter):
                    figures.reserve[node.scene.id] += visits[states] @ reserve[states]
                elif isinstance(node, Attempt):
                    tolls = flow[graph.first_edge[states]] @ self.model.tolls(node.check, here.batch)
                    figures.cost[check_of(node)] += flow[edges] @ drop[edges] - tolls
                for key, those in self.coverage(node, here, graph, edges):
                    coverage[key].append(those)
        figures.endless += visits[graph.trapped].sum()
        figures.lost += visits[stopping] @ lost[stopping]
        figures.decisions += flow[graph.choosing].sum()
        self.add_sights(region, flow, {key: joined(parts) for key, parts in coverage.items()})

    def add_sights(self, region: SolvedRegion, flow: Floats, coverage: dict[CoverageKey, Ints]) -> None:
        """The chance of seeing something that can be seen twice takes a solve of its own, so these are rationed."""
        graph, figures = region.graph, self.figures
        price = len(self.repeatable & coverage.keys()) * (len(graph.source) + EDGES_A_SOLVE)
        price *= 1 if region.chain.back is None else LAPS_A_SOLVE
        self.allowance -= price if (affordable := price <= self.allowance) else 0
        for key, edges in coverage.items():
            figures.times[key] += (times := flow[edges].sum())
            again = key in self.repeatable
            if key in self.met or graph.trapped[graph.source[edges]].any() or (again and not affordable):
                figures.unsure.add(key)
            else:
                figures.seen[key] = first_sight(region, edges) if again else times
        self.met.update(coverage)

    def stop(self, node: End | Fail, mass: Floats, reserve: Floats) -> None:
        if isinstance(node, Fail):
            self.figures.faults[str(node.problem)] += mass.sum()
            return
        self.figures.endings[node.scene.id] += mass.sum()
        for left, chance in zip(reserve.tolist(), mass.tolist(), strict=True):
            self.figures.left[int(left)] += chance

    def coverage(self, node: Node, here: NodeStates, graph: StateGraph, edges: Ints) -> list[tuple[CoverageKey, Ints]]:
        """Each thing seen at a node, with the edges on which it is."""
        coverage = list(coverage_at(node))
        which = graph.move[edges]
        if isinstance(node, Attempt):
            verdicts = self.model.check_tables[node.check].tables.verdict[here.batch[PHASE] - 1]
            over = verdicts != UNDER_WAY
            edges, which = graph.first_edge[here.states[over]], verdicts[over]
        return [
            (coverage[place], edges[rows])
            for place, rows in groups(np.minimum(which, len(coverage)), len(coverage) + 1)
            if place < len(coverage)
        ]


def first_sight(region: SolvedRegion, edges: Ints) -> float:
    graph = region.graph
    cut = np.zeros(len(graph.source), bool)
    cut[edges] = True
    visits = MarkovChain(graph, region.chain.check_budget, cut).visits(graph.entries, region.inflow)
    return float(visits[graph.source[edges]] @ graph.chance[edges])
