"""Finds the shortest way to an error in the graph of everything that can come before it."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np
from scipy.sparse.csgraph import dijkstra

from adventure.core.formula import Formula
from adventure.engine.nodes import Attempt, Menu, Node
from adventure.prove.faults import asking, lengths
from adventure.solve.batch import PHASE
from adventure.solve.budget import Budget
from adventure.solve.columns import Ints
from adventure.solve.graph import Explorer, Graph, Probe
from adventure.solve.layout import leading_to
from adventure.solve.liveness import Relevance
from adventure.solve.model import Model
from adventure.solve.moving import move_names
from adventure.solve.policies import Every
from adventure.solve.sweep import StateDistribution, Sweep

OFFER, ROLL = 1e-3, 1e-6  # beside a choice: the fewest choices come first, then the fewest offers and steps


class Before(Relevance):
    """Only the regions that can come before the `goals` matter, so what is kept for later is dropped."""

    def __init__(
        self, model: Model, goals: Collection[Node], probes: Mapping[Node, Sequence[Formula]] | None = None
    ) -> None:
        layout = model.layout
        places = np.array([layout.place[node] for node in goals], np.int64)
        leads = leading_to(places, layout.sources, layout.targets, len(layout.nodes))
        regions = (nodes for nodes in layout.regions if any(leads[layout.place[node]] for node in nodes))
        self.nodes = {node for nodes in regions for node in nodes}
        super().__init__(model, {node: asked for node, asked in (probes or {}).items() if node in self.nodes})

    def uses(self, node: Node) -> tuple[frozenset[str], frozenset[str]]:
        return super().uses(node) if node in self.nodes else (frozenset(), frozenset())


class PartialSweep(Sweep):
    """Visits every state that any play can be in, as far as the goals."""

    def __init__(self, before: Before, budget: Budget, probe: Probe | None = None) -> None:
        super().__init__(before, Every(before.model), budget, probe)
        self.possible_only = True
        self.wanted = before.nodes

    def post(self, node: Node, crowd: StateDistribution) -> None:
        if node in self.wanted:
            super().post(node, crowd)


def whole_graph(before: Before, budget: Budget) -> Graph:
    """Raises `TooBig`."""
    model, start = before.model, before.model.program.start
    explorer = Explorer(before, Every(model), before.nodes, before.mask(model.changing), budget)
    explorer.enter(start, {key: np.array([model.start(key)], np.int32) for key in before.at(start)}, 1)
    return explorer.explore()


class Ways:
    """The shortest ways through a graph, from the nearest of some states."""

    def __init__(self, model: Model, graph: Graph, starts: Ints) -> None:
        self.model = model
        self.graph = graph
        self.nodes = list(graph.stations)
        self.owner, self.phase = np.zeros((2, graph.count), np.int64)
        weights = np.where(asking(model, graph), OFFER, ROLL)
        for number, (node, station) in enumerate(graph.stations.items()):
            self.owner[station.states] = number
            if isinstance(node, Attempt):
                self.phase[station.states] = station.batch[PHASE]
            elif isinstance(node, Menu):
                weights[station.states[weights[station.states] == OFFER]] = 1
        found = dijkstra(lengths(graph, weights), indices=np.unique(starts), min_only=True, return_predecessors=True)
        self.distance, self.previous = found[:2]

    def to(self, goals: Ints) -> tuple[int, list[str]]:
        """The state that the way to the nearest goal starts from, and the ids of its moves."""
        graph, steps = self.graph, []
        state = int(goals[self.distance[goals].argmin()])
        while (before := int(self.previous[state])) >= 0:
            edges = np.arange(graph.first_edge[before], graph.first_edge[before + 1])
            move = int(graph.move[edges[graph.target[edges] == state][0]])
            steps += list(move_names(self.model, self.nodes[self.owner[before]], int(self.phase[before]), move))[:1]
            state = before
        return state, steps[::-1]
