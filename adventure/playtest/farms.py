"""Loops that farm a reward for free, found by watching plays go round them."""

from collections.abc import Iterator

import numpy as np

from adventure.analysis.batch import Batch
from adventure.analysis.columns import Columns, Ints
from adventure.analysis.policies import Random
from adventure.analysis.ranges import terms
from adventure.analysis.relevance import Relevance
from adventure.analysis.sampling import generator
from adventure.analysis.walkers import Walk
from adventure.engine.nodes import Assign, Attempt, Branch, Enter, Menu, Node
from adventure.rules.sheet import NUMBER, Effect, Formula
from adventure.scenario.model import visits_key
from adventure.scenario.problems import Where

PLAYS = 2000


def wanted(test: Formula, sense: int = 1) -> Iterator[str]:
    """The numbers of which more helps the test to hold."""
    if test.op in ("and", "or", "not"):
        for part in test.args:
            yield from wanted(part, -sense if test.op == "not" else sense)
    elif test.op in ("<", "<=", ">", ">="):
        for side, lean in zip(test.args, (1, -1) if ">" in test.op else (-1, 1), strict=True):
            yield from (t.args[0] for sign, t in terms(side) if t.op == "slot" and sign * lean * sense > 0)


def rewards(relevance: Relevance) -> set[str]:
    """The rule set's own numbers, and the story's that open a choice, lead to a victory or go into a check."""
    model = relevance.model
    scenario, found = model.scenario, set[str]()
    for node in model.layout.nodes:
        if isinstance(node, Menu):
            found.update(key for entry in node.entries for key in wanted(entry.available))
        elif isinstance(node, Branch) and isinstance(node.yes, Enter) and node.yes.scene.ending == "victory":
            found.update(wanted(node.test))
        elif isinstance(node, Attempt):
            found |= node.check.reads - node.check.writes
    found |= {write(Formula(lambda sheet: 0, ())).key for write in scenario.rules.writable().values()}
    return {key for key in found - set(map(visits_key, scenario.scenes)) if scenario.slots[key].sort == NUMBER}


class Farmer(Walk):
    """A farm is a gain that one play makes twice, with a choice between, the self never at risk, and nothing spent."""

    def __init__(self, relevance: Relevance, seed: int) -> None:
        model = relevance.model
        super().__init__(model, Random(model), PLAYS, generator(seed, 2))
        self.relevance = relevance
        self.reserve = model.scenario.rules.reserve
        self.rewards = rewards(relevance)
        self.clocks = set(map(visits_key, model.scenario.scenes))
        self.plots = {
            node: keys
            for node in model.layout.looped
            if isinstance(node, Assign) and (keys := [e.key for e in node.effects if e.key in self.rewards])
        }
        self.last: dict[Assign, Columns] = {}  # each play as it was after its last gain there
        self.risks, self.choices = np.zeros(PLAYS, np.int32), np.zeros(PLAYS, np.int32)
        self.farms: dict[Assign, str] = {}

    def moved(self, node: Node, batch: Batch, moves: Ints) -> None:
        if isinstance(node, Menu):
            self.choices[batch.tags] += 1
        elif isinstance(node, Attempt) and not self.reserve.reads.isdisjoint(node.check.writes):
            self.risks[batch.tags] += 1

    def amount(self, key: str, batch: Batch) -> Ints:
        """More is better, which for the self may be the other way from its slot."""
        return self.model.values(self.reserve, None, batch) if key in self.reserve.reads else batch[key]

    def assign(self, node: Assign, effects: list[Effect], batch: Batch) -> Batch:
        if node not in self.plots or node in self.farms:
            return super().assign(node, effects, batch)
        key = self.plots[node][0]
        before = self.amount(key, batch)
        batch = super().assign(node, effects, batch)
        gained = batch.take(self.amount(key, batch) > before)
        if len(gained):
            self.compare(node, key, gained)
        return batch

    def compare(self, node: Assign, key: str, batch: Batch) -> None:
        now = {name: self.amount(name, batch) for name in {key, *self.relevance.at(node.then)}}
        now |= {"@risks": self.risks[batch.tags], "@choices": self.choices[batch.tags] + 1}
        last = self.last.setdefault(node, {name: np.zeros(PLAYS, np.int32) for name in now})
        free = last["@choices"][batch.tags] > 0
        for name, values in now.items():
            before = last[name][batch.tags]
            if name in (key, "@choices"):
                free &= values > before
            elif name in self.clocks:  # a count of visits is a price only while something still waits on it
                cap = self.relevance.caps.get(name)
                free &= (values == before) | (before >= cap[1] - 1 if cap else False)
            else:
                free &= values >= before if name in self.rewards else values == before
            last[name][batch.tags] = values
        if free.any():
            self.farms[node] = key


def farms(relevance: Relevance, seed: int) -> list[tuple[str, str, Where]]:
    """The scene, the slot and the line of each."""
    if not relevance.model.layout.looped:
        return []
    farmer = Farmer(relevance, seed)
    if farmer.plots:
        farmer.play()
    origin = relevance.model.layout.origin
    found = {(origin[node].scene.id, key, node.where.line): node.where for node, key in farmer.farms.items()}
    return [(scene, key, where) for (scene, key, _), where in found.items()]
