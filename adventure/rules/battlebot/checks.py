"""A Battlebot's checks: Core for what it was built for, Spirit for everything else."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from adventure.core.formula import Formula, reads_of
from adventure.core.sheet import Sheet
from adventure.rules import reach
from adventure.rules.ruleset import Check, Fallbacks
from adventure.rules.steps import Face, Offer, Option, Pending, Result, Roll, Step, Toll

if TYPE_CHECKING:
    from adventure.rules.battlebot import Battlebot

CORE_DEGREES: Fallbacks = {"success": None, "boosted": "success", "stressed": "success", "failure": None}
DECAY = Toll("decay", "core", 1)


@dataclass(frozen=True, repr=False)
class Task(Check):
    """What both kinds share: nothing works after meltdown, and every check wears the body out."""

    rules: "Battlebot"
    difficulty: Formula

    @property
    def reads(self) -> frozenset[str]:
        return self.writes | self.difficulty.reads | {"core"}

    @property
    def writes(self) -> frozenset[str]:
        return frozenset({"core", "wear"} if self.rules.decay_every else ())

    def begin(self, sheet: Sheet) -> Step:
        if not sheet["core"]:
            return Result(sheet, "failure", "there is no Core left")
        return self.attempt(sheet, self.difficulty.value(sheet))

    def attempt(self, sheet: Sheet, difficulty: int) -> Step:
        raise NotImplementedError

    def fixed(self, sheet: Sheet, degree: str, note: str = "") -> Result:
        """The result stands, and the body decays."""
        every = self.rules.decay_every
        if every:
            sheet = sheet.with_value("wear", (sheet["wear"] + 1) % every)
            if not sheet["wear"] and sheet["core"]:
                return Result(sheet.plus("core", -DECAY.amount), degree, note, toll=DECAY)
        return Result(sheet, degree, note)

    def grown(self, sheet: Sheet) -> Sheet:
        return sheet.with_value("spirit", min(sheet["spirit"] + 1, len(self.rules.spirit_dice) - 1))


class Spirit(Task):
    """The Spirit die must reach the difficulty. Failure grows it."""

    @property
    def label(self) -> str:
        return "Spirit"

    @property
    def degrees(self) -> Fallbacks:
        return reach.DEGREES

    @property
    def writes(self) -> frozenset[str]:
        return super().writes | {"spirit"}

    def attempt(self, sheet: Sheet, difficulty: int) -> Step:
        sides = self.rules.sides(sheet)
        faces = []
        for die in range(1, sides + 1):
            degree = reach.degree_of(die, die, difficulty)
            after = sheet if self.succeeds(degree) else self.grown(sheet)
            faces.append(Face(1, str(die), degree, self.fixed(after, degree)))
        return Roll(f"d{sides}", f"{difficulty} or more", tuple(faces))


@dataclass(frozen=True, repr=False)
class Core(Task):
    """Never rolled. When Core falls short, the player accepts failure, stresses the system or boosts with Spirit."""

    all_in: bool
    reason: Any  # why it cares enough to boost, in the writer's words
    cares: Formula | None

    @property
    def label(self) -> str:
        return "Core"

    @property
    def degrees(self) -> Fallbacks:
        return CORE_DEGREES

    @property
    def prose(self) -> Any:
        return self.reason or ()

    @property
    def reads(self) -> frozenset[str]:
        return super().reads | reads_of([self.cares])

    @property
    def writes(self) -> frozenset[str]:
        return super().writes | ({"core", "spirit"} if self.cares else {"core"})

    def attempt(self, sheet: Sheet, difficulty: int) -> Step:
        if sheet["core"] >= difficulty:
            return self.fixed(sheet, "success", f"Core {sheet['core']} meets difficulty {difficulty}")
        return self.falls_short(sheet, difficulty, bool(self.cares and self.cares.value(sheet)))

    def falls_short(self, sheet: Sheet, difficulty: int, may_boost: bool) -> Step:
        core = sheet["core"]
        short = f"Core {core} is {difficulty - core} short of difficulty {difficulty}"
        failure = self.fixed(sheet, "failure", short)
        options = [Option("accept", "Accept failure", "", failure)]
        if self.all_in or difficulty - core <= core:
            price = min(core, difficulty - core)
            stressed = self.fixed(sheet.plus("core", -price), "stressed", f"forced to difficulty {difficulty}")
            warning = "" if stressed.sheet["core"] else ", then meltdown"
            options.append(Option("stress", "Stress the system", f"{price} Core{warning}", stressed))
        if may_boost:
            boost = Pending(self.boost, sheet, (difficulty,))
            options.append(Option("boost", "Boost with Spirit", "", boost, reason=self.reason))
        if len(options) == 1:
            return failure
        after = "decay then takes 1 Core" if failure.sheet["core"] else "meltdown follows"
        prompt = f"{short}. Whatever you choose, {after}." if failure.toll else f"{short}."
        return Offer(prompt, tuple(options), brief=f"{difficulty - core} short")

    def boost(self, sheet: Sheet, difficulty: int) -> Step:
        core, sides, grown = sheet["core"], self.rules.sides(sheet), self.grown(sheet)
        failed: Pending | Result = self.fixed(grown, "failure")
        if self.rules.options["stress_after_boost"]:
            failed = Pending(self.falls_short, grown, (difficulty, False))
        faces = []
        for die in range(1, sides + 1):
            shown = reach.sum_shown(str(die), core, die + core)
            if die + core >= difficulty:
                faces.append(Face(1, shown, "boosted", self.fixed(sheet, "boosted")))
            else:
                faces.append(Face(1, shown, "failure", failed))
        return Roll(f"d{sides}", f"{difficulty} or more", tuple(faces), (("Core", core),))
