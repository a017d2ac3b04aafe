"""What a Pilot's player reads: the character sheet, and the rules under the options in force."""

from typing import TYPE_CHECKING

from adventure.core.sheet import Sheet, Slot
from adventure.rules import reach
from adventure.rules.pilot.checks import STRAIN_CAP
from adventure.rules.pilot.redemption import FREE
from adventure.rules.pilot.skills import ISSUES, SKILLS, UNRATED, title
from adventure.rules.ruleset import Gauge

if TYPE_CHECKING:
    from adventure.rules.pilot import Pilot


def character_sheet(rules: "Pilot", sheet: Sheet) -> dict[str, list[Gauge]]:
    pilot, needed = rules.character, rules.options["acclimatize_after"]
    rated = [skill for skill in SKILLS if sheet[f"skill:{skill}"] != UNRATED or skill in pilot["bonuses"]]
    return {
        "Issues": [Gauge(title(issue)) for issue in ISSUES if sheet[f"issue:{issue}"]],
        "Skills": [Gauge(title(skill), _die_and_bonuses(rules, sheet, skill)) for skill in rated],
        "Acclimatizing": [
            Gauge(title(task), have=sheet[f"task:{task}"], full=needed, style="cell")
            for task in rules.tasks
            if sheet[f"task:{task}"]
        ],
        "Suit": [
            Gauge("HP", f"{sheet['hp']}/{pilot['hp']}"),
            *(Gauge(figure, str(pilot[figure])) for figure in ("evasion", "damage", "armour")),
            Gauge("shield", f"{pilot['shield']}%"),
        ],
    }


def stake(rules: "Pilot", slot: Slot, before: int, after: int) -> str:
    owner, _, figure = slot.key.rpartition(".")
    name, amount = rules.cast[owner]["name"] if owner in rules.cast else "", abs(after - before)
    if slot.key == "risk":
        return (
            f"{'fill' if after > before else 'clear'} {f'up to {amount} risk cells' if amount > 1 else 'a risk cell'}"
        )
    if slot.key.startswith("task:"):
        return "get used to this" if after == slot.high else "get more used to this"
    if figure == "recovery":
        if after == FREE:
            return f"bring {name} back" if name else "come back"
        return f"raise {f'the die of {name}' if name else 'your die'} to {slot.show(after)}"
    if slot.key.startswith("skill:"):
        return f"be left with {slot.label.lower()} {slot.show(after)}"
    return f"take {amount} HP from {name}" if name else ""


def news(slot: Slot, value: int) -> str:
    kind, _, name = slot.key.partition(":")
    if kind == "task":
        if value == slot.high:
            return f"You are used to “{title(name)}”, and seldom need to roll for it"
        return f"Getting used to “{title(name)}”: {slot.show(value) if value else 'back to the start'}"
    if kind == "issue":
        return f"New issue: {title(name)}"
    if kind == "skill":
        return f"{slot.label} is now {slot.show(value)}"
    if not name and kind.rpartition(".")[2] == "recovery":
        return f"{slot.label} {'is no longer needed' if value == FREE else f'climbs to {slot.show(value)}'}"
    return ""


def _die_and_bonuses(rules: "Pilot", sheet: Sheet, skill: str) -> str:
    amounts = ((label, bonus.value(sheet)) for label, bonus in rules.bonuses(skill))
    return ", ".join([f"d{rules.sides(sheet, skill)}", *(f"{amount:+} {label}" for label, amount in amounts if amount)])


def topics(rules: "Pilot") -> dict[str, str]:
    needed, bonus = rules.options["acclimatize_after"], rules.options["redemption_bonus"]
    return {
        "Skills": "You are a Pilot, inside a suit with a will of its own. Each skill has a die, from d4 to d12. "
        "Roll it, add your bonuses and reach the target. For force, a die under half its sides counts as half.",
        "Degrees": reach.GUIDE,
        "Continence": "When something tempts one of your issues, roll continence. If you fail, the suit takes over.",
        "Acclimatizing": f"After {needed} success{'es' * (needed > 1)} at one sort of temptation you seldom need to "
        "roll for it again. Rest forgets an unfinished count, and a shock forgets them all.",
        "Risk": "A continence die that shows 1 fills a risk cell, even on a success. Otherwise a total of twice the "
        f"target clears one. With {rules.full_reserve} filled you are a zombie: your skills still work, "
        "but you fail every continence check.",
        "Support": "After a failure a friend may offer one re-roll. If that fails too you gain 1 strain, up to "
        f"{STRAIN_CAP}. Strain is added to the target of later re-rolls until you rest.",
        "Fights": "An attack must reach the other's evasion. A shield absorbs its share of the damage, "
        "then armour takes off a flat amount. At 0 HP you are vulnerable.",
        "Redemption": f"A zombie rolls once a month{f', at {bonus:+},' if bonus else ''} to reach the die's top face. "
        "Each success climbs a die: d4, d6, d8, d12. Success on the d12 sets you free.",
    }
