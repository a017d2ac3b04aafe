"""Third: an android passing as human. The more Humanity she has, the better she lives and the worse she fights."""

from collections.abc import Callable, Collection, Mapping
from typing import ClassVar

from adventure.rules.fields import CAST_ID, YES_NO, Field, Fields, Form, Whole, Word
from adventure.rules.ruleset import STAGE, Check, Function, Gauge, RuleSet, Unplayable, Values, stage_of
from adventure.rules.sheet import FLAG, Effect, Formula, Sheet, Slot, counter, flag, reading, within
from adventure.rules.steps import Moment
from adventure.rules.third.checks import CYBERPOINT_CAP, SAVE_THRESHOLD, Combat, NonCombat, Save, Strike
from adventure.rules.third.dice import COMBAT, DICE, NONCOMBAT

SACRIFICE = Field(YES_NO, "`false` forbids paying Humanity in place of this roll.", True)
AGAINST = Field(CAST_ID, "The foe, who strikes back afterwards.")


class Third(RuleSet):
    id = "third"
    title = "Third"
    summary = "An android passing as human"
    accent = "red"
    reserve_name = "Humanity"
    falling = Moment("lost", "Humanity zero", "The machine carries on without her.")

    option_fields: ClassVar[Fields] = {
        "dice": Field(Word(tuple(DICE)), "The dice that every roll uses.", "d10"),
        "degrees": Field(YES_NO, "`false` plays only the `success` and `failure` outcomes.", True),
        "cyberpoints": Field(YES_NO, "Whether she has tokens for re-rolls.", False),
        "saving_throws": Field(YES_NO, "Whether `save` checks roll.", False),
        "sacrifice": Field(YES_NO, "Whether she may pay 1 Humanity in place of a non-combat roll.", True),
        "loss": Field(Word(("any", "extreme")), "`extreme`: only `abysmal` and `brilliant` take Humanity.", "any"),
        "foe_at_zero": Field(Word(("fights_on", "falls")), "What a foe does at Humanity 0.", "fights_on"),
        "at_zero": Field(Word(("lost", "plays_on")), "`plays_on` (3d6 only): Humanity 0 is not lost.", "lost"),
    }
    character_fields: ClassVar[Fields] = {
        "humanity": Field(Whole(0, 8), "On the d10 scale: 8 for an artist, 7 or 6 for police or military.", 8),
    }
    cast_fields: ClassVar[Fields] = {
        "humanity": Field(Whole(0, 8), "On the d10 scale: 3 or 4 for an assassin. Leave out for a robot or gadget."),
        "cyberpoints": Field(Whole(0, CYBERPOINT_CAP), "Re-rolls that it spends on its misses.", 0),
    }
    checks: ClassVar[Mapping[str, Form]] = {
        "noncombat": Form("Living: roll Humanity or less. Failure costs 1 Humanity.", {"sacrifice": SACRIFICE}),
        "combat": Form("Fighting: roll over Humanity.", {"against": AGAINST}),
        "telepresence": Form(
            "Her mind in the network.",
            {
                "destructive": Field(YES_NO, "`true` resolves it as combat.", False),
                "sacrifice": SACRIFICE,
                "against": AGAINST,
            },
        ),
        "save": Form("At low Humanity, a roll to keep the old programming down. Failure makes her lost."),
    }

    def __init__(self, options: Values, character: Values, cast: Mapping[str, Values]) -> None:
        super().__init__(options, character, cast)
        self.dice = DICE[options["dice"]]
        self.extreme = options["loss"] == "extreme"
        self.plays_on = options["at_zero"] == "plays_on"
        if self.plays_on and options["dice"] != "3d6":
            raise Unplayable("only 3d6 can succeed at Humanity 0; use `dice: 3d6` or `at_zero: lost`", "at_zero")
        if not character["humanity"] and not self.plays_on:
            raise Unplayable("with Humanity 0 she would start lost; give her at least 1", "humanity")
        self.plays_degrees = options["degrees"]
        self.reserve = reading("humanity")
        self.full_reserve = self.dice.start
        self.lost = Formula(self.is_lost, ["turned" if self.plays_on else "humanity"], FLAG)

    def is_lost(self, sheet: Sheet) -> bool:
        return bool(sheet["turned"] if self.plays_on else not sheet["humanity"])

    def turn(self, sheet: Sheet) -> Sheet:
        """A failed save, which loses her even where Humanity 0 alone would not."""
        sheet = sheet.but("humanity", 0)
        return sheet.but("turned", 1) if self.plays_on else sheet

    def scaled(self, figure: int) -> int:
        return (figure * self.dice.start + 4) // 8

    def takes_humanity(self, hit: str) -> bool:
        return hit == "brilliant" or not self.extreme

    def cyberpoints(self, count: int) -> int:
        return count if self.options["cyberpoints"] else 0

    def slots(self) -> list[Slot]:
        full, cap = self.full_reserve, self.cyberpoints(CYBERPOINT_CAP)
        slots = [
            counter("humanity", self.scaled(self.character["humanity"]), full, "Humanity"),
            counter("cyberpoints", self.cyberpoints(2), cap, "Cyberpoints"),
            flag("turned"),
        ]
        for foe, member in self.cast.items():
            name, humanity = member["name"], member["humanity"]
            fallen = humanity == 0 and self.options["foe_at_zero"] == "falls"
            slots += [
                counter(f"{foe}.humanity", self.scaled(humanity or 0), full, f"{name}: Humanity"),
                counter(f"{foe}.cyberpoints", self.cyberpoints(member["cyberpoints"]), cap, f"{name}: Cyberpoints"),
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
        return Formula(lambda sheet: self.scaled(figure.value(sheet)), figure.reads, op="scaled", args=(figure,))

    def foe_stage(self, key: str) -> Formula:
        def stage(sheet: Sheet) -> int:
            return stage_of(sheet[key], self.full_reserve, not sheet[key] and not self.plays_on)

        return Formula(stage, [key], STAGE)

    def writable(self) -> dict[str, Callable[[Formula], Effect]]:
        return {
            "humanity": lambda value: self.unless_lost("humanity", within(value, 0, self.full_reserve)),
            "cyberpoints": lambda value: Effect("cyberpoints", within(value, 0, self.cyberpoints(CYBERPOINT_CAP))),
        }

    def owners_of(self, degree: str) -> str:
        return "combat" if degree in COMBAT else "non-combat" if degree in (*NONCOMBAT, "sacrificed") else ""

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
        if self.options["cyberpoints"]:
            gauges.append(Gauge("Cyberpoints", have=sheet["cyberpoints"], full=sheet["cyberpoints"], style="token"))
        return gauges

    def foe_status(self, foe: str, sheet: Sheet) -> list[Gauge]:
        name, start = self.cast[foe]["name"], self.cast[foe]["humanity"]
        if sheet[f"{foe}.down"] or not start:
            return [Gauge(name, "down" if sheet[f"{foe}.down"] else "one hit")]
        return [Gauge(name, have=sheet[f"{foe}.humanity"], full=self.scaled(start), style="self")]

    def help(self) -> dict[str, str]:
        options = self.options
        open_ended = options["dice"] == "1d6"
        dice = "3d6, with a six counting 0," if options["dice"] == "3d6" else options["dice"]
        living = "add a bonus for high Humanity and reach Fair" if open_ended else "get your Humanity or under"
        fighting = "add a bonus for low Humanity and reach Good" if open_ended else "get over your Humanity"
        cost = "An abysmal failure" if self.extreme else "Failure"
        hit = "A brilliant hit" if self.extreme else "A hit"
        zero = "falls at 0" if options["foe_at_zero"] == "falls" else "goes down to a hit taken at 0"
        topics = {
            "Humanity": "You are a Third, an android passing as human. The more Humanity you have, the better you "
            "live and the worse you fight." + ("" if self.plays_on else " At 0 you are lost."),
            "Living": f"For a non-combat check, roll {dice} and {living}. {cost} costs 1 Humanity. "
            "Telepresence, your mind in the network, rolls the same way unless it is destructive.",
            "Fighting": f"For combat, roll {dice} and {fighting}. A miss costs nothing. Any hit destroys a robot. "
            f"{hit} takes 1 Humanity from a foe who has some, and such a foe strikes back and {zero}.",
        }
        if options["sacrifice"]:
            topics["Sacrifice"] = (
                "In place of most non-combat rolls you may pay 1 Humanity, even your last, to succeed."
            )
        if options["cyberpoints"]:
            topics["Cyberpoints"] = (
                "After a roll, spend one to roll again. Only the last roll counts. "
                "The best face of the dice gains you one and the worst loses one."
            )
        if options["saving_throws"]:
            topics["Saving throws"] = (
                f"At Humanity {self.scaled(SAVE_THRESHOLD)} or less your old programming may call. "
                "Fail that roll and you are lost."
            )
        return topics
