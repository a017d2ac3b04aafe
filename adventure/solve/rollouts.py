"""Plays a story many times at once, each play picking one move where the exact analysis follows them all."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from adventure.engine import stepping
from adventure.engine.nodes import Assign, Attempt, Branch, Draw, End, Enter, Fail, Menu, Node, Question, Say
from adventure.solve.batch import PHASE, Batch
from adventure.solve.budget import Budget
from adventure.solve.columns import Columns, Flags, Ints, joined
from adventure.solve.guards import Guard
from adventure.solve.model import Model
from adventure.solve.worklist import Fork, MoveWeights, Policy, Worklist

LAP_LIMIT = 2000
DOOMED_LAPS = 20  # of a loop that leads to no ending
SPINNING_LAPS = 6  # times as many for a loop with no decision, so that play's own limit comes first
LUCK_BITS = 40
FEW_MOVES = 8
WORD = 2**64


class Store(dict[str, Ints]):
    """Every play's value of each slot. A column is made when it is first needed."""

    def __init__(self, model: Model, count: int) -> None:
        self.model = model
        self.count = count

    def __missing__(self, key: str) -> Ints:
        slot = self.model.slots.get(key)
        is_small = slot and key not in self.model.coded and slot.low >= -128 and slot.high < 128
        self[key] = np.full(self.count, self.model.start(key) if slot else 0, np.int8 if is_small else np.int32)
        return self[key]


class Plays(Batch):
    """A batch whose tags are the plays' numbers. Their values stay in the store, so moving them copies nothing."""

    __slots__ = ()

    def __getitem__(self, key: str) -> Ints:
        return self.columns[key].take(self.tags)

    def take(self, rows: Ints | Flags) -> "Plays":
        return Plays(self.columns, self.tags[rows])

    def with_value(self, changes: Columns) -> "Plays":
        for key, values in changes.items():
            self.columns[key][self.tags] = values
        return self

    def join(self, others: Sequence[Batch]) -> "Plays":
        return Plays(self.columns, joined([self.tags, *(batch.tags for batch in others)]))


class RecordedMoves(NamedTuple):
    """The moves that some plays made at one node. `phases` are their values of `PHASE`."""

    node: Node
    plays: Ints
    phases: Ints
    moves: Ints


