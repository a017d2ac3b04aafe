"""What can stop a play as it comes to a node: arithmetic that fails, in its words too, and too long a run of scenes.

With these tested first, nothing else that the analysis works out at a node can fail, and words need not be worked out.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, partial
from itertools import product
from typing import NamedTuple

from adventure.core import operators
from adventure.core.formula import ALWAYS, NEVER, Effect, Formula, constant, reading, reads_of
from adventure.core.intervals import Interval, narrowed
from adventure.core.limits import ANSWER_LIMIT, TEXT_LIMIT
from adventure.core.problems import Problem, Where
from adventure.core.reaching import reached
from adventure.core.sheet import Sheet, Slot, counter
from adventure.engine import stepping
from adventure.engine.events import Entered
from adventure.engine.nodes import Assign, Attempt, Branch, Draw, End, Enter, Menu, Node, Question, Say
from adventure.engine.showing import shown_at
from adventure.engine.stepping import COPIES_A_CHANGE, COPY_LIMIT, SCENE_RUN_LIMIT
from adventure.solve.budget import TooBig
from adventure.solve.layout import Layout, reversed_links
from adventure.solve.ranges import bounds
from adventure.story.conditions import both, one_or_more, substituted
from adventure.story.hazards import Hazards, length_key, length_slots
from adventure.story.model import Scenario, Scene
from adventure.story.showing import CAN_FAIL, Hazard, ItemCounter, Showing
from adventure.story.text import Text, text_reads, value_at

RUN = "@scenes"  # those that have been entered since the player last decided anything
LUCK_LIMIT = 256  # combinations of items that are tried at one node
HANGS_ON_LUCK = "which item of a varying passage comes up"


class FailureTest(NamedTuple):
    """A play stops where `test` holds. `problem` gives its error, from the slots that the test reads."""

    test: Formula
    problem: Callable[[Sheet], Problem]


class Guard(NamedTuple):
    """A node's tests, in the order of play, and then its `effects` on the counters that tests read.

    `luck` has the slots that say which items of varying passages come up there by chance.
    """

    failures: tuple[FailureTest, ...] = ()
    effects: tuple[Effect, ...] = ()
    luck: tuple[Slot, ...] = ()

    @property
    def formulas(self) -> list[Formula]:
        return [*(failure.test for failure in self.failures), *(effect.formula for effect in self.effects)]

    def every_luck(self) -> Iterator[dict[str, int]]:
        """Each way in which luck can fall. Raises `TooBig`."""
        for number, items in enumerate(product(*(range(slot.high + 1) for slot in self.luck))):
            if number == LUCK_LIMIT:
                raise TooBig(HANGS_ON_LUCK)
            yield {slot.key: item for slot, item in zip(self.luck, items, strict=True)}


def worked_out_at(node: Node) -> list[tuple[Formula, Where]]:
    """The formulas that decide what a node does, and where play reports each one's failure."""
    match node:
        case Assign():
            return [(effect.formula, node.where) for effect in node.effects]
        case Branch():
            return [(node.test, node.where)]
        case Menu():
            return [(entry.available, entry.choice.beat.where) for entry in node.entries]
        case Draw():
            return [(lot.weight, lot.where) for lot in node.lots]
    return []


def texts_at(node: Node) -> list[Text]:
    match node:
        case Say():
            return [node.text]
        case End():
            return [node.scene.title]
        case Question():
            return [node.ask.prompt]
        case Menu():
            return [text for entry in node.entries for text in (entry.choice.label, entry.choice.locked or ())]
    return []


