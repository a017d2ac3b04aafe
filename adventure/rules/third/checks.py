"""A Third's rolls: living, fighting, holding on, and being struck."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from adventure.core.sheet import Sheet
from adventure.rules.ruleset import Blow, Check, Fallbacks, fallbacks
from adventure.rules.steps import Face, Manner, Offer, Option, Pending, Result, Roll, Step
from adventure.rules.third.dice import COMBAT, NONCOMBAT, WITH_SACRIFICE

if TYPE_CHECKING:
    from adventure.rules.third import Third

STARTING_CYBERPOINTS = 2
CYBERPOINT_CAP = 9
FORTUNES = {1: "best face", 0: "", -1: "worst face"}
SAVE_THRESHOLD = 3  # on the d10 scale


@dataclass(frozen=True, repr=False)
class HerRoll(Check):
    """What all her rolls share: the dice against Humanity, then the chance to spend a Cyberpoint."""

    rules: "Third"
    name: str

    combat = False

    @property
    def label(self) -> str:
        return self.name

    @property
    def degrees(self) -> Fallbacks:
        return COMBAT if self.combat else NONCOMBAT

    @property
    def reads(self) -> frozenset[str]:
        return self.writes | self.rules.lost.reads | {"humanity"}

    @property
    def writes(self) -> frozenset[str]:
        return frozenset({"cyberpoints"} if self.rules.has_cyberpoints else ())

    def roll(self, sheet: Sheet) -> Step:
        dice, humanity = self.rules.dice, sheet["humanity"]
        faces = tuple(
            Face(
                weight, shown, degree, Pending(self.rolled, self.favoured(sheet, fortune), (degree,)), FORTUNES[fortune]
            )
            for weight, shown, degree, fortune in dice.throws(humanity, self.combat)
        )
        name = self.rules.options["dice"]
        return Roll(name, dice.needs(humanity, self.combat), faces, dice.modifiers(humanity, self.combat))

    def favoured(self, sheet: Sheet, fortune: int) -> Sheet:
        if not fortune or not self.rules.has_cyberpoints:
            return sheet
        return sheet.with_value("cyberpoints", max(0, min(CYBERPOINT_CAP, sheet["cyberpoints"] + fortune)))

    def rolled(self, sheet: Sheet, degree: str) -> Step:
        kept = self.stands(sheet, degree)
        if not (self.rules.has_cyberpoints and sheet["cyberpoints"]):
            return kept
        failed = not self.succeeds(degree)
        again = Pending(self.roll, sheet.plus("cyberpoints", -1))
        options = (
            Option("keep", "Let it stand", "", kept, habit=not failed),
            Option("reroll", "Roll again", "1 Cyberpoint", again, habit=failed),
        )
        worth_asking = failed or (degree == "incomplete" and self.rules.plays_degrees)
        prompt = "The other Thirds are with you. Spend a Cyberpoint?"
        if self.rules.is_lost(kept.sheet):
            prompt = "If this stands, you are lost. Spend a Cyberpoint?"
        return Offer(prompt, options, Manner.ASK if worth_asking else Manner.QUIET)

    def stands(self, sheet: Sheet, degree: str) -> Result:
        raise NotImplementedError


@dataclass(frozen=True, repr=False)
class NonCombat(HerRoll):
    """Living: Humanity or under. Failure costs a point, and so does a sacrifice."""

    may_sacrifice: bool

    @property
    def degrees(self) -> Fallbacks:
        return WITH_SACRIFICE

    @property
    def writes(self) -> frozenset[str]:
        return super().writes | {"humanity"}

    def begin(self, sheet: Sheet) -> Step:
        if self.rules.is_lost(sheet):
            return Result(sheet, "failure", "there is nobody left to try")
        if not (self.may_sacrifice and sheet["humanity"]):
            return self.roll(sheet)
        paid = Result(sheet.plus("humanity", -1), "sacrificed", "paid for in Humanity")
        price = "your last Humanity" if self.rules.is_lost(paid.sheet) else "1 Humanity"
        options = (
            Option("roll", "Roll", "", Pending(self.roll, sheet)),
            Option("sacrifice", "Sacrifice", price, paid, habit=False),
        )
        return Offer("Roll, or pay to be sure.", options, Manner.UPFRONT)

    def stands(self, sheet: Sheet, degree: str) -> Result:
        costly = degree == "abysmal" if self.rules.extreme else not self.succeeds(degree)
        return Result(drained(sheet, "humanity") if costly else sheet, degree)


class Save(HerRoll):
    """Holding on: at low Humanity, a non-combat roll with everything at stake."""

    @property
    def writes(self) -> frozenset[str]:
        if not self.rules.options["saving_throws"]:
            return frozenset()
        return super().writes | self.rules.lost.reads | {"humanity"}

    def begin(self, sheet: Sheet) -> Step:
        if self.rules.is_lost(sheet):
            return Result(sheet, "failure", "there is nobody left to save")
        if self.rules.options["saving_throws"] and sheet["humanity"] <= self.rules.scaled(SAVE_THRESHOLD):
            return self.roll(sheet)
        return Result(sheet, "success", "the old programming has no hold on you")

    def stands(self, sheet: Sheet, degree: str) -> Result:
        return Result(sheet if self.succeeds(degree) else self.rules.turn(sheet), degree)


@dataclass(frozen=True, repr=False)
class Combat(HerRoll):
    """Fighting: over Humanity. A miss costs nothing."""

    foe: str | None

    combat = True

    @property
    def against(self) -> str | None:
        return self.foe

    @property
    def writes(self) -> frozenset[str]:
        return super().writes | ({f"{self.foe}.humanity", f"{self.foe}.down"} if self.foe else set())

    def begin(self, sheet: Sheet) -> Step:
        if self.foe and sheet[f"{self.foe}.down"]:
            return Result(sheet, "success", "already down")
        if self.rules.is_lost(sheet):
            return Result(self.wound(sheet, telling=True), "success", "the machine does not miss")
        return self.roll(sheet)

    def stands(self, sheet: Sheet, degree: str) -> Result:
        if self.succeeds(degree):
            sheet = self.wound(sheet, telling=self.rules.takes_humanity(degree))
        return Result(sheet, degree)

    def wound(self, sheet: Sheet, telling: bool) -> Sheet:
        """Any hit destroys a foe that has no Humanity left. Only a telling one takes a point from a foe that has."""
        if not self.foe:
            return sheet
        humanity, down = f"{self.foe}.humanity", f"{self.foe}.down"
        if not sheet[humanity]:
            return sheet.with_value(down, 1)
        if telling:
            sheet = drained(sheet, humanity)
        falls = not sheet[humanity] and self.rules.options["foe_at_zero"] == "falls"
        return sheet.with_value(down, 1) if falls else sheet


class Strike(Blow):
    """A foe's combat roll against its own Humanity. An ordinary robot never strikes."""

    rules: "Third"

    @property
    def reads(self) -> frozenset[str]:
        return self.writes | self.rules.lost.reads | {f"{self.foe}.humanity", f"{self.foe}.down"}

    @property
    def writes(self) -> frozenset[str]:
        if self.rules.cast[self.foe]["humanity"] is None:
            return frozenset()
        return frozenset({"humanity", *([f"{self.foe}.cyberpoints"] if self.rules.has_cyberpoints else ())})

    def begin(self, sheet: Sheet) -> Step:
        member = self.rules.cast[self.foe]
        if member["humanity"] is None or sheet[f"{self.foe}.down"] or self.rules.is_lost(sheet):
            return Result(sheet, "none")
        humanity, dice = sheet[f"{self.foe}.humanity"], self.rules.dice
        if not humanity:
            return Result(drained(sheet, "humanity"), "hit", "since at Humanity 0 it cannot miss")
        faces = tuple(self.face(sheet, *throw[:3]) for throw in dice.throws(humanity, True))
        name = self.rules.options["dice"]
        return Roll(name, dice.needs(humanity, True), faces, dice.modifiers(humanity, True), member["name"])

    def face(self, sheet: Sheet, weight: int, shown: str, degree: str) -> Face:
        if "success" in fallbacks(COMBAT, degree):
            hurt = drained(sheet, "humanity") if self.rules.takes_humanity(degree) else sheet
            return Face(weight, shown, "hit", Result(hurt, "hit"))
        points = f"{self.foe}.cyberpoints"
        if self.rules.has_cyberpoints and sheet[points]:
            return Face(weight, shown, "miss", Pending(self.begin, sheet.plus(points, -1)))
        return Face(weight, shown, "miss", Result(sheet, "miss"))


def drained(sheet: Sheet, key: str) -> Sheet:
    return sheet.with_value(key, max(0, sheet[key] - 1))
