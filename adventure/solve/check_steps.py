"""A check as a few long steps. Rolls, and offers whose answer is settled, are summed out of it by state elimination."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from adventure.rules.steps import Offer
from adventure.solve.check_table import CheckTable
from adventure.solve.columns import Floats, Ints, with_room

LONGEST_STEP = 24  # moves. A check that can go on for longer takes several steps

OfferPolicy = Callable[[CheckTable], Floats | None]


class Ends(NamedTuple):
    """The chance of each phase at which a step can stop, and the most moves that it takes to get to one."""

    chances: dict[int, float]
    moves: int
    is_cut_short: bool


class CheckSteps:
    """From each phase of a check, the phases where play next stops: a result, or an offer that is still to be decided.

    `options` weighs the answers to every offer, by phase and move, or gives None to leave them all undecided. An
    undecided offer's step is one of its options. A step has at most `longest` moves.
    """

    def __init__(self, table: CheckTable, options: OfferPolicy, longest: int) -> None:
        self.table = table
        self.options = options
        self.longest = longest
        self.answers: Floats | None = np.zeros((0, 0))
        self.whole: dict[int, Ends] = {}
        self.cut_short: dict[tuple[int, int], Ends] = {}
        self.start = np.zeros(0, np.int64)  # by phase: where its moves begin in the last two arrays
        self.width = np.zeros(0, np.int64)  # by phase; 0 until its step is known
        self.undecided = np.zeros(0, bool)  # by phase
        self.moves = 0
        self.target = np.zeros(0, np.int64)  # by move, of all phases
        self.weight = np.zeros(0)

    def weights(self, phases: Ints) -> Floats:
        """By phase and move: a step's chances, or 1 for each option of an undecided offer."""
        if len(self.width) < (count := len(self.table.phases)):
            self.start, self.width = with_room(self.start, count), with_room(self.width, count)
            self.undecided = with_room(self.undecided, count)
        widths = self.width[phases]
        if not widths.all():
            self.add(phases[widths == 0].tolist())
            widths = self.width[phases]
        moves = np.arange(widths.max())
        return np.asarray(self.weight.take(self.start[phases, None] + moves, mode="clip") * (moves < widths[:, None]))

    def targets(self, phases: Ints, moves: Ints) -> Ints:
        """The phase that each move leads to."""
        return self.target.take(self.start[phases] + moves)

    def add(self, phases: list[int]) -> None:
        targets: list[int] = []
        weights: list[float] = []
        ends = [0]
        self.undecided[phases] = undecided = [self.is_undecided(phase) for phase in phases]
        for phase, is_undecided in zip(phases, undecided, strict=True):
            if is_undecided:
                targets += self.table.phases[phase].onward
                weights += [1.0] * (len(targets) - len(weights))
            else:
                chances = self.ends(phase, self.longest).chances
                targets += chances
                weights += chances.values()
            ends.append(len(targets))
        self.start[phases], self.width[phases] = self.moves + np.array(ends[:-1]), np.diff(ends)
        known, self.moves = self.moves, self.moves + len(targets)
        self.target, self.weight = with_room(self.target, self.moves), with_room(self.weight, self.moves)
        self.target[known : self.moves], self.weight[known : self.moves] = targets, weights

    def is_undecided(self, phase: int) -> bool:
        if not isinstance(self.table.phases[phase].step, Offer):
            return False
        if self.answers is not None and phase >= len(self.answers):
            self.answers = self.options(self.table)
        return self.answers is None

    def ends(self, phase: int, most: int) -> Ends:
        """Where at most so many moves lead. It does not depend on what was asked before, so no sample's luck does."""
        known = self.whole.get(phase)
        if known and known.moves <= most:
            return known
        phases = self.table.phases
        _, _, onward, chances, _ = phases[phase]
        if not onward or self.is_undecided(phase):
            self.whole[phase] = Ends({phase: 1.0}, 0, is_cut_short=False)
            return self.whole[phase]
        if not most:
            return Ends({phase: 1.0}, 0, is_cut_short=True)
        if known := self.cut_short.get((phase, most)):
            return known
        if not chances:
            assert self.answers is not None
            weights = [float(weight) for weight in self.answers[phase, : len(onward)]]
            chances = [weight / sum(weights) for weight in weights]
        total: dict[int, float] = defaultdict(float)
        moves, is_cut_short = 0, False
        for target, chance in zip(onward, chances, strict=True):
            if chance and not phases[target].onward:  # a result, which is most of them
                total[target] += chance
            elif chance:
                after = self.ends(target, most - 1)
                moves, is_cut_short = max(moves, after.moves), is_cut_short or after.is_cut_short
                for end, share in after.chances.items():
                    total[end] += chance * share
        found = Ends(total, moves + 1, is_cut_short)
        if is_cut_short:
            self.cut_short[phase, most] = found
        else:
            self.whole[phase] = found
        return found
