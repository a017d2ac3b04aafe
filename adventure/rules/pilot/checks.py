"""A Pilot's rolls to reach a target: skills and continence, with a friend's support."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from adventure.core.formula import Formula, reads_of
from adventure.core.sheet import Sheet
from adventure.rules import reach
from adventure.rules.pilot import skills
from adventure.rules.ruleset import Check, Fallbacks
from adventure.rules.steps import Face, Moment, Offer, Option, Pending, Result, Roll, Step

if TYPE_CHECKING:
    from adventure.rules.pilot import Pilot

STRAIN_CAP = 3
HIJACK = Moment("hijack", "The suit takes over")


@dataclass(frozen=True, repr=False)
class Skill(Check):
    """The skill's die plus bonuses must reach the target. After a failure, a friend may offer one re-roll."""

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
    def degrees(self) -> Fallbacks:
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
            after = self.thrown(sheet, die, degree)
            then: Pending | Result
            if total >= target:
                then = self.stands(after, degree)
            elif again:
                then = self.stands(after.with_value("strain", min(STRAIN_CAP, after["strain"] + 1)), degree)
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
        prices = [f"+{strain} to the target"] if strain else []
        prices += ["1 strain if it fails"] if strain < STRAIN_CAP else []
        again = Pending(self.roll, sheet, (target + strain, modifiers, True))
        options = (
            Option("keep", "Let it stand", "", kept, habit=False),
            Option("support", f"Try again with {self.friend}", ", ".join(prices), again),
        )
        return Offer(f"You can lean on {self.friend}.", options)

    def supported(self, sheet: Sheet) -> bool:
        return bool(self.friend_helps and self.friend_helps.value(sheet))

    def thrown(self, sheet: Sheet, die: int, degree: str) -> Sheet:
        """What a throw does at once, whether or not it is re-rolled."""
        return sheet

    def stands(self, sheet: Sheet, degree: str) -> Result:
        return Result(sheet, degree)


@dataclass(frozen=True, repr=False)
class Continence(Skill):
    """Keeping control. A 1 fills a risk cell, twice the target clears one, and on failure the suit takes over."""

    issue: str | None
    task: str | None
    vigilance: bool

    @property
    def degrees(self) -> Fallbacks:
        return {"untempted": "success", "acclimatized": "success", **reach.DEGREES}

    @property
    def reads(self) -> frozenset[str]:
        return super().reads | ({f"issue:{self.issue}"} if self.issue else set())

    @property
    def writes(self) -> frozenset[str]:
        return super().writes | {"risk"} | ({f"task:{self.task}"} if self.task else set())

    def begin(self, sheet: Sheet) -> Step:
        if self.rules.is_zombie(sheet):
            return Result(sheet, "failure", "the suit no longer asks")
        if self.issue and not sheet[f"issue:{self.issue}"]:
            return Result(sheet, "untempted", "this is not your weakness")
        if self.task and not self.vigilance and self.rules.is_acclimatized(sheet, self.task):
            return Result(sheet, "acclimatized", "you are used to this")
        return super().begin(sheet)

    def supported(self, sheet: Sheet) -> bool:
        return not self.rules.is_zombie(sheet) and super().supported(sheet)

    def thrown(self, sheet: Sheet, die: int, degree: str) -> Sheet:
        if die == 1:
            return sheet.plus("risk", 1)
        return sheet.with_value("risk", max(0, sheet["risk"] - 1)) if degree == "triumph" else sheet

    def stands(self, sheet: Sheet, degree: str) -> Result:
        if not self.succeeds(degree):
            return Result(sheet, degree, moment=HIJACK)
        if self.task and not self.rules.is_acclimatized(sheet, self.task):
            sheet = sheet.plus(f"task:{self.task}", 1)
        return Result(sheet, degree)
