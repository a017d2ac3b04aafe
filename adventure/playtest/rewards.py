"""Which way a player wants each number to go, judged by what the story does with it."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from adventure.core.formula import BadArithmetic, Formula, constant
from adventure.core.sheet import NUMBER
from adventure.engine.nodes import Attempt, Branch, End, Menu, Node
from adventure.engine.odds import prospect
from adventure.rules.ruleset import Check, RuleSet
from adventure.solve.layout import leading_to
from adventure.solve.model import Model
from adventure.solve.ranges import terms
from adventure.story.model import visits_key

STEPS_TRIED = 4  # a number may have to move a little way before a check's odds notice


def leanings(test: Formula, sense: int = 1) -> Iterator[tuple[str, int]]:
    """Each number in a test, with +1 if more of it helps the test to hold and -1 if less does."""
    if test.op in ("and", "or", "not"):
        for part in test.args:
            yield from leanings(part, -sense if test.op == "not" else sense)
    elif test.op in ("<", "<=", ">", ">="):
        for side, lean in zip(test.args, (1, -1) if ">" in test.op else (-1, 1), strict=True):
            yield from ((term.args[0], sign * lean * sense) for sign, term in terms(side) if term.op == "slot")


def outlooks(model: Model) -> dict[Node, int]:
    """+1 where a route still leads to a victory, and -1 where one leads to a defeat, added together."""
    layout, score = model.layout, np.zeros(len(model.layout.nodes), int)
    for rank, worth in (("victory", 1), ("defeat", -1)):
        ends = [layout.place[node] for node in layout.nodes if isinstance(node, End) and node.scene.ending == rank]
        score += worth * leading_to(np.array(ends, int), layout.sources, layout.targets, len(score))
    return dict(zip(layout.nodes, score.tolist(), strict=True))


def effect_on(check: Check, key: str, model: Model) -> int:
    """Whether more of a number makes a check likelier to succeed, or less likely."""
    sheet, slot = model.scenario.sheet, model.scenario.slots[key]
    amounts = range(max(slot.low, slot.start - STEPS_TRIED), min(slot.high, slot.start + STEPS_TRIED) + 1)
    try:
        first, last = (
            prospect(check, at, check.begin(at)).success for at in (sheet.with_value(key, amounts[i]) for i in (0, -1))
        )
    except BadArithmetic:
        return 0
    return (last > first) - (last < first)


def restorable(rules: RuleSet) -> set[str]:
    """The rule set's own numbers that a story can `set`."""
    return {write(constant(0)).key for write in rules.writable().values()}


def rewards(model: Model) -> dict[str, int]:
    """+1 or -1 for each number that the story favours one way only. A clock opens some things and closes others."""
    scenario, outlook = model.scenario, outlooks(model)
    numbers = {key for key in model.changing if scenario.slots[key].type == NUMBER} - set(
        map(visits_key, scenario.scenes)
    )
    votes: dict[str, set[int]] = defaultdict(set)
    for node in model.layout.nodes:
        opinions: list[tuple[str, int]] = []
        if isinstance(node, Menu):
            opinions += (lean for entry in node.entries for lean in leanings(entry.available))
        elif isinstance(node, Branch) and (better := np.sign(outlook[node.yes] - outlook[node.no])):
            opinions += leanings(node.test, int(better))
        for key, lean in opinions:
            votes[key].add(lean)
    for check in {node.check for node in model.layout.nodes if isinstance(node, Attempt) and node.trial}:
        for key in check.reads & numbers:
            votes[key].add(effect_on(check, key, model))
    found = {key: leans.pop() for key in numbers if len(leans := votes[key] - {0}) == 1}
    reserve = scenario.rules.reserve
    for key in numbers & restorable(scenario.rules):
        ends = (scenario.sheet.with_value(key, end) for end in (scenario.slots[key].low, scenario.slots[key].high))
        found[key] = -1 if key in reserve.reads and reserve.value(next(ends)) > reserve.value(next(ends)) else 1
    return found
