"""A rule book's texts, compiled to formulas."""

from typing import TYPE_CHECKING

from adventure.core import operators
from adventure.core.folding import folded
from adventure.core.formula import Formula, constant
from adventure.core.problems import Problem
from adventure.core.sheet import FLAG, TEXT
from adventure.rules import terms
from adventure.rules.book import BookText, Clause, Phrase, Source

if TYPE_CHECKING:
    from adventure.rules.names import Bindings, Names

NOTHING = constant("", TEXT)


def text_formula(text: BookText, names: "Names", bindings: "Bindings") -> Formula:
    if isinstance(text, Phrase):
        return joined([piece if isinstance(piece, str) else inserted(piece, names, bindings) for piece in text.pieces])
    if isinstance(text, Clause):
        test = names.condition(text["if"], bindings)
        return either(test, names.text(text["text"], bindings), names.text(text["else"], bindings))
    first, *rest = [text_formula(item, names, bindings) for item in text] or [NOTHING]
    return joined([first, *(either(is_empty(item), NOTHING, joined([" ", item])) for item in rest)])


def inserted(source: Source, names: "Names", bindings: "Bindings") -> Formula:
    value = names.formula(source, bindings)
    if value.type == terms.BONUSES:
        return joined([bonus_in_words(label, amount) for label, amount in value.args[0]])
    if value.type in (terms.LIST, terms.MAP, terms.RECORD, terms.PROSE):
        raise Problem("wrong-type", f"a {value.type.name} cannot go in a text; name one value", source.where)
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
