"""Battlebot: a war machine that is wearing out and waking up. Core only falls, and Spirit grows by failing."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from adventure.rules import reach
from adventure.rules.battlebot.checks import CORE_DEGREES, Core, Spirit
from adventure.rules.fields import CONDITION, PROSE, YES_NO, Amount, Field, Fields, Form, ListOf, Record, Whole
from adventure.rules.ruleset import Check, Function, Gauge, RuleSet, Unplayable, Values
from adventure.rules.sheet import ALWAYS, FLAG, Effect, Formula, Sheet, Slot, counter, reading, within
from adventure.rules.steps import Moment

FULL_CORE = 10
DIFFICULTY = Field(Amount(1, 11), "From 1 to 11.", required=True)
BOOST = Record(
    {
        "text": Field(PROSE, "Why it cares.", required=True),
        "if": Field(CONDITION, "The boost is offered only when this holds.", ALWAYS),
    },
    short="text",
)


class Battlebot(RuleSet):
    id = "battlebot"
    title = "Battlebot"
    summary = "A war machine that is wearing out and waking up"
    accent = "cyan"
    reserve_name = "Core"
    falling = Moment("lost", "Meltdown", "Core 0. All systems have stopped.")

    option_fields: ClassVar[Fields] = {
        "decay_every": Field(Whole(0, 1000), "Core drops by 1 with every Nth check. 0 leaves decay to the story.", 4),
        "spirit_dice": Field(ListOf(Whole(2, 100)), "The dice that Spirit grows through.", (4, 6, 8, 10, 12)),
        "stress_after_boost": Field(YES_NO, "Whether a failed boost may still be stressed.", False),
    }
    character_fields: ClassVar[Fields] = {"core": Field(Whole(0, FULL_CORE), "Core at the start.", FULL_CORE)}
    checks: ClassVar[Mapping[str, Form]] = {
        "core": Form(
            "What it was built for. Never rolled: Core must reach the difficulty, or be stressed or boosted.",
            {
                "difficulty": DIFFICULTY,
                "boost": Field(BOOST, "The reason that it cares, which lets it add a Spirit roll."),
                "all_in": Field(YES_NO, "`true` offers stress however wide the gap, down to Core 0.", False),
            },
        ),
        "spirit": Form(
            "What it was not built for. The Spirit die must reach the difficulty.", {"difficulty": DIFFICULTY}
        ),
    }

    def __init__(self, options: Values, character: Values, cast: Mapping[str, Values]) -> None:
        super().__init__(options, character, cast)
        if not character["core"]:
            raise Unplayable("with Core 0 it would start lost; give it at least 1", "core")
        if not options["spirit_dice"]:
            raise Unplayable("Spirit needs a die; list at least one, as in [4, 6, 8]", "spirit_dice")
        self.reserve = reading("core")
        self.full_reserve = FULL_CORE
        self.lost = Formula(lambda sheet: not sheet["core"], ["core"], FLAG)

    def sides(self, sheet: Sheet) -> int:
        return int(self.options["spirit_dice"][sheet["spirit"]])

    def spirit_captions(self) -> tuple[str, ...]:
        """A repeated die earns a plus, so that every step of growth shows."""
        dice = self.options["spirit_dice"]
        return tuple(f"d{sides}{'+' * dice[:step].count(sides)}" for step, sides in enumerate(dice))

    def slots(self) -> list[Slot]:
        captions = self.spirit_captions()
        return [
            counter("core", self.character["core"], FULL_CORE, "Core"),
            counter("spirit", 0, len(captions) - 1, "Spirit")._replace(captions=captions),
            counter("wear", 0, max(0, self.options["decay_every"] - 1)),
        ]

    def readable(self) -> dict[str, Formula | Function]:
        return {"core": self.reserve, "spirit": Formula(self.sides, ["spirit"])}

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
            Gauge("Spirit", self.spirit_captions()[sheet["spirit"]]),
        ]
        if self.options["decay_every"] and sheet["core"]:
            gauges.append(Gauge("Decay in", str(self.options["decay_every"] - sheet["wear"])))
        return gauges

    def help(self) -> dict[str, str]:
        every = self.options["decay_every"]
        decay = f"Core drops by 1 with every {f'{every} checks' if every > 1 else 'check'} of either kind. "
        after = "may still be stressed" if self.options["stress_after_boost"] else "cannot then be stressed"
        return {
            "Core": "You are a Battlebot. Core is for what you were built to do, and is never rolled: "
            "if it reaches the difficulty, you succeed.",
            "Stress": "When Core falls short you may force a success, and lose as much Core as you were short.",
            "Boost": "When Core falls short and you have a reason to care, you may add a Spirit roll to it. "
            f"A failed boost {after}.",
            "Spirit": "Spirit is for everything that you were not built to do. Roll its die and reach the difficulty. "
            f"Every failed Spirit roll grows it a step: {', '.join(self.spirit_captions())}.",
            "Meltdown": f"{decay if every else ''}At Core 0 the check in hand keeps its result, and then you are lost.",
        }
