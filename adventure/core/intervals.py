"""Interval arithmetic: bounds on what a formula can come to, given bounds on its slots."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from adventure.core.formula import Formula
from adventure.core.limits import PRODUCT_LIMIT
from adventure.core.sheet import ValueType

Interval: TypeAlias = tuple[int, int]  # both ends included
Lookup: TypeAlias = Callable[[str], Interval]

TRUE, FALSE, EITHER = (1, 1), (0, 0), (0, 1)
OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
MIRRORED = {"==": "==", "!=": "!=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}


def is_numeric(value_type: ValueType) -> bool:
    return value_type.name in ("number", "flag", "word")


def hull(intervals: Iterable[Interval]) -> Interval:
    lows, highs = zip(*intervals, strict=True)
    return min(lows), max(highs)


def interval(formula: Formula, slot: Lookup) -> Interval:
    """Bounds on a number, flag or word. Where the formula fails, it has no value to bound."""
    op, args = formula.op, formula.args
    if op == "slot":
        return slot(args[0])
    if op == "const":
        return int(args[0]), int(args[0])
    if op == "if":
        test = interval(args[0], slot)
        return hull(interval(side, slot) for side, skipped in ((args[1], FALSE), (args[2], TRUE)) if test != skipped)
    if not all(is_numeric(arg.type) for arg in args):
        return EITHER  # a comparison of texts or sets
    return combined(op, [interval(arg, slot) for arg in args])


def combined(op: str, operands: list[Interval]) -> Interval:
    match op, operands:
        case "==" | "!=" | "<" | "<=" | ">" | ">=", [a, b]:
            return int(meeting(a, OPPOSITE[op], b) is None), int(meeting(a, op, b) is not None)
        case "not", [(low, high)]:
            return 1 - high, 1 - low
        case "and" | "min", _:
            return min(low for low, _ in operands), min(high for _, high in operands)
        case "or" | "max", _:
            return max(low for low, _ in operands), max(high for _, high in operands)
        case "+" | "count", _:
            return sum(low for low, _ in operands), sum(high for _, high in operands)
        case "-", [a, b]:
            return a[0] - b[1], a[1] - b[0]
        case "within", [a, (low, _), (high, _)]:
            return max(low, min(high, a[0])), max(low, min(high, a[1]))
        case "named", [a]:
            return a
        case "in", [a, *items]:
            return combined("or", [combined("==", [a, item]) for item in items])
        case "*", [a, b]:  # one past the limit stands for every product that fails
            products = [max(-PRODUCT_LIMIT - 1, min(PRODUCT_LIMIT + 1, x * y)) for x in a for y in b]
            return min(products), max(products)
        case "//", [a, (low, high)]:
            quotients = [x // y for x in a for y in (low, -1, 1, high) if y and low <= y <= high] or [0]
            return min(quotients), max(quotients)
        case "%", [_, (low, high)]:
            return min(0, low + 1), max(0, high - 1)
        case "overflows", [(low, high)]:
            return 0, int(max(-low, high) > PRODUCT_LIMIT)
    raise ValueError(f"no operator is {op!r} of {len(operands)}")


def meeting(a: Interval, sign: str, b: Interval) -> Interval | None:
    """Bounds on the values of `a` that compare so with some value of `b`. None if there are none."""
    low, high = a
    if sign == "!=":
        if b[0] == b[1]:
            low, high = low + (low == b[0]), high - (high == b[0])
    else:
        if sign in ("==", ">", ">="):
            low = max(low, b[0] + (sign == ">"))
        if sign in ("==", "<", "<="):
            high = min(high, b[1] - (sign == "<"))
    return (low, high) if low <= high else None


def narrowed(test: Formula, holds: bool, slot: Lookup) -> dict[str, Interval] | None:
    """The tighter bounds on slots where a test holds, or where it does not. None if that cannot be."""
    op, args = test.op, test.args
    if op == "not":
        return narrowed(args[0], not holds, slot)
    if op == "named":
        return narrowed(args[0], holds, slot)
    if op == ("and" if holds else "or"):
        return narrowed_by_all(args, holds, slot)
    if op in ("and", "or"):
        cases = [case for arg in args if (case := narrowed(arg, holds, slot)) is not None]
        if not cases:
            return None
        return {key: hull(case[key] for case in cases) for key in cases[0] if all(key in case for case in cases)}
    if op in OPPOSITE and is_numeric(args[0].type):
        sign = op if holds else OPPOSITE[op]
        a, b = interval(args[0], slot), interval(args[1], slot)
        left, right = meeting(a, sign, b), meeting(b, MIRRORED[sign], a)
        if not (left and right):
            return None
        return {arg.args[0]: bounds for arg, bounds in zip(args, (left, right), strict=True) if arg.op == "slot"}
    value = meeting(interval(test, slot), "!=" if holds else "==", FALSE)
    if not value:
        return None
    return {args[0]: value} if op == "slot" else {}


def narrowed_by_all(tests: Iterable[Formula], holds: bool, slot: Lookup) -> dict[str, Interval] | None:
    found: dict[str, Interval] = {}

    def so_far(key: str) -> Interval:
        return found.get(key) or slot(key)

    for test in tests:
        more = narrowed(test, holds, so_far)
        if more is None:
            return None
        found |= more
    return found