class Guards:
    """A story's guards against arithmetic, by node, and the `slots` that they need beyond the story's own.

    Checks and questions can give the `free` slots any value.
    """

    def __init__(self, scenario: Scenario, layout: Layout, effects: Iterable[Effect], free: Iterable[str]) -> None:
        self.scenario = scenario
        self.layout = layout
        self.effects = effects
        self.free = free
        self.slots: dict[str, Slot] = {}
        self.doubtful: dict[Formula, bool] = {}
        written = {formula for formula, _ in scenario.notes.expressions}
        self.risky = {formula.reads for formula in written if self.failure(formula) is not NEVER}
        self.at: dict[Node, Guard] = {}
        self.find()

    @cached_property
    def bounds(self) -> dict[str, Interval]:
        """Bounds on every number, and on the length of every text."""
        lengths = {slot.key: slot for slot in length_slots(self.scenario.slots.values())}
        slots = {**self.scenario.slots, **lengths}
        typed = [length_key(key) for key in self.free if length_key(key) in lengths]
        answers = [Effect(key, constant(ANSWER_LIMIT)) for key in typed]
        return bounds(slots, [*self.effects, *Hazards(slots).lengths(self.effects), *answers], self.free)

    @cached_property
    def hazards(self) -> Hazards:
        slots = {key: self.scenario.slots.get(key) or counter(key, 0, TEXT_LIMIT) for key in self.bounds}
        return Hazards({key: slots[key]._replace(low=low, high=high) for key, (low, high) in self.bounds.items()})

    def is_doubtful(self, formula: Formula) -> bool:
        """Whether a formula has an operator that can fail. Most have none, and this is a quick way to pass them."""
        if formula not in self.doubtful:
            self.doubtful[formula] = formula.op in CAN_FAIL or any(map(self.is_doubtful, formula.operands))
        return self.doubtful[formula]

    def failure(self, formula: Formula, when: Formula = ALWAYS) -> Formula:
        """When a formula fails. It is `NEVER` if the bounds on the slots rule that out."""
        if not self.is_doubtful(formula) or (test := self.hazards.failure(formula)) is NEVER:
            return NEVER
        longest = {key: constant(self.bounds[key][1]) for key in test.reads if key not in self.scenario.slots}
        test = both(when, substituted(test, longest))
        could_be = narrowed(test, True, lambda key: self.bounds.get(key, (0, TEXT_LIMIT)))  # or it is an item's number
        return NEVER if could_be is None else test

    def failures(self, hazards: Iterable[Hazard]) -> tuple[FailureTest, ...]:
        tests = ((self.failure(hazard.formula, hazard.when), hazard) for hazard in hazards)
        return tuple(FailureTest(test, self.explaining(hazard)) for test, hazard in tests if test is not NEVER)

    def explaining(self, hazard: Hazard) -> Callable[[Sheet], Problem]:
        def problem(values: Sheet) -> Problem:
            try:
                value_at(hazard.formula, Sheet(self.scenario.sheet | values), hazard.where)
            except Problem as found:
                return found
            raise AssertionError("a failure's test holds only where the formula fails")

        return problem

    def may_fail(self, texts: Iterable[Text]) -> bool:
        reads = frozenset[str]().union(*map(text_reads, texts))
        return any(keys <= reads for keys in self.risky)

    def find(self) -> None:
        for node in self.layout.nodes:
            doubtful = [pair for pair in worked_out_at(node) if self.is_doubtful(pair[0])]
            hazards = [Hazard(ALWAYS, formula, where) for formula, where in doubtful]
            if self.risky and (texts := texts_at(node)) and self.may_fail(texts):
                hazards += shown_at(node).hazards
            if hazards and (failures := self.failures(hazards)):
                self.at[node] = Guard(failures)
        read = reads_of(formula for guard in self.at.values() for formula in guard.formulas)
        if items := read - self.scenario.slots.keys():
            self.count_items(items)

    def count_items(self, items: frozenset[str]) -> None:
        """Follows the varying passages on which a failure depends, and those on which they depend in turn."""
        counters = {node: shown_at(node).counters for node in self.layout.nodes if texts_at(node)}
        every: list[tuple[str, ItemCounter]] = [pair for found in counters.values() for pair in found.items()]
        needed = reached(items, lambda key: reads_of(each.after for other, each in every if other == key))
        for node, found in counters.items():
            if wanted := [each for key, each in found.items() if key in needed]:
                self.slots |= {each.slot.key: each.slot for each in wanted}
                effects = tuple(Effect(each.slot.key, each.after) for each in wanted if each.after)
                luck = tuple(each.slot for each in wanted if not each.after)
                self.at[node] = self.at.get(node, Guard())._replace(effects=effects, luck=luck)

    def of_reason(self, reason: Text) -> Guard:
        """The guard of the writer's words in an offer. Its varying passages are not counted, so any item may come."""
        if not (self.risky and self.may_fail([reason])):
            return Guard()
        showing = Showing().add(reason)
        failures = self.failures(showing.hazards)
        read = reads_of(failure.test for failure in failures)
        return Guard(failures, luck=tuple(each.slot for key, each in showing.counters.items() if key in read))


