"""A scenario made ready for analysis."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property

from adventure.core.problems import Problem
from adventure.engine.nodes import Assign, Attempt, Fail, Node, Question
from adventure.engine.program import Program
from adventure.rules.check import Check
from adventure.solve.batch import Batch
from adventure.solve.check_steps import CheckSteps, OfferPolicy
from adventure.solve.check_table import CheckTable
from adventure.solve.columns import Ints
from adventure.solve.figures import CoverageKey
from adventure.solve.guards import RUN, Guard, Guards, LongRuns
from adventure.solve.layout import Layout
from adventure.solve.vectorising import ColumnEvaluator
from adventure.story.model import Scenario


class Model(ColumnEvaluator):
    """A scenario's whole graph, with its formulas as functions of columns and its checks as tables.

    At a menu that offers any of the `forced` choices, the first of them is the only move, whatever the policy.
    Raises `TooBig` if the scenario's calls nest in too many ways to lay out.
    """

    def __init__(self, scenario: Scenario, forced: Sequence[CoverageKey] = ()) -> None:
        self.scenario = scenario
        self.forced = forced
        self.program = Program(scenario)
        self.layout = Layout(self.program)
        nodes = self.layout.nodes
        effects = dict.fromkeys(effect for node in nodes if isinstance(node, Assign) for effect in node.effects)
        checks = dict.fromkeys(node.check for node in nodes if isinstance(node, Attempt))
        # What a player might type for each slot, besides keeping its value. Only best play fills these in.
        self.answers: dict[str, list[str | int]] = {node.ask.key: [] for node in nodes if isinstance(node, Question)}
        # The self is free too, so that all that is worked out here holds whatever it starts at.
        free = {*self.answers, *(key for check in checks for key in check.writes), *scenario.rules.reserve.reads}
        self.guards = Guards(scenario, self.layout, effects, free)
        self.long_runs = LongRuns(scenario, self.layout)
        self.check_tables: dict[Check, CheckTable] = {check: CheckTable(check, self.guards) for check in checks}
        added = self.guards.slots | ({RUN: self.long_runs.slot} if self.long_runs.nodes else {})
        super().__init__({**scenario.slots, **added}, frozenset({*(key for key, _ in effects), *free, *added}))
        self.check_steps: dict[tuple[Check, OfferPolicy, int], CheckSteps] = {}
        self.faults: dict[str, Fail] = {}
        # What a hook takes comes with every check, as a toll does, and so is no check's cost.
        self.hook_lines = {line.where for beat in scenario.hooks.values() for line in beat.sets.values()}
        self.hook_lines |= {verb.where for beat in scenario.hooks.values() for verb in beat.verbs or ()}

    def starting_with(self, starts: Mapping[str, int]) -> "Model":
        """The same with other starts for slots of the self. It shares this one's tables."""
        other, slots = copy(self), {key: self.slots[key]._replace(start=value) for key, value in starts.items()}
        other.slots = {**self.slots, **slots}
        other.scenario = replace(self.scenario, slots={**self.scenario.slots, **slots})
        return other

    @cached_property
    def counting_guards(self) -> dict[Node, Guard]:
        """Every guard, with those that count the scenes in a row."""
        return self.long_runs.added_to(self.guards.at)

    def fault(self, problem: Problem) -> Fail:
        """The one node at which plays stop for an error."""
        return self.faults.setdefault(str(problem), Fail(problem))

    def steps(self, check: Check, options: OfferPolicy, longest: int) -> CheckSteps:
        """A check as it goes for a player who answers its offers so."""
        key = check, options, longest
        if key not in self.check_steps:
            self.check_steps[key] = CheckSteps(self.check_tables[check], options, longest)
        return self.check_steps[key]

    def reserve(self, batch: Batch) -> Ints:
        """How much of the self is left in each row."""
        return self.values(self.scenario.rules.reserve, batch)
