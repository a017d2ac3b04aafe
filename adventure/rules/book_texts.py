"""The pieces of a rule book's texts, as formulas."""

from adventure.core import operators
from adventure.core.folding import folded
from adventure.core.formula import Formula, constant
from adventure.core.problems import Problem, Where
from adventure.core.sheet import FLAG, TEXT
from adventure.rules import terms

NOTHING = constant("", TEXT)


def spaced(texts: list[Formula]) -> Formula:
    """Texts with a space between each two, unless one is empty."""
    first, *rest = texts or [NOTHING]
    return joined([first, *(either(is_empty(item), NOTHING, joined([" ", item])) for item in rest)])


def inserted(value: Formula, where: Where) -> Formula:
    """A value as it goes into a text."""
    if value.type == terms.BONUSES:
        return joined([bonus_in_words(label, amount) for label, amount in value.args[0]])
    if value.type in (terms.LIST, terms.MAP, terms.RECORD, terms.PROSE):
        raise Problem("wrong-type", f"a {value.type.name} cannot go in a text; name one value", where)
    return value


def bonus_in_words(label: str, amount: Formula) -> Formula:
    """As it follows a die: ", +1 toolkit". A bonus of 0 goes unsaid."""
    is_zero = folded(operators.binary("==", amount, constant(0)))
    return either(is_zero, NOTHING, joined([", ", signed(amount), f" {label}"]))


def signed(number: Formula) -> Formula:
    plus = either(folded(operators.binary(">=", number, constant(0))), constant("+", TEXT), NOTHING)
    return joined([plus, folded(operators.total([number, constant(0)]))])


def is_empty(text: Formula) -> Formula:
    return folded(Formula("==", (text, NOTHING), FLAG))


def either(test: Formula, then: Formula, otherwise: Formula) -> Formula:
    return folded(operators.either(test, then, otherwise))


def joined(pieces: list[str | Formula]) -> Formula:
    return folded(operators.joined(pieces))
