"""Tables of the keys that a writer may give, and the kinds of their values. They feed the reader and the schema."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from adventure.core.dice import NamedDice
from adventure.core.sheet import NUMBER_LIMIT


class Whole(NamedTuple):
    """A plain whole number."""

    low: int = 0
    high: int = NUMBER_LIMIT


class Amount(NamedTuple):
    """An expression for a number; read as a formula that is kept within the bounds."""

    low: int = -NUMBER_LIMIT
    high: int = NUMBER_LIMIT


class Word(NamedTuple):
    """One of these words."""

    words: tuple[str, ...]


class Dice(NamedTuple):
    """Dice notation, which may use the book's `named` dice. An editor suggests the `examples`."""

    named: NamedDice
    examples: tuple[str, ...]


class ListOf(NamedTuple):
    """A list; one item alone counts as a list of one."""

    item: "Kind"


class MapOf(NamedTuple):
    """A mapping whose keys the writer chooses."""

    key: "Kind"
    value: "Kind"


class Record(NamedTuple):
    """A mapping of known keys. Anything else is read as the value of the `short` key."""

    fields: "Fields"
    short: str = ""


class Plain(NamedTuple):
    """A kind that needs no parameters."""

    name: str


YES_NO = Plain("yes_no")
LABEL = Plain("label")  # a few words, as typed
NAME = Plain("name")  # letters, digits and underscores
CONDITION = Plain("condition")  # read as a formula
PROSE = Plain("prose")  # the writer's text, which rules only pass along
CAST_ID = Plain("cast_id")

Kind: TypeAlias = Whole | Amount | Word | Dice | ListOf | MapOf | Record | Plain


class Field(NamedTuple):
    """One key. A `late` one, of `character`, holds expressions, which can be read only once the rules exist."""

    kind: Kind
    help: str
    default: Any = None
    required: bool = False
    late: bool = False


Fields: TypeAlias = Mapping[str, Field]


class Form(NamedTuple):
    """A type of check, or a verb. A verb that takes a value lists its own name among its fields."""

    help: str
    fields: Fields = MappingProxyType({})


def defaults(fields: Fields) -> dict[str, Any]:
    return {key: field.default for key, field in fields.items()}
