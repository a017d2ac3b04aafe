"""Sample values for a rule set's keys, and its checks tried out with them. Nothing here names a rule set."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from adventure.core.problems import Problem
from adventure.core.sheet import Sheet
from adventure.engine.odds import Prospect, prospect
from adventure.load import keys
from adventure.load.reader import Reader
from adventure.load.yaml.diagnostics import Abandoned
from adventure.load.yaml.tree import Files
from adventure.rules import fields as kinds
from adventure.rules.fields import Amount, Fields, Kind, ListOf, MapOf, Record, Whole, Word
from adventure.rules.ruleset import RuleSet, Unplayable, Values

FIGURES = range(1, 21)


class Sample(NamedTuple):
    """`given` is what a writer would type beside the check's `type`."""

    kind: str
    given: Values
    prospect: Prospect
    can_lose: bool


def sample(kind: Kind, figure: int = 3) -> Any:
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
    return True if kind in (kinds.YES_NO, kinds.CONDITION) else "something"


def required(fields: Fields, figure: int) -> Values:
    return {name: sample(field.kind, figure) for name, field in fields.items() if field.required}


def settings(fields: Fields) -> Values:
    """The keys worth showing a new writer, at their defaults. An empty list gets an item, as the rules may want one."""
    return {
        name: sample(field.kind) if field.required or field.default == () else field.default
        for name, field in fields.items()
        if field.required
        or (field.default is not None and not isinstance(field.kind, MapOf | Amount) and not field.late)
    }


def as_read(given: Values, fields: Fields) -> Values:
    files = Files()
    reader = Reader(files)
    return reader.values(reader.keys(files.parse("sample", json.dumps(given).encode()), fields, "this"), fields)


def checks(game: type[RuleSet]) -> Iterator[Sample]:
    """Each check that needs no cast, at a range of figures, as it looks to a new character."""
    options, character = game.option_fields, {**keys.NAMED, **game.character_fields}
    rules = game(as_read(settings(options), options), as_read(settings(character), character), {})
    built = []
    for kind, form in game.checks.items():
        for given in {repr(given): given for given in (required(form.fields, figure) for figure in FIGURES)}.values():
            try:
                built.append((kind, given, rules.check(kind, as_read(given, form.fields))))
            except (Abandoned, Problem, Unplayable):
                continue
    sheet = Sheet({slot.key: slot.start for slot in rules.slots()})
    for kind, given, check in built:
        can_lose = not check.writes.isdisjoint(rules.lost.reads)
        yield Sample(kind, given, prospect(check, sheet, check.begin(sheet)), can_lose)