class LongRuns:
    """Where a story may pass play's limit of scenes with no decision, and the guards that count them there.

    Up to `sure` scenes in a row, that count is all that matters. Play also stops a loop that does much work a scene,
    and starts counting afresh at an offer that it puts to the player, and those are not followed.
    """

    def __init__(self, scenario: Scenario, layout: Layout) -> None:
        self.slot = counter(RUN, 0, SCENE_RUN_LIMIT + 1)
        self.nodes: set[Node] = set()
        self.sure = SCENE_RUN_LIMIT + 1
        copies_a_change = len(scenario.slots) + COPIES_A_CHANGE
        seeds = layout.spinning | far_from_decisions(layout, copies_a_change)
        if seeds:
            links = layout.without_decisions(layout.place)
            self.nodes = reached(reached(seeds, reversed_links(links).__getitem__), links.__getitem__)
            self.sure = min(self.sure, COPY_LIMIT // (copies_a_change * most_changes_a_scene(layout, self.nodes)))
            if any(isinstance(node, Attempt) for node in layout.spinning):
                self.sure = min(self.sure, SCENE_RUN_LIMIT)
        self.scenes = sum(isinstance(node, Enter) for node in self.nodes)

    def added_to(self, guards: Mapping[Node, Guard]) -> dict[Node, Guard]:
        found, run = dict(guards), reading(RUN)
        too_long = operators.binary(">=", run, constant(SCENE_RUN_LIMIT))
        for node in self.nodes:
            guard = found.get(node, Guard())
            if isinstance(node, Enter):
                failure = FailureTest(too_long, partial(endless, node.scene))
                found[node] = Guard((failure,), (Effect(RUN, operators.total([run, constant(1)])),))
            elif isinstance(node, Menu | Question):
                waits = one_or_more(each.available for each in node.entries) if isinstance(node, Menu) else ALWAYS
                reset = Effect(RUN, operators.either(waits, constant(0), run))
                found[node] = guard._replace(effects=(*guard.effects, reset))
        return found


def endless(scene: Scene, sheet: Sheet) -> Problem:
    return stepping.endless(Entered(scene, sheet)).problem


def far_from_decisions(layout: Layout, copies_a_change: int) -> set[Node]:
    """The nodes that play may come to past one of its limits, even with no loop on the way."""
    if len(layout.nodes) <= min(SCENE_RUN_LIMIT, COPY_LIMIT // copies_a_change):
        return set()
    scenes, changes = dict.fromkeys(layout.nodes, 0), dict.fromkeys(layout.nodes, 0)
    for node, following in layout.without_decisions(layout.place).items():
        for after in following:
            scenes[after] = max(scenes[after], scenes[node] + isinstance(node, Enter))
            changes[after] = max(changes[after], changes[node] + isinstance(node, Assign))
    return {node for node in scenes if scenes[node] >= SCENE_RUN_LIMIT or changes[node] * copies_a_change > COPY_LIMIT}


def most_changes_a_scene(layout: Layout, nodes: set[Node]) -> int:
    """The most assignments on a way from one `Enter` to the next among some nodes, and at least 1."""
    changes = dict.fromkeys(nodes, 0)
    for node in sorted(nodes, key=layout.place.__getitem__):
        if not isinstance(node, Enter):
            changes[node] = max(changes.get(earlier, 0) for earlier in layout.before[node]) + isinstance(node, Assign)
    return max(1, *changes.values())
