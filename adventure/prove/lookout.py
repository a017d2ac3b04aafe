"""Watches states go by, whether sampled or searched, for the parts not yet reached."""

from collections.abc import Collection

import numpy as np

from adventure.core.formula import ALWAYS
from adventure.engine.nodes import Attempt, End, Node
from adventure.prove.parts import Cue, Part, Parts
from adventure.solve.batch import PHASE, Batch
from adventure.solve.graph import Graph
from adventure.solve.inside import UNDER_WAY
from adventure.solve.model import Model


class Lookout:
    def __init__(self, model: Model, parts: Parts) -> None:
        self.model = model
        self.reached: set[Part] = set()
        self.cues = {node: cues for node in model.layout.nodes if (cues := list(parts.cues(node)))}

    def asking(self, parts: Collection[Part]) -> dict[Node, list[Cue]]:
        """The cues of those parts that are still to be reached."""
        open_cues = (
            (node, [cue for cue in cues if cue.part in parts and cue.part not in self.reached])
            for node, cues in self.cues.items()
        )
        return {node: cues for node, cues in open_cues if cues}

    def arriving(self, node: Node, batch: Batch, cues: list[Cue]) -> None:
        """Takes from `cues` what has been reached."""
        cues[:] = [cue for cue in cues if cue.part not in self.reached]
        asked = [cue for cue in cues if not cue.degrees]
        if asked and isinstance(node, Attempt):
            batch = batch.take(batch[PHASE] == 0)
        for cue in asked if len(batch) else ():
            if cue.test is ALWAYS or self.model.values(cue.test, None, batch).any():
                self.reached.add(cue.part)

    def checking(self, node: Attempt, batch: Batch, cues: list[Cue]) -> None:
        """The batch is inside the check."""
        if asked := [cue for cue in cues if cue.degrees]:
            inside = self.model.insides[node.check]
            verdicts = np.unique(inside.tables.verdict[batch[PHASE] - 1]).tolist()
            given = {inside.verdicts[verdict] for verdict in verdicts if verdict != UNDER_WAY}
            self.reached.update(cue.part for cue in asked if not cue.degrees.isdisjoint(given))


class Inquiry:
    """The questions that one search puts, as probes that keep the variables which they need."""

    def __init__(self, lookout: Lookout, parts: Collection[Part]) -> None:
        self.lookout = lookout
        self.cues = lookout.asking(parts)
        self.probes = {node: [cue.test for cue in cues] for node, cues in self.cues.items()}

    def probe(self, node: Node, batch: Batch) -> None:
        self.lookout.arriving(node, batch, self.cues.get(node, []))

    def look_over(self, graph: Graph) -> None:
        """For what no probe is shown: endings, and the results of checks."""
        for node, station in graph.stations.items():
            if node in self.cues and isinstance(node, End):
                self.lookout.arriving(node, station.batch, self.cues[node])
            elif node in self.cues and isinstance(node, Attempt):
                self.lookout.checking(node, station.batch, self.cues[node])
