"""Brings a save's names up to date, by following each `was` in the scenario."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import TypeVar

from adventure.engine.program import Program
from adventure.game.records import Record
from adventure.story.model import Choice

T = TypeVar("T")
SITE_SUFFIX = re.compile(r"/(?:strike|draw):\w+$")


class Renames:
    def __init__(self, program: Program) -> None:
        scenario = program.scenario
        self.program = program
        self.scenes = {old: scene.id for scene in scenario.scenes.values() for old in scene.was}
        self.variables = {old: each.name for each in scenario.variables.values() for old in each.was}
        # A long game repeats the same few names.
        self.choice = cache(self.find_choice)
        self.site = cache(self.find_site)

    @property
    def needed(self) -> bool:
        choices = (choice for scene in self.program.scenario.scenes.values() for choice in scene.choices)
        return bool(self.scenes or self.variables or any(isinstance(each, Choice) and each.was for each in choices))

    def scene(self, name: str) -> str:
        return self.scenes.get(name, name)

    def find_choice(self, scene: str, name: str) -> str:
        """`scene` is already up to date."""
        found = self.program.scenario.scenes.get(scene)
        choices = self.program.choices(found) if found else []
        if any(choice.id == name for choice in choices):
            return name
        return next((choice.id for choice in choices if name in choice.was), name)

    def find_site(self, site: str) -> str:
        """`scene/choice`, where either may itself hold a slash."""
        suffix = found[0] if (found := SITE_SUFFIX.search(site)) else ""
        parts = site.removesuffix(suffix).split("/")
        for cut in range(min(len(parts) - 1, 100), 0, -1):
            if (scene := self.scene("/".join(parts[:cut]))) in self.program.scenario.scenes:
                return f"{scene}/{self.choice(scene, '/'.join(parts[cut:]))}{suffix}"
        return site

    def passage(self, name: str) -> str:
        owner, slash, words = name.rpartition("/")
        return self.scene(owner) + slash + words

    def slot(self, key: str) -> str:
        kind, _, name = key.partition(":")
        if kind == "var":
            name, slash, member = name.partition("/")
            return f"var:{self.variables.get(name, name)}{slash}{member}"
        if kind in ("once", "once_per"):
            return f"{kind}:{self.site(name)}"
        return f"visits:{self.scene(name)}" if kind == "visits" else key

    def records(self, records: list[Record]) -> Iterator[Record]:
        """Names that the story no longer has are kept, in case the writer puts them back."""
        before = None
        for record in records:
            before = record._replace(
                scene=self.scene(record.scene),
                calls=tuple(
                    call._replace(
                        back=call.back._replace(
                            scene=self.scene(call.back.scene),
                            choice=self.choice(self.scene(call.back.scene), call.back.choice),
                        )
                    )
                    for call in record.calls
                ),
                steps=self.steps(record, before),
                values=keyed(record.values, self.slot),
                tries=keyed(record.tries, self.site),
                told=keyed(record.told, self.passage),
                visits=keyed(record.visits, self.scene),
            )
            yield before

    def steps(self, record: Record, before: Record | None) -> tuple[str, ...]:
        """The decision comes first. Of the rest, a storylet that was drawn is named by its scene."""
        decided = record.steps[: 1 if before and not record.debug_command else 0]
        if before and before.at == "choices":
            decided = tuple(self.choice(before.scene, step) for step in decided)
        rest = record.steps[len(decided) :]
        return (*decided, *(self.scene(step) if step in record.visits else step for step in rest))


def keyed(mapping: dict[str, T], rename: Callable[[str], str]) -> dict[str, T]:
    return {rename(key): value for key, value in mapping.items()}
