"""A way to an error in a story too big for one graph: back from it a region at a time, each by its shortest way."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from adventure.core.problems import Problem
from adventure.engine.nodes import Node
from adventure.prove.faults import faults
from adventure.prove.paths import Before, PartialSweep, Ways
from adventure.solve.budget import Budget
from adventure.solve.columns import Flags, Ints, Register
from adventure.solve.graph import Explorer, Graph
from adventure.solve.sweep import StateDistribution


class Crossed(NamedTuple):
    """`inflow` says which passengers came in at which of the graph's entries."""

    graph: Graph
    passengers: Register
    inflow: Any


def matching(register: Register, values: Mapping[str, int]) -> Flags:
    rows = np.ones(register.count, bool)
    for key, column in register.columns.items():
        if key in values:
            rows &= column == values[key]
    return rows


class Tracer(PartialSweep):
    def __init__(self, before: Before, budget: Budget) -> None:
        super().__init__(before, budget)
        self.crossed: list[Crossed] = []

    def gather(self, arrivals: dict[Node, list[StateDistribution]], passengers: Register, explorer: Explorer) -> Any:
        self.inflow = super().gather(arrivals, passengers, explorer)
        return self.inflow

    def way_to(self, problem: Problem) -> list[str] | None:
        """Raises `TooBig`."""
        for region in self.regions():
            self.crossed.append(Crossed(region.graph, region.passengers, self.inflow))
            for found, states in faults(self.relevance.model.layout, region.graph):
                if str(found) == str(problem):
                    return self.back_from(states)
        return None

    def back_from(self, states: Ints) -> list[str]:
        place = len(self.crossed) - 1
        found = self.through(self.crossed[place], states, {})
        assert found
        node, values, steps = found
        while place:
            for earlier, region in enumerate(self.crossed[:place]):  # the earliest skips the most of the story
                station = region.graph.stations.get(node)
                if station and (
                    found := self.through(region, station.states[matching(station.register, values)], values)
                ):
                    place, (node, values, more) = earlier, found
                    steps = more + steps
                    break
            else:
                raise AssertionError("a state came from nowhere")
        return steps

    def through(
        self, region: Crossed, goals: Ints, values: Mapping[str, int]
    ) -> tuple[Node, dict[str, int], list[str]] | None:
        """A way to the goals with these passengers: where it enters, the values that matter there, and its moves."""
        graph, passengers, inflow = region
        rows = matching(passengers, values).nonzero()[0]
        arrived = inflow[rows].tocoo()
        if not (len(goals) and arrived.nnz):
            return None
        starts = graph.entries[arrived.col]
        ways = Ways(self.relevance.model, graph, starts)
        if np.isinf(ways.distance[goals].min()):
            return None
        start, steps = ways.to(goals)
        node, row = ways.nodes[ways.owner[start]], rows[arrived.row[(starts == start).argmax()]]
        station = graph.stations[node]
        known = {key: column[row] for key, column in passengers.columns.items()}
        known |= {key: column[station.states.searchsorted(start)] for key, column in station.register.columns.items()}
        return node, {key: int(known[key]) for key in self.relevance.at(node)}, steps
