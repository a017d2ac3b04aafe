"""A zombie's way back: a roll a month, up the dice from d4 to d12."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from adventure.rules.pilot.skills import EXPERT, SIDES
from adventure.rules.ruleset import Arrows, Check
from adventure.rules.sheet import Formula, Sheet
from adventure.rules.steps import Face, Moment, Pending, Result, Roll, Step

if TYPE_CHECKING:
    from adventure.rules.pilot import Pilot

DEGREES: Arrows = {"redeemed": "success", "success": None, "failure": None}


@dataclass(frozen=True)
class Redemption(Check):
    rules: "Pilot"
    months: Formula
    friend: str | None  # a cast member; otherwise it is for the Pilot herself

    @property
    def label(self) -> str:
        return "redemption"

    @property
    def degrees(self) -> Arrows:
        return DEGREES

    @property
    def ladder(self) -> str:
        return f"{self.friend}.recovery" if self.friend else "recovery"

    @property
    def changes(self) -> frozenset[str]:
        return frozenset({self.ladder, *([f"{self.friend}.zombie"] if self.friend else ["risk", "skill:continence"])})

    @property
    def reads(self) -> frozenset[str]:
        return self.changes | self.months.reads

    @property
    def writes(self) -> frozenset[str]:
        return self.changes | {"months"}

    def begin(self, sheet: Sheet) -> Step:
        if not (sheet[f"{self.friend}.zombie"] if self.friend else self.rules.is_zombie(sheet)):
            return Result(sheet.but("months", 0), "success", "not a zombie")
        months, sides = self.months.value(sheet), SIDES[sheet[self.ladder]]
        bonus = self.rules.options["redemption_bonus"]
        hits = max(0, min(sides, 1 + bonus))
        degree = "redeemed" if sheet[self.ladder] == EXPERT else "success"
        # The months are one roll, weighted by when the first success comes, so that years pass in a key press.
        faces = [
            Face(
                (sides - hits) ** (month - 1) * hits * sides ** (months - month),
                f"reached in month {month}",
                degree,
                Pending(self.reached, sheet.but("months", month)),
            )
            for month in range(1, months + 1)
        ]
        missed = Result(sheet.but("months", months), "failure")
        faces.append(Face((sides - hits) ** months, "never reached", "failure", missed))
        dice = f"d{sides} a month for {months} months" if months > 1 else f"d{sides}"
        modifiers = (("care", bonus),) if bonus else ()
        return Roll(dice, str(sides), tuple(face for face in faces if face.weight), modifiers)

    def reached(self, sheet: Sheet) -> Step:
        if sheet[self.ladder] < EXPERT:
            return Result(sheet.plus(self.ladder, 1), "success")
        if self.friend:
            freed = Moment("redeemed", f"{self.rules.cast[self.friend]['name']} is back")
            return Result(sheet.but(f"{self.friend}.zombie", 0), "redeemed", moment=freed)
        sheet = sheet.but("recovery", 0).but("skill:continence", EXPERT)
        freed = Moment("redeemed", "Redeemed", "The suit is yours again.")
        faces = tuple(
            Face(1, str(die), "redeemed", Result(sheet.but("risk", max(0, sheet["risk"] - die)), "redeemed", "", freed))
            for die in range(1, SIDES[EXPERT] + 1)
        )
        return Roll(f"d{SIDES[EXPERT]} for risk cells to clear", "", faces)
