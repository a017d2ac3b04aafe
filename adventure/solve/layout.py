"""The shape of a story's graph: its nodes in order, its loops, and the regions that are solved one at a time."""

from collections.abc import Iterator
from functools import cached_property
from graphlib import TopologicalSorter

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order, connected_components

from adventure.engine.nodes import Attempt, End, Enter, Menu, Node, exits
from adventure.engine.program import Program
from adventure.solve.budget import TooBig
from adventure.solve.columns import Flags, Ints

REPEAT_LIMIT = 120_000  # calls that nest in many orders multiply the scenes


def matrix(sources: Ints, targets: Ints, count: int) -> csr_array:
    return csr_array((np.ones(len(sources), bool), (sources, targets)), shape=(count, count))


def strong_components(sources: Ints, targets: Ints, count: int) -> Ints:
    """A label for each node, shared by those that can all reach one another."""
    return np.asarray(connected_components(matrix(sources, targets, count), connection="strong")[1])


def leading_to(goals: Ints, sources: Ints, targets: Ints, count: int) -> Flags:
    backwards = matrix(np.r_[targets, np.full(len(goals), count)], np.r_[sources, goals], count + 1)
    found = np.zeros(count + 1, bool)
    found[breadth_first_order(backwards, count, return_predecessors=False)] = True
    return found[:count]


class Layout:
    """`nodes` are all that a route leads to, each before the nodes after it except where a loop goes back."""

    def __init__(self, program: Program) -> None:
        self.exits: dict[Node, list[Node]] = {program.start: exits(program.start)}
        finished: list[Node] = []
        stack: list[tuple[Node, Iterator[Node]]] = [(program.start, iter(self.exits[program.start]))]
        while stack:
            for after in stack[-1][1]:
                if after not in self.exits:
                    self.exits[after] = exits(after)
                    stack.append((after, iter(self.exits[after])))
                    break
            else:
                finished.append(stack.pop()[0])
            if program.repeated > REPEAT_LIMIT:
                raise TooBig(f"{REPEAT_LIMIT:,} steps in scenes that calls repeat")
        self.nodes = finished[::-1]
        self.place = {node: place for place, node in enumerate(self.nodes)}
        self.sources = np.repeat(np.arange(len(self.nodes)), [len(self.exits[node]) for node in self.nodes])
        self.targets = np.array([self.place[after] for node in self.nodes for after in self.exits[node]], np.int64)
        loop = strong_components(self.sources, self.targets, len(self.nodes))
        _, heads, sizes = np.unique(loop, return_index=True, return_counts=True)
        self.head: list[int] = heads[loop].tolist()  # the place of the first node of each node's loop
        repeats = sizes[loop] > 1
        repeats[self.sources[self.sources == self.targets]] = True
        self.looped = {self.nodes[place] for place in repeats.nonzero()[0].tolist()}

    @cached_property
    def origin(self) -> dict[Node, Enter | Menu | Attempt]:
        """For each node, the scene's entry, the menu or the check that it follows from."""
        origin: dict[Node, Enter | Menu | Attempt] = {}
        for node in self.nodes:
            if isinstance(node, Enter | Menu | Attempt):
                origin[node] = node
            for after in self.exits[node]:
                origin.setdefault(after, origin[node])
        return origin

    @cached_property
    def doomed(self) -> set[Node]:
        """The nodes of loops from which no route leads to an ending."""
        stops = np.array([place for place, node in enumerate(self.nodes) if isinstance(node, End)], np.int64)
        stuck = ~leading_to(stops, self.sources, self.targets, len(self.nodes))
        return {self.nodes[place] for place in stuck.nonzero()[0].tolist()} & self.looped

    @cached_property
    def regions(self) -> list[list[Node]]:
        """Each is a scene, or scenes that loop together. Play enters one only at an `Enter`, and never goes back."""
        inner = ~np.array([isinstance(node, Enter) for node in self.nodes])[self.targets]
        sources, targets = np.r_[self.sources, self.targets[inner]], np.r_[self.targets, self.sources[inner]]
        region = strong_components(sources, targets, len(self.nodes))
        members: dict[int, list[Node]] = {}
        for node, label in zip(self.nodes, region.tolist(), strict=True):
            members.setdefault(label, []).append(node)
        order = TopologicalSorter(dict.fromkeys(members, ()))
        for before, after in zip(region[self.sources].tolist(), region[self.targets].tolist(), strict=True):
            if before != after:
                order.add(after, before)
        return [members[label] for label in order.static_order()]
