"""Third: an android passing as human. The more Humanity she has, the better she lives and the worse she fights."""

from collections.abc import Callable, Collection, Mapping

from adventure.core import operators
from adventure.core.expressions import Function
from adventure.core.formula import Effect, Formula, constant, reading, within
from adventure.core.sheet import FLAG, Sheet, Slot, counter, flag
from adventure.rules.ruleset import Check, Gauge, RuleSet, Unplayable, Values, equals, stage_of
from adventure.rules.steps import Moment
from adventure.rules.third import forms, guide
from adventure.rules.third.checks import CYBERPOINT_CAP, STARTING_CYBERPOINTS, Combat, NonCombat, Save, Strike
from adventure.rules.third.dice import COMBAT, DICE, WITH_SACRIFICE


class Third(RuleSet):
    id = "third"
    title = "Third"
    summary = "An android passing as human"
    accent = "red"
    reserve_name = "Humanity"
    falling = Moment("lost", "Humanity zero", "The machine carries on without you.")
    habit = "It never sacrifices, and with Cyberpoints it re-rolls every failure and no success."
    glosses = guide.GLOSSES

    option_fields = forms.OPTIONS
    character_fields = forms.CHARACTER
    cast_fields = forms.CAST
    checks = forms.CHECKS

    def __init__(self, options: Values, character: Values, cast: Mapping[str, Values]) -> None:
        super().__init__(options, character, cast)
        self.dice = DICE[options["dice"]]
        self.extreme = options["loss"] == "extreme"
        self.has_cyberpoints: bool = options["cyberpoints"]
        self.plays_on = options["at_zero"] == "plays_on"
        if self.plays_on and options["dice"] != "3d6":
            raise Unplayable("only 3d6 can succeed at Humanity 0; use `dice: 3d6` or `at_zero: lost`", "at_zero")
        if not character["humanity"] and not self.plays_on:
            raise Unplayable("with Humanity 0 she would start lost; give her at least 1", "humanity")
        self.plays_degrees = options["degrees"]
        self.reserve = reading("humanity")
        self.full_reserve = self.dice.start
        self.lost = reading("turned", FLAG) if self.plays_on else equals("humanity", 0)

    def is_lost(self, sheet: Sheet) -> bool:
        return bool(sheet["turned"] if self.plays_on else not sheet["humanity"])

    def turn(self, sheet: Sheet) -> Sheet:
        """A failed save, which loses her even where Humanity 0 alone would not."""
        sheet = sheet.with_value("humanity", 0)
        return sheet.with_value("turned", 1) if self.plays_on else sheet

    def scaled(self, figure: int) -> int:
        """A figure on the d10 scale, for the dice in use."""
        return (figure * self.dice.start + 4) // 8

    def takes_humanity(self, hit: str) -> bool:
        return hit == "brilliant" or not self.extreme

    def cyberpoints(self, count: int) -> int:
        return count if self.has_cyberpoints else 0

    def slots(self) -> list[Slot]:
        full, cap = self.full_reserve, self.cyberpoints(CYBERPOINT_CAP)
        slots = [
            counter("humanity", self.scaled(self.character["humanity"]), full, "Humanity"),
            counter("cyberpoints", self.cyberpoints(STARTING_CYBERPOINTS), cap, "Cyberpoints"),
            flag("turned"),
        ]
        for foe, member in self.cast.items():
            name, humanity = member["name"], member["humanity"]
            fallen = humanity == 0 and self.options["foe_at_zero"] == "falls"
            slots += [
                counter(f"{foe}.humanity", self.scaled(humanity or 0), full, f"{name}'s Humanity"),
                counter(f"{foe}.cyberpoints", self.cyberpoints(member["cyberpoints"]), cap, f"{name}'s Cyberpoints"),
                flag(f"{foe}.down", fallen, name)._replace(captions=("standing", "down")),
            ]
        return slots

    def readable(self) -> dict[str, Formula | Function]:
        names: dict[str, Formula | Function] = {
            "humanity": self.reserve,
            "cyberpoints": reading("cyberpoints"),
            "scaled": Function(self.scaling),
        }
        for foe in self.cast:
            names[f"{foe}.humanity"] = reading(f"{foe}.humanity")
            names[f"{foe}.down"] = reading(f"{foe}.down", FLAG)
            names[f"{foe}.stage"] = self.foe_stage(f"{foe}.humanity")
        return names

    def scaling(self, figure: Formula) -> Formula:
        eighths = operators.binary("+", operators.binary("*", figure, constant(self.dice.start)), constant(4))
        return Formula("named", (operators.binary("//", eighths, constant(8)),), eighths.type, "scaled")

    def foe_stage(self, key: str) -> Formula:
        return stage_of(reading(key), self.full_reserve, constant(0, FLAG) if self.plays_on else equals(key, 0))

    def writable(self) -> dict[str, Callable[[Formula], Effect]]:
        return {
            "humanity": lambda value: self.unless_lost("humanity", within(value, 0, self.full_reserve)),
            "cyberpoints": lambda value: Effect("cyberpoints", within(value, 0, self.cyberpoints(CYBERPOINT_CAP))),
        }

    def owners_of(self, degree: str) -> str:
        return "combat" if degree in COMBAT else "non-combat" if degree in WITH_SACRIFICE else ""

    def remarks(self) -> list[str]:
        full = self.full_reserve
        possible = {throw.degree for combat in (False, True) for throw in self.dice.throws(full, combat)}
        missing = " or ".join(degree for degree in ("abysmal", "brilliant") if degree not in possible)
        if not (self.extreme and missing):
            return []
        return [
            f"With `loss: extreme` only abysmal and brilliant take Humanity, and at {full} she cannot roll {missing}."
        ]

    def scaled_names(self) -> Collection[str]:
        return ["humanity", *(f"{foe}.humanity" for foe in self.cast)]

    def check(self, kind: str, given: Values) -> Check:
        if kind == "save":
            return Save(self, "saving throw")
        if kind == "combat" or given.get("destructive"):
            return Combat(self, "combat" if kind == "combat" else "destructive telepresence", given["against"])
        if given.get("against"):
            raise Unplayable("only destructive telepresence can have a foe; add `destructive: true`", "against")
        name = "non-combat" if kind == "noncombat" else kind
        return NonCombat(self, name, given["sacrifice"] and self.options["sacrifice"])

    def strike(self, foe: str) -> Check:
        return Strike(self, foe)

    def status(self, sheet: Sheet) -> list[Gauge]:
        gauges = [Gauge("Humanity", have=sheet["humanity"], full=self.full_reserve, style="self")]
        if self.has_cyberpoints:
            gauges.append(Gauge("Cyberpoints", have=sheet["cyberpoints"], full=sheet["cyberpoints"], style="token"))
        return gauges

    def foe_status(self, foe: str, sheet: Sheet) -> list[Gauge]:
        name, start = self.cast[foe]["name"], self.cast[foe]["humanity"]
        if sheet[f"{foe}.down"]:
            return [Gauge(name, "down")]
        if not start or not sheet[f"{foe}.humanity"]:
            return [Gauge(name, "falls to one hit")]
        return [Gauge(name, have=sheet[f"{foe}.humanity"], full=self.scaled(start), style="self")]

    def stake(self, slot: Slot, before: int, after: int) -> str:
        foe, _, figure = slot.key.rpartition(".")
        if foe:
            name = self.cast[foe]["name"]
            return f"bring {name} down" if figure == "down" else f"take {before - after} Humanity from {name}"
        if figure == "cyberpoints":
            return f"{'win' if after > before else 'lose'} a Cyberpoint"
        return super().stake(slot, before, after)

    def news(self, slot: Slot, value: int) -> str:
        return f"{slot.label} is {slot.show(value)}" if slot.key in {f"{foe}.down" for foe in self.cast} else ""

    def rescaled(self, saved: Values, full_reserve: int) -> Values:
        """To the nearest point, but never down to 0."""
        return saved | {
            key: max(1, (2 * had * self.full_reserve + full_reserve) // (2 * full_reserve))
            for key in self.scaled_names()
            if type(had := saved.get(key)) is int and had > 0
        }

    def help(self) -> dict[str, str]:
        return guide.topics(self)
