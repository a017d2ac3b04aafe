"""A zombie's way back: a roll a month, up the dice from d4 to d12."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from adventure.core.formula import Formula
from adventure.core.sheet import Sheet
from adventure.rules.pilot.skills import EXPERT, SIDES
from adventure.rules.reach import sum_shown
from adventure.rules.ruleset import Check, Fallbacks
from adventure.rules.steps import Face, Moment, Pending, Result, Roll, Step

if TYPE_CHECKING:
    from adventure.rules.pilot import Pilot

DEGREES: Fallbacks = {"redeemed": "success", "success": None, "failure": None}
REDEEMED = Moment("redeemed", "Redeemed", "The suit is yours again.", late=True)
FREE = EXPERT + 1
RUNGS = (*(f"d{sides}" for sides in SIDES), "free")


def rung(sheet: Sheet, ladder: str) -> int:
    """The level that a zombie has climbed to. One who was freed before starts again at the bottom."""
    return int(sheet[ladder]) % FREE


@dataclass(frozen=True, repr=False)
class Redemption(Check):
    """Up to `months` rolls for the top face, stopping at the first success."""

    rules: "Pilot"
    months: Formula
    friend: str | None  # a cast member; otherwise it is for the Pilot herself

    @property
    def label(self) -> str:
        return "redemption"

    @property
    def degrees(self) -> Fallbacks:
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
            return Result(sheet.with_value("months", 0), "success", "there is no zombie to bring back")
        months, sides = self.months.value(sheet), SIDES[rung(sheet, self.ladder)]
        bonus = self.rules.options["redemption_bonus"]
        degree = "redeemed" if sides == SIDES[EXPERT] else "success"
        needs, modifiers = f"{sides} or more" if bonus > 0 else str(sides), (("care", bonus),) if bonus else ()
        hits = [die for die in range(1, sides + 1) if die + bonus >= sides]

        def missed(weight: int, shown: str) -> Face:
            return Face(weight, shown, "failure", Result(sheet.with_value("months", months), "failure"))

        def hit(weight: int, shown: str, month: int = 1) -> Face:
            return Face(weight, shown, degree, Pending(self.climb, sheet.with_value("months", month)))

        if months == 1:
            shown = {die: sum_shown(str(die), bonus, die + bonus) for die in range(1, sides + 1)}
            faces = [(hit if die in hits else missed)(1, words) for die, words in shown.items()]
            return Roll(f"d{sides}", needs, tuple(faces), modifiers)
        # Several months are one roll, weighted by when the first success comes, so that years pass in a key press.
        misses = sides - len(hits)
        faces = [missed(misses**months, f"under {sides} for {months} months")]
        for month in range(months, 0, -1):
            ways = misses ** (month - 1) * len(hits) * sides ** (months - month)
            faces.append(hit(ways, f"{needs} in month {month}", month))
        possible = tuple(face for face in faces if face.weight)
        return Roll(f"d{sides} monthly for {months} months", needs, possible, modifiers)

    def climb(self, sheet: Sheet) -> Step:
        sheet = sheet.with_value(self.ladder, rung(sheet, self.ladder) + 1)
        if sheet[self.ladder] < FREE:
            return Result(sheet, "success")
        if self.friend:
            freed = Moment("redeemed", f"{self.rules.cast[self.friend]['name']} is back", late=True)
            return Result(sheet.with_value(f"{self.friend}.zombie", 0), "redeemed", moment=freed)
        return self.clear_cells(sheet.with_value("skill:continence", EXPERT))

    def clear_cells(self, sheet: Sheet) -> Roll:
        faces = []
        for die in range(1, SIDES[EXPERT] + 1):
            cleared = min(die, sheet["risk"])
            shown = f"{die}, which clears {cleared} risk cell{'s' * (cleared > 1)}"
            faces.append(Face(1, shown, "redeemed", Result(sheet.plus("risk", -cleared), "redeemed", moment=REDEEMED)))
        return Roll(f"d{SIDES[EXPERT]}", "", tuple(faces))
