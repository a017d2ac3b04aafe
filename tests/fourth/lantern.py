"""A fourth game, from outside the package: a lamplighter whose oil runs out. Run it in place of `adventure`."""

import sys
from dataclasses import dataclass
from typing import ClassVar

from adventure.cli import main
from adventure.core.formula import reading, within
from adventure.core.sheet import counter
from adventure.rules import RuleSet, register
from adventure.rules.fields import Field, Form, Whole
from adventure.rules.ruleset import Check, Gauge, equals
from adventure.rules.steps import Face, Moment, Result, Roll


@dataclass(frozen=True)
class Spark(Check):
    sides: int

    label = "spark"
    degrees: ClassVar = {"blaze": "success", "success": None, "failure": None}
    reads = writes = frozenset({"oil"})

    def begin(self, sheet):
        spilt = Result(sheet.with_value("oil", max(0, sheet["oil"] - 1)), "failure")
        results = [spilt, *[Result(sheet, "success")] * (self.sides - 2), Result(sheet, "blaze")]
        faces = (Face(1, str(die), result.degree, result) for die, result in enumerate(results, 1))
        return Roll(f"d{self.sides}", "2 or more", tuple(faces))


@register
class Lantern(RuleSet):
    id = "lantern"
    title = "Lantern"
    summary = "A lamplighter whose oil runs out"
    accent = "yellow"
    reserve_name = "Oil"
    falling = Moment("lost", "Dark")
    option_fields: ClassVar = {"sides": Field(Whole(2, 20), "The die.", 4)}
    checks: ClassVar = {"spark": Form("Anything but a 1 lights the lamp. A 1 spills oil.")}

    reserve = reading("oil")
    full_reserve = 2
    lost = equals("oil", 0)

    def slots(self):
        return [counter("oil", 2, 2, "Oil")]

    def readable(self):
        return {"oil": self.reserve}

    def writable(self):
        return {"oil": lambda value: self.unless_lost("oil", within(value, 0, 2))}

    def check(self, kind, given):
        return Spark(self.options["sides"])

    def status(self, sheet):
        return [Gauge("Oil", have=sheet["oil"], full=2, style="self")]

    def help(self):
        return {"Sparks": "Roll anything but a 1, or spill some oil."}


if __name__ == "__main__":
    sys.exit(main())
