"""A Third's five kinds of dice, and the degree that each throw gives at each Humanity."""

from collections import Counter
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from adventure.rules.ruleset import Fallbacks

WITH_SACRIFICE: Fallbacks = {
    "outstanding": "great",
    "great": "good",
    "good": "success",
    "success": None,
    "adequate": "success",
    "incomplete": "success",
    "sacrificed": "success",
    "failure": None,
    "terrible": "failure",
    "abysmal": "terrible",
}
NONCOMBAT: Fallbacks = {degree: arrow for degree, arrow in WITH_SACRIFICE.items() if degree != "sacrificed"}
COMBAT: Fallbacks = {
    "brilliant": "devastating",
    "devastating": "success",
    "success": None,
    "solid": "success",
    "damaging": "grazing",
    "grazing": "failure",
    "failure": None,
    "destructive": "failure",
    "miss": "failure",
    "misfire": "failure",
}

# By margin, from -4 or less to +3 or more.
NONCOMBAT_LADDER = ("outstanding", "great", "good", "adequate", "incomplete", "failure", "terrible", "abysmal")
COMBAT_LADDER = ("misfire", "miss", "destructive", "grazing", "damaging", "solid", "devastating", "brilliant")

# By 1d6 total, from -3 or less to +3 or more.
WORDS = ("Terrible", "Poor", "Mediocre", "Fair", "Good", "Great", "Superb")
NONCOMBAT_TOTALS = ("abysmal", "terrible", "failure", "adequate", "good", "great", "outstanding")
COMBAT_TOTALS = ("misfire", "miss", "grazing", "damaging", "solid", "devastating", "brilliant")


class Throw(NamedTuple):
    """`fortune` is +1 on the best face and -1 on the worst, for Cyberpoints."""

    weight: int
    shown: str
    degree: str
    fortune: int


class Dice:
    """Dice whose total is held against Humanity. `start` is the standard start; `low` and `high` are the end faces."""

    def __init__(
        self, start: int, faces: Iterable[tuple[int, ...]], *, low: int, high: int, pips_a_step: int = 1
    ) -> None:
        self.start = start
        self.faces = sorted(Counter(faces).items(), key=lambda face: sum(face[0]))
        self.low, self.high = low, high
        self.pips_a_step = pips_a_step

    def needs(self, humanity: int, combat: bool) -> str:
        return f"over {humanity}" if combat else f"{humanity} or under"

    def modifiers(self, humanity: int, combat: bool) -> tuple[tuple[str, int], ...]:
        return ()

    def throws(self, humanity: int, combat: bool) -> list[Throw]:
        throws = []
        for pips, weight in self.faces:
            total = sum(pips)
            margin = -((humanity - total) // self.pips_a_step)  # rounds up
            degree = (COMBAT_LADDER if combat else NONCOMBAT_LADDER)[max(-4, min(3, margin)) + 4]
            height = (total >= self.high) - (total <= self.low)
            shown = f"{'+'.join(map(str, pips))} = {total}" if len(pips) > 1 else str(total)
            throws.append(Throw(weight, shown, degree, height if combat else -height))
        return throws


class OpenEndedDie(Dice):
    """One six-sided die, thrown again on a 1 or a 6, for a value from -3 to +3."""

    def __init__(self) -> None:
        throws = ((a, b) if a in (1, 6) else (a,) for a, b in product(range(1, 7), repeat=2))
        super().__init__(10, throws, low=-3, high=3)
        self.faces.sort()

    @staticmethod
    def natural(pips: tuple[int, ...]) -> int:
        if pips[0] == 6:
            return 3 if pips[1] >= 5 else 2
        if pips[0] == 1:
            return -3 if pips[1] <= 2 else -2
        return {2: -1, 3: 0, 4: 0, 5: 1}[pips[0]]

    def needs(self, humanity: int, combat: bool) -> str:
        return "Good (+1) or better" if combat else "Fair (0) or better"

    def modifiers(self, humanity: int, combat: bool) -> tuple[tuple[str, int], ...]:
        level = (humanity + 1) // 2 - 4
        return (("Humanity", -level if combat else level),)

    def throws(self, humanity: int, combat: bool) -> list[Throw]:
        [(_, modifier)] = self.modifiers(humanity, combat)
        throws = []
        for pips, weight in self.faces:
            natural = self.natural(pips)
            total = natural + modifier
            rung = max(-3, min(3, total)) + 3
            shown = f"{' then '.join(map(str, pips))} is {natural:+}, total {total:+} {WORDS[rung]}"
            degree = (COMBAT_TOTALS if combat else NONCOMBAT_TOTALS)[rung]
            throws.append(Throw(weight, shown, degree, (natural == self.high) - (natural == self.low)))
        return throws


def single(sides: int, start: int, pips_a_step: int = 1) -> Dice:
    return Dice(start, ((face,) for face in range(1, sides + 1)), low=1, high=sides, pips_a_step=pips_a_step)


DICE = {
    "d10": single(10, start=8),
    "d12": single(12, start=10),
    "d20": single(20, start=16, pips_a_step=2),
    # A six counts 0.
    "3d6": Dice(10, (tuple(sorted(pips)) for pips in product(range(6), repeat=3)), low=3, high=12),
    "1d6": OpenEndedDie(),
}
