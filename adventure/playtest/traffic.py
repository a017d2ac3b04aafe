"""How plays move between scenes under the `random` policy, for the map."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from adventure.engine.nodes import Enter, Node
from adventure.solve import exact
from adventure.solve.batch import Batch
from adventure.solve.budget import Budget, TooBig
from adventure.solve.columns import Ints
from adventure.solve.figures import CoverageKey, repeatable
from adventure.solve.liveness import Relevance
from adventure.solve.model import Model
from adventure.solve.policies import Random
from adventure.solve.sampling import SampleTotals, generator
from adventure.solve.sweep import Solved
from adventure.story.model import Scenario

PLAYS = 20_000
SECONDS = 20


class Traffic(NamedTuple):
    """`seen` is each scene's chance. `shares` divides the departures from a scene among the scenes that come next."""

    exact: bool
    seen: dict[str, float]
    shares: dict[tuple[str, str], float]


class Crossings:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.scenes = list(model.scenario.scenes)
        self.numbers = {scene: number for number, scene in enumerate(self.scenes)}
        self.flow: dict[tuple[str, str], float] = defaultdict(float)

    def number(self, node: Node) -> int:
        return self.numbers[self.model.layout.origin[node].scene.id] if node in self.model.layout.origin else 0

    def add_region(self, region: Solved) -> None:
        graph = region.graph
        scene, entering = np.zeros(graph.count, np.int64), np.zeros(graph.count, bool)
        for node, station in graph.stations.items():
            scene[station.states], entering[station.states] = self.number(node), isinstance(node, Enter)
        edges = entering[graph.target]
        source = graph.source[edges]
        pairs, which = np.unique(scene[source] * len(self.scenes) + scene[graph.target[edges]], return_inverse=True)
        for pair, flow in zip(
            pairs.tolist(), np.bincount(which, region.visits[source] * graph.chance[edges]), strict=True
        ):
            self.flow[self.scenes[pair // len(self.scenes)], self.scenes[pair % len(self.scenes)]] += float(flow)

    @property
    def shares(self) -> dict[tuple[str, str], float]:
        leaving: dict[str, float] = defaultdict(float)
        for (scene, _), flow in self.flow.items():
            leaving[scene] += flow
        return {pair: flow / leaving[pair[0]] for pair, flow in self.flow.items() if flow}


class Followed(SampleTotals):
    def __init__(self, model: Model) -> None:
        super().__init__(model, Random(model), PLAYS, generator(0), repeatable(model.layout))
        self.crossings = Crossings(model)
        self.scene = np.full(PLAYS, -1)

    def moved(self, node: Node, batch: Batch, moves: Ints) -> None:
        super().moved(node, batch, moves)
        if isinstance(node, Enter):
            for before, plays in zip(*np.unique(self.scene[batch.tags], return_counts=True), strict=True):
                if before >= 0:
                    self.crossings.flow[self.crossings.scenes[before], node.scene.id] += int(plays)
        self.scene[batch.tags] = self.crossings.number(node)


def scene_traffic(scenario: Scenario) -> Traffic:
    model = Model(scenario)
    crossings = Crossings(model)
    try:
        figures = exact.solve(Relevance(model), Random(model), Budget(SECONDS), crossings.add_region)
        unsure = [scene for scene in scenario.scenes if CoverageKey(scene) in figures.unsure]
        seen = {scene: float(figures.seen[CoverageKey(scene)]) for scene in scenario.scenes}
    except TooBig:
        unsure, seen = list(scenario.scenes), {}
    if unsure:
        sample = Followed(model)
        sample.play()
        crossings = crossings if seen else sample.crossings
        seen |= {scene: sample.sums.seen[CoverageKey(scene)] / PLAYS for scene in unsure}
    return Traffic(not unsure, seen, crossings.shares)
