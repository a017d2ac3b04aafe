"""Loops that farm a reward for free, found by watching plays go round them."""

from collections import Counter

import numpy as np

from adventure.engine.nodes import Attempt, Menu, Node
from adventure.playtest.rewards import restorable, rewards
from adventure.solve.batch import Batch
from adventure.solve.columns import Columns, Ints
from adventure.solve.figures import CoverageKey
from adventure.solve.liveness import Relevance
from adventure.solve.policies import Random
from adventure.solve.sampling import generator
from adventure.solve.walkers import Walk
from adventure.story.model import visits_key

PLAYS = 2000
MOVE, RISKS = "@move", "@risks"


class Farmer(Walk):
    """A lap is free if a play comes back to a menu with some reward gained, nothing else changed, and no risk run."""

    laps = 100

    def __init__(self, relevance: Relevance, seed: int) -> None:
        model = relevance.model
        super().__init__(model, Random(model), PLAYS, generator(seed, 2))
        self.relevance = relevance
        self.rewards = rewards(model)
        self.clocks = set(map(visits_key, model.scenario.scenes))
        self.last: dict[Menu, Columns] = {}  # each play as it last left the menu; a move of 0 means never
        self.risks = np.zeros(PLAYS, np.int32)
        self.gains: Counter[tuple[CoverageKey, str, int]] = Counter()  # free laps, by choice, reward and play

    def is_risk(self, node: Attempt) -> bool:
        """It can cost the self, or a failure can throw the play out of the loop."""
        layout, check = self.model.layout, node.check
        failures = (after for degree, after in node.outcomes.items() if not check.succeeds(degree))
        loop = layout.head[layout.place[node]]
        costs = not self.model.scenario.rules.reserve.reads.isdisjoint(check.writes)
        return costs or any(layout.head[layout.place[after]] != loop for after in failures)

    def moved(self, node: Node, batch: Batch, moves: Ints) -> None:
        if isinstance(node, Attempt) and self.is_risk(node):
            self.risks[batch.tags] += 1
        elif isinstance(node, Menu) and node in self.model.layout.looped:
            now = {key: batch[key] for key in self.relevance.at(node)} | {RISKS: self.risks[batch.tags]}
            last = self.last.setdefault(node, {key: np.zeros(PLAYS, np.int32) for key in (*now, MOVE)})
            self.compare(node, batch.tags, {key: column[batch.tags] for key, column in last.items()}, now)
            for key, values in (now | {MOVE: np.where(moves < len(node.entries), moves + 1, 0)}).items():
                last[key][batch.tags] = values

    def compare(self, menu: Menu, plays: Ints, before: Columns, now: Columns) -> None:
        free = before[MOVE] > 0
        for key, values in now.items():
            if key in self.rewards:
                free &= (values - before[key]) * self.rewards[key] >= 0
            elif (
                key in self.clocks and key in self.relevance.caps
            ):  # a count of visits is a price until it is past caring
                free &= (values == before[key]) | (before[key] >= self.relevance.caps[key][1] - 1)
            else:
                free &= values == before[key]
        for key in self.rewards.keys() & now.keys():
            gained = free & (now[key] != before[key])
            for move, play in zip(before[MOVE][gained].tolist(), plays[gained].tolist(), strict=True):
                self.gains[CoverageKey(menu.scene.id, menu.entries[move - 1].choice.id), key, play] += 1


def farms(relevance: Relevance, seed: int) -> list[tuple[CoverageKey, str]]:
    """The choice and the slot of each. A story's number must be gained twice, or it may be a thing done once."""
    model = relevance.model
    if not any(isinstance(node, Menu) for node in model.layout.looped):
        return []
    farmer = Farmer(relevance, seed)
    if farmer.rewards:
        farmer.play()
    restored = restorable(model.scenario.rules)
    return sorted({(sight, key) for (sight, key, _), times in farmer.gains.items() if times > 1 or key in restored})
