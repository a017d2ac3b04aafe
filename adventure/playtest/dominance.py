"""Choices that are never better than a neighbour, for a player who aims at any ending but a defeat."""

from collections import defaultdict

import numpy as np

from adventure.engine.nodes import Menu
from adventure.solve.columns import Flags
from adventure.solve.figures import CoverageKey
from adventure.solve.value_iteration import StateSpace, worth

MARGIN = 1e-9


def dominated(space: StateSpace) -> dict[CoverageKey, CoverageKey]:
    """Each such choice, with a neighbour that is always on offer beside it and is sometimes better.

    A choice that can lead back to where it began only looks as good as the best, so it is never that neighbour.
    """
    model = space.relevance.model
    scenario = model.scenario
    # By scene, then by two of its choices: the first has been better; or it was there when the second would not do.
    better: dict[str, Flags] = defaultdict(lambda: np.zeros((1, 1), bool))
    needed: dict[str, Flags] = defaultdict(lambda: np.zeros((1, 1), bool))
    for ending in (scene.id for scene in scenario.endings.values() if scene.ending != "defeat"):
        for region, _, _, chance, _ in worth(space, [ending], pick=False):
            graph = region.graph
            for node, station in graph.stations.items():
                if not isinstance(node, Menu) or len(node.entries) < 2:
                    continue
                edges, count = graph.edges_of(station.states), len(node.entries)
                edges = edges[graph.move[edges] < count]
                cells = graph.move[edges], station.states.searchsorted(graph.source[edges])
                offered, onward = np.zeros((2, count, len(station.states)), bool)
                odds = np.full((*offered.shape, chance.shape[1]), np.nan)
                offered[cells], odds[cells] = True, chance[graph.target[edges]]
                onward[cells] = graph.circle[graph.source[edges]] != graph.circle[graph.target[edges]]
                scene = node.scene.id
                better[scene] = better[scene] | np.array([(own > odds + MARGIN).any(axis=(1, 2)) for own in odds])
                needed[scene] = needed[scene] | np.array([(own & ~onward).any(axis=1) for own in offered])
    found: dict[CoverageKey, CoverageKey] = {}
    for scene, beats in better.items():
        choices = model.program.choices(scenario.scenes[scene])
        for worse, neighbour in zip(*(beats.T & ~beats & ~needed[scene]).nonzero(), strict=True):
            found.setdefault(CoverageKey(scene, choices[worse].id), CoverageKey(scene, choices[neighbour].id))
    return found
