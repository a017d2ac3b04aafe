"""A sheet's values as a save holds them: words by name, so that reordering a list changes nothing."""

from collections.abc import Iterator, Sequence
from typing import Any

from adventure.core.sheet import FLAG, TEXT, Sheet, Slot, SlotKind, ValueType
from adventure.core.wording import harmless
from adventure.game.outline import spendable_choices
from adventure.game.records import PointRecord
from adventure.story.model import Scenario
from adventure.story.slots import once_key


class Values:
    """Converts between one story's sheet and the values of a save."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.calendars = {  # the variable that each `once_per` slot counts by
            key: scenario.variables[choice.once_per]
            for key, choice in spendable_choices(scenario).items()
            if choice.once_per and scenario.slots[key].kind is SlotKind.ONCE_PER
        }
        self.only_asked = {  # the choices that are remembered for `chosen` alone
            key for key, slot in scenario.slots.items() if slot.kind is SlotKind.ONCE
        } - spendable_choices(scenario).keys()
        # Visits are saved among the tallies.
        self.slots = {key: slot for key, slot in scenario.slots.items() if slot.kind is not SlotKind.VISITS}

    def variable_of(self, key: str) -> str:
        """The variable whose words a slot holds, if there is one."""
        if key in self.calendars:
            return self.calendars[key].name
        slot = self.slots.get(key)
        return slot.owner if slot and slot.kind is SlotKind.VARIABLE else ""

    def saved(self, key: str, value: Any) -> Any:
        if key in self.calendars:
            return [saved_form(each, self.calendars[key].formula.type) for each in value]
        return saved_form(value, self.slots[key].type)

    def is_start(self, key: str, saved: Any) -> bool:
        return key in self.slots and saved == self.saved(key, self.slots[key].start)

    def of_record(self, record: PointRecord) -> dict[str, Any]:
        """A record's values on today's scale, so that the self keeps its share of the whole."""
        rules = self.scenario.rules
        return record.values if record.scale in (0, rules.full_reserve) else rules.rescaled(record.values, record.scale)

    def sheet(self, totals: "Totals") -> Sheet:
        """The sheet that some records add up to, fitted to the story as it is now."""
        return Sheet({key: self.restored(slot, totals) for key, slot in self.scenario.slots.items()})

    def restored(self, slot: Slot, totals: "Totals") -> Any:
        """The latest saved value that a slot can hold, brought within its limits. With none, it takes its start."""
        if slot.kind is SlotKind.VISITS:
            return min(slot.high, totals.visits.get(slot.owner, 0))
        if slot.key in self.only_asked and slot.key in totals.taken:  # an edit may have started to ask
            return 1
        for saved in totals.latest_first(slot.key):
            if slot.key in self.calendars:
                value_type = self.calendars[slot.key].formula.type
                spent = {understood(each, value_type) for each in saved} if type(saved) is list else set()
                return tuple(sorted(spent - {None}))
            if (value := understood(saved, slot.type)) is not None:
                return value if slot.type == TEXT else max(slot.low, min(slot.high, value))
        return slot.start


class Totals:
    """The records' changes, added up as far as one of them. Going forward costs only the difference."""

    def __init__(self, records: Sequence[PointRecord], converter: Values) -> None:
        self.records = records
        self.converter = converter
        self.count = 0
        self.values: dict[str, Any] = {}
        self.tries: dict[str, int] = {}
        self.told: dict[str, tuple[int, int]] = {}
        self.visits: dict[str, int] = {}
        self.taken: set[str] = set()  # each choice so far, by the key that its `once` would have

    def rewind(self) -> None:
        self.count = 0
        self.values, self.tries, self.told, self.visits = {}, {}, {}, {}
        self.taken = set()

    def after(self, count: int) -> "Totals":
        if count < self.count:
            self.rewind()
        for place, record in enumerate(self.records[self.count : count], self.count):
            before = self.records[place - 1] if place else None
            if before and before.at == "choices" and record.steps and not record.debug_command:
                self.taken.add(once_key(before.scene, record.steps[0]))
            self.values |= self.converter.of_record(record)
            self.tries |= record.tries
            self.told |= record.told
            self.visits |= record.visits
        self.count = count
        return self

    def latest_first(self, key: str) -> Iterator[Any]:
        """Every value that a key has had."""
        if key in self.values:
            yield self.values[key]
            earlier = (record for record in reversed(self.records[: self.count]) if key in record.values)
            yield from (self.converter.of_record(record)[key] for record in earlier)


def saved_form(value: Any, value_type: ValueType) -> Any:
    if value_type.name == "word":
        return value_type.words[value]
    if value_type.name == "set":
        return list(value)
    if value_type == TEXT:
        return value
    return bool(value) if value_type == FLAG else int(value)


def understood(saved: Any, value_type: ValueType) -> Any:
    """A saved value as a sheet holds it, or None if it is of another kind."""
    if value_type.name == "word":
        return value_type.words.index(saved) if saved in value_type.words else None
    if value_type.name == "set":
        return tuple(word for word in value_type.words if word in saved) if type(saved) is list else None
    if value_type == TEXT:
        return harmless(saved) if type(saved) is str else None
    if not isinstance(saved, int):
        return None
    # A flag that has become a count keeps its meaning, and so does the reverse.
    return int(bool(saved)) if value_type == FLAG else int(saved)
