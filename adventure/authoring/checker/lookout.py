"""Watches states go by, whether sampled or searched, for the parts not yet reached and for text that fails."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

import numpy as np

from adventure.analysis.batch import PHASE, Batch
from adventure.analysis.graph import Graph
from adventure.analysis.inside import UNDER_WAY
from adventure.analysis.model import Model, Stumble
from adventure.analysis.ranges import parts as formula_parts
from adventure.authoring.checker.parts import Cue, Part, Parts, texts_at
from adventure.engine.nodes import Attempt, End, Node
from adventure.rules.sheet import ALWAYS, FLAG, TEXT, Formula, Sheet
from adventure.scenario.operators import BadArithmetic
from adventure.scenario.problems import Problem
from adventure.scenario.text import Pick, Styled, Text, Vary, text_reads, value_at, walk


def rehearse(text: Text, sheet: Sheet) -> None:
    """Works out every value in a text, in each item of a varying passage. Raises `Problem`."""
    for passage in text:
        if isinstance(passage, Pick):
            rehearse(case.text if (case := passage.chosen(sheet)) else (), sheet)
        elif isinstance(passage, Vary):
            for item in passage.items:
                rehearse(item, sheet)
        elif isinstance(passage, Styled):
            rehearse(passage.text, sheet)
        else:
            for insert in passage.inserts:
                value_at(insert, sheet, passage.where)


def hazard(text: Text, when: Formula) -> Formula:
    def shown(sheet: Sheet) -> int:
        try:
            if when.value(sheet):
                rehearse(text, sheet)
        except BadArithmetic:
            pass  # the node itself meets a condition that fails
        return 0

    return Formula(shown, text_reads(text) | when.reads, FLAG)


class Answering(Model):
    """A player can also type what only words depend on: the key of a case, or the value of another text variable."""

    @cached_property
    def answers(self) -> Sequence[str]:
        texts = tuple(passage for node in self.layout.nodes for text, _ in texts_at(node) for passage in text)
        tests = {case.test for each in walk(texts) if isinstance(each, Pick) for case in each.cases if case.test}
        tests |= {formula for formula, _ in self.scenario.notes.expressions}
        pairs = [part.args for test in tests for part in formula_parts(test) if part.op in ("==", "!=", "in")]
        words = {arg.args[0] for args in pairs for arg in args if arg.op == "const" and arg.sort == TEXT}
        if any(sum(arg.sort == TEXT and arg.op != "const" for arg in args) > 1 for args in pairs):
            words |= {slot.start for slot in self.scenario.slots.values() if slot.sort == TEXT}
            words |= {f.value(Sheet()) for _, f in self.effects if f.sort == TEXT and not f.reads}
        return [*sorted(words - {""}), "Somebody"]


class Lookout:
    def __init__(self, model: Model, parts: Parts) -> None:
        self.model = model
        self.reached: set[Part] = set()
        self.cues = {node: cues for node in model.layout.nodes if (cues := list(parts.cues(node)))}
        self.hazards = {node: found for node in model.layout.nodes if model.risky and (found := self.risks(node))}

    def risks(self, node: Node) -> list[Formula]:
        return [hazard(text, when) for text, when in texts_at(node) if self.model.is_risky(text_reads(text))]

    def asking(self, parts: Collection[Part]) -> dict[Node, list[Cue]]:
        """The cues of those parts that are still to be reached."""
        open_cues = (
            (node, [cue for cue in cues if cue.part in parts and cue.part not in self.reached])
            for node, cues in self.cues.items()
        )
        return {node: cues for node, cues in open_cues if cues}

    def arriving(self, node: Node, batch: Batch, cues: list[Cue]) -> None:
        """Takes from `cues` what has been reached."""
        cues[:] = [cue for cue in cues if cue.part not in self.reached]
        asked = [cue for cue in cues if not cue.degrees]
        if asked and isinstance(node, Attempt):
            batch = batch.take(batch[PHASE] == 0)
        for cue in asked if len(batch) else ():
            if cue.test is ALWAYS or self.model.values(cue.test, None, batch).any():
                self.reached.add(cue.part)

    def checking(self, node: Attempt, batch: Batch, cues: list[Cue]) -> None:
        """The batch is inside the check."""
        if asked := [cue for cue in cues if cue.degrees]:
            inside = self.model.insides[node.check]
            verdicts = np.unique(inside.tables.verdict[batch[PHASE] - 1]).tolist()
            given = {inside.verdicts[verdict] for verdict in verdicts if verdict != UNDER_WAY}
            self.reached.update(cue.part for cue in asked if not cue.degrees.isdisjoint(given))

    def test_texts(self, node: Node, batch: Batch) -> None:
        """Raises `Stumble` for the rows at which a text's arithmetic fails."""
        for formula in self.hazards.get(node, ()):
            try:
                self.model.tabulate(formula, formula.reads, formula.value, batch)
            except Stumble as stumble:
                rows = stumble.rows & (batch[PHASE] == 0) if isinstance(node, Attempt) else stumble.rows
                if rows.any():
                    raise Stumble(rows, stumble.problem) from None

    def failures(self, node: Node, batch: Batch) -> Iterator[tuple[Problem, Batch]]:
        while len(batch):
            try:
                self.test_texts(node, batch)
                return
            except Stumble as stumble:
                yield stumble.problem, batch.take(stumble.rows)
                batch = batch.take(~stumble.rows)


class Inquiry:
    """The questions that one search puts, as probes that keep the variables which they need."""

    def __init__(self, lookout: Lookout, parts: Collection[Part]) -> None:
        self.lookout = lookout
        self.cues = lookout.asking(parts)
        self.probes = {node: list(hazards) for node, hazards in lookout.hazards.items()}
        for node, cues in self.cues.items():
            self.probes.setdefault(node, []).extend(cue.test for cue in cues)

    def probe(self, node: Node, batch: Batch) -> None:
        self.lookout.arriving(node, batch, self.cues.get(node, []))
        self.lookout.test_texts(node, batch)

    def look_over(self, graph: Graph) -> None:
        """For what no probe is shown: endings, and the results of checks."""
        for node, station in graph.stations.items():
            if node in self.cues and isinstance(node, End):
                self.lookout.arriving(node, station.batch, self.cues[node])
            elif node in self.cues and isinstance(node, Attempt):
                self.lookout.checking(node, station.batch, self.cues[node])
