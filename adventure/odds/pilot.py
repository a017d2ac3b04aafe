"""Studies of the Pilot rules."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from adventure.core.formula import ALWAYS, constant
from adventure.core.sheet import Sheet
from adventure.odds.bench import Bench, Turn, success
from adventure.odds.chains import Fate, Process, course, mean
from adventure.odds.tables import amount, chance, degree_bars, degree_table, grid, numbered, series
from adventure.reports.model import Block, Cell, Headlines, Lines, Prose, Section, Table
from adventure.rules.check import Check

DICE = {"none (d4)": "none", "basic (d6)": "basic", "advanced (d8)": "advanced", "expert (d12)": "expert"}
TARGETS = numbered(range(2, 13))
USUAL_LEVEL, USUAL_TARGET = "basic", 5
USUAL = f"{USUAL_LEVEL} continence against target {USUAL_TARGET}"
CHECKS_CHARTED, MONTHS_CHARTED = 40, 96
LONGEST_RACE = 400  # between the risk bar and acclimatization; a longer one takes minutes
FRIEND = {"by": "a friend", "if": ALWAYS}


def studies(bench: Bench) -> list[Section]:
    usual = trained(bench, "continence", USUAL_LEVEL)
    glance: list[tuple[str, Cell]] = [
        ("to keep control", chance(success(usual.check("continence", target=USUAL_TARGET), usual.sheet()))),
        ("to be a zombie within 10 checks", chance(list(zombie_by(usual, 10))[-1])),
        ("checks to become a zombie, on average", amount(zombification(usual, USUAL_TARGET).score)),
        ("months to be redeemed, on average", amount(redemption(bench).score)),
    ]
    return [
        Section("At a glance", [Prose(f"A Pilot with {USUAL}."), Headlines(glance)]),
        Section("Skills", skill_odds(bench)),
        Section("Time to zombie", time_to_zombie(bench)),
        Section("Acclimatization", acclimatization(bench)),
        Section("Time to redemption", time_to_redemption(bench)),
        Section("Fights", fights(bench)),
    ]


def trained(bench: Bench, skill: str, level: str) -> Bench:
    return bench.varied({"skills": {skill: level}})


def skill_odds(bench: Bench) -> list[Block]:
    def case(skill: str, level: str, target: int, **given: Any) -> tuple[Check, Sheet]:
        pilot = trained(bench, skill, level)
        return pilot.check(skill, target=target, **given), pilot.sheet()

    def table(title: str, skill: str, note: str = "", **given: Any) -> Table:
        def cell(target: int, level: str) -> Cell:
            return chance(success(*case(skill, level, target, **given)))

        return grid(title, "Target", TARGETS, DICE, cell, note)

    cases = {name: case("technology", level, USUAL_TARGET) for name, level in DICE.items()}
    return [
        table("Success on one roll", "technology", "For a bonus, take it off the target."),
        table("Success with force", "force", "A die under half its sides counts as half."),
        table("Success with a friend's re-roll", "technology", "With no strain yet.", support=FRIEND),
        degree_bars(f"Degrees against target {USUAL_TARGET}, best to worst", bench, cases),
        degree_table(f"Degrees against target {USUAL_TARGET}", "Level", bench, cases),
    ]


def zombie_by(pilot: Bench, checks: int, **given: Any) -> Iterator[Fraction]:
    turn = pilot.turn(pilot.check("continence", target=USUAL_TARGET, **given))
    return (mean(sheets, pilot.is_lost) for sheets in course(pilot.sheet(), turn, checks))


def zombification(pilot: Bench, target: int, **given: Any) -> Fate:
    turn = pilot.turn(pilot.check("continence", target=target, **given))
    return Process(turn, lambda sheet: pilot.is_lost(sheet) or None).fate(pilot.sheet())


def time_to_zombie(bench: Bench) -> list[Block]:
    pilots = {name: trained(bench, "continence", level) for name, level in DICE.items()}
    curves = [series(name, zombie_by(pilot, CHECKS_CHARTED)) for name, pilot in pilots.items()]
    cells = bench.rules.full_reserve
    return [
        Prose(
            f"She makes one continence check after another, from an empty bar of {cells}, and never acclimatizes. "
            "An easy target matters because twice the target clears a cell."
        ),
        Lines(f"Chance of being a zombie, against target {USUAL_TARGET}", range(CHECKS_CHARTED + 1), curves, "Checks"),
        grid(
            "Mean checks to become a zombie",
            "Target",
            numbered(range(2, 8)),
            pilots,
            lambda target, pilot: amount(zombification(pilot, target).score),
        ),
        grid(
            f"Chance of being a zombie within 10 checks, against target {USUAL_TARGET}",
            "Risk cells",
            numbered(sorted({2, 3, 4, 5, 6, cells})),
            pilots,
            lambda length, pilot: chance(list(zombie_by(pilot.varied(risk_cells=length), 10))[-1]),
        ),
        grid(
            f"What support costs: zombie within 10 checks, against target {USUAL_TARGET}",
            "Failures",
            {"stand": None, "re-rolled": FRIEND},
            pilots,
            lambda friend, pilot: chance(list(zombie_by(pilot, 10, support=friend))[-1]),
            "A re-roll can show a 1 too. She never rests.",
        ),
    ]


def acclimatization(bench: Bench) -> list[Block]:
    if bench.rules.full_reserve * bench.rules.options["acclimatize_after"] > LONGEST_RACE:
        return [Prose(f"This is worked out only while risk_cells times acclimatize_after is {LONGEST_RACE} or less.")]

    def cell(target: int, level: str) -> Cell:
        pilot = trained(bench, "continence", level)
        turn = pilot.turn(pilot.check("continence", target=target, task="task"))

        def verdict(sheet: Sheet) -> str | None:
            used_to_it = sheet["task:task"] == pilot.rules.options["acclimatize_after"]
            return "zombie" if pilot.is_lost(sheet) else "acclimatized" if used_to_it else None

        return chance(Process(turn, verdict).fate(pilot.sheet()).of("acclimatized"))

    note = "She faces one task again and again, with no rest or support."
    return [grid("Chance of acclimatizing before becoming a zombie", "Target", numbered(range(2, 9)), DICE, cell, note)]


def zombie_months(bench: Bench) -> tuple[Sheet, Turn]:
    bench = bench.varied(cast={"friend": {"zombie": True}})
    return bench.sheet(), bench.turn(bench.check("redemption", **{"for": "friend"}))


def redemption(bench: Bench) -> Fate:
    zombie, month = zombie_months(bench)
    return Process(month, lambda sheet: None if sheet["friend.zombie"] else "free").fate(zombie)


def redeemed_by(bench: Bench, months: int) -> list[Fraction]:
    return [mean(sheets, lambda sheet: not sheet["friend.zombie"]) for sheets in course(*zombie_months(bench), months)]


def time_to_redemption(bench: Bench) -> list[Block]:
    bonuses = sorted({0, 1, 2, 3, bench.rules.options["redemption_bonus"]})
    benches = {f"bonus {bonus}": bench.varied(redemption_bonus=bonus) for bonus in bonuses}
    free = {name: redeemed_by(each, MONTHS_CHARTED) for name, each in benches.items()}
    spans = (6, 12, 24, 60)
    rows: list[list[Cell]] = [
        [name, amount(redemption(each).score), *(chance(free[name][months]) for months in spans)]
        for name, each in benches.items()
    ]
    return [
        Prose("A zombie rolls once a month, from the d4 up, at several settings of redemption_bonus."),
        Lines("Chance of being free", range(MONTHS_CHARTED + 1), [series(*each) for each in free.items()], "Months"),
        Table("Months to redemption", ["Option", "Mean", *(f"Within {months}" for months in spans)], rows, shaded=True),
    ]


def fights(bench: Bench) -> list[Block]:
    def duel(hers: str, its: str) -> Cell:
        arena = bench.varied({"skills": {"martial_conflict": hers}}, {"foe": {"martial": its}})
        exchange = arena.turn(arena.check("attack", against="foe"))
        fight = Process(exchange, lambda sheet: "won" if not sheet["foe.hp"] else None if sheet["hp"] else "vulnerable")
        return chance(fight.fate(arena.sheet()).of("won"))

    def wound(raw: int, suit: dict[str, int]) -> Cell:
        pilot = bench.varied({"hp": raw, **suit})
        [effect] = pilot.rules.verb("damage", {"damage": constant(raw)})
        return raw - int(effect.formula.value(pilot.sheet()))

    figures = ", ".join(f"{name} {bench.rules.character[name]}" for name in ("hp", "evasion", "damage"))
    suits = {
        "armour 2": {"armour": 2},
        "armour 5": {"armour": 5},
        "shield 25": {"shield": 25},
        "shield 50": {"shield": 50},
        "shield 50, armour 5": {"shield": 50, "armour": 5},
    }
    foes = {f"v {name}": level for name, level in DICE.items()}
    note = f"She attacks first. Both have the default figures: {figures}."
    return [
        grid("Chance that the foe is down before she is vulnerable", "Her level", DICE, foes, duel, note),
        grid("HP lost to one hit", "Raw damage", numbered((3, 6, 10, 15, 20, 40)), suits, wound),
    ]
