"""Finds the numbers that a check cannot tell apart past some value, so that it need not be unfolded for them all.

Such are a story's counter in `bonus: day > 5`, and a book's tally, such as experience, that a check only adds to.
"""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from adventure.core import operators
from adventure.core.formula import Effect, Formula, parts, reading, within
from adventure.core.intervals import Interval, Lookup, interval, is_numeric
from adventure.core.limits import PRODUCT_LIMIT
from adventure.core.sheet import NUMBER, Slot
from adventure.rules.check import Check
from adventure.rules.instructions import Instruction, Jump, effects_of

FEW = 32  # values; with no more than this, a check is simply unfolded for each


class Saturation(NamedTuple):
    """A check does the same with a slot's value as with the nearest from `low` to `high`, so it is given that.

    What it adds to the value that it is given is then added to the real one. Both sums stop at the slot's `max`.
    """

    slot: Slot
    low: int
    high: int

    @property
    def given(self) -> Slot:
        return Slot(f"given:{self.slot.key}:{self.low}:{self.high}", self.low, NUMBER, self.low, self.high)

    @property
    def returned(self) -> Slot:
        return Slot(f"returned:{self.slot.key}", self.slot.low, NUMBER, self.slot.low, self.slot.high)

    @property
    def before(self) -> Effect:
        return Effect(self.given.key, within(reading(self.slot.key), self.low, self.high))

    @property
    def after(self) -> Effect:
        key = self.slot.key
        total = operators.total([reading(key), reading(self.returned.key)], [reading(self.given.key)])
        return Effect(key, within(total, self.slot.low, self.slot.high))


def saturations(check: Check, slots: Mapping[str, Slot]) -> dict[str, Saturation]:
    wide = (slots[key] for key in sorted(check.reads) if slots[key].type == NUMBER)
    found = (saturation(check, slot, slots) for slot in wide if slot.high - slot.low > FEW)
    return {each.slot.key: each for each in found if each}


def saturation(check: Check, slot: Slot, slots: Mapping[str, Slot]) -> Saturation | None:
    def declared(key: str) -> Interval:
        return (slots[key].low, slots[key].high) if key in slots else (-PRODUCT_LIMIT, PRODUCT_LIMIT)

    formulas = [check.interpreter.lost]
    for instruction in check.interpreter.code:
        if any(key == slot.key for key, _ in effects_of(instruction)):
            amount = added_by(instruction)
            if not amount or interval(amount, declared)[0] < 0:
                return None
            formulas.append(amount)
        else:
            formulas += formulas_in(instruction)
    formulas = [formula for formula in formulas if slot.key in formula.reads]

    def is_alike(low: int, high: int) -> bool:
        def bounds(key: str) -> Interval:
            return (low, high) if key == slot.key else declared(key)

        return low == high or all(is_indifferent(formula, slot.key, bounds) for formula in formulas)

    values = range(slot.low, slot.high + 1)
    high = values[bisect_left(values, True, key=lambda value: is_alike(value, slot.high))]
    below = range(slot.low, slot.low + 1 if slot.key in check.writes else high + 1)  # from below, additions catch up
    low = below[bisect_left(below, True, key=lambda value: not is_alike(slot.low, value)) - 1]
    return Saturation(slot, low, high) if high - low < (slot.high - slot.low) // 2 else None


def added_by(instruction: Instruction) -> Formula | None:
    """The amount in an instruction such as `xp: xp + 1`."""
    if not isinstance(instruction, Effect):
        return None
    key, value = instruction
    if value.op != "within" or value.args[0].op != "+":
        return None
    others = [term for term in value.args[0].args if not (term.op == "slot" and term.args[0] == key)]
    return operators.total(others) if len(others) == len(value.args[0].args) - 1 else None


def formulas_in(part: object) -> Iterator[Formula]:
    """Those of an instruction, which is tuples and lists of them and of other things."""
    if isinstance(part, Formula):
        yield part
    elif isinstance(part, Jump):
        yield from formulas_in(part.unless)
    elif isinstance(part, tuple | list):
        for each in part:
            yield from formulas_in(each)


def is_indifferent(formula: Formula, key: str, bounds: Lookup) -> bool:
    """Whether a formula comes to the same, and fails or not alike, for all of one slot's values within some bounds."""
    if key not in formula.reads:
        return True
    if is_numeric(formula.type) and not any(map(may_fail, parts(formula))):
        low, high = interval(formula, bounds)
        if low == high:
            return True
    return formula.op != "slot" and all(is_indifferent(operand, key, bounds) for operand in formula.operands)


def may_fail(part: Formula) -> bool:
    if part.op in ("//", "%"):
        return not (part.args[1].op == "const" and part.args[1].args[0])
    return part.op == "join" or (part.op == "*" and not all(arg.op in ("const", "slot") for arg in part.args))
