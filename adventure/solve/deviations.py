"""What each option is worth to a player whose story is too big to solve, by paired experiments.

Each play is run again with the same luck, but with one of its decisions made at random. A difference that luck could
explain counts as none.
"""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from adventure.engine.nodes import Attempt, Menu, Question
from adventure.rules.steps import Offer
from adventure.solve.batch import PHASE, Batch
from adventure.solve.budget import Budget
from adventure.solve.columns import Flags, Floats, Ints, distinct, joined
from adventure.solve.figures import check_of, coverage_at
from adventure.solve.learning import drawn_from
from adventure.solve.outcomes import OptionKey, OptionTotals, Z
from adventure.solve.policies import Exhaustive
from adventure.solve.rollouts import Rollouts
from adventure.solve.sampling import generator
from adventure.solve.softmax_policy import SoftmaxPolicy
from adventure.solve.worklist import MoveWeights

NO_OPTION = -1
BYTES_A_MOVE = 300  # of each play, at one decision
CONFIDENCE = 3.5  # standard errors by which a difference must stand out to count, since many are looked at


class Deviation(NamedTuple):
    """Plays that left the policy: the option that each took, the one that it would have, and how much it counts.

    `as_random` weighs a play so that all stand for a move made as `random` would make it.
    """

    plays: Ints
    taken: Ints
    instead_of: Ints
    open_moves: Ints
    as_random: Floats


class Experiment(Exhaustive):
    """Plays as a policy does, except that each play makes at random the decision whose number is in `turns`."""

    def __init__(
        self, policy: SoftmaxPolicy, turns: Ints, numbers: dict[OptionKey, int], rng: np.random.Generator
    ) -> None:
        super().__init__(policy.model)
        self.policy = policy
        self.turns = turns
        self.numbers = numbers  # of each option that has been met
        self.rng = rng
        self.won: Floats | None = None  # by play. Once it is known, the options that are met are added up
        self.decisions = np.zeros(len(turns), np.int64)
        self.deviations: list[Deviation] = []
        self.totals: dict[int, OptionTotals] = defaultdict(OptionTotals)

    def options_at(self, node: Menu | Attempt, batch: Batch, moves: int) -> tuple[Ints, Flags]:
        """By row and move: the option's number, and whether `random` might take it."""
        kind = batch.zeros()
        if isinstance(node, Menu):
            keys, habits = [[OptionKey(key) for key in coverage_at(node)]], np.ones((1, moves), bool)
        else:
            table, phase = self.model.check_tables[node.check], batch[PHASE] - 1
            first, kind = distinct([phase], len(batch))
            offers = [table.phases[number].step for number in phase[first].tolist()]
            keys = [
                [OptionKey(check_of(node), option.label) for option in each.options]
                for each in offers
                if isinstance(each, Offer)
            ]
            habits = np.zeros((len(first), moves), bool)
            habits[:, : table.tables.habit.shape[1]] = table.tables.habit[phase[first], :moves]
        numbers = np.full((len(keys), moves), NO_OPTION)
        for row, found in enumerate(keys):
            numbers[row, : len(found)] = [self.numbers.setdefault(key, len(self.numbers)) for key in found]
        return numbers[kind], habits[kind]

    def decide(self, node: Menu | Attempt | Question, batch: Batch, open_moves: MoveWeights) -> MoveWeights:
        decided = self.policy.decide(node, batch, open_moves)
        if isinstance(node, Question):
            return decided
        is_open = (open_moves.table > 0)[open_moves.kind]
        options, habits = self.options_at(node, batch, is_open.shape[1])
        is_choice = is_open.sum(axis=1) > 1
        self.decisions[batch.tags] += is_choice
        if self.won is not None:
            self.note(options, is_open, decided.table, self.won[batch.tags])
        rows = (is_choice & (self.decisions[batch.tags] == self.turns[batch.tags])).nonzero()[0]
        if len(rows):
            usual, moves = drawn_from(decided.table[rows], self.rng), drawn_from(is_open[rows].astype(float), self.rng)
            count, habits = is_open[rows].sum(axis=1), habits & is_open
            as_random = habits[rows, moves] * count / habits[rows].sum(axis=1)
            self.deviations.append(
                Deviation(batch.tags[rows], options[rows, moves], options[rows, usual], count, as_random)
            )
            decided.table[rows] = np.eye(is_open.shape[1])[moves]
        return decided

    def note(self, options: Ints, is_open: Flags, chances: Floats, won: Floats) -> None:
        rows, moves = (is_open & (options != NO_OPTION)).nonzero()
        met, plays = options[rows, moves], len(self.turns)
        offered, taken, wins = (np.bincount(met, each) / plays for each in (None, chances[rows, moves], won[rows]))
        for option in offered.nonzero()[0].tolist():
            totals = self.totals[option]
            totals.offered += float(offered[option])
            totals.taken += float(taken[option])
            totals.baseline += float(wins[option])


