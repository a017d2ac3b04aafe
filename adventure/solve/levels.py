"""A region's states in the order in which their worth can be worked out: from its exits back."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from adventure.engine.nodes import Attempt, Menu, Question
from adventure.solve.batch import PHASE
from adventure.solve.columns import Flags, Ints, distinct, groups, spans
from adventure.solve.model import Model
from adventure.solve.state_graph import StateGraph


class Rolls(NamedTuple):
    """States whose worth is an average. `chances` is by these states and by all states."""

    states: Ints
    chances: csr_array


class Decisions(NamedTuple):
    """States whose worth is a best. `edges` is by move and by state; a state with fewer moves repeats its last."""

    states: Ints
    edges: Ints


class Level(NamedTuple):
    """Its blocks depend only on earlier levels and blocks, unless it `loops`; it must then be repeated to settle."""

    blocks: list[Rolls | Decisions]
    loops: bool


def heights(sources: Ints, targets: Ints, count: int) -> Ints:
    """The longest path from each node of a graph that has no loop."""
    order = targets.argsort()
    first = targets[order].searchsorted(np.arange(count + 1))
    waiting, height = np.bincount(sources, minlength=count), np.zeros(count, np.int64)
    ready, level = (waiting == 0).nonzero()[0], 0
    while len(ready):
        height[ready], level = level, level + 1
        before, times = np.unique(
            sources[order[spans(first[ready], first[ready + 1] - first[ready])[0]]], return_counts=True
        )
        waiting[before] -= times
        ready = before[waiting[before] == 0]
    return height


def deciding(model: Model, graph: StateGraph) -> Flags:
    found = np.zeros(graph.count, bool)
    for node, here in graph.states_at.items():
        if isinstance(node, Attempt):
            found[here.states] = model.check_tables[node.check].tables.offered[here.batch[PHASE] - 1, 0]
        else:
            found[here.states] = isinstance(node, Menu | Question)
    return found


def levels(model: Model, graph: StateGraph) -> list[Level]:
    component, source, target = graph.component, graph.source, graph.target
    within = component[source] == component[target]
    height = heights(component[source[~within]], component[target[~within]], int(component.max()) + 1)[component]
    loops = np.zeros(graph.count, bool)
    loops[source[within]] = True
    # Inside a loop, taking states against the order that they were found in carries news a whole lap each time.
    forward = within & (source < target)
    rank = heights(source[forward], target[forward], graph.count)
    decides = deciding(model, graph)
    chances = csr_array((graph.chance, target, graph.first_edge), shape=(graph.count, graph.count))
    states = (~graph.final & ~graph.trapped).nonzero()[0]
    found: dict[tuple[int, bool], list[Rolls | Decisions]] = {}
    for block in sorted_groups(states, [height, loops.astype(int), rank, decides.astype(int)]):
        first, last = graph.first_edge[block], graph.first_edge[block + 1] - 1
        edges = np.minimum(first + np.arange((last - first).max() + 1)[:, None], last)
        blocks = found.setdefault((int(height[block[0]]), bool(loops[block[0]])), [])
        blocks.append(Decisions(block, edges) if decides[block[0]] else Rolls(block, chances[block]))
    return [Level(blocks, repeats) for (_, repeats), blocks in found.items()]


def sorted_groups(states: Ints, keys: list[Ints]) -> Iterator[Ints]:
    if len(states):
        first, kind = distinct([key[states] for key in keys], len(states))
        yield from (states[rows] for _, rows in groups(kind, len(first)))
