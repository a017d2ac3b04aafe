"""Where a scenario comes from, in a form that another process can load again."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from adventure.core.sheet import NUMBER
from adventure.load.loader import load
from adventure.story.model import Scenario

WEAKENED = 0.6  # of the self that a story starts with
WIDEST_SLOT = 1000


@dataclass(frozen=True)
class StorySource:
    """A scenario's path, with overrides of its rule options and starts. A `weak` character starts with less self."""

    path: Path
    rules: Mapping[str, str] = field(default_factory=dict)
    starts: Mapping[str, str] = field(default_factory=dict)
    weak: bool = False

    def __reduce__(self) -> tuple[Any, ...]:
        return StorySource, (
            self.path,
            self.rules,
            self.starts,
            self.weak,
        )  # without the scenario, which cannot be pickled

    @cached_property
    def scenario(self) -> Scenario:
        """Raises `ScenarioError`."""
        scenario = load(self.path, self.rules, self.starts)
        return weakened(scenario) if self.weak else scenario

    def with_rule(self, key: str, value: str) -> "StorySource":
        return replace(self, rules={**self.rules, key: value})

    def with_start(self, key: str, value: str) -> "StorySource":
        return replace(self, starts={**self.starts, key: value})


def starting_reserve(scenario: Scenario) -> int:
    return int(scenario.rules.reserve.value(scenario.sheet))


def weakened(scenario: Scenario) -> Scenario:
    """The story with one starting value changed, so as to leave about 60% of the self. Itself if none does."""
    rules, sheet, start = scenario.rules, scenario.sheet, starting_reserve(scenario)
    candidates = []
    for key in sorted(rules.reserve.reads):
        slot = scenario.slots[key]
        values = range(max(slot.low, slot.start - WIDEST_SLOT), min(slot.high, slot.start + WIDEST_SLOT) + 1)
        for value in values if slot.type == NUMBER else ():
            changed = sheet.with_value(key, value)
            if (left := rules.reserve.value(changed)) < start and not rules.lost.value(changed):
                candidates.append((abs(left - WEAKENED * start), key, value))
    if not candidates:
        return scenario
    _, key, value = min(candidates)
    return replace(scenario, slots={**scenario.slots, key: scenario.slots[key]._replace(start=value)})
