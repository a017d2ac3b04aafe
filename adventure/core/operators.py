"""What each operator of an expression does."""

import operator
from collections.abc import Callable, Collection, Sequence
from typing import Any

from adventure.core.sheet import FLAG, NUMBER, NUMBER_LIMIT, Formula, Sheet, ValueType, constant, reads_of


class BadArithmetic(Exception):
    """Raised in play. Whoever evaluated the formula knows where it was written."""


def divide(a: int, b: int) -> int:
    if not b:
        raise BadArithmetic("this divides by zero; test the divisor first, or use `max(1, ...)`")
    return a // b


COMPARISONS = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": divide,
}


def limited(number: int) -> int:
    if abs(number) > NUMBER_LIMIT:
        raise BadArithmetic("this number has passed 1,000,000,000; give its variable a `max`")
    return number


def built(op: str, args: Sequence[Formula], value_type: ValueType, value: Callable[[Sheet], Any]) -> Formula:
    return Formula(value, reads_of(args), value_type, op, tuple(args))


def binary(sign: str, left: Formula, right: Formula) -> Formula:
    a, b = left.value, right.value
    if sign in COMPARISONS:
        compare = COMPARISONS[sign]
        return built(sign, (left, right), FLAG, lambda sheet: compare(a(sheet), b(sheet)))
    if sign == "-" and left.op == right.op == "const" and not left.args[0]:
        return constant(-right.args[0])
    work = ARITHMETIC[sign]
    return built(sign, (left, right), NUMBER, lambda sheet: limited(work(a(sheet), b(sheet))))


def chain(first: Formula, steps: Sequence[tuple[str, Formula]]) -> Formula:
    """Arithmetic from left to right, in a loop: nested as `binary` does it, a long sum would overflow the stack."""

    def value(sheet: Sheet) -> int:
        total: int = first.value(sheet)
        for sign, term in steps:
            total = limited(ARITHMETIC[sign](total, term.value(sheet)))
        return total

    return built("", [first, *(term for _, term in steps)], NUMBER, value)


def negation(test: Formula) -> Formula:
    value = test.value
    return built("not", (test,), FLAG, lambda sheet: not value(sheet))


def all_of(*tests: Formula) -> Formula:
    if len(tests) == 1:
        return tests[0]
    values = [test.value for test in tests]
    if len(values) == 2:  # by far the commonest, and several times quicker without the loop
        a, b = values
        return built("and", tests, FLAG, lambda sheet: bool(a(sheet) and b(sheet)))
    return built("and", tests, FLAG, lambda sheet: all(v(sheet) for v in values))


def any_of(*tests: Formula) -> Formula:
    values = [test.value for test in tests]
    return tests[0] if len(tests) == 1 else built("or", tests, FLAG, lambda sheet: any(v(sheet) for v in values))


def among(value: Formula, items: Sequence[Formula]) -> Formula:
    def found(sheet: Sheet) -> bool:
        return value.value(sheet) in [item.value(sheet) for item in items]

    return built("in", (value, *items), FLAG, found)


def either(test: Formula, then: Formula, otherwise: Formula) -> Formula:
    if then.type.name == "set":
        pairs = zip(then.args, otherwise.args, strict=True)
        return set_of(then.type, [a if a is b else either(test, a, b) for a, b in pairs])
    holds, a, b = test.value, then.value, otherwise.value
    value_type = then.type if then.type == otherwise.type else NUMBER
    return built("if", (test, then, otherwise), value_type, lambda sheet: a(sheet) if holds(sheet) else b(sheet))


def extreme(name: str, numbers: Sequence[Formula]) -> Formula:
    pick = min if name == "min" else max
    return built(name, numbers, NUMBER, lambda sheet: int(pick(number.value(sheet) for number in numbers)))


def set_of(value_type: ValueType, members: Sequence[Formula]) -> Formula:
    """A set is a flag for each word, so that the analysis can forget its members one by one."""
    pairs = list(zip(value_type.words, members, strict=True))
    return built("set", members, value_type, lambda sheet: tuple(word for word, held in pairs if held.value(sheet)))


def holding(value_type: ValueType, words: Collection[str]) -> Formula:
    return set_of(value_type, [constant(int(word in words), FLAG) for word in value_type.words])


def count(held: Formula) -> Formula:
    return built("count", held.args, NUMBER, lambda sheet: len(held.value(sheet)))
