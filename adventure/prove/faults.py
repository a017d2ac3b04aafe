"""Reads the errors off a graph of states."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from adventure.core.problems import Problem, listed, quoted
from adventure.engine.nodes import Enter, Fail, Menu, Node, Question
from adventure.engine.stepping import SCENE_RUN_LIMIT
from adventure.solve.columns import Flags, Floats, Ints, joined
from adventure.solve.graph import Graph
from adventure.solve.layout import Layout
from adventure.solve.levels import deciding
from adventure.solve.model import Model
from adventure.story.model import Scene

SLIGHT = 1e-9  # a step that is to count for nothing; a sparse matrix has no edges of length 0


def faults(layout: Layout, graph: Graph) -> Iterator[tuple[Problem, Ints]]:
    """Each error, with the states at which it has happened."""
    for node, station in graph.stations.items():
        if isinstance(node, Fail):
            yield node.problem, station.states
    if graph.trapped.any():
        yield from traps(layout, graph)


def traps(layout: Layout, graph: Graph) -> Iterator[tuple[Problem, Ints]]:
    """Loops that are never left. Those through the same scenes are one error."""
    strong_components: dict[int, dict[Scene, None]] = defaultdict(dict)
    for node in sorted(filter(layout.place.__contains__, graph.stations), key=layout.place.__getitem__):
        states = graph.stations[node].states
        for circle in np.unique(graph.circle[states[graph.trapped[states]]]).tolist():
            strong_components[circle][layout.origin[node].scene] = None
    alike: dict[tuple[Scene, ...], list[int]] = defaultdict(list)
    for circle, scenes in strong_components.items():
        alike[tuple(scenes)].append(circle)
    for loop, those in alike.items():
        yield endless(loop), np.isin(graph.circle, those).nonzero()[0]


def endless(scenes: tuple[Scene, ...]) -> Problem:
    names = listed((scene.id for scene in scenes), "and", 6)
    fate = f"stay in {names}" if len(scenes) == 1 else f"go round {names}"
    message = f"a play can {fate} for ever, with no ending in reach; give the loop a way out"
    return Problem("endless", message, scenes[0].where)


def overlong(scene: Scene) -> Problem:
    message = (
        f"from {quoted(scene.id)}, over {SCENE_RUN_LIMIT:,} scenes go by with no decision; add a choice on the way"
    )
    return Problem("endless", message, scene.where)


def asking(model: Model, graph: Graph) -> Flags:
    """The decisions that are put to the player, which a menu with nothing available is not."""
    asked = deciding(model, graph) & ~graph.final
    for node, station in graph.stations.items():
        if isinstance(node, Menu):
            states = station.states[asked[station.states]]
            asked[states] = graph.choosing[graph.first_edge[states]]
    return asked


def lengths(graph: Graph, weights: Floats) -> csr_array:
    """`weights` is by state, for each edge that leaves it. Of two edges between the same states, one is kept."""
    source, target = np.divmod(np.unique(graph.source * graph.count + graph.target), graph.count)
    cells = source.astype(np.int32), target.astype(np.int32)
    return csr_array((weights[source], cells), shape=(graph.count, graph.count))


def scenes_ahead(model: Model, graph: Graph) -> tuple[Ints, dict[Node, Ints]]:
    """For each state, the fewest scenes that go by before a decision or the graph's edge; and each scene's states."""
    entrances: dict[Node, Ints] = {n: at.states for n, at in graph.stations.items() if isinstance(n, Enter)}
    weights = np.full(graph.count, SLIGHT)
    weights[joined(list(entrances.values()))] = 1
    stops = (asking(model, graph) | graph.final | graph.trapped).nonzero()[0]
    return dijkstra(lengths(graph, weights).T, indices=stops, min_only=True).astype(np.int64), entrances


def long_runs(model: Model, graph: Graph) -> Iterator[tuple[Problem, Ints]]:
    """Chains of scenes that the game would stop, each reported where it begins. The graph is of the whole story."""
    ahead, entrances = scenes_ahead(model, graph)
    too_long = ahead > SCENE_RUN_LIMIT
    inner = np.zeros(graph.count, bool)
    inner[graph.target[too_long[graph.source]]] = True
    inner[graph.entries] = False
    entering = np.zeros(graph.count, bool)
    entering[joined(list(entrances.values()))] = True
    heads = too_long & ~inner
    for _ in range(len(graph.stations)):  # on to the first scene, where a chain begins with a roll
        if not (heads & ~entering).any():
            break
        onward = graph.target[(heads & ~entering)[graph.source]]
        heads &= entering
        heads[onward] = True
    for node, states in entrances.items():
        if isinstance(node, Enter) and heads[states].any():
            yield overlong(node.scene), states[heads[states]]


def longest_chain(layout: Layout) -> int:
    """The most scenes that could follow one another with no decision, if none came twice."""
    loops: dict[int, list[Node]] = defaultdict(list)
    for node, head in zip(layout.nodes, layout.head, strict=True):
        loops[head].append(node)
    before: dict[int, int] = defaultdict(int)
    longest = 0
    for head, nodes in loops.items():
        run = before[head] + sum(isinstance(node, Enter) for node in nodes)
        longest = max(longest, run)
        for node in nodes:
            for after in passed_to(node, layout):
                place = layout.head[layout.place[after]]
                before[place] = max(before[place], run)
    return longest


def passed_to(node: Node, layout: Layout) -> list[Node]:
    if isinstance(node, Menu):
        return (
            []
            if any(entry.available.op == "const" and entry.available.args[0] for entry in node.entries)
            else [node.otherwise]
        )
    return [] if isinstance(node, Question) else layout.exits[node]
