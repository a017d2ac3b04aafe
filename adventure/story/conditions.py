"""Builds conditions that stay small: whatever is already settled is folded away."""

from collections.abc import Iterable, Mapping

from adventure.core import operators
from adventure.core.formula import ALWAYS, NEVER, Formula


def both(first: Formula, second: Formula) -> Formula:
    """`second` is worked out only where `first` holds."""
    if first is ALWAYS or second is NEVER:
        return second
    if second is ALWAYS or first is NEVER or first is second:
        return first
    return operators.all_of(first, second)


def one_or_more(conditions: Iterable[Formula]) -> Formula:
    """Holds if any of the conditions does."""
    distinct = [condition for condition in dict.fromkeys(conditions) if condition is not NEVER]
    if ALWAYS in distinct:
        return ALWAYS
    return operators.any_of(*distinct) if distinct else NEVER


def unless(condition: Formula) -> Formula:
    if condition is ALWAYS:
        return NEVER
    return ALWAYS if condition is NEVER else operators.negation(condition)


def substituted(formula: Formula, values: Mapping[str, Formula]) -> Formula:
    """The formula with another in the place of each of some slots."""
    done: dict[Formula, Formula] = {}

    def rebuild(part: Formula) -> Formula:
        if values.keys().isdisjoint(part.reads):
            return part
        if part.op == "slot":
            return values[part.args[0]]
        if part not in done:
            done[part] = Formula(part.op, tuple(map(rebuild, part.operands)), part.type, part.name)
        return done[part]

    return rebuild(formula)