def option_worths(
    policy: SoftmaxPolicy, goal: Collection[str], plays: int, seed: int, budget: Budget
) -> dict[OptionKey, OptionTotals]:
    """Estimates for the options that were tried. There are none if the time runs out."""
    options: dict[OptionKey, int] = {}
    rng = generator(seed, 6)
    widest = max(map(len, policy.model.layout.exits.values()))
    plays = max(1, min(plays, int(budget.megabytes * 2**20 / (BYTES_A_MOVE * widest))))

    def won(experiment: Experiment) -> Floats:
        rollouts = Rollouts(policy.model, experiment, plays, generator(seed, 7))
        rollouts.budget = budget
        if not budget.passed():
            rollouts.play()
        return rollouts.ended_at(goal).astype(float)

    never = np.zeros(plays, np.int64)
    won_as_usual = won(Experiment(policy, never, options, rng))
    usual = Experiment(policy, never, options, rng)
    usual.won = won_as_usual
    won(usual)
    changed = Experiment(policy, rng.integers(1, usual.decisions.clip(1) + 1), options, rng)
    difference = won(changed) - won_as_usual
    if budget.passed() or not changed.deviations:
        return {}
    deviations = Deviation._make(joined(arrays) for arrays in zip(*changed.deviations, strict=True))
    stands_for = usual.decisions[deviations.plays]  # a play deviates at one of its decisions, and stands for them all
    difference = difference[deviations.plays]

    def beyond_luck(option: Ints, amounts: Floats) -> Floats:
        total, variance = (np.bincount(option, each, len(options)) for each in (amounts, amounts**2))
        return np.where(np.abs(total) > CONFIDENCE * np.sqrt(variance), total, 0)

    tries = np.bincount(deviations.taken, stands_for * deviations.open_moves, len(options))
    effects = beyond_luck(deviations.taken, stands_for * deviations.open_moves * difference)
    gains = beyond_luck(deviations.instead_of, -difference * stands_for * deviations.as_random / plays)
    weight = stands_for * deviations.open_moves
    total, squares, tried, at_decision = (
        np.bincount(deviations.taken, each, len(options))
        for each in (weight * difference, (weight * difference) ** 2, None, deviations.open_moves)
    )

    def interval(option: int, baseline: float) -> tuple[float, float]:
        """It allows for luck in the baseline and in the effect, and holds even an effect that was counted as none."""
        effect = total[option] / tries[option]
        unseen = 2 / tried[option] ** 2  # a difference too rare to have come up
        error = Z * np.sqrt(squares[option] / tries[option] ** 2 + unseen + 0.25 / at_decision[option])
        shown = effects[option] / tries[option]
        low, high = np.clip(baseline + np.array([min(shown, effect - error), max(shown, effect + error)]), 0, 1)
        return float(low), float(high)

    found = {}
    for key, number in options.items():
        if (totals := usual.totals[number]).offered and tries[number]:
            value = totals.baseline + totals.offered * float(effects[number] / tries[number])
            found[key] = replace(totals, value=min(max(value, 0), totals.offered), gain=max(float(gains[number]), 0))
            found[key].interval = interval(number, totals.baseline / totals.offered)
    return found
