"""Outcomes by choice and by check, estimated from plays."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from adventure.engine.nodes import Attempt, End, Menu, Node
from adventure.solve.batch import PHASE, Batch
from adventure.solve.check_table import UNDER_WAY
from adventure.solve.columns import Flags, Floats, Ints, distinct, joined
from adventure.solve.figures import CoverageKey, check_of, coverage_at
from adventure.solve.model import Model
from adventure.solve.outcomes import CheckTotals, OptionKey, OptionTotals, Outcomes
from adventure.solve.rollouts import Rollouts
from adventure.solve.worklist import MoveWeights, Policy


class MenuVisit(NamedTuple):
    """Some plays at a menu, with the chances that the policy gave its moves and the move that each made."""

    plays: Ints
    weights: MoveWeights
    moves: Ints


class Tries(NamedTuple):
    """Some plays that have finished a check: the phase that each began it in, and whether it passed."""

    plays: Ints
    began: Ints
    passed: Flags


class OutcomeRollouts(Rollouts):
    """Plays that remember their choices and checks, to set them against how each play ends."""

    def __init__(self, model: Model, policy: Policy, count: int, rng: np.random.Generator) -> None:
        super().__init__(model, policy, count, rng)
        self.weights = MoveWeights(np.zeros((0, 0)), np.zeros(0, np.int64))  # of the moves just drawn
        self.began = np.zeros(count, np.int32)
        self.menu_visits: dict[tuple[CoverageKey, ...], list[MenuVisit]] = defaultdict(list)
        self.tries: dict[CoverageKey, list[Tries]] = defaultdict(list)

    def draw(self, odds: MoveWeights, batch: Batch) -> Ints:
        self.weights = odds
        return super().draw(odds, batch)

    def begin(self, node: Attempt, batch: Batch) -> Batch:
        new = batch.tags[batch[PHASE] == 0]
        batch = super().begin(node, batch)
        self.began[new] = self.store[PHASE][new]
        return batch

    def moved(self, node: Node, batch: Batch, moves: Ints) -> None:
        if isinstance(node, Menu):
            self.menu_visits[tuple(coverage_at(node))].append(MenuVisit(batch.tags, self.weights, moves))

    def resolved(self, node: Attempt, batch: Batch, phases: Ints) -> None:
        if node.trial:
            table = self.model.check_tables[node.check]
            verdicts = table.tables.verdict[phases]
            if (over := verdicts != UNDER_WAY).any():
                passes = np.array([each in node.check.degrees and node.check.succeeds(each) for each in table.verdicts])
                plays = batch.tags[over]
                self.tries[check_of(node)].append(Tries(plays, self.began[plays], passes[verdicts[over]]))

    def outcomes(self, aim: Collection[str]) -> Outcomes:
        """To be asked for after `play`."""
        won, found = self.ended_at(aim).astype(float), Outcomes()
        takers: dict[CoverageKey, list[Ints]] = defaultdict(list)
        for keys, visits in self.menu_visits.items():
            plays, moves = joined([each.plays for each in visits]), joined([each.moves for each in visits])
            chances = joined([each.weights.table[each.weights.kind] for each in visits])
            chances /= chances.sum(axis=1, keepdims=True)
            for move, key in enumerate(keys):
                if (took := moves == move).any():
                    self.add_option(found.options[OptionKey(key)], chances[:, move], took, won[plays])
                    takers[key].append(plays[took])
        for key, parts in takers.items():
            plays = np.unique(joined(parts))
            found.plays[key] = len(plays)
            found.takers[key] = self.shares_of_endings(plays)
        for key, tries in self.tries.items():
            plays, began, passed = (joined(column) for column in zip(*tries, strict=True))
            found.checks[key] = self.check_totals(began, passed, won[plays])
        return found

    def add_option(self, totals: OptionTotals, chances: Floats, took: Flags, won: Floats) -> None:
        """Inverse probability weighting makes those who took an option stand for all who were offered it."""
        offered = chances > 0
        times = np.count_nonzero(offered) / self.count
        totals.offered += times
        totals.taken += np.count_nonzero(took) / self.count
        totals.value += times * float(np.average(won[took], weights=1 / chances[took]))
        totals.baseline += float(won[offered].sum()) / self.count

    def shares_of_endings(self, plays: Ints) -> dict[str, float]:
        shares = dict.fromkeys(self.model.scenario.endings, 0.0)
        counts = np.bincount(self.stop[plays], minlength=len(self.stops))
        for node, place in self.stops.items():
            if isinstance(node, End):
                shares[node.scene.id] += int(counts[place]) / len(plays)
        return shares

    def check_totals(self, began: Ints, passed: Flags, won: Floats) -> CheckTotals:
        """Tries are compared only with others that began alike, as in the Mantel-Haenszel risk difference."""
        _, stratum = distinct([began], len(began))
        surprise = passed - (np.bincount(stratum, passed) / np.bincount(stratum))[stratum]
        return CheckTotals(float(surprise @ surprise) / self.count, float(surprise @ won) / self.count)
