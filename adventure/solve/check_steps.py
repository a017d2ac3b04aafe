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
        self.width = np.zeros(0, np.int64)  # by phase; 0 until its step is known
        self.target = np.zeros((0, 1), np.int64)  # by phase and move
        self.weight = np.zeros((0, 1))
        self.undecided = np.zeros(0, bool)  # by phase

    def weights(self, phases: Ints) -> Floats:
        """By phase and move: a step's chances, or 1 for each option of an undecided offer."""
        if len(self.width) < (count := len(self.table.phases)):
            self.width, self.undecided = with_room(self.width, count), with_room(self.undecided, count)
        widths = self.width[phases]
        if not widths.all():
            for phase in phases[widths == 0].tolist():
                self.add(phase)
            widths = self.width[phases]
        return self.weight[phases, : widths.max()]

    def add(self, phase: int) -> None:
        self.undecided[phase] = self.is_undecided(phase)
        if self.undecided[phase]:
            targets = self.table.phases[phase].onward
            weights = [1.0] * len(targets)
        else:
            chances = self.ends(phase, self.longest).chances
            targets, weights = list(chances), list(chances.values())
        if phase >= len(self.target) or len(targets) > self.target.shape[1]:
            self.target = with_room(self.target, len(self.width), len(targets))
            self.weight = with_room(self.weight, len(self.width), len(targets))
        self.width[phase] = len(targets)
        self.target[phase, : len(targets)], self.weight[phase, : len(targets)] = targets, weights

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
        _, _, onward, chances, _ = self.table.phases[phase]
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
            if chance:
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
