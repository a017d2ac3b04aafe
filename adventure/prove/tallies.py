"""Finds the values that a check only adds to, such as experience, so that it need not be unfolded for each of them."""

from collections.abc import Mapping

from adventure.core.formula import Effect, Formula
from adventure.core.intervals import Interval, interval
from adventure.core.limits import PRODUCT_LIMIT
from adventure.core.sheet import Slot
from adventure.rules.check import Check
from adventure.rules.instructions import effects_of, live_before

FEW = 32  # values; with no more than this, a check is simply unfolded for each


def gain_key(key: str) -> str:
    """The slot that holds what the latest check has added to a tally."""
    return f"gain:{key}"


def tallies_of(check: Check, slots: Mapping[str, Slot]) -> list[str]:
    """What such a check adds is the same from any value, and the sum stops at the slot's `max` either way."""

    def declared(key: str) -> Interval:
        return (slots[key].low, slots[key].high) if key in slots else (-PRODUCT_LIMIT, PRODUCT_LIMIT)

    def is_addition(key: str, value: Formula) -> bool:
        if value.op != "within" or value.args[0].op != "+":
            return False
        others = [term for term in value.args[0].args if not (term.op == "slot" and term.args[0] == key)]
        is_plain = len(others) == len(value.args[0].args) - 1 and all(key not in term.reads for term in others)
        return is_plain and sum(interval(term, declared)[0] for term in others) >= 0

    interpreter = check.interpreter
    found = {key for key in check.writes if slots[key].high - slots[key].low > FEW} - interpreter.lost.reads
    for instruction in interpreter.code if found else ():
        used = live_before(instruction, frozenset()) | {key for key, _ in effects_of(instruction)}
        if isinstance(instruction, Effect) and is_addition(*instruction):
            used -= {instruction.key}
        found -= used
    return sorted(found)
