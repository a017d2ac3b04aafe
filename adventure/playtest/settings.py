"""The rule options and starting values of a story, with other values worth trying for each."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from adventure.core.problems import ScenarioError
from adventure.core.sheet import FLAG, NUMBER, Slot
from adventure.core.wording import as_typed
from adventure.playtest.source import StorySource
from adventure.rules.fields import YES_NO, Dice, Fields, Kind, ListOf, MapOf, Whole, Word
from adventure.story.model import Scenario, Variable

MOST_TRIED = 4  # of a setting's words


class Setting(NamedTuple):
    """One thing that `--rule` or `--set` can change, with its values as they would be typed."""

    option: str
    name: str
    own: str
    others: Sequence[str]

    def applied(self, source: StorySource, value: str) -> StorySource:
        return source.with_rule(self.name, value) if self.option == "--rule" else source.with_start(self.name, value)


def settings_of(scenario: Scenario) -> list[Setting]:
    """The rules' options, then the character's keys, the cast's, and the variables with their flags last."""
    rules, book = scenario.rules, scenario.rules.book
    found = [
        *keyed_settings("--rule", "", book.option_fields, rules.options),
        *keyed_settings("--set", "", book.character_fields, rules.character),
    ]
    for foe, member in rules.cast.items():
        found += keyed_settings("--set", f"{foe}.", book.cast_fields, member)
    variables = sorted(scenario.variables.values(), key=lambda each: each.formula.type.name in ("flag", "set"))
    return found + [variable_setting(variable) for variable in variables if variable.slots]


def keyed_settings(option: str, prefix: str, fields: Fields, values: Mapping[str, Any]) -> Iterator[Setting]:
    for name, field in fields.items():
        kind, value = field.kind, values[name]
        if field.late:
            continue
        if isinstance(kind, MapOf) and isinstance(kind.key, Word):  # such as a level for each skill
            for word in kind.key.words:
                own = (value or {}).get(word)
                yield Setting(option, f"{prefix}{name}.{word}", as_typed(own), other_values(kind.value, own))
        else:
            yield Setting(option, prefix + name, as_typed(value), other_values(kind, value))


def other_values(kind: Kind, own: Any) -> list[str]:
    others: Sequence[object] = []
    if kind == YES_NO:
        others = [not own]
    elif isinstance(kind, Word):
        others = some_of(kind.words)
    elif isinstance(kind, Dice):
        others = kind.examples
    elif isinstance(kind, Whole) and own is not None:
        others = less_and_more(own, kind.low, kind.high)
    elif isinstance(kind, ListOf) and isinstance(item := kind.item, Whole) and own:
        step = max(1, abs(own[0]) // 2)
        others = [[min(item.high, max(item.low, each + shift)) for each in own] for shift in (-step, step)]
    elif isinstance(kind, ListOf) and isinstance(kind.item, Word):
        others = toggled(own or (), kind.item.words)
    return [typed for typed in map(as_typed, others) if typed != as_typed(own)]


def variable_setting(variable: Variable) -> Setting:
    slot, words = variable.slots[0], variable.formula.type.words
    others: Sequence[object] = []
    if slot.member:
        own: object = [each.member for each in variable.slots if each.start]
        others = toggled([each.member for each in variable.slots if each.start], words)
    elif words:
        own, others = words[slot.start], some_of(words)
    elif slot.type == FLAG:
        own, others = bool(slot.start), [not slot.start]
    else:
        own, others = slot.start, less_and_more(slot.start, floor_of(slot), slot.high) if slot.type == NUMBER else []
    typed = [each for each in map(as_typed, others) if each != as_typed(own)]
    return Setting("--set", variable.name, as_typed(own), typed)


def floor_of(slot: Slot) -> int:
    """A counter that starts at 0 or more is not tried below 0, unless it has a `min` of its own there."""
    return slot.low if slot.start < 0 or slot.low > -1000 else 0


def less_and_more(own: int, low: int, high: int) -> list[int]:
    """Half as much again either way. From 0, a step of a quarter of a small range."""
    step = max(1, abs(own) // 2 if own or high - low > 100 else (high - low) // 4)
    return [max(low, own - step), min(high, own + step)]


def some_of(words: Sequence[str]) -> Sequence[str]:
    """The first few words and the last, which is often the other extreme."""
    return words if len(words) <= MOST_TRIED else [*words[: MOST_TRIED - 1], words[-1]]


def toggled(held: Sequence[str], words: Sequence[str]) -> list[list[str]]:
    """The list with each word in turn added, or taken away."""
    return [[each for each in words if (each in held) != (each == word)] for word in words]


def overrides_starting(source: StorySource, name: str, value: str) -> list[tuple[str, str, str]] | None:
    """The options that start one of the book's own values at a number, each as its flag, key and value.

    They are found among the names in the book's `start` for it, and tried. None if the book has no such value.
    """
    book = source.scenario.rules.book
    if name not in book.character.sheet:
        return None
    start = book.character.sheet[name]["start"]
    named = set(re.findall(r"\w+", start.text if start else ""))
    settings = [each for each in settings_of(source.scenario) if each.name in named and each.name != name]
    switches = [
        ("--rule", key, "true") for key, field in book.option_fields.items() if key in named and field.kind == YES_NO
    ]
    key = source.scenario.rules.names.sheet_value("", "", name).slot.key
    for setting in settings:
        for switched in ([], switches):
            tried = setting.applied(source, value)
            for _, switch, on in switched:
                tried = tried.with_rule(switch, on)
            try:
                if str(tried.scenario.sheet[key]) == value:
                    return [*switched, (setting.option, setting.name, value)]
            except ScenarioError:
                continue
    return []
