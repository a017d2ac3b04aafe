"""A first-time player, who knows only what the screen shows."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from adventure.core.formula import reads_of
from adventure.core.reaching import reached
from adventure.core.sheet import Sheet
from adventure.engine.forecast import Forecaster
from adventure.engine.nodes import Assign, Attempt, Draw, End, Entry, Menu, Node, Question, reads
from adventure.engine.stepping import Move, State
from adventure.rules.book_expressions import STAGE
from adventure.rules.check import Check
from adventure.rules.steps import Manner, Offer, Result
from adventure.solve.batch import Batch
from adventure.solve.check_table import UNDER_WAY, CheckTable, Phase
from adventure.solve.columns import Flags, Floats, distinct
from adventure.solve.liveness import Liveness
from adventure.solve.model import Model
from adventure.solve.policies import TIE, Random
from adventure.solve.worklist import MoveWeights

BRINK = STAGE.words.index("brink")


class Appeal(NamedTuple):
    """How a choice looks on the menu: its shown chance, or 1 with no roll, and whether it will lose the character."""

    weight: float
    fatal: bool


class PhaseFacts(NamedTuple):
    """How things stand at one roll, offer or result of a check. `left` is the self before any toll."""

    left: int
    lost: bool
    above_brink: bool
    passed: bool
    upfront: bool  # an offer in place of the roll, such as a sacrifice


class Sensible(Random):
    """Weighs choices by their shown odds, and answers the rules' offers as someone who wants to pass and to last."""

    name = "sensible"
    summary = (
        "knows only what the screen shows. It avoids a choice that is sure to lose the character, "
        "and favours the rest by their shown chance"
    )

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.liveness = Liveness(model)
        self.forecaster = Forecaster(model.program)
        self.rules = model.scenario.rules
        self.watched: dict[Menu, list[frozenset[str] | None]] = {}
        self.facts: dict[CheckTable, list[PhaseFacts]] = {}

    def reads(self, node: Node) -> frozenset[str]:
        if not isinstance(node, Menu):
            return frozenset()
        return frozenset().union(*filter(None, self.slots_watched(node)))

    def slots_watched(self, menu: Menu) -> list[frozenset[str] | None]:
        """For each choice, the slots that its appeal depends on. None if it can bring neither a roll nor a fall."""
        if menu not in self.watched:
            live = frozenset(self.liveness.at(menu))
            found = (self.slots_behind(entry) for entry in menu.entries)
            self.watched[menu] = [None if keys is None else keys & live for keys in found]
        return self.watched[menu]

    def slots_behind(self, entry: Entry) -> frozenset[str] | None:
        """A backward slice of the steps that follow a choice, from its rolls and from whatever can lose the self."""
        exits, lost = self.model.layout.exits, self.rules.lost.reads
        ahead = reached([entry.then], lambda node: [] if is_pause(node) else exits[node])
        before: dict[Node, list[Node]] = {node: [] for node in ahead}
        for node in ahead:
            for after in () if is_pause(node) else exits[node]:
                before[after].append(node)
        dangers = [node for node in ahead if isinstance(node, Attempt) or lost & self.liveness.uses(node)[1]]
        if not dangers:
            return None
        leading = reached(dangers, before.__getitem__)
        effects = [effect for node in leading if isinstance(node, Assign) for effect in node.effects]
        tested = lost.union(*(reads(node) for node in leading if not isinstance(node, Assign)))
        return frozenset(reached(tested, lambda key: reads_of(each.formula for each in effects if each.key == key)))

    def appeal(self, menu: Menu, entry: Entry, values: Sheet) -> Appeal:
        """What the menu shows of a choice. The slots that are not among `values` can make no difference to it."""
        sheet = Sheet(self.model.scenario.sheet | values)
        forecast = self.forecaster.forecast(State(menu, sheet), Move(entry.choice.id, 0, entry))
        chance = forecast.chance
        return Appeal(1 if chance is None else float(chance), forecast.sure_to_lose)

    def choose(self, node: Menu, batch: Batch, open_moves: MoveWeights) -> MoveWeights:
        watched = self.slots_watched(node)
        if all(keys is None for keys in watched):
            return open_moves
        first, kind = distinct([open_moves.kind, *(batch[key] for key in sorted(self.reads(node)))], len(batch))
        states = batch.take(first)
        offered = open_moves.table[open_moves.kind[first]] > 0  # by state and move
        weights, fatal = np.ones(offered.shape), np.zeros(offered.shape, bool)
        for move, (entry, keys) in enumerate(zip(node.entries, watched, strict=True)):
            rows = offered[:, move].nonzero()[0]
            if keys is not None and len(rows):
                appeal = partial(self.appeal, node, entry)
                appeals, which = self.model.tabulate((self.name, node, move), keys, appeal, states.take(rows))
                weights[rows, move], fatal[rows, move] = np.array(appeals)[which].T
        considered = or_else(offered & ~fatal, offered)
        return MoveWeights(or_else(considered * weights, considered), kind)

    def options(self, check_table: CheckTable) -> Floats:
        """At each offer, the likeliest way to pass that it will pay for, and then the one that leaves the most self.

        As on the screen, each option is judged as if nothing more were spent afterwards.
        """
        tables = check_table.tables
        facts = self.facts.setdefault(check_table, [])
        facts += [self.facts_of(check_table.check, phase) for phase in check_table.phases[len(facts) :]]
        left, lost, above_brink, passed, upfront = np.array(facts, float).T  # each by phase

        is_first = np.arange(tables.onward.shape[1]) == 0
        left_alone = tables.chance + tables.offered * is_first
        over = tables.verdict != UNDER_WAY

        def settled(at_result: Floats, combine: Callable[[Floats], Floats]) -> Floats:
            """By phase and move, a figure of the results that can follow."""
            figure, before = at_result * over, at_result + 1
            while np.abs(figure - before).max() > TIE / 1000:
                figure, before = np.where(over, at_result, combine(figure[tables.onward])), figure
            return np.asarray(figure[tables.onward])

        def greatest(figures: Floats) -> Floats:
            return np.asarray((figures * (left_alone > 0)).max(axis=1))

        passing = settled(passed, lambda figures: (figures * left_alone).sum(axis=1))
        most_left = settled(left, greatest)
        survivable = settled(1 - lost, greatest)
        paid_from_self = most_left < left[:, None]
        willing = (upfront == 0)[:, None] & (~paid_from_self | (above_brink > 0)[:, None])
        best = tables.offered & (is_first | willing)
        for merit in (survivable, passing, most_left):
            best &= merit >= np.where(best, merit, -np.inf).max(axis=1, keepdims=True) - TIE
        return np.asarray(best & (best.cumsum(axis=1) == 1), float)

    def facts_of(self, check: Check, phase: Phase) -> PhaseFacts:
        step, start = phase.step, self.model.scenario.sheet
        sheet = Sheet(start | (phase.sheet if isinstance(step, str) else step.sheet))
        before_toll = Sheet(start | step.before_toll) if isinstance(step, Result) else sheet
        return PhaseFacts(
            left=self.rules.reserve.value(before_toll),
            lost=self.rules.lost.value(sheet),
            above_brink=self.rules.stage.value(sheet) > BRINK,
            passed=isinstance(step, Result) and step.degree in check.degrees and check.succeeds(step.degree),
            upfront=isinstance(step, Offer) and step.manner is Manner.UPFRONT,
        )


def is_pause(node: Node) -> bool:
    """Whether the screen's forecast of a choice stops here."""
    return isinstance(node, Menu | Question | End) or (isinstance(node, Draw) and not node.throws_dice)


def or_else(wanted: Floats | Flags, fallback: Floats | Flags) -> Floats:
    """Each row of `wanted`, or of `fallback` where that row is all zero."""
    return np.where(wanted.any(axis=1, keepdims=True), wanted, fallback).astype(float)
