"""A rule book as it is read: a game described in data, before any story has set its options."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from adventure.core.dice import NamedDice
from adventure.core.problems import Where
from adventure.core.sheet import ValueType
from adventure.rules.fields import Field, Fields, Form

Values: TypeAlias = dict[str, Any]
Fallbacks: TypeAlias = Mapping[str, str | None]  # degrees, best first, each with the one that it falls back to

CAST = "foe"  # the list whose members are a story's cast
STRIKE: Fallbacks = {"hit": None, "miss": None, "none": None}


class Source:
    """An expression or a name as the book has it. It is compiled anew for each story, and each use of a check."""

    __slots__ = ("text", "where")

    def __init__(self, text: str, where: Where) -> None:
        self.text = text
        self.where = where


class Phrase(NamedTuple):
    """Words with expressions among them."""

    pieces: tuple[str | Source, ...]
    where: Where


class Clause(dict[str, Any]):
    """A mapping in a book, with its place. Its keys are those of a table in `load/book_keys.py`, none left out."""

    def __init__(self, values: Values, where: Where) -> None:
        super().__init__(values)
        self.where = where


# A book's text is a phrase, several texts with spaces between, or a clause with `if`, `text` and `else`.
BookText: TypeAlias = Phrase | list["BookText"] | Clause


class Key(NamedTuple):
    """A key that the book lets a story write, such as an option or a check's difficulty.

    `member_of` names the list that its values belong to. `parts` are its own keys, if it has any. A key that takes
    a value for each of a list gives `otherwise` to any member that a story leaves out.
    """

    field: Field
    member_of: str = ""
    parts: "Keys" = MappingProxyType({})
    default_from: Source | None = None
    otherwise: Any = None


Keys: TypeAlias = Mapping[str, Key]


class Definition(NamedTuple):
    """A named expression or text. Stories can read it if it is `public`."""

    parameters: tuple[str, ...]
    body: Source | BookText
    public: bool
    where: Where


class Lookup(NamedTuple):
    """A table. Its keys are all numbers, in rising order, or all words. `otherwise` serves any other word."""

    rows: Mapping[Any, str]
    otherwise: str
    where: Where


class Group(NamedTuple):
    """The character, a list or the cast: whatever has keys, values on the sheet and definitions of its own.

    `members` is None where the story supplies them.
    """

    keys: Keys
    sheet: Mapping[str, Clause]
    definitions: Mapping[str, Definition]
    members: Mapping[str, Values] | None = None


class Mechanic(NamedTuple):
    """A type of check, or a verb. `member` is the one that it is for, where the book has one for each of a list."""

    clause: Clause
    keys: Keys
    help: str
    member: str = ""


def fields_of(keys: Keys) -> Fields:
    return {name: key.field for name, key in keys.items()}


@dataclass(frozen=True, eq=False, repr=False)
class Book:
    """A game. `top` holds every section that has no attribute of its own. `id` is the name that stories know it by."""

    id: str
    file: str
    top: Clause
    options: Keys
    character: Group
    lists: Mapping[str, Group]  # with the cast, under `CAST`
    tables: Mapping[str, Lookup]
    dice: NamedDice
    degrees: Mapping[str, Fallbacks]
    check_types: Mapping[str, Mechanic]
    verb_types: Mapping[str, Mechanic]
    sources: dict[str, list[str]]  # the lines of its file, and of those that it extends
    built_in: bool

    @property
    def title(self) -> str:
        return str(self.top["title"])

    @property
    def summary(self) -> str:
        return str(self.top["summary"])

    @property
    def colour(self) -> str:
        return str(self.top["colour"])

    @property
    def glosses(self) -> Mapping[str, str]:
        """The words that a player sees in place of a degree's name or a check's label."""
        return dict(self.top["glosses"])

    @property
    def has_foes(self) -> bool:
        return bool(self.top["cast"] and self.top["cast"]["strike"])

    @cached_property
    def option_fields(self) -> Fields:
        return fields_of(self.options)

    @cached_property
    def character_fields(self) -> Fields:
        return fields_of(self.character.keys)

    @cached_property
    def cast_fields(self) -> Fields:
        return fields_of(self.lists[CAST].keys)

    @cached_property
    def checks(self) -> Mapping[str, Form]:
        return {name: Form(each.help, fields_of(each.keys)) for name, each in self.check_types.items()}

    @cached_property
    def verbs(self) -> Mapping[str, Form]:
        return {name: Form(each.help, fields_of(each.keys)) for name, each in self.verb_types.items()}

    @cached_property
    def degree_type(self) -> ValueType:
        """The type of any degree of any of its checks."""
        words = [*STRIKE, *(degree for degrees in self.degrees.values() for degree in degrees)]
        return ValueType("word", tuple(dict.fromkeys(words)))

    def owners_of(self, degree: str) -> str:
        """The kind of check that has this degree, to tell a writer who has used it on another."""
        return next((name for name, degrees in self.degrees.items() if degree in degrees), "")


def fallbacks(degrees: Fallbacks, degree: str) -> list[str]:
    """The degree, then each that it falls back to in turn."""
    chain = [degree]
    while following := degrees[chain[-1]]:
        chain.append(following)
    return chain


def successes(degrees: Fallbacks) -> list[str]:
    return [degree for degree in degrees if "success" in fallbacks(degrees, degree)]
