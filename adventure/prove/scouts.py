"""Sampled plays that look for variety. Whatever one of them reaches is proved reachable."""

import numpy as np

from adventure.engine.nodes import Attempt, End, Enter, Fail, Menu, Node
from adventure.prove.lookout import Lookout
from adventure.prove.parts import Cue
from adventure.rules.check import Check
from adventure.solve.batch import Batch
from adventure.solve.columns import Floats, Ints
from adventure.solve.inside import UNDER_WAY, CheckTable, Tables
from adventure.solve.moving import Fork, Odds
from adventure.solve.policies import Every
from adventure.solve.sampling import generator
from adventure.solve.walkers import Walk

LOOK_AHEAD = 4  # steps inside a check, in judging whether a roll is a good one
MOST_MOVES = 15_000_000  # in one round, since each is recorded


def is_welcome(check: Check, degree: str) -> bool:
    return degree != "hit" if "success" not in check.degrees else check.succeeds(degree)


class Scouts(Walk):
    """The dice are loaded: each play has its own luck, from always failing to never, and its own thrift."""

    laps = 300  # a longer stay in a loop is left to the search

    def __init__(self, lookout: Lookout, cues: dict[Node, list[Cue]], count: int, seed: int) -> None:
        super().__init__(lookout.model, Every(lookout.model), count, generator(seed), record=True)
        self.lookout = lookout
        self.cues = cues
        self.moves = 0
        self.luck = self.rng.normal(2, 4, count)
        self.spending = np.exp(self.rng.normal(-1.5, 2, count))
        self.promise: dict[CheckTable, tuple[Tables, Floats]] = {}
        self.circling: dict[int, Node] = {}  # where some of the plays that never stopped were left

    def visit(self, node: Node, batch: Batch) -> None:
        if isinstance(node, Enter | Fork) and self.overdue(node):
            self.circling[int(batch.tags[0])] = node
            self.stopped(None, batch)
            return
        if cues := self.cues.get(node):
            self.lookout.arriving(node, batch, cues)
        super().visit(node, batch)

    def overdue(self, node: Node) -> bool:
        return super().overdue(node) or (self.moves > MOST_MOVES and node in self.model.layout.looped)

    def moved(self, node: Node, batch: Batch, moves: Ints) -> None:
        if not isinstance(node, Enter):  # the engine makes no move there
            self.moves += len(batch)
            super().moved(node, batch, moves)

    def odds(self, node: Fork, batch: Batch) -> Odds:
        table, kind = self.open_moves(node, batch)
        if not isinstance(node, Attempt):
            return Odds((table > 0).astype(float), kind)
        self.lookout.checking(node, batch, self.cues.get(node, []))
        inside = self.model.insides[node.check]
        offered = inside.tables.offered[kind]
        weights = np.exp(self.luck[batch.tags, None] * self.promises(inside)[inside.tables.onward[kind]])
        weights = np.where(offered, self.spending[batch.tags, None], weights)
        weights[offered[:, 0], 0] = 1  # the first option spends nothing
        return Odds(weights * (table[kind] > 0), np.arange(len(kind)))

    def promises(self, inside: CheckTable) -> Floats:
        """For each phase, roughly how likely it is to go the player's way."""
        tables = inside.tables
        if inside not in self.promise or self.promise[inside][0] is not tables:
            good = [word in inside.check.degrees and is_welcome(inside.check, word) for word in inside.verdicts]
            worth = prize = np.array([*good, False], float)[tables.verdict]
            for _ in range(LOOK_AHEAD):
                rolled = (tables.chance * worth[tables.onward]).sum(axis=1)
                ahead = np.where(tables.offered[:, 0], worth[tables.onward[:, 0]], rolled)
                worth = np.where(tables.verdict == UNDER_WAY, ahead, prize)
            self.promise[inside] = tables, worth
        return self.promise[inside][1]

    def shortest_to(self, stop: End | Fail) -> list[str]:
        length = np.zeros(self.count)
        for stride in self.strides or ():
            length[stride.plays] += 1 if isinstance(stride.node, Menu) else 1e-3
        plays = (self.stop == self.stops[stop]).nonzero()[0]
        return self.path(int(plays[length[plays].argmin()]))
