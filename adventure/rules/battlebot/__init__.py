"""Battlebot: a war machine that is wearing out and waking up. Core only falls, and Spirit grows by failing."""

from collections.abc import Callable, Mapping

from adventure.core import operators
from adventure.core.expressions import Function
from adventure.core.formula import Effect, Formula, constant, reading, within
from adventure.core.sheet import Sheet, Slot, counter
from adventure.rules import reach
from adventure.rules.battlebot import forms, guide
from adventure.rules.battlebot.checks import CORE_DEGREES, Core, Spirit
from adventure.rules.battlebot.forms import FULL_CORE
from adventure.rules.ruleset import Check, Gauge, RuleSet, Unplayable, Values, equals
from adventure.rules.steps import Moment

MOST_SPIRIT_DICE = 50


class Battlebot(RuleSet):
    id = "battlebot"
    title = "Battlebot"
    summary = "A war machine that is wearing out and waking up"
    accent = "cyan"
    reserve_name = "Core"
    falling = Moment("lost", "Meltdown", "Core 0.")
    to_fall = "melt down"
    habit = "When Core falls short, it picks evenly among accepting failure, stress and any boost."
    glosses = reach.GLOSSES

    option_fields = forms.OPTIONS
    character_fields = forms.CHARACTER
    checks = forms.CHECKS

    def __init__(self, options: Values, character: Values, cast: Mapping[str, Values]) -> None:
        super().__init__(options, character, cast)
        if not character["core"]:
            raise Unplayable("with Core 0 it would start lost; give it at least 1", "core")
        dice = self.spirit_dice = options["spirit_dice"]
        if not 0 < len(dice) <= MOST_SPIRIT_DICE:
            raise Unplayable(f"Spirit takes 1 to {MOST_SPIRIT_DICE} dice; list them as in [4, 6, 8]", "spirit_dice")
        # A repeated die earns a plus, so that every step of growth shows.
        self.spirit_names = tuple(f"d{sides}{'+' * dice[:step].count(sides)}" for step, sides in enumerate(dice))
        self.decay_every: int = options["decay_every"]
        self.reserve = reading("core")
        self.full_reserve = FULL_CORE
        self.lost = equals("core", 0)

    def sides(self, sheet: Sheet) -> int:
        return int(self.spirit_dice[sheet["spirit"]])

    def slots(self) -> list[Slot]:
        return [
            counter("core", self.character["core"], FULL_CORE, "Core"),
            counter("spirit", 0, len(self.spirit_dice) - 1, "Spirit")._replace(captions=self.spirit_names),
            counter("wear", 0, max(0, self.decay_every - 1)),  # checks since Core last decayed
        ]

    def readable(self) -> dict[str, Formula | Function]:
        sides = constant(0)
        for step, each in enumerate(self.spirit_dice):
            sides = operators.either(equals("spirit", step), constant(each), sides)
        return {"core": self.reserve, "spirit": sides}

    def writable(self) -> dict[str, Callable[[Formula], Effect]]:
        return {"core": lambda value: self.unless_lost("core", within(value, 0, FULL_CORE))}

    def check(self, kind: str, given: Values) -> Check:
        if kind == "spirit":
            return Spirit(self, given["difficulty"])
        boost = given["boost"] or {}
        return Core(self, given["difficulty"], given["all_in"], boost.get("text"), boost.get("if"))

    def owners_of(self, degree: str) -> str:
        return "Core checks" if degree in CORE_DEGREES else "Spirit checks" if degree in reach.DEGREES else ""

    def status(self, sheet: Sheet) -> list[Gauge]:
        gauges = [
            Gauge("Core", have=sheet["core"], full=FULL_CORE, style="cell"),
            Gauge("Spirit", self.spirit_names[sheet["spirit"]]),
        ]
        if self.decay_every and sheet["core"]:
            gauges.append(Gauge("Decay in", str(self.decay_every - sheet["wear"])))
        return gauges

    def stake(self, slot: Slot, before: int, after: int) -> str:
        return f"grow Spirit to {slot.show(after)}" if slot.key == "spirit" else super().stake(slot, before, after)

    def help(self) -> dict[str, str]:
        return guide.topics(self)
