"""A region's states in the order in which their worth can be worked out: from its exits back."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from adventure.engine.nodes import Attempt, Draw
from adventure.solve.batch import PHASE
from adventure.solve.columns import Flags, Ints, distinct, spans
from adventure.solve.model import Model
from adventure.solve.state_graph import StateGraph


class Rolls(NamedTuple):
    """States whose worth is an average. `chances` is by these states and by all states."""

    states: Ints
    chances: csr_array


class Decisions(NamedTuple):
    """States whose worth is a best. `edges` and `targets` are by move and state; one with fewer repeats its last."""

    states: Ints
    edges: Ints
    targets: Ints


class Level(NamedTuple):
    """Blocks of states that depend only on earlier levels and blocks. If it `loops`, it must be repeated to settle."""

    blocks: list[Rolls | Decisions]
    loops: bool


def heights(sources: Ints, targets: Ints, count: int) -> Ints:
    """The longest path from each node of a graph that has no loop, by Kahn's algorithm."""
    sources_by_target = sources[targets.argsort()]
    sizes = np.bincount(targets, minlength=count)
    starts = sizes.cumsum() - sizes
    waiting, height = np.bincount(sources, minlength=count), np.zeros(count, np.int64)
    marks = np.empty(count, np.int64)
    ready, level = (waiting == 0).nonzero()[0], 0
    while len(ready):
        height[ready] = level
        level += 1
        before = sources_by_target[spans(starts[ready], sizes[ready])[0]]
        np.subtract.at(waiting, before, 1)
        ready = before[waiting[before] == 0]
        marks[ready] = places = np.arange(len(ready))  # of each node that is repeated, one place is left standing
        ready = ready[marks[ready] == places]
    return height


def rolling(model: Model, graph: StateGraph) -> Flags:
    """The states in which luck moves, and not the player."""
    found = np.zeros(graph.count, bool)
    for node, here in graph.states_at.items():
        if isinstance(node, Attempt):
            found[here.states] = ~model.check_tables[node.check].tables.offered[here.batch[PHASE] - 1, 0]
        elif isinstance(node, Draw):
            found[here.states] = True
    return found


def levels(model: Model, graph: StateGraph) -> list[Level]:
    states = (~graph.final & ~graph.trapped).nonzero()[0]
    if not len(states):
        return []
    component, source, target = graph.component, graph.source, graph.target
    between = component[source] != component[target]
    height = heights(component[source[between]], component[target[between]], int(component.max()) + 1)[component]
    loops = np.zeros(graph.count, bool)
    rank: Ints = np.zeros(graph.count, np.int64)
    if not between.all():
        loops[source[~between]] = True
        # Inside a loop, taking states against the order that they were found in carries news a whole lap each time.
        forward = ~between & (source < target)
        rank = heights(source[forward], target[forward], graph.count)
    sizes = np.diff(graph.first_edge)
    rolls = rolling(model, graph) & (sizes > 1)
    _, block = distinct([key[states] for key in (height, loops, rank, rolls)], len(states))
    states = states[block.argsort(kind="stable")]
    ends = np.bincount(block).cumsum().tolist()

    found: dict[tuple[int, bool], list[Rolls | Decisions]] = {}
    for start, end in zip([0, *ends], ends, strict=False):
        members = states[start:end]
        first, size = graph.first_edge[members], sizes[members]
        blocks = found.setdefault((int(height[members[0]]), bool(loops[members[0]])), [])
        if rolls[members[0]]:
            edges, row_ends = spans(first, size)[0], np.concatenate([[0], size.cumsum()])
            chances = csr_array((graph.chance[edges], target[edges], row_ends), shape=(len(members), graph.count))
            blocks.append(Rolls(members, chances))
        else:
            edges = first + np.minimum(np.arange(size.max())[:, None], size - 1)
            blocks.append(Decisions(members, edges, target[edges]))
    return [Level(blocks, repeats) for (_, repeats), blocks in found.items()]
