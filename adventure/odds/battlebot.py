"""Studies of the Battlebot rules."""

from adventure.core.formula import ALWAYS
from adventure.odds.bench import Bench, preferring, results, success
from adventure.odds.chains import ONE, Fate, Process, course, mean
from adventure.odds.tables import amount, chance, degree_bars, grid, numbered, series
from adventure.reports.model import Block, Cell, Headlines, Lines, Prose, Section, Table

FULL_CORE, HARDEST = 10, 11
DIFFICULTIES = numbered(range(1, HARDEST + 1))
HARD_CORE, USUAL_SPIRIT = 8, 5  # the difficulties that the curves use
ROLLS_CHARTED, MOST_CHECKS_CHARTED = 20, 60
SLOWEST_DECAY = 20
CARES = {"text": "", "if": ALWAYS}
TEMPERS = {
    "accepts failure": preferring(),
    "stresses": preferring("stress"),
    "boosts, else stresses": preferring("boost", "stress"),
}


def studies(bench: Bench) -> list[Section]:
    timeless = bench.varied(decay_every=0)
    first = success(timeless.check("spirit", difficulty=USUAL_SPIRIT - 2), timeless.sheet())
    glance: list[tuple[str, Cell]] = [
        *(
            (
                f"checks at difficulty {HARD_CORE} until meltdown, if it {name}",
                amount(life(bench, HARD_CORE, name).score),
            )
            for name in ("accepts failure", "stresses")
            if not endures(bench)
        ),
        (f"to pass its first Spirit roll at difficulty {USUAL_SPIRIT - 2}", chance(first)),
        (f"rolls at difficulty {USUAL_SPIRIT} to grow Spirit in full", amount(growth(timeless, USUAL_SPIRIT).score)),
    ]
    return [
        Section("At a glance", [Prose(f"A Battlebot that starts at Core {FULL_CORE}."), Headlines(glance)]),
        Section("The price of stress", [price_of_stress(timeless), *lifetimes(bench)]),
        Section("Boosts", boosts(timeless)),
        Section("Spirit", spirit_odds(timeless)),
        Section("Spirit's growth", spirit_growth(timeless)),
    ]


def spirit_dice(bench: Bench) -> dict[str, int]:
    """Each different die, with a step of growth that has it."""
    return {f"d{sides}": step for step, sides in enumerate(bench.rules.options["spirit_dice"])}


def price_of_stress(bench: Bench) -> Table:
    def price(core: int, difficulty: int) -> Cell:
        [result] = results(bench.check("core", difficulty=difficulty), bench.sheet(core=core), TEMPERS["stresses"])
        return {"stressed": core - result.sheet["core"], "failure": "no"}.get(result.degree)

    return grid(
        "Core paid to force a success, by difficulty",
        "Core",
        numbered(range(FULL_CORE, 0, -1)),
        numbered(range(2, HARDEST + 1)),
        price,
        "A blank needs no stress. At “no” the gap is too wide, unless the check says all_in. Decay is extra.",
    )


def endures(bench: Bench) -> bool:
    """Whether a lifetime has too many checks to walk in a few seconds."""
    return bool(bench.rules.options["decay_every"] > SLOWEST_DECAY)


def life(bench: Bench, difficulty: int, temper: str, count_successes: bool = False) -> Fate:
    check, policy = bench.check("core", difficulty=difficulty, boost=CARES), TEMPERS[temper]
    checks = Process(
        bench.turn(check, policy),
        lambda sheet: bench.is_lost(sheet) or None,
        lambda sheet: success(check, sheet, policy) if count_successes else ONE,
    )
    return checks.fate(bench.sheet())


def lifetimes(bench: Bench) -> list[Block]:
    if endures(bench):
        return [Prose(f"Whole lifetimes are worked out only for decay_every up to {SLOWEST_DECAY}.")]
    checks = min(MOST_CHECKS_CHARTED, FULL_CORE * bench.rules.options["decay_every"]) or ROLLS_CHARTED
    check, curves = bench.check("core", difficulty=HARD_CORE, boost=CARES), []
    for name, policy in TEMPERS.items():
        story = course(bench.sheet(), bench.turn(check, policy), checks)
        curves.append(series(name, (mean(sheets, lambda sheet: sheet["core"]) for sheets in story)))

    def table(title: str, count_successes: bool) -> Table:
        def cell(difficulty: int, temper: str) -> Cell:
            return amount(life(bench, difficulty, temper, count_successes).score)

        return grid(title, "Difficulty", numbered(range(3, HARDEST + 1, 2)), {name: name for name in TEMPERS}, cell)

    return [
        Prose("Now it meets Core checks of one difficulty again and again, and always has a reason to boost."),
        Lines(f"Mean Core at difficulty {HARD_CORE}", range(checks + 1), curves, "Checks", percent=False),
        table("Mean checks until meltdown", count_successes=False),
        *([table("Mean successes until meltdown", count_successes=True)] if bench.rules.options["decay_every"] else []),
    ]


def boosts(bench: Bench) -> list[Block]:
    check = bench.check("core", difficulty=HARDEST, boost=CARES)

    def cell(gap: int, step: int) -> Cell:
        return chance(success(check, bench.sheet(core=HARDEST - gap, spirit=step), preferring("boost")))

    return [
        grid("Chance that a boost succeeds", "Core is short by", numbered(range(1, HARDEST)), spirit_dice(bench), cell)
    ]


def spirit_odds(bench: Bench) -> list[Block]:
    def cell(difficulty: int, step: int) -> Cell:
        return chance(success(bench.check("spirit", difficulty=difficulty), bench.sheet(spirit=step)))

    check, dice = bench.check("spirit", difficulty=USUAL_SPIRIT), spirit_dice(bench)
    cases = {name: (check, bench.sheet(spirit=step)) for name, step in dice.items()}
    return [
        grid("Success on one roll", "Difficulty", DIFFICULTIES, dice, cell),
        degree_bars(f"Degrees at difficulty {USUAL_SPIRIT}, best to worst", bench, cases),
    ]


def growth(bench: Bench, difficulty: int, step: int | None = None) -> Fate:
    """Spirit rolls until it has grown to this step, or else to its last."""
    goal = len(bench.rules.options["spirit_dice"]) - 1 if step is None else step
    turn = bench.turn(bench.check("spirit", difficulty=difficulty))
    return Process(turn, lambda sheet: sheet["spirit"] >= goal or None).fate(bench.sheet())


def spirit_growth(bench: Bench) -> list[Block]:
    dice, curves = bench.rules.options["spirit_dice"], []
    for difficulty in (2, 3, 5, 7):
        rolls = course(bench.sheet(), bench.turn(bench.check("spirit", difficulty=difficulty)), ROLLS_CHARTED)
        sides = (mean(sheets, lambda sheet: dice[sheet["spirit"]]) for sheets in rolls)
        curves.append(series(f"difficulty {difficulty}", sides))
    blocks: list[Block] = [
        Prose("Spirit grows by failing, so hard rolls grow it fastest. Decay is left out here."),
        Lines("Mean sides of the Spirit die", range(ROLLS_CHARTED + 1), curves, "Spirit rolls", percent=False),
    ]
    if later := {f"d{sides}": dice.index(sides) for sides in dice if sides != dice[0]}:
        title = "Mean rolls to reach each die"
        blocks.append(
            grid(title, "Difficulty", DIFFICULTIES, later, lambda d, step: amount(growth(bench, d, step).score))
        )
    return blocks
