"""Plays a story many times at once, each play picking one move where the exact analysis follows them all."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from adventure.engine.nodes import Assign, Attempt, Branch, End, Enter, Fail, Node, Say
from adventure.solve.batch import PHASE, Batch
from adventure.solve.columns import Columns, Flags, Ints, joined
from adventure.solve.model import Model
from adventure.solve.worklist import MoveWeights, Policy, Worklist, move_names

LAP_LIMIT = 2000
DOOMED_LAPS = 20  # of a loop that leads to no ending


class Store(dict[str, Ints]):
    """Every play's value of each slot. A column is made when it is first needed."""

    def __init__(self, model: Model, count: int) -> None:
        self.model = model
        self.count = count

    def __missing__(self, key: str) -> Ints:
        slot = self.model.scenario.slots.get(key)
        small = slot and key not in self.model.coded and slot.low >= -128 and slot.high < 128
        self[key] = np.full(self.count, self.model.start(key) if slot else 0, np.int8 if small else np.int32)
        return self[key]


class Plays(Batch):
    """Its tags are the plays' numbers. Their values stay in the store, so moving them copies nothing."""

    __slots__ = ()

    def __getitem__(self, key: str) -> Ints:
        return self.columns[key][self.tags]

    def take(self, rows: Ints | Flags) -> "Plays":
        return Plays(self.columns, self.tags[rows])

    def with_value(self, changes: Columns) -> "Plays":
        for key, values in changes.items():
            self.columns[key][self.tags] = values
        return self

    def join(self, others: Sequence[Batch]) -> "Plays":
        return Plays(self.columns, joined([self.tags, *(batch.tags for batch in others)]))


class RecordedMoves(NamedTuple):
    node: Node
    plays: Ints
    phases: Ints
    moves: Ints


class Rollouts(Worklist):
    """`count` plays from the start. Subclasses watch through `told`, `moved` and `stopped`.

    `stop` gives each play's place in `stops`: an ending, a fault, or None for one that was still going round a loop.
    """

    laps = LAP_LIMIT

    def __init__(
        self, model: Model, policy: Policy, count: int, rng: np.random.Generator, record: bool = False
    ) -> None:
        super().__init__(model, policy)
        self.rng = rng
        self.count = count
        self.store = Store(model, count)
        self.stops: dict[End | Fail | None, int] = {}
        self.stop = np.zeros(count, np.int32)
        self.strides: list[RecordedMoves] | None = [] if record else None

    def play(self) -> None:
        self.send(self.model.program.start, Plays(self.store, np.arange(self.count)))
        self.run()

    def visit(self, node: Node, batch: Batch) -> None:
        self.rehearse(node, batch)
        if isinstance(node, Say):
            self.told(node, batch)
            self.send(node.then, batch)
        elif isinstance(node, Branch):
            self.branch(node, batch)
        elif isinstance(node, Assign):
            self.send(node.then, self.assign(node, list(node.effects), batch))
        elif isinstance(node, End | Fail):
            self.stopped(node, batch)
        elif self.overdue(node):
            self.stopped(None, batch)
        elif isinstance(node, Enter):
            self.moved(node, batch, batch.zeros())
            self.send(node.then, batch)
        else:
            batch = self.begin(node, batch) if isinstance(node, Attempt) else batch
            moves = self.draw(self.odds(node, batch))
            self.moved(node, batch, moves)
            for after, part in self.follow(node, batch, moves):
                self.send(after, part)

    def overdue(self, node: Node) -> bool:
        """Whether to give up on the plays that are still going round this node's loop."""
        return self.turn[1] >= (DOOMED_LAPS if node in self.model.layout.doomed else self.laps)

    def draw(self, odds: MoveWeights) -> Ints:
        table, kind = odds
        tops = table.cumsum(axis=1)
        tops /= tops[:, -1:]
        luck = self.rng.random(len(kind))
        if table.shape[1] > 16:
            ladder = (tops + np.arange(len(table))[:, None]).ravel()
            return np.asarray(ladder.searchsorted(luck + kind, "right") - kind * table.shape[1])
        moves = np.zeros(len(kind), np.int64)
        for top in tops.T[:-1]:
            moves += luck >= (top[0] if len(top) == 1 else top[kind])
        return moves

    def told(self, node: Say, batch: Batch) -> None:
        pass

    def moved(self, node: Node, batch: Batch, moves: Ints) -> None:
        if self.strides is not None:
            self.strides.append(RecordedMoves(node, batch.tags, batch[PHASE], moves))

    def stopped(self, node: End | Fail | None, batch: Batch) -> None:
        self.stop[batch.tags] = self.stops.setdefault(node, len(self.stops))

    def ended_at(self, endings: Collection[str]) -> Flags:
        places = [place for node, place in self.stops.items() if isinstance(node, End) and node.scene.id in endings]
        return np.isin(self.stop, places)

    def path(self, play: int) -> list[str]:
        """The id of every move of one recorded play, dice included."""
        assert self.strides is not None
        steps = []
        for node, plays, phases, moves in self.strides:
            for row in (plays == play).nonzero()[0].tolist():
                if names := move_names(self.model, node, int(phases[row]), int(moves[row])):
                    total = sum(names.values())
                    steps.append(
                        list(names)[self.rng.choice(len(names), p=[weight / total for weight in names.values()])]
                    )
        return steps
