"""Dominated choices: those that are never better than a neighbour, whatever a player hopes for short of a defeat."""

from typing import NamedTuple

import numpy as np

from adventure.engine.nodes import Menu
from adventure.solve.columns import Flags, Floats
from adventure.solve.figures import CoverageKey
from adventure.solve.state_graph import StateGraph
from adventure.solve.value_iteration import StateSpace, state_values
from adventure.story.model import Scenario

MARGIN = 1e-9


class Rivalry(NamedTuple):
    """How a menu's choices compare, over some aims and states. Each array is by a first choice, then by a second."""

    better: Flags  # the first is sometimes likelier to reach the aim
    needed: Flags  # the first is sometimes on offer when the second is not, or when the second can lead back here
    outdone: Flags  # the second is sometimes likelier to reach an aim that the first can reach too
    hopeful: Flags  # the first can reach some aim; this has one column
    margin: Floats  # the most by which the second is likelier to reach an aim

    def merged(self, other: "Rivalry") -> "Rivalry":
        return Rivalry(*(np.maximum(mine, theirs) for mine, theirs in zip(self, other, strict=True)))


def aims(scenario: Scenario) -> list[tuple[str, ...]]:
    """The sets of endings that a player might want: each that is no defeat, each of their ranks, and all of them."""
    ranks = {scene.id: scene.ending for scene in scenario.endings.values() if scene.ending != "defeat"}
    singly = [(ending,) for ending in ranks]
    by_rank = [tuple(ending for ending in ranks if ranks[ending] == rank) for rank in ranks.values()]
    return [aim for aim in dict.fromkeys([*singly, *by_rank, tuple(ranks)]) if aim]


def rivalry(graph: StateGraph, menu: Menu, chance: Floats) -> Rivalry:
    """Compares a menu's choices. `chance` is of one aim under best play, by state and by column of passengers."""
    states = graph.states_at[menu].states
    edges = graph.edges_of(states)
    edges = edges[graph.move[edges] < len(menu.entries)]
    source, target = graph.source[edges], graph.target[edges]
    cells = graph.move[edges], states.searchsorted(source)

    offered = np.zeros((len(menu.entries), len(states)), bool)  # by choice and state
    offered[cells] = True
    onward = np.zeros_like(offered)
    onward[cells] = graph.component[source] != graph.component[target]
    odds = np.full((*offered.shape, chance.shape[1]), np.nan)  # by choice, state and column
    odds[cells] = chance[target]

    better = [(own > odds + MARGIN) | ((own > 0) & (odds == 0)) for own in odds]
    return Rivalry(
        better=np.array([each.any(axis=(1, 2)) for each in better]),
        needed=np.array([(own & ~onward).any(axis=1) for own in offered]),
        outdone=np.array([((own > 0) & (odds > own + MARGIN)).any(axis=(1, 2)) for own in odds]),
        hopeful=np.array([[(own > 0).any()] for own in odds]),
        margin=np.array([np.nan_to_num(odds - own).max(axis=(1, 2)) for own in odds]),
    )


def dominated(space: StateSpace) -> dict[CoverageKey, tuple[CoverageKey, float]]:
    """Each dominated choice, with a neighbour that is always on offer and beats it, and by how much at most.

    A neighbour that leads to more endings, and is no likelier to reach this choice's own, only puts the decision off.
    """
    model = space.liveness.model
    rivalries: dict[tuple[CoverageKey, ...], Rivalry] = {}  # by the menu's choices
    for aim in aims(model.scenario):
        for part in state_values(space, aim):
            for node in part.region.graph.states_at:
                if isinstance(node, Menu) and len(node.entries) > 1:
                    here = rivalry(part.region.graph, node, part.worth)
                    if len(aim) > 1:  # a way to another ending of the set is not a better way to this choice's own
                        here.outdone[:] = False
                    choices = tuple(CoverageKey(node.scene.id, entry.choice.id) for entry in node.entries)
                    rivalries[choices] = here.merged(rivalries.get(choices, here))
    found: dict[CoverageKey, tuple[CoverageKey, float]] = {}
    for choices, (better, needed, outdone, hopeful, margin) in rivalries.items():
        beaten = np.where(hopeful, outdone, better.T)
        for worse, neighbour in zip(*(beaten & ~better & ~needed).nonzero(), strict=True):
            found.setdefault(choices[worse], (choices[neighbour], float(margin[worse, neighbour])))
    return found
