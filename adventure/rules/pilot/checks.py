"""A Pilot's rolls to reach a target: skills, continence, and both sides of a fight."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from adventure.rules import reach
from adventure.rules.pilot import skills
from adventure.rules.ruleset import STRIKE, Arrows, Check, Values
from adventure.rules.sheet import Formula, Sheet, reads_of
from adventure.rules.steps import Face, Moment, Offer, Option, Pending, Result, Roll, Step

if TYPE_CHECKING:
    from adventure.rules.pilot import Pilot

STRAIN_CAP = 3
HIJACK = Moment("hijack", "The suit takes over")


def wounded(sheet: Sheet, key: str, raw: int, figures: Values) -> Sheet:
    """The shield takes its share, then armour its flat amount, and the rest comes off hp."""
    through = raw - (raw * figures["shield"] + 50) // 100
    return sheet.but(key, max(0, sheet[key] - max(0, through - figures["armour"])))


@dataclass(frozen=True)
class Skill(Check):
    rules: "Pilot"
    skill: str
    target: Formula
    bonuses: tuple[tuple[str, Formula], ...]
    friend: str | None
    friend_helps: Formula | None

    @property
    def label(self) -> str:
        return skills.title(self.skill)

    @property
    def degrees(self) -> Arrows:
        return reach.DEGREES

    @property
    def reads(self) -> frozenset[str]:
        formulas = [self.target, self.friend_helps, self.rules.die(self.skill), *(bonus for _, bonus in self.bonuses)]
        return self.writes | reads_of(formulas)

    @property
    def writes(self) -> frozenset[str]:
        return frozenset({"strain"} if self.friend else ())

    def begin(self, sheet: Sheet) -> Step:
        # The target and the bonuses are settled once, so that a re-roll differs only by strain.
        modifiers = tuple((label, int(bonus.value(sheet))) for label, bonus in self.bonuses)
        return self.roll(sheet, self.target.value(sheet), tuple(each for each in modifiers if each[1]), False)

    def roll(self, sheet: Sheet, target: int, modifiers: tuple[tuple[str, int], ...], again: bool) -> Step:
        sides, bonus = self.rules.sides(sheet, self.skill), sum(amount for _, amount in modifiers)
        faces = []
        for die in range(1, sides + 1):
            counts = max(die, sides // 2) if self.skill == "force" else die
            total = counts + bonus
            degree = reach.degree_of(counts, total, target)
            after = self.thrown(sheet, die, total, target)
            then: Pending | Result
            if total >= target:
                then = self.stands(after, degree)
            elif again:
                then = self.stands(after.but("strain", min(STRAIN_CAP, after["strain"] + 1)), degree)
            else:
                then = Pending(self.failed, after, (degree, target, modifiers))
            shown = str(die) if counts == die else f"{die}, raised to {counts}"
            faces.append(Face(1, reach.sum_shown(shown, bonus, total), degree, then))
        return Roll(f"d{sides}", f"{target} or more", tuple(faces), modifiers)

    def failed(self, sheet: Sheet, degree: str, target: int, modifiers: tuple[tuple[str, int], ...]) -> Step:
        kept = self.stands(sheet, degree)
        if not self.supported(sheet):
            return kept
        strain = sheet["strain"]
        price = (f"target +{strain} for strain; " if strain else "") + "strain if it fails"
        again = Pending(self.roll, sheet, (target + strain, modifiers, True))
        options = (
            Option("keep", "Let it stand", "", kept, habit=False),
            Option("support", f"Try again with {self.friend}", price, again),
        )
        return Offer(f"You can lean on {self.friend}.", options)

    def supported(self, sheet: Sheet) -> bool:
        return bool(self.friend_helps and self.friend_helps.value(sheet))

    def thrown(self, sheet: Sheet, die: int, total: int, target: int) -> Sheet:
        """What a throw does at once, whether or not it is re-rolled."""
        return sheet

    def stands(self, sheet: Sheet, degree: str) -> Result:
        return Result(sheet, degree)


@dataclass(frozen=True)
class Continence(Skill):
    issue: str | None
    task: str | None
    vigilance: bool

    @property
    def degrees(self) -> Arrows:
        return {"untempted": "success", "acclimatized": "success", **reach.DEGREES}

    @property
    def reads(self) -> frozenset[str]:
        return super().reads | ({f"issue:{self.issue}"} if self.issue else set())

    @property
    def writes(self) -> frozenset[str]:
        return super().writes | {"risk"} | ({f"task:{self.task}"} if self.task else set())

    def begin(self, sheet: Sheet) -> Step:
        if self.rules.is_zombie(sheet):
            return Result(sheet, "failure", "a zombie has no say")
        if self.issue and not sheet[f"issue:{self.issue}"]:
            return Result(sheet, "untempted", "this is not your weakness")
        if self.task and not self.vigilance and self.rules.is_acclimatized(sheet, self.task):
            return Result(sheet, "acclimatized", "you are used to this")
        return super().begin(sheet)

    def supported(self, sheet: Sheet) -> bool:
        return not self.rules.is_zombie(sheet) and super().supported(sheet)

    def thrown(self, sheet: Sheet, die: int, total: int, target: int) -> Sheet:
        if die == 1:
            return sheet.plus("risk", 1)
        return sheet.but("risk", max(0, sheet["risk"] - 1)) if total >= 2 * target else sheet

    def stands(self, sheet: Sheet, degree: str) -> Result:
        if not self.succeeds(degree):
            return Result(sheet, degree, moment=HIJACK)
        if self.task and not self.rules.is_acclimatized(sheet, self.task):
            sheet = sheet.plus(f"task:{self.task}", 1)
        return Result(sheet, degree)


@dataclass(frozen=True)
class Attack(Skill):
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


@dataclass(frozen=True)
class Strike(Check):
    rules: "Pilot"
    foe: str

    @property
    def label(self) -> str:
        return f"{self.rules.cast[self.foe]['name']} strikes"

    @property
    def degrees(self) -> Arrows:
        return STRIKE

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
