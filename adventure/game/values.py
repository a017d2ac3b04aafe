"""A sheet's values as a save holds them: words by name, so that reordering a list changes nothing."""

from collections.abc import Mapping
from typing import Any

from adventure.core.sheet import FLAG, TEXT, Sheet, Slot, ValueType
from adventure.core.wording import harmless
from adventure.story.model import Choice, Scenario, once_per_key, visits_key


class Values:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.calendars = {
            once_per_key(scene.id, choice.id): scenario.variables[choice.once_per].formula.type
            for scene in scenario.scenes.values()
            for choice in scene.choices
            if isinstance(choice, Choice) and choice.once_per
        }

    def saved(self, key: str, value: Any) -> Any:
        if key in self.calendars:
            return [spelled(each, self.calendars[key]) for each in value]
        return spelled(value, self.scenario.slots[key].type)

    def sheet(self, saved: Mapping[str, Any], visits: Mapping[str, int]) -> Sheet:
        """A value that is missing, or no longer fits its variable, takes its start."""
        given = {**saved, **{visits_key(scene): count for scene, count in visits.items()}}
        return Sheet({key: self.restored(slot, given.get(key)) for key, slot in self.scenario.slots.items()})

    def restored(self, slot: Slot, saved: Any) -> Any:
        if value_type := self.calendars.get(slot.key):
            spent = {understood(each, value_type) for each in saved} if type(saved) is list else set()
            return tuple(sorted(spent - {None}))
        if (value := understood(saved, slot.type)) is None:
            return slot.start
        return value if slot.type == TEXT else max(slot.low, min(slot.high, value))


def spelled(value: Any, value_type: ValueType) -> Any:
    if value_type.name == "word":
        return value_type.words[value]
    if value_type.name == "set":
        return list(value)
    return value if value_type == TEXT else bool(value) if value_type == FLAG else int(value)


def understood(saved: Any, value_type: ValueType) -> Any:
    if value_type.name == "word":
        return value_type.words.index(saved) if saved in value_type.words else None
    if value_type.name == "set":
        return tuple(word for word in value_type.words if word in saved) if type(saved) is list else None
    if value_type == TEXT:
        return harmless(saved) if type(saved) is str else None
    # A flag that has become a count keeps its meaning, and so does the reverse.
    return None if not isinstance(saved, int) else int(bool(saved)) if value_type == FLAG else int(saved)
