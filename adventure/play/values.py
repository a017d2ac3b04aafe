"""A sheet's values as a save holds them: words by name, so that reordering a list changes nothing."""

from collections.abc import Mapping
from typing import Any

from adventure.rules.sheet import FLAG, TEXT, Sheet, Slot, Sort
from adventure.scenario.model import Choice, Scenario, once_per_key, visits_key
from adventure.scenario.wording import harmless


class Values:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.calendars = {
            once_per_key(scene.id, choice.id): scenario.variables[choice.once_per].formula.sort
            for scene in scenario.scenes.values()
            for choice in scene.choices
            if isinstance(choice, Choice) and choice.once_per
        }

    def saved(self, key: str, value: Any) -> Any:
        if key in self.calendars:
            return [spelled(each, self.calendars[key]) for each in value]
        return spelled(value, self.scenario.slots[key].sort)

    def sheet(self, saved: Mapping[str, Any], visits: Mapping[str, int]) -> Sheet:
        """A value that is missing, or no longer fits its variable, takes its start."""
        given = {**saved, **{visits_key(scene): count for scene, count in visits.items()}}
        return Sheet({key: self.restored(slot, given.get(key)) for key, slot in self.scenario.slots.items()})

    def restored(self, slot: Slot, saved: Any) -> Any:
        if sort := self.calendars.get(slot.key):
            spent = {understood(each, sort) for each in saved} if type(saved) is list else set()
            return tuple(sorted(spent - {None}))
        if (value := understood(saved, slot.sort)) is None:
            return slot.start
        return value if slot.sort == TEXT else max(slot.low, min(slot.high, value))


def spelled(value: Any, sort: Sort) -> Any:
    if sort.name == "word":
        return sort.words[value]
    if sort.name == "set":
        return list(value)
    return value if sort == TEXT else bool(value) if sort == FLAG else int(value)


def understood(saved: Any, sort: Sort) -> Any:
    if sort.name == "word":
        return sort.words.index(saved) if saved in sort.words else None
    if sort.name == "set":
        return tuple(word for word in sort.words if word in saved) if type(saved) is list else None
    if sort == TEXT:
        return harmless(saved) if type(saved) is str else None
    # A flag that has become a count keeps its meaning, and so does the reverse.
    return None if not isinstance(saved, int) else int(bool(saved)) if sort == FLAG else int(saved)
