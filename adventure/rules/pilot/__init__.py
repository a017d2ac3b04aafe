"""Pilot: a person inside a suit with a will of its own."""

from collections.abc import Callable, Collection, Mapping

from adventure.core import operators
from adventure.core.expressions import Function
from adventure.core.formula import Effect, Formula, constant, reading, within
from adventure.core.sheet import FLAG, NUMBER, Sheet, Slot, counter, flag
from adventure.rules import reach
from adventure.rules.pilot import forms, guide, skills
from adventure.rules.pilot.checks import STRAIN_CAP, Continence, Skill
from adventure.rules.pilot.fights import Attack, Strike
from adventure.rules.pilot.redemption import FREE, RUNGS, Redemption, rung
from adventure.rules.pilot.skills import EXPERT, ISSUES, LEVEL_CAPTIONS, LEVELS, SIDES, SKILLS, UNRATED
from adventure.rules.ruleset import Check, Gauge, RuleSet, Unplayable, Values, equals
from adventure.rules.steps import Moment


class Pilot(RuleSet):
    id = "pilot"
    title = "Pilot"
    summary = "A person inside a suit with a will of its own"
    accent = "green"
    reserve_name = "Empty risk cells"
    falling = Moment("lost", "Zombie", "The risk bar is full. The suit no longer asks.")
    to_fall = "become a zombie"
    habit = "It tries again whenever a friend offers support."
    glosses = reach.GLOSSES
    can_return = True

    option_fields = forms.OPTIONS
    character_fields = forms.CHARACTER
    cast_fields = forms.CAST
    checks = forms.CHECKS
    verbs = forms.VERBS

    def __init__(self, options: Values, character: Values, cast: Mapping[str, Values]) -> None:
        super().__init__(options, character, cast)
        cells = self.full_reserve = options["risk_cells"]
        if character["risk"] >= cells:
            fault = f"{character['risk']} of {cells} risk cells would start her as a zombie; fill fewer"
            raise Unplayable(fault, "risk")
        self.tasks: dict[str, None] = {}  # named by the checks that use them
        self.evasions = {foe: constant(member["evasion"]) for foe, member in cast.items()}  # so that attacks are equal
        self.reserve = operators.binary("-", constant(cells), reading("risk"))
        self.lost = equals("risk", cells)

    def is_zombie(self, sheet: Sheet) -> bool:
        return bool(sheet["risk"] == self.full_reserve)

    def is_acclimatized(self, sheet: Sheet, task: str) -> bool:
        return bool(sheet[f"task:{task}"] >= self.options["acclimatize_after"])

    def sides(self, sheet: Sheet, skill: str) -> int:
        if skill == "continence" and self.is_zombie(sheet):
            return SIDES[rung(sheet, "recovery")]
        return SIDES[skills.level(sheet, skill)]

    def die(self, skill: str) -> Formula:
        step = level(skill)
        if skill == "continence":
            step = operators.either(self.lost, reading("recovery"), step)
        sides = constant(SIDES[0])
        for place in range(1, len(SIDES)):
            sides = operators.either(operators.binary("==", step, constant(place)), constant(SIDES[place]), sides)
        return sides

    def bonuses(self, skill: str) -> list[tuple[str, Formula]]:
        """A half always gets its parent's bonuses."""
        owners = dict.fromkeys([skills.parent(skill), skill])
        return [bonus for owner in owners for bonus in self.character["bonuses"].get(owner, {}).items()]

    def slots(self) -> list[Slot]:
        pilot, needed = self.character, self.options["acclimatize_after"]
        slots = [
            counter("risk", pilot["risk"], self.full_reserve, "Risk")._replace(fills=True),
            counter("hp", pilot["hp"], pilot["hp"], "HP"),
            counter("strain", 0, STRAIN_CAP, "Strain")._replace(fills=True),
            counter("recovery", 0, FREE, "Redemption die")._replace(captions=RUNGS),
            counter("months", 0, forms.MOST_MONTHS),
        ]
        for skill in SKILLS:
            low, captions = (UNRATED, ("unrated", *LEVEL_CAPTIONS)) if "." in skill else (0, LEVEL_CAPTIONS)
            start = LEVELS.index(pilot["skills"][skill]) if skill in pilot["skills"] else low
            slots.append(Slot(f"skill:{skill}", start, NUMBER, low, EXPERT, skills.title(skill).capitalize(), captions))
        slots += [flag(f"issue:{issue}", issue in pilot["issues"], f"Issue: {skills.title(issue)}") for issue in ISSUES]
        progress = (*(f"{count} of {needed}" for count in range(needed)), "acclimatized")
        for task in self.tasks:
            slots.append(
                counter(f"task:{task}", 0, needed, f"Acclimatizing ({skills.title(task)})")._replace(captions=progress)
            )
        for foe, member in self.cast.items():
            name = member["name"]
            slots += [
                counter(f"{foe}.hp", member["hp"], member["hp"], f"{name}'s HP"),
                flag(f"{foe}.zombie", member["zombie"]),
                counter(f"{foe}.recovery", 0, FREE, f"{name}'s redemption die")._replace(captions=RUNGS),
            ]
        return slots

    def readable(self) -> dict[str, Formula | Function]:
        names: dict[str, Formula | Function] = {
            **{name: reading(name) for name in ("risk", "hp", "strain", "months")},
            "zombie": self.lost,
            "vulnerable": is_zero("hp"),
            "has": Function(lambda issue: reading(f"issue:{issue}", FLAG), ISSUES, "issue"),
            "die": Function(self.die, SKILLS, "skill"),
            "acclimatized": Function(self.acclimatized, self.tasks, "task"),
        }
        for foe in self.cast:
            names[f"{foe}.hp"] = reading(f"{foe}.hp")
            names[f"{foe}.down"] = is_zero(f"{foe}.hp")
            names[f"{foe}.zombie"] = reading(f"{foe}.zombie", FLAG)
        return names

    def acclimatized(self, task: str) -> Formula:
        return operators.binary(">=", reading(f"task:{task}"), constant(self.options["acclimatize_after"]))

    def writable(self) -> dict[str, Callable[[Formula], Effect]]:
        return {
            "risk": lambda value: self.unless_lost("risk", within(value, 0, self.full_reserve)),
            "hp": lambda value: Effect("hp", within(value, 0, self.character["hp"])),
        }

    def check(self, kind: str, given: Values) -> Check:
        if kind == "redemption":
            return Redemption(self, given["months"], given["for"])
        skill = "martial_conflict" if kind == "attack" else kind
        bonuses = (*self.bonuses(skill), *given["bonus"].items())
        if kind == "attack":
            foe = given["against"]
            return Attack(self, skill, self.evasions[foe], bonuses, None, None, foe)
        support = given["support"] or {}
        roll = (self, skill, given["target"], bonuses, support.get("by"), support.get("if"))
        if kind != "continence":
            return Skill(*roll)
        if given["task"]:
            self.tasks[given["task"]] = None
        return Continence(*roll, given["issue"], given["task"], given["vigilance"])

    def strike(self, foe: str) -> Check:
        return Strike(self, foe)

    def verb(self, name: str, given: Values) -> list[Effect]:
        if name == "rest":
            return [Effect("strain", constant(0)), *map(self.rested, self.tasks)]
        if name == "shock":
            return [Effect(f"task:{task}", constant(0)) for task in self.tasks]
        if name == "issue":
            return [Effect(f"issue:{given['issue']}", constant(1, FLAG))]
        if name == "damage":
            raw: Formula = given["damage"]
            share = operators.binary("+", operators.binary("*", raw, constant(self.character["shield"])), constant(50))
            stopped = [operators.binary("//", share, constant(100)), constant(self.character["armour"])]
            hurt = operators.extreme("max", [constant(0), operators.total([raw], stopped)])
            left = within(operators.binary("-", reading("hp"), hurt), 0, self.character["hp"])
            return [Effect("hp", left)]
        skill = given["train"]
        raised = within(operators.binary("+", level(skill), constant(1)), 0, EXPERT)
        return [Effect(f"skill:{skill}", constant(LEVELS.index(given["to"])) if given["to"] else raised)]

    def rested(self, task: str) -> Effect:
        key = f"task:{task}"
        return Effect(key, operators.either(self.acclimatized(task), reading(key), constant(0)))

    def owners_of(self, degree: str) -> str:
        owners = {"untempted": "continence", "acclimatized": "continence", "redeemed": "redemption"}
        return "skill checks" if degree in reach.DEGREES else owners.get(degree, "")

    def remarks(self) -> list[str]:
        hopeless = self.options["redemption_bonus"] < 0
        return ["With a `redemption_bonus` below 0 no roll reaches the top face, so no zombie returns."] * hopeless

    def review(self, verbs_used: Collection[str]) -> None:
        if not self.character["issues"] and "issue" not in verbs_used:
            raise Unplayable(
                "a Pilot has at least one issue; list `issues` under `character`, or give one with `do: {issue: ...}`",
                "issues",
            )

    def status(self, sheet: Sheet, fighting: bool = False) -> list[Gauge]:
        gauges = [Gauge("Risk", have=sheet["risk"], full=self.full_reserve, style="cell")]
        if fighting or sheet["hp"] < self.character["hp"]:
            gauges.append(Gauge("HP", f"{sheet['hp']}/{self.character['hp']}"))
        if self.is_zombie(sheet):
            gauges.append(Gauge("Zombie", f"d{self.sides(sheet, 'continence')}"))
        if sheet["strain"]:
            gauges.append(Gauge("Strain", str(sheet["strain"])))
        return gauges

    def fighting_status(self, sheet: Sheet) -> list[Gauge]:
        return self.status(sheet, fighting=True)

    def stake(self, slot: Slot, before: int, after: int) -> str:
        return guide.stake(self, slot, before, after) or super().stake(slot, before, after)

    def news(self, slot: Slot, value: int) -> str:
        return guide.news(slot, value)

    def details(self, sheet: Sheet) -> dict[str, list[Gauge]]:
        return guide.character_sheet(self, sheet)

    def foe_status(self, foe: str, sheet: Sheet) -> list[Gauge]:
        member, hp = self.cast[foe], sheet[f"{foe}.hp"]
        return [Gauge(member["name"], f"{hp}/{member['hp']} HP" if hp else "down")]

    def help(self) -> dict[str, str]:
        return guide.topics(self)


def is_zero(key: str) -> Formula:
    return equals(key, 0)


def level(skill: str) -> Formula:
    own, parent = f"skill:{skill}", f"skill:{skills.parent(skill)}"
    return reading(own) if own == parent else operators.either(equals(own, UNRATED), reading(parent), reading(own))
