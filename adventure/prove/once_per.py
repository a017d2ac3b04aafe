"""Says `once_per` in flags, since the list of values that a choice has been spent for has no bound."""

from collections.abc import Iterable, Iterator, Mapping

from adventure.core import operators
from adventure.core.formula import ALWAYS, Effect, Formula, constant, reading
from adventure.core.intervals import interval, is_numeric
from adventure.core.sheet import FLAG, SPENT, Slot, flag
from adventure.engine.program import Program
from adventure.story.conditions import both, one_or_more

FLAGS = 64  # for one choice
BELOW_START = 8  # of those, for a variable with more values than that


class OncePer:
    """A variable that only rises needs one flag, for its present value. Any other has one for each value.

    Where that would be too many, the list is kept for the remaining values, and the search assumes nothing about it.
    """

    def __init__(self, program: Program, slots: dict[str, Slot]) -> None:
        self.scenario = program.scenario
        self.slots = slots  # its flags are added to these
        self.lists = {key for key, slot in slots.items() if slot.type == SPENT}
        self.calendars: Mapping[str, list[str]] = {
            self.scenario.variables[name].slots[0].key: keys for name, keys in program.calendars.items()
        }
        self.rising = {key for keys in self.calendars.values() for key in keys}
        self.rewritten: dict[Formula, Formula] = {}

    def flag(self, key: str, value: object) -> Formula:
        name = f"{key}={value}"
        self.slots.setdefault(name, flag(name))
        return reading(name, FLAG)

    def flags(self, key: str, variable: Formula) -> list[tuple[Formula, Formula]]:
        """Each flag of a choice, with the test that it is the one for the variable's present value."""
        if key in self.rising:
            return [(self.flag(key, "now"), ALWAYS)]
        if not is_numeric(variable.type):
            return []
        low, high = interval(variable, lambda read: (self.slots[read].low, self.slots[read].high))
        if high - low >= FLAGS:
            low = max(low, self.slots[variable.args[0]].start - BELOW_START if variable.op == "slot" else -BELOW_START)
        values = range(low, min(high + 1, low + FLAGS))
        return [(self.flag(key, value), operators.binary("==", variable, constant(value))) for value in values]

    def formula(self, formula: Formula) -> Formula:
        """A formula with flags in the place of each list."""
        if self.lists.isdisjoint(formula.reads):
            return formula
        if formula not in self.rewritten:
            if formula.op == "spent":
                flags = self.flags(formula.args[0].args[0], formula.args[1])
                untracked = operators.negation(one_or_more(is_present for _, is_present in flags))
                rest = [] if formula.args[0].args[0] in self.rising else [both(untracked, formula)]
                self.rewritten[formula] = one_or_more([*(both(spent, present) for spent, present in flags), *rest])
            else:
                self.rewritten[formula] = Formula(formula.op, tuple(map(self.formula, formula.args)), formula.type)
        return self.rewritten[formula]

    def effects(self, effects: Iterable[Effect]) -> Iterator[Effect]:
        for effect in effects:
            key, formula = effect
            yield effect
            if formula.op == "spend":
                for spent, is_present in self.flags(key, formula.args[1]):
                    yield Effect(spent.args[0], one_or_more([spent, is_present]))
            for calendar in self.calendars.get(key, ()):
                spent, unchanged = self.flag(calendar, "now"), operators.binary("==", formula, reading(key))
                yield Effect(spent.args[0], both(spent, unchanged))
