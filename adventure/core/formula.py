"""The expression tree. Every condition, amount and effect, a story's or a rule book's, is made of these operators.

| `op` | `args` | Value |
|---|---|---|
| `const`, `slot` | a value; a slot's key | That value; the slot's value |
| `named` | a | a. Its `name` is the rule book's function that gave it, such as `scaled` |
| `+` | two or more | Their sum |
| `-`, `*`, `//`, `%` | a, b | Exact arithmetic. `//` rounds down, and `%` is what that leaves |
| `min`, `max` | two or more | The least; the greatest |
| `within` | a, low, high | a, held between two constants |
| `==`, `!=`, `<`, `<=`, `>`, `>=` | a, b | A flag |
| `in` | a, items | Whether a equals any item |
| `not`, `and`, `or` | flags | A flag. `and` and `or` stop as soon as they know |
| `if` | test, a, b | Only the side that is picked is worked out |
| `set`, `count` | a flag for each word | The words that are held; how many |
| `spell` | a | Any value as text |
| `join` | texts | One after another |
| `capital`, `fold` | a text | With a capital first letter; without letter case, for comparing |
| `like` | a text, a pattern | Whether it fits a constant pattern, in which `*` is any text |
| `spent`, `spend`, `since` | spent, a | Whether a is among the spent values; those and a; those from a on |

These can fail, with `BadArithmetic`: `//` and `%` by zero, `*` past `PRODUCT_LIMIT`, and `join` past `TEXT_LIMIT`.
"""

import operator
from collections.abc import Callable, Iterable, Iterator
from fnmatch import fnmatchcase
from typing import Any, NamedTuple, TypeAlias

from adventure.core.letters import caseless
from adventure.core.limits import PRODUCT_LIMIT, TEXT_LIMIT
from adventure.core.sheet import FLAG, NUMBER, Sheet, ValueType, spelled

Evaluator: TypeAlias = Callable[[Sheet], Any]
NO_READS = frozenset[str]()


class BadArithmetic(Exception):
    """A formula has failed in play. Whoever worked it out knows where it was written."""


class Formula:
    """A node of the expression tree. `reads`, the slots that it looks at, and `value(sheet)` are derived from it."""

    __slots__ = ("args", "name", "op", "reads", "type", "value")

    def __init__(self, op: str, args: tuple[Any, ...], value_type: ValueType, name: str = "") -> None:
        self.op = op
        self.args = args
        self.type = value_type
        self.name = name
        self.reads: frozenset[str] = frozenset(args) if op == "slot" else NO_READS if op == "const" else reads_of(args)
        self.value: Evaluator = evaluator(self)

    @property
    def operands(self) -> tuple["Formula", ...]:
        return () if self.op in ("const", "slot") else self.args


class Effect(NamedTuple):
    """A new value for one slot."""

    key: str
    formula: Formula


def reads_of(formulas: Iterable[Formula | None]) -> frozenset[str]:
    return NO_READS.union(*[formula.reads for formula in formulas if formula])


def parts(formula: Formula) -> Iterator[Formula]:
    """The formula and everything in it, each once."""
    seen, stack = set(), [formula]
    while stack:
        part = stack.pop()
        if part not in seen:
            seen.add(part)
            yield part
            stack += part.operands


def divide(a: int, b: int) -> int:
    if not b:
        raise BadArithmetic("this divides by zero; test the divisor first, or use `max(1, ...)`")
    return a // b


def remainder(a: int, b: int) -> int:
    return a - divide(a, b) * b


def multiply(a: int, b: int) -> int:
    product = a * b
    if abs(product) > PRODUCT_LIMIT:
        raise BadArithmetic("this product has over 100 digits; multiply fewer numbers at once")
    return product


def join(*texts: str) -> str:
    if sum(map(len, texts)) > TEXT_LIMIT:
        raise BadArithmetic(f"this text has passed {TEXT_LIMIT:,} characters; stop adding to it")
    return "".join(texts)


COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
# The operators that work out all their operands first.
STRICT: dict[str, Callable[..., Any]] = {
    **COMPARISONS,
    "+": lambda *terms: sum(terms),
    "-": operator.sub,
    "*": multiply,
    "//": divide,
    "%": remainder,
    "min": lambda *numbers: int(min(numbers)),
    "max": lambda *numbers: int(max(numbers)),
    "within": lambda number, low, high: int(max(low, min(high, number))),
    "in": lambda value, *items: value in items,
    "not": operator.not_,
    "count": lambda *flags: sum(flags),
    "join": join,
    "capital": lambda text: text[:1].upper() + text[1:],
    "fold": caseless,
    "like": fnmatchcase,
    "spent": operator.contains,
    "spend": lambda spent, value: tuple(sorted({*spent, value})),
    "since": lambda spent, first: tuple(value for value in spent if value >= first),
}


def evaluator(formula: Formula) -> Evaluator:
    """Compiles one node to a closure over its operands' closures."""
    op, args = formula.op, formula.args
    if op == "const":
        value = args[0]
        return lambda sheet: value
    if op == "slot":
        return operator.itemgetter(args[0])
    operands: list[Evaluator] = [arg.value for arg in args]
    if op == "within":
        return held_between(operands[0], args[1].args[0], args[2].args[0])
    if op in STRICT:
        return strict(STRICT[op], args)
    match op, operands:
        case "named", [body]:
            return body
        case "if", [test, then, otherwise]:
            return lambda sheet: then(sheet) if test(sheet) else otherwise(sheet)
        case "and", [a, b]:  # by far the commonest, and several times quicker without the loop
            return lambda sheet: bool(a(sheet) and b(sheet))
        case "or", [a, b]:
            return lambda sheet: bool(a(sheet) or b(sheet))
        case "and", _:
            return lambda sheet: all(test(sheet) for test in operands)
        case "or", _:
            return lambda sheet: any(test(sheet) for test in operands)
        case "set", _:
            members = list(zip(formula.type.words, operands, strict=True))
            return lambda sheet: tuple(word for word, held in members if held(sheet))
        case "spell", [a]:
            value_type = args[0].type
            return lambda sheet: spelled(a(sheet), value_type)
    raise ValueError(f"no operator is {op!r} of {len(args)}")


def held_between(number: Evaluator, low: int, high: int) -> Evaluator:
    return lambda sheet: low if (value := number(sheet)) < low else high if value > high else int(value)


def strict(work: Callable[..., Any], args: tuple[Formula, ...]) -> Evaluator:
    """The commonest shapes get closures of their own, which make fewer calls."""
    operands = [arg.value for arg in args]
    match operands:
        case [a]:
            return lambda sheet: work(a(sheet))
        case [a, _] if args[1].op == "const":
            figure = args[1].args[0]
            return lambda sheet: work(a(sheet), figure)
        case [a, b]:
            return lambda sheet: work(a(sheet), b(sheet))
    return lambda sheet: work(*[operand(sheet) for operand in operands])


def constant(value: object, value_type: ValueType = NUMBER) -> Formula:
    return Formula("const", (value,), value_type)


def reading(key: str, value_type: ValueType = NUMBER) -> Formula:
    return Formula("slot", (key,), value_type)


def within(formula: Formula, low: int, high: int) -> Formula:
    return Formula("within", (formula, constant(low), constant(high)), NUMBER)


ALWAYS = constant(1, FLAG)
NEVER = constant(0, FLAG)
