"""A scenario made ready for analysis: its layout, and its formulas and checks as tables that fill on demand."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from adventure.core.formula import BadArithmetic, Formula, parts
from adventure.core.problems import Problem, Where
from adventure.core.sheet import TEXT, Sheet
from adventure.engine.nodes import Assign, Attempt, Fail, Node, Question
from adventure.engine.program import Program
from adventure.rules.check import Check
from adventure.solve.batch import PHASE, Batch
from adventure.solve.check_table import CheckTable
from adventure.solve.columns import Flags, Ints, distinct
from adventure.solve.figures import CoverageKey
from adventure.solve.layout import Layout
from adventure.solve.ranges import likely_ranges, may_fail
from adventure.solve.texts import hazard, texts_at
from adventure.story.model import Scenario
from adventure.story.text import Pick, text_reads, value_at, walk

T = TypeVar("T")
PLAIN_TYPES = ("number", "flag", "word")
MEMO_LIMIT = 100_000


class RowsFailed(Exception):
    """A formula failed for some of a batch's rows."""

    def __init__(self, rows: Flags, problem: Problem) -> None:
        self.rows = rows
        self.problem = problem


class Model:
    """Raises `TooBig` if the scenario's calls nest in too many ways to lay out.

    At a menu that offers any of the `forced` choices, the first of them is the only move, whatever the policy.
    """

    def __init__(self, scenario: Scenario, forced: Sequence[CoverageKey] = ()) -> None:
        self.scenario = scenario
        self.forced = forced
        self.program = Program(scenario)
        self.layout = Layout(self.program)
        self.effects = {effect for node in self.layout.nodes if isinstance(node, Assign) for effect in node.effects}
        checks = dict.fromkeys(node.check for node in self.layout.nodes if isinstance(node, Attempt))
        self.check_tables: dict[Check, CheckTable] = {check: CheckTable(check) for check in checks}
        self.changing = frozenset(
            {effect.key for effect in self.effects}
            | {key for check in checks for key in check.writes}
            | {node.ask.key for node in self.layout.nodes if isinstance(node, Question)}
        )
        # Text and the like are numbered, to fit in a column.
        self.coded = {key for key in self.changing if scenario.slots[key].type.name not in PLAIN_TYPES}
        self.codes: dict[Hashable, int] = {}
        self.decoded: list[Hashable] = []
        self.memos: dict[Hashable, tuple[list[str], dict[str, Any], dict[tuple[int, ...], Any]]] = {}
        self.faults: dict[str, Fail] = {}
        # What a hook takes comes with every check, as a toll does, and so is no check's cost.
        self.hook_lines = {line.where for beat in scenario.hooks.values() for line in beat.sets.values()}
        self.hook_lines |= {verb.where for beat in scenario.hooks.values() for verb in beat.verbs or ()}

    def encode(self, value: Any) -> int:
        if isinstance(value, int):
            return value
        if value not in self.codes:
            self.codes[value] = len(self.decoded)
            self.decoded.append(value)
        return self.codes[value]

    def start(self, key: str) -> int:
        return self.encode(self.scenario.slots[key].start)

    def fault(self, problem: Problem) -> Fail:
        return self.faults.setdefault(str(problem), Fail(problem))

    def tabulate(
        self, name: Hashable, reads: frozenset[str], work: Callable[[Sheet], T], batch: Batch
    ) -> tuple[list[T], Ints]:
        """`work`'s answer for each distinct state of the slots that it reads, and which of them each row has."""
        if name not in self.memos:
            fixed = {key: self.scenario.slots[key].start for key in reads - self.changing}
            self.memos[name] = sorted(reads & self.changing), fixed, {}
        keys, fixed, memo = self.memos[name]
        if len(memo) > MEMO_LIMIT:
            memo.clear()
        columns = [batch[key] for key in keys]
        first, kind = distinct(columns, len(batch))
        answers = []
        for row in zip(*(column[first].tolist() for column in columns), strict=True) if keys else [()]:
            if row not in memo:
                values = {key: self.decoded[v] if key in self.coded else v for key, v in zip(keys, row, strict=True)}
                try:
                    memo[row] = work(Sheet(fixed | values))
                except Problem as failure:
                    memo[row] = failure
            answers.append(memo[row])
        if Problem in map(type, answers):
            problem = next(answer for answer in answers if type(answer) is Problem)
            raise RowsFailed(np.array([str(answer) == str(problem) for answer in answers])[kind], problem)
        return answers, kind

    def values(self, formula: Formula, where: Where | None, batch: Batch) -> Ints:
        """With no `where`, a formula that fails gives 0 in place of a `RowsFailed`."""
        if formula.op == "slot" and formula.args[0] in self.changing:
            return batch[formula.args[0]]

        def work(sheet: Sheet) -> int:
            if where:
                return self.encode(value_at(formula, sheet, where))
            try:
                return self.encode(formula.value(sheet))
            except (BadArithmetic, Problem):
                return 0

        name = (formula, where.name, where.line) if where and self.is_risky(formula.reads) else (formula, bool(where))
        answers, kind = self.tabulate(name, formula.reads, work, batch)
        return np.array(answers, np.int32)[kind]

    def tolls(self, check: Check, batch: Batch) -> Ints:
        """For each row inside a check, what its result takes from the reserve as a toll, which is no check's cost."""
        reserve, sheets = self.scenario.rules.reserve, self.check_tables[check].before_toll
        phases = batch[PHASE] - 1
        tolled = np.isin(phases, list(sheets))
        if not tolled.any():
            return batch.zeros()
        used, which = np.unique(phases[tolled], return_inverse=True)
        before = {key: batch[key].copy() for key in reserve.reads & self.changing}
        for key in before.keys() & check.writes:
            before[key][tolled] = np.array([sheets[phase][key] for phase in used.tolist()])[which]
        return self.values(reserve, None, Batch(before, batch.tags)) - self.values(reserve, None, batch)

    @cached_property
    def risky(self) -> list[frozenset[str]]:
        """What each formula that might fail reads. Even where it only feeds words, it can stop a play."""
        known = likely_ranges(self.scenario.slots, self.effects)
        written = {formula for formula, _ in self.scenario.notes.expressions}
        risky = {formula.reads for formula in written if may_fail(formula, known)}
        texts = (effect.formula for effect in self.effects if effect.formula.type == TEXT)
        return list(risky | {text.reads for text in texts if not self.coded.isdisjoint(text.reads)})

    def is_risky(self, reads: frozenset[str]) -> bool:
        return any(keys <= reads for keys in self.risky)

    @cached_property
    def hazards(self) -> dict[Node, list[Formula]]:
        """For each node that shows a text which might fail, formulas that fail when it does."""
        found = (
            (node, [hazard(text, when) for text, when in texts_at(node) if self.is_risky(text_reads(text))])
            for node in (self.layout.nodes if self.risky else ())
        )
        return {node: formulas for node, formulas in found if formulas}

    @cached_property
    def answers(self) -> Sequence[str]:
        """What a player might type that makes a difference: each text that it is held against, and one more."""
        texts = tuple(passage for node in self.layout.nodes for text, _ in texts_at(node) for passage in text)
        tests = {case.test for each in walk(texts) if isinstance(each, Pick) for case in each.cases if case.test}
        tests |= {formula for formula, _ in self.scenario.notes.expressions}
        pairs = [part.args for test in tests for part in parts(test) if part.op in ("==", "!=", "in")]
        words = {arg.args[0] for args in pairs for arg in args if arg.op == "const" and arg.type == TEXT}
        if any(sum(arg.type == TEXT and arg.op != "const" for arg in args) > 1 for args in pairs):
            words |= {slot.start for slot in self.scenario.slots.values() if slot.type == TEXT}
            words |= {f.value(Sheet()) for _, f in self.effects if f.type == TEXT and not f.reads}
        return [*sorted(words - {""}), "Somebody"]
