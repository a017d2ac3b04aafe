"""Sample values for a rule book's keys, and its checks tried out with them. Nothing here names a rule book."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from adventure.core.problems import Problem
from adventure.engine.odds import Prospect, prospect
from adventure.load import keys
from adventure.load.reader import FieldReader
from adventure.load.yaml.diagnostics import Abandoned
from adventure.load.yaml.tree import Files
from adventure.rules import fields as kinds
from adventure.rules.book import Book, Values
from adventure.rules.check import Check
from adventure.rules.fields import Amount, Fields, Kind, ListOf, MapOf, Record, Whole, Word
from adventure.rules.in_force import Rules, Unplayable

FIGURES = range(1, 21)  # tried for every number that a check needs
SOME_WORD = "something"


class TriedCheck(NamedTuple):
    """A check as it looks to a new character. `given` is what a writer would type beside the check's `type`."""

    kind: str
    given: Values
    prospect: Prospect
    can_lose: bool


def sample(kind: Kind, figure: int = 3) -> Any:
    """A value of a kind, with numbers as near to `figure` as the kind allows."""
    match kind:
        case Whole(low, high) | Amount(low, high):
            return max(low, min(high, figure))
        case Word(words):
            return words[0]
        case ListOf(item):
            return [sample(item, figure)]
        case MapOf(key, value):
            return {sample(key): sample(value, figure)}
        case Record(fields):
            return required(fields, figure)
    return True if kind in (kinds.YES_NO, kinds.CONDITION) else SOME_WORD


def required(fields: Fields, figure: int) -> Values:
    """A sample for each required key."""
    return {name: sample(field.kind, figure) for name, field in fields.items() if field.required}


def settings(fields: Fields) -> Values:
    """The keys worth showing a new writer, at their defaults. An empty list gets an item, as the rules may want one."""
    values = {}
    for name, field in fields.items():
        simple = field.default is not None and not isinstance(field.kind, MapOf | Amount) and not field.late
        if field.required or (simple and field.default == ()):
            values[name] = sample(field.kind)
        elif simple:
            values[name] = field.default
    return values


def as_read(given: Values, fields: Fields) -> Values:
    """Values as the loader would hand them to the rules, had a writer typed them."""
    files = Files()
    reader = FieldReader(files)
    return reader.values(reader.keys(files.parse("sample", json.dumps(given).encode()), fields, "this"), fields)


def set_up(game: Book) -> Rules:
    """The rules with sample options and character, and no cast."""

    def filled(fields: Fields) -> Values:
        return as_read(settings(fields), fields)

    return Rules(game, filled(game.option_fields), filled({**keys.NAMED, **game.character_fields}), {})


def built_checks(rules: Rules) -> Iterator[tuple[str, Values, Check]]:
    """Each type of check at each of the `FIGURES` that the rules allow, with its type and what it was given."""
    for kind, form in rules.book.checks.items():
        tried = []
        for figure in FIGURES:
            given = required(form.fields, figure)
            if given not in tried:
                tried.append(given)
                with suppress(Abandoned, Problem, Unplayable):
                    yield kind, given, rules.check(kind, as_read(given, form.fields))


def checks(game: Book) -> Iterator[TriedCheck]:
    """The checks that need no cast."""
    rules = set_up(game)
    built = list(built_checks(rules))  # first, since building a check can add slots
    sheet = rules.sheet()
    for kind, given, check in built:
        can_lose = not check.writes.isdisjoint(rules.lost.reads)
        yield TriedCheck(kind, given, prospect(check, sheet, check.begin(sheet)), can_lose)
