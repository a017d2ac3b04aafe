"""Builds the nodes of the expression tree, each with its type."""

from collections.abc import Collection, Sequence

from adventure.core.formula import COMPARISONS, Formula, constant
from adventure.core.letters import caseless
from adventure.core.sheet import FLAG, NUMBER, TEXT, ValueType


def binary(sign: str, left: Formula, right: Formula) -> Formula:
    if sign in COMPARISONS:
        return Formula(sign, (comparable(left), comparable(right)), FLAG)
    if sign == "-" and left.op == right.op == "const" and not left.args[0]:
        return constant(-right.args[0])
    return Formula(sign, (left, right), NUMBER)


def total(added: Sequence[Formula], taken: Sequence[Formula] = ()) -> Formula:
    """A sum of any length, as a tree that is at most two deep."""
    if taken:
        return binary("-", total(added), total(taken))
    return added[0] if len(added) == 1 else Formula("+", tuple(added), NUMBER)


def comparable(formula: Formula) -> Formula:
    """A value as comparisons see it: text has no letter case."""
    if formula.type != TEXT:
        return formula
    if formula.op == "const":
        return constant(caseless(formula.args[0]), TEXT)
    return Formula("fold", (formula,), TEXT)


def negation(test: Formula) -> Formula:
    return Formula("not", (test,), FLAG)


def all_of(*tests: Formula) -> Formula:
    return tests[0] if len(tests) == 1 else Formula("and", tests, FLAG)


def any_of(*tests: Formula) -> Formula:
    return tests[0] if len(tests) == 1 else Formula("or", tests, FLAG)


def among(value: Formula, items: Sequence[Formula]) -> Formula:
    return Formula("in", tuple(map(comparable, (value, *items))), FLAG)


def either(test: Formula, then: Formula, otherwise: Formula) -> Formula:
    if then.type.name == "set":
        pairs = zip(then.args, otherwise.args, strict=True)
        return set_of(then.type, [a if a is b else either(test, a, b) for a, b in pairs])
    return Formula("if", (test, then, otherwise), then.type if then.type.is_like(otherwise.type) else NUMBER)


def extreme(name: str, numbers: Sequence[Formula]) -> Formula:
    """`name` is `min` or `max`."""
    return Formula(name, tuple(numbers), NUMBER)


def set_of(value_type: ValueType, members: Sequence[Formula]) -> Formula:
    """A set is a flag for each word, so that the analysis can forget its members one by one."""
    return Formula("set", tuple(members), value_type)


def holding(value_type: ValueType, words: Collection[str]) -> Formula:
    return set_of(value_type, [constant(int(word in words), FLAG) for word in value_type.words])


def count(held: Formula) -> Formula:
    return Formula("count", held.args, NUMBER)


def spelling(formula: Formula) -> Formula:
    """Any value as the text that it prints as."""
    return formula if formula.type == TEXT else Formula("spell", (formula,), TEXT)


def capital(formula: Formula) -> Formula:
    return Formula("capital", (spelling(formula),), TEXT)


def joined(pieces: Sequence[str | Formula]) -> Formula:
    """Words and values one after another, as text."""
    if all(isinstance(piece, str) for piece in pieces):
        return constant("".join(map(str, pieces)), TEXT)
    texts = [constant(piece, TEXT) if isinstance(piece, str) else spelling(piece) for piece in pieces if piece]
    return texts[0] if len(texts) == 1 else Formula("join", tuple(texts), TEXT)
