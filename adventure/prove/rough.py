"""A cheap proof that serves most stories: it forgets, between regions, which values go together.

Each region is entered with every combination of the values that its slots can have there. That is all the real
states and some more, so a region with no error among them has none in play. One that shows an error is only suspect.
"""

from collections.abc import Iterator, Sequence
from math import prod

import numpy as np

from adventure.engine.nodes import Enter, Node
from adventure.solve.budget import Budget, TooBig
from adventure.solve.columns import Columns
from adventure.solve.graph import Explorer, Graph, Probe
from adventure.solve.liveness import Relevance
from adventure.solve.policies import Every

MOST_COMBINATIONS = 200_000

Values = dict[str, frozenset[int]]


def combinations(values: Values, keys: Sequence[str]) -> tuple[Columns, int]:
    count = prod(len(values[key]) for key in keys)
    if count > MOST_COMBINATIONS:
        raise TooBig(f"{MOST_COMBINATIONS:,} combinations")
    rows, columns = np.arange(count), Columns()
    for key in keys:
        rows, digit = np.divmod(rows, len(values[key]))
        columns[key] = np.array(sorted(values[key]), np.int32)[digit]
    return columns, count


def merge(into: Values, more: Values) -> None:
    for key, values in more.items():
        into[key] = values if into.get(key, values) is values else into[key] | values


def rough_regions(relevance: Relevance, budget: Budget, probe: Probe) -> Iterator[tuple[list[Node], Graph, bool]]:
    """Each region, its graph, and whether all its states are real. Raises `TooBig` if one takes over its share."""
    model = relevance.model
    start = model.program.start
    waiting: dict[Node, Values] = {start: {key: frozenset([model.start(key)]) for key in relevance.at(start)}}
    real = True  # until a slot comes to a region with two values, there is nothing to forget
    for nodes in model.layout.regions:
        arrivals = {node: waiting.pop(node) for node in nodes if node in waiting}
        if not arrivals:
            continue
        members, riding = set(nodes), Values()
        share = Budget(min(budget.seconds / 3, budget.seconds - budget.spent))
        explorer = Explorer(relevance, Every(model), members, relevance.touched(nodes), share, probe)
        for node, values in arrivals.items():
            explorer.enter(node, *combinations(values, [key for key in explorer.keys(node) if key in values]))
            merge(riding, values)
        real &= all(len(values) == 1 for values in riding.values())
        graph = explorer.explore()
        for node, station in graph.stations.items():
            if isinstance(node, Enter) and node not in members:
                local = station.register.columns
                leaving = {
                    key: frozenset(np.unique(local[key]).tolist()) if key in local else riding[key]
                    for key in relevance.at(node)
                }
                merge(waiting.setdefault(node, {}), leaving)
        yield nodes, graph, real
