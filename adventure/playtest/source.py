"""Where a scenario comes from, in a form that another process can load again."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from adventure.load.loader import load
from adventure.story.model import Scenario


@dataclass(frozen=True)
class StorySource:
    """A scenario's path, with overrides of its rule options and starts."""

    path: Path
    rules: Mapping[str, str] = field(default_factory=dict)
    starts: Mapping[str, str] = field(default_factory=dict)

    def __reduce__(self) -> tuple[Any, ...]:
        return StorySource, (self.path, self.rules, self.starts)  # without the scenario, which cannot be pickled

    @cached_property
    def scenario(self) -> Scenario:
        """Raises `ScenarioError`."""
        return load(self.path, self.rules, self.starts)

    def with_rule(self, key: str, value: str) -> "StorySource":
        return replace(self, rules={**self.rules, key: value})

    def with_start(self, key: str, value: str) -> "StorySource":
        return replace(self, starts={**self.starts, key: value})
