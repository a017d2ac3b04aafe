"""The course of sampled plays: what happens to each value on the sheet, and which chapters they pass through."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from adventure.core.formula import Effect
from adventure.core.sheet import Slot, SlotKind
from adventure.engine.nodes import Assign, Attempt, End, Enter, Menu, Node
from adventure.solve.batch import Batch
from adventure.solve.check_table import UNDER_WAY
from adventure.solve.columns import Ints
from adventure.solve.model import Model
from adventure.solve.sampled_outcomes import OutcomeRollouts
from adventure.solve.sampling import COURSE_LIMIT
from adventure.solve.worklist import Policy

MOST_STAGES = 16


@dataclass
class ValueCourse:
    """One slot in a mean play. A play that has ended keeps its last value.

    `by_decision` starts with the value at the first decision. `at_end` is the share of plays with each value, and
    `earned` and `spent` are by scene. A value that is only ever overwritten, as by a roll, has neither.
    """

    changes: bool = False
    by_decision: list[float] = field(default_factory=list)
    at_end: dict[int, float] = field(default_factory=dict)
    earned: dict[str, float] = field(default_factory=dict)
    spent: dict[str, float] = field(default_factory=dict)

    @property
    def mean_at_end(self) -> float:
        return sum(value * share for value, share in self.at_end.items())


class Course(NamedTuple):
    """How some sampled plays went: each value on the sheet, and the stages that they passed through.

    `stages` are chapters, or else scenes, in the order in which they are usually met.
    `routes` gives the share of plays that pass through just those stages and reach that ending, or none.
    """

    plays: int
    values: dict[str, ValueCourse]
    stages: list[str]
    by_chapter: bool
    routes: dict[tuple[tuple[str, ...], str], float]


def sheet_slots(model: Model) -> list[Slot]:
    """The numbers, flags and words that the story can change."""
    slots = (slot for slot in model.scenario.slots.values() if slot.kind in (SlotKind.RULES, SlotKind.VARIABLE))
    return [slot for slot in slots if slot.key in model.changing and slot.key not in model.coded]


def stages_of(model: Model) -> tuple[dict[str, str], bool]:
    """The stage of each scene that has one, and whether they are chapters. Of very many, some are left out evenly."""
    scenes = [node.scene for node in model.layout.nodes if isinstance(node, Enter) and not node.scene.ending]
    by_chapter = len({scene.chapter for scene in scenes} - {""}) > 1
    stages = {scene.id: scene.chapter if by_chapter else scene.id for scene in scenes}
    names = list(dict.fromkeys(filter(None, stages.values())))
    kept = names[:: max(1, -(-len(names) // MOST_STAGES))]
    return {scene: stage for scene, stage in stages.items() if stage in kept}, by_chapter


class CourseRollouts(OutcomeRollouts):
    """Plays that also note each change to the sheet, and when they first come to each stage."""

    def __init__(self, model: Model, policy: Policy, count: int, rng: np.random.Generator) -> None:
        super().__init__(model, policy, count, rng)
        self.longest_step = 1  # so that a point that is won and spent within one check counts as both
        self.decisions = np.zeros(count, np.int32)
        self.slots = {slot.key: slot for slot in sheet_slots(model)}
        self.noted: dict[str, Ints] = {}  # each play's value when it was last looked at
        self.changes: dict[str, Ints] = {}  # their sum after each number of decisions
        self.earned: dict[str, Counter[str]] = {key: Counter() for key in self.slots}
        self.spent: dict[str, Counter[str]] = {key: Counter() for key in self.slots}
        self.changed: set[str] = set()
        effects = (effect for node in model.layout.nodes if isinstance(node, Assign) for effect in node.effects)
        self.running_totals = {effect.key for effect in effects if effect.key in effect.formula.reads}
        self.running_totals |= {key for check in model.check_tables for key in check.writes & check.reads}
        self.stages, self.by_chapter = stages_of(model)
        self.met_after = {stage: np.full(count, -1, np.int32) for stage in self.stages.values()}  # so many decisions

    def assign(self, node: Assign, effects: Sequence[Effect], batch: Batch) -> Batch:
        batch = super().assign(node, effects, batch)
        self.note((effect.key for effect in effects), self.model.layout.scene_of[node], batch)
        return batch

    def moved(self, node: Node, batch: Batch, moves: Ints) -> None:
        super().moved(node, batch, moves)
        if isinstance(node, Menu):
            self.decisions[batch.tags] += moves < len(node.entries)
        elif isinstance(node, Enter) and node.scene.id in self.stages:
            met_after = self.met_after[self.stages[node.scene.id]]
            new = batch.tags[met_after[batch.tags] < 0]
            met_after[new] = self.decisions[new]

    def resolved(self, node: Attempt, batch: Batch, phases: Ints) -> None:
        super().resolved(node, batch, phases)
        # A slot that the check only overwrites holds nothing meaningful until the result.
        over = self.model.check_tables[node.check].tables.verdict[phases] != UNDER_WAY
        self.note(node.check.writes & node.check.reads, node.scene.id, batch)
        self.note(node.check.writes - node.check.reads, node.scene.id, batch.take(over))

    def note(self, keys: Iterable[str], scene: str, batch: Batch) -> None:
        for key in filter(self.slots.__contains__, keys):
            if key not in self.noted:
                self.noted[key] = np.full(self.count, self.slots[key].start, np.int32)
                self.changes[key] = np.zeros(COURSE_LIMIT + 1, np.int64)
            change = batch[key].astype(np.int64) - self.noted[key][batch.tags]
            if change.any():
                self.noted[key][batch.tags] = batch[key]
                np.add.at(self.changes[key], self.decisions[batch.tags].clip(max=COURSE_LIMIT), change)
                self.changed.add(key)
                if key not in self.running_totals:
                    continue
                self.earned[key][scene] += int(change[change > 0].sum())
                self.spent[key][scene] -= int(change[change < 0].sum())

    def course(self) -> Course:
        """To be asked for after `play`. It runs for as many decisions as a tenth of the plays make."""
        length = min(COURSE_LIMIT, int(np.quantile(self.decisions, 0.9)) + 1)
        values = {key: self.value_course(key, length) for key in self.slots}
        met = {stage: after for stage, after in self.met_after.items() if (after >= 0).any()}
        stages = sorted(met, key=lambda stage: float(met[stage][met[stage] >= 0].mean()))
        endings = [node.scene.id if isinstance(node, End) else "" for node in self.stops]
        rows, counts = np.unique([self.stop, *(met[stage] >= 0 for stage in stages)], axis=1, return_counts=True)
        routes: dict[tuple[tuple[str, ...], str], float] = {}
        for (stop, *passed), count in zip(rows.T.tolist(), counts.tolist(), strict=True):
            route = tuple(stage for stage, was_met in zip(stages, passed, strict=True) if was_met), endings[stop]
            routes[route] = routes.get(route, 0) + count / self.count
        return Course(self.count, values, stages, self.by_chapter, routes)

    def value_course(self, key: str, length: int) -> ValueCourse:
        changes = self.changes.get(key, np.zeros(length))[:length]
        values, counts = np.unique(self.store[key], return_counts=True)
        return ValueCourse(
            changes=key in self.changed,
            by_decision=(self.slots[key].start + changes.cumsum() / self.count).tolist(),
            at_end=dict(zip(values.tolist(), (counts / self.count).tolist(), strict=True)),
            earned={scene: amount / self.count for scene, amount in self.earned[key].most_common() if amount},
            spent={scene: amount / self.count for scene, amount in self.spent[key].most_common() if amount},
        )
