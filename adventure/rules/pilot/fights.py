"""Both sides of a Pilot's fight, and what a hit does."""

from dataclasses import dataclass

from adventure.core.sheet import Sheet
from adventure.rules.pilot import skills
from adventure.rules.pilot.checks import Skill
from adventure.rules.ruleset import Blow, Values
from adventure.rules.steps import Face, Result, Roll, Step


def wounded(sheet: Sheet, key: str, raw: int, figures: Values) -> Sheet:
    """The shield takes its share, then armour its flat amount, and the rest comes off hp."""
    through = raw - (raw * figures["shield"] + 50) // 100
    return sheet.with_value(key, max(0, sheet[key] - max(0, through - figures["armour"])))


@dataclass(frozen=True, repr=False)
class Attack(Skill):
    """Her martial conflict against the foe's evasion."""

    foe: str

    @property
    def label(self) -> str:
        return "attack"

    @property
    def against(self) -> str | None:
        return self.foe

    @property
    def writes(self) -> frozenset[str]:
        return frozenset({f"{self.foe}.hp"})

    def begin(self, sheet: Sheet) -> Step:
        return super().begin(sheet) if sheet[f"{self.foe}.hp"] else Result(sheet, "success", "already down")

    def stands(self, sheet: Sheet, degree: str) -> Result:
        if self.succeeds(degree):
            sheet = wounded(sheet, f"{self.foe}.hp", self.rules.character["damage"], self.rules.cast[self.foe])
        return Result(sheet, degree)


class Strike(Blow):
    """The foe's martial die against her evasion."""

    @property
    def reads(self) -> frozenset[str]:
        return frozenset({"hp", f"{self.foe}.hp"})

    @property
    def writes(self) -> frozenset[str]:
        return frozenset({"hp"})

    def begin(self, sheet: Sheet) -> Step:
        if not sheet[f"{self.foe}.hp"]:
            return Result(sheet, "none")
        foe, pilot = self.rules.cast[self.foe], self.rules.character
        sides = skills.SIDES[skills.LEVELS.index(foe["martial"])]
        hit, miss = Result(wounded(sheet, "hp", foe["damage"], pilot), "hit"), Result(sheet, "miss")
        results = {die: hit if die >= pilot["evasion"] else miss for die in range(1, sides + 1)}
        faces = tuple(Face(1, str(die), result.degree, result) for die, result in results.items())
        return Roll(f"d{sides}", f"{pilot['evasion']} or more", faces, by=foe["name"])