class Rollouts(Worklist):
    """A simulation of `count` plays from the start.

    Subclasses watch through `told`, `moved`, `resolved`, `charged` and `stopped`.

    Each play takes one number from `rng`, and all its luck is a hash of that and of where it is. So it goes the same
    way whichever plays it is run with. `stop` gives each play's place in `stops`: an ending, an error, or None for
    one that was given up in a loop, at the limit of `laps` or when the `budget` ran out.
    """

    laps = LAP_LIMIT

    def __init__(
        self, model: Model, policy: Policy, count: int, rng: np.random.Generator, record: bool = False
    ) -> None:
        super().__init__(model, policy, model.counting_guards)
        self.rng = rng
        self.count = count
        self.seeds = rng.bit_generator.random_raw(count)
        self.budget: Budget | None = None
        self.store = Store(model, count)
        self.stops: dict[End | Fail | None, int] = {}
        self.stop = np.zeros(count, np.int32)
        self.strides: list[RecordedMoves] | None = [] if record else None
        if record:
            self.longest_step = 1  # so that every roll can be replayed

    def play(self) -> None:
        self.send(self.model.program.start, Plays(self.store, np.arange(self.count)))
        self.run()

    def visit(self, node: Node, batch: Batch) -> None:
        if isinstance(node, Assign):
            self.send(node.then, self.assign(node, node.effects, batch))
        elif isinstance(node, Say):
            self.told(node, batch)
            self.send(node.then, batch)
        elif isinstance(node, Branch):
            self.branch(node, batch)
        elif isinstance(node, End | Fail):
            self.stopped(node, batch)
        elif self.turn.lap and self.overdue(node):
            self.stopped(None, batch)
        elif isinstance(node, Enter):
            self.moved(node, batch, batch.zeros())
            self.go_in(node, batch)
        else:
            for after, part in self.fork(node, batch):
                self.send(after, part)

    def fork(self, node: Fork, batch: Batch) -> Iterator[tuple[Node, Batch]]:
        if isinstance(node, Attempt):
            batch = self.begin(node, batch)
        moves = self.draw(self.odds(node, batch), batch)
        self.moved(node, batch, moves)
        if isinstance(node, Attempt):
            phases = self.steps(node).targets(batch[PHASE] - 1, moves)
            yield from self.follow_check(node, batch, phases)
            self.resolved(node, batch, phases)
        else:
            yield from self.follow(node, batch, moves)

    def overdue(self, node: Node) -> bool:
        """Whether to give up on the plays that are still going round this node's loop."""
        layout, lap = self.model.layout, self.turn.lap
        if lap >= DOOMED_LAPS and node in layout.doomed:
            return True
        if lap >= self.laps * (SPINNING_LAPS if node in layout.spinning else 1):
            return True
        return bool(self.budget and self.budget.passed())

    def luck(self, batch: Batch, purpose: int = 0) -> Ints:
        """For each play, a number of `LUCK_BITS` bits, by multiply-shift hashing. No play has the same turn twice."""
        mask = scrambled((self.turn.place << 40) + (self.turn.lap << 16) + purpose)
        bits = self.seeds.take(batch.tags)
        bits ^= np.uint64(mask)
        bits *= np.uint64(scrambled(mask) | 1)
        bits >>= np.uint64(64 - LUCK_BITS)
        return bits.view(np.int64)

    def draw(self, odds: MoveWeights, batch: Batch) -> Ints:
        """A move for each play."""
        table, kind = odds
        sums = table.cumsum(axis=1)
        tops = (sums / sums[:, -1:] * 2**LUCK_BITS).astype(np.int64)  # by kind and move
        luck = self.luck(batch)
        if table.shape[1] > FEW_MOVES:
            ladder = (tops + (np.arange(len(table))[:, None] << LUCK_BITS)).ravel()
            return np.asarray(ladder.searchsorted(luck + (kind << LUCK_BITS), "right") - kind * table.shape[1])
        moves = np.zeros(len(kind), np.int8)
        for top in tops.T[:-1]:
            moves += luck >= (top[0] if len(top) == 1 else top.take(kind))
        return moves.astype(np.int64)

    def with_luck(self, guard: Guard, batch: Batch) -> Batch:
        picks = {slot.key: self.luck(batch, purpose) % (slot.high + 1) for purpose, slot in enumerate(guard.luck, 1)}
        return batch.with_value(picks)

    def told(self, node: Say, batch: Batch) -> None:
        """Is shown the plays that come to a text."""

    def moved(self, node: Node, batch: Batch, moves: Ints) -> None:
        """Is shown the plays that enter a scene or are about to make a move."""
        if self.strides is not None:
            self.strides.append(RecordedMoves(node, batch.tags, batch[PHASE], moves))

    def resolved(self, node: Attempt, batch: Batch, phases: Ints) -> None:
        """Is shown the plays that have taken a step in a check, and the phase that each has come to."""

    def charged(self, check: Attempt, batch: Batch, amounts: Ints) -> None:
        pass

    def stopped(self, node: End | Fail | None, batch: Batch) -> None:
        self.stop[batch.tags] = self.stops.setdefault(node, len(self.stops))

    def ended_at(self, endings: Collection[str]) -> Flags:
        places = [place for node, place in self.stops.items() if isinstance(node, End) and node.scene.id in endings]
        return np.isin(self.stop, places)

    def path(self, play: int) -> list[str]:
        """The id of every move of one recorded play, dice included. The answer that keeps a value has the empty id."""
        assert self.strides is not None
        program, ids = self.model.program, []
        state, _ = stepping.begin(program)
        for node, plays, phases, moves in self.strides:
            for row in (plays == play).nonzero()[0].tolist():
                move = int(moves[row])
                if isinstance(node, Question):
                    ids.append(str(self.model.answers[node.ask.key][move - 1]) if move else "")
                    state, _ = stepping.answer(program, state, ids[-1] or str(state.sheet[node.ask.key]))
                elif made := self.engine_move(state, node, int(phases[row]) - 1, move):
                    ids.append(made.id)
                    state, _ = stepping.apply(program, state, made)
        return ids

    def engine_move(self, state: stepping.State, node: Node, phase: int, move: int) -> stepping.Move | None:
        """A recorded move as the engine has it, or None if the engine does not stop for it."""
        if isinstance(node, Menu | Draw):
            sources = node.entries if isinstance(node, Menu) else node.lots
            return next(each for each in state.moves if each.source is sources[move]) if move < len(sources) else None
        if not isinstance(node, Attempt):
            return None
        steps = self.steps(node)
        _, _, onward, _, places = steps.table.phases[phase]
        if not onward:
            return None
        if not steps.undecided[phase]:
            target = steps.target[steps.start[phase] + move]
            ways = [way for way, each in enumerate(onward) if each == target]
            if steps.answers is not None and steps.table.tables.offered[phase, 0]:
                ways = [way for way in ways if steps.answers[phase, way]]
            move = ways[0]
        faces = [state.moves[place] for place in places[move]]
        total = sum(face.weight for face in faces)
        return faces[self.rng.choice(len(faces), p=[face.weight / total for face in faces])] if total else faces[0]


def scrambled(number: int) -> int:
    """The SplitMix64 hash."""
    number = (number + 0x9E3779B97F4A7C15) % WORD
    number = (number ^ number >> 30) * 0xBF58476D1CE4E5B9 % WORD
    number = (number ^ number >> 27) * 0x94D049BB133111EB % WORD
    return number ^ number >> 31
