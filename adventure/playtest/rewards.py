"""Which way a player wants each number to go, judged by what the story and its rules do with it."""

from collections import defaultdict
from collections.abc import Iterator

from adventure.core.formula import BadArithmetic, Formula
from adventure.core.sheet import NUMBER
from adventure.engine.nodes import Attempt, Branch, End, Menu, Node
from adventure.engine.odds import prospect
from adventure.rules.check import Check
from adventure.rules.in_force import Rules
from adventure.rules.steps import Offer
from adventure.solve.model import Model
from adventure.solve.ranges import terms
from adventure.story.slots import visits_key

STEPS_TRIED = 4  # a number may have to move a little way before a check's odds notice

Vote = tuple[str, int]  # a slot's key, with +1 if more of it is better, -1 if less is, and 0 for no opinion


def sign(difference: float) -> int:
    return int(difference > 0) - int(difference < 0)


def condition_votes(test: Formula, sense: int = 1) -> Iterator[Vote]:
    """Each number in a test, with the way that helps the test to hold. A `sense` of -1 wants it to fail."""
    if test.op in ("and", "or", "not"):
        for part in test.args:
            yield from condition_votes(part, -sense if test.op == "not" else sense)
    elif test.op in ("<", "<=", ">", ">="):
        greater, lesser = test.args if ">" in test.op else test.args[::-1]
        for side, direction in ((greater, sense), (lesser, -sense)):
            for factor, term in terms(side):
                if term.op == "slot":
                    yield term.args[0], sign(factor * direction)


def outlooks(model: Model) -> dict[Node, int]:
    """For each node, +1 if a route still leads to a victory and -1 if one leads to a defeat, added together."""
    score = dict.fromkeys(model.layout.nodes, 0)
    for rank, worth in (("victory", 1), ("defeat", -1)):
        ends = [node for node in score if isinstance(node, End) and node.scene.ending == rank]
        for node in model.layout.leading_to(ends):
            score[node] += worth
    return score


def effect_on_odds(check: Check, key: str, model: Model) -> int:
    """+1 if more of a number makes a check likelier to succeed, and -1 if it makes it less likely."""
    sheet, slot = model.scenario.sheet, model.scenario.slots[key]
    less = sheet.with_value(key, max(slot.low, slot.start - STEPS_TRIED))
    more = sheet.with_value(key, min(slot.high, slot.start + STEPS_TRIED))
    try:
        with_less, with_more = (prospect(check, each, check.begin(each)).success for each in (less, more))
    except BadArithmetic:
        return 0
    return sign(float(with_more - with_less))


def story_votes(model: Model, numbers: set[str]) -> Iterator[Vote]:
    """What opens a choice, leads toward better endings, or helps a check."""
    outlook = outlooks(model)
    for node in model.layout.nodes:
        if isinstance(node, Menu):
            for entry in node.entries:
                yield from condition_votes(entry.available)
        elif isinstance(node, Branch):
            yield from condition_votes(node.test, sign(outlook[node.yes] - outlook[node.no]))
    for check in {node.check for node in model.layout.nodes if isinstance(node, Attempt) and node.trial}:
        for key in check.reads & numbers:
            yield key, effect_on_odds(check, key, model)


def price_votes(model: Model, numbers: set[str]) -> Iterator[Vote]:
    """What the rules take away: the price of an offer's options, and the harm done by a foe's strike."""
    strikes = {node.check for node in model.layout.nodes if isinstance(node, Attempt) and not node.trial}
    for check, table in model.check_tables.items():
        for phase in table.phases:
            if check in strikes:
                charged = phase.onward
            elif isinstance(phase.step, Offer):
                charged = phase.onward[1:]  # the first option spends nothing
            else:
                continue
            for number in charged:
                for key in check.writes & numbers:
                    yield key, sign(phase.sheet[key] - table.phases[number].sheet[key])


def unanimous(votes: Iterator[Vote]) -> dict[str, int]:
    """The direction of each slot on which all the opinions agree."""
    opinions = defaultdict(set)
    for key, direction in votes:
        if direction:
            opinions[key].add(direction)
    return {key: directions.pop() for key, directions in opinions.items() if len(directions) == 1}


def settable(rules: Rules) -> dict[str, str]:
    """The slot of each of the rules' own numbers that a story can `set`, by name."""
    return {name: slot.key for name, slot in rules.writable().items()}


def rewards(model: Model) -> dict[str, int]:
    """+1 or -1 for each number that is favoured one way only. A clock opens some things and closes others."""
    scenario, reserve = model.scenario, model.scenario.rules.reserve
    numbers = {key for key, slot in scenario.slots.items() if key in model.changing and slot.type == NUMBER}
    numbers -= set(map(visits_key, scenario.scenes))
    rule_numbers = numbers.intersection(settable(scenario.rules).values())
    found = unanimous(story_votes(model, numbers)) | unanimous(price_votes(model, rule_numbers))
    for key in rule_numbers & reserve.reads:
        slot = scenario.slots[key]
        at_low, at_high = (reserve.value(scenario.sheet.with_value(key, end)) for end in (slot.low, slot.high))
        found[key] = sign(at_high - at_low)
    return {key: direction for key, direction in found.items() if key in numbers and direction}
