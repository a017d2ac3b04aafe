"""What a book's expressions can hold besides numbers, flags, words and texts. Each is known before play begins.

They are constants of types of their own, so the compiler of a story's expressions carries them along unchanged.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from adventure.core import operators
from adventure.core.folding import folded
from adventure.core.formula import Formula, constant, reading
from adventure.core.sheet import FLAG, NUMBER, TEXT, Slot, ValueType
from adventure.rules import fields as kinds
from adventure.rules.book import CAST, Clause, Key, Keys, Values
from adventure.rules.fields import Amount, Kind, ListOf, MapOf, Record, Whole, Word

LIST = ValueType("list")  # a tuple of formulas
MAP = ValueType("mapping")  # formulas by member, and the one for any other
RECORD = ValueType("group of keys")  # values as read, and their keys
BONUSES = ValueType("list of bonuses")  # pairs of a label and a formula
PROSE = ValueType("story's text")

BONUS_KIND = MapOf(kinds.LABEL, Amount())
ABSENT = "absent"  # the name of the blank that stands for a key which the story left out
LOCAL = "let:"  # starts the key of a value that lasts only while a check or a text is worked out


Bindings: TypeAlias = Mapping[str, Formula]  # the names of one place in the book: a check's keys, `let`, parameters


class SheetValue(NamedTuple):
    """One slot, with the clause that declares it and the member that it belongs to."""

    slot: Slot
    clause: Clause
    bindings: Bindings
    formula: Formula  # a constant, if its bounds leave it only one value


@lru_cache(maxsize=10_000)
def known(value: Any, value_type: ValueType = NUMBER, name: str = "") -> Formula:
    """A constant. Equal ones are one object, so that an expression of them is compiled once."""
    return Formula("const", (value,), value_type, name)


@lru_cache(maxsize=10_000)
def local(name: str, value_type: ValueType = NUMBER) -> Formula:
    return reading(LOCAL + name, value_type)


def member(list_name: str, member_id: str) -> Formula:
    """A member of a list or of the cast. It counts as the text of its id, which is empty for no member at all."""
    return known(member_id, TEXT, f"member of {list_name}")


def list_of(formula: Formula) -> str:
    """The list that a formula is a member of, if it is one."""
    return formula.name.removeprefix("member of ") if formula.name.startswith("member of ") else ""


def blank(value_type: ValueType) -> Formula:
    return known("" if value_type == TEXT else 0, value_type, ABSENT)


def is_given(formula: Formula) -> bool:
    return bool(formula.args[0]) if list_of(formula) else formula.name != ABSENT


def record(values: Values, keys: Keys) -> Formula:
    return constant((values, keys), RECORD)


def term(value: Any, key: Key, kind: Kind | None = None) -> Formula:
    """What a story wrote under a key, as the book's expressions see it. `kind` is that of an item, in a list or map."""
    kind = kind or key.field.kind
    if isinstance(value, Formula):
        return value
    if kind == BONUS_KIND:
        return known(tuple((value or {}).items()), BONUSES)
    match kind:
        case ListOf(item):
            return known(tuple(term(each, key, item) for each in value or ()), LIST)
        case MapOf(_, item):
            terms = {name: term(each, key, item) for name, each in (value or {}).items()}
            return constant((terms, term(key.otherwise, key, item)), MAP)
        case Record():
            return record(value, key.parts) if value else Formula("const", (({}, key.parts),), RECORD, ABSENT)
    if key.member_of or kind == kinds.CAST_ID:
        return member(key.member_of or CAST, value or "")
    if isinstance(kind, Word):
        word_type = ValueType("word", kind.words)
        return blank(word_type) if value is None else known(kind.words.index(value), word_type)
    if kind == kinds.PROSE:
        return known(value or (), PROSE, "" if value else ABSENT)
    value_type = NUMBER if isinstance(kind, Whole | Amount) else FLAG if kind in FLAG_KINDS else TEXT
    return blank(value_type) if value is None else known(value, value_type)


FLAG_KINDS = (kinds.YES_NO, kinds.CONDITION)


def is_one_of(word: Formula, words: Sequence[str]) -> Formula:
    return operators.among(word, [known(word.type.words.index(each), word.type) for each in words])


def looked_up(number: Formula, rows: Sequence[tuple[int, Formula]]) -> Formula:
    """The row with the highest key that the number reaches, or else the first, found by binary search."""
    if len(rows) == 1:
        return rows[0][1]
    middle = len(rows) // 2
    reaches = folded(operators.binary(">=", number, constant(rows[middle][0])))
    if reaches.op == "const":
        return looked_up(number, rows[middle:] if reaches.args[0] else rows[:middle])
    return operators.either(reaches, looked_up(number, rows[middle:]), looked_up(number, rows[:middle]))
