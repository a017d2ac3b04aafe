"""Watches states go by, whether sampled or searched, for the parts not yet reached and for text that fails."""

from collections.abc import Collection, Iterator

import numpy as np

from adventure.analysis.batch import PHASE, Batch
from adventure.analysis.inside import UNDER_WAY
from adventure.analysis.model import Model, Stumble
from adventure.authoring.checker.parts import Cue, Part, Parts, texts_at
from adventure.engine.nodes import Attempt, Node
from adventure.rules.sheet import ALWAYS, FLAG, Formula, Sheet
from adventure.scenario.operators import BadArithmetic
from adventure.scenario.problems import Problem
from adventure.scenario.text import Pick, Styled, Text, Vary, text_reads, value_at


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
