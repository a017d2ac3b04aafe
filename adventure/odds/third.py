"""Studies of the Third rules. Those that compare dice show all five, unless one has been chosen."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import product

from adventure.core.sheet import Sheet
from adventure.odds.bench import Bench, results, success
from adventure.odds.chains import Fate, Process, course, mean
from adventure.odds.tables import amount, chance, degree_bars, degree_table, grid, numbered, series
from adventure.reports.model import Block, Cell, Headlines, Lines, Prose, Section, Table

DICE = ("d10", "d12", "d20", "3d6", "1d6")
KINDS = {"Non-combat": "noncombat", "Combat": "combat"}
STARTS = numbered(range(8, 0, -1))  # on the d10 scale
ASSASSIN = 4
ROLLS_CHARTED = 60
SCALED = "Humanity is on the d10 scale, as a scenario gives it, and is converted for the other dice."


def studies(bench: Bench) -> list[Section]:
    names = [bench.chosen["dice"]] if "dice" in bench.chosen else DICE
    dice = {name: bench.varied(dice=name) for name in names}
    duels = {name: duels_of(each, [(8, ASSASSIN)])[0] for name, each in dice.items()}
    own = bench.rules.options["dice"]
    plain = bench.varied(cyberpoints=False)
    glance: list[tuple[str, Cell]] = [
        ("to pass a non-combat roll", chance(success(plain.check("noncombat"), plain.sheet()))),
        ("to hit in combat", chance(success(plain.check("combat"), plain.sheet()))),
        ("non-combat rolls until Humanity 0, on average", amount(declines(bench)[0].score)),
        (f"to beat an assassin of Humanity {ASSASSIN}", chance(won(duels[own]))),
    ]
    return [
        Section("At a glance", [Prose(f"A Third at full Humanity, rolling {own}."), Headlines(glance)]),
        Section("Living and fighting", living_and_fighting(plain, dice)),
        Section("Time to lost", time_to_lost(dice)),
        Section("Duels", duelling(bench, duels)),
        Section("Cyberpoints", cyberpoints(bench, dice)),
        Section("Saving throws", [saving_throws(dice)]),
        Section("Degrees", degrees_by_humanity(plain, dice)),
    ]


def humanities(bench: Bench) -> list[int]:
    """Each Humanity at which she still rolls, highest first."""
    return [h for h in range(bench.rules.full_reserve, -1, -1) if not bench.is_lost(bench.sheet(humanity=h))]


def living_and_fighting(plain: Bench, dice: dict[str, Bench]) -> list[Block]:
    rising = humanities(plain)[::-1]
    curves = [
        series(name, (success(plain.check(kind), plain.sheet(humanity=humanity)) for humanity in rising))
        for name, kind in KINDS.items()
    ]

    def table(name: str, kind: str) -> Table:
        def cell(start: int, bench: Bench) -> Cell:
            bench = bench.varied({"humanity": start}, cyberpoints=False)
            return chance(success(bench.check(kind), bench.sheet()))

        return grid(f"{name} success on one roll", "Humanity", STARTS, dice, cell, SCALED if kind == "combat" else "")

    chart = Lines(f"Success on {plain.rules.options['dice']}", rising, curves, "Humanity")
    return [chart, *(table(*each) for each in KINDS.items())]


def declines(bench: Bench, starts: Iterable[int] = (8,)) -> list[Fate]:
    rolls = Process(bench.turn(bench.check("noncombat")), lambda sheet: None if sheet["humanity"] else "zero")
    return [rolls.fate(bench.varied({"humanity": start}).sheet()) for start in starts]


def time_to_lost(dice: dict[str, Bench]) -> list[Block]:
    curves = []
    for name, bench in dice.items():
        rolls = course(bench.sheet(), bench.turn(bench.check("noncombat")), ROLLS_CHARTED)
        curves.append(series(name, (mean(sheets, lambda sheet: not sheet["humanity"]) for sheets in rolls)))
    ends = {name: dict(zip(STARTS, declines(bench, STARTS.values()), strict=True)) for name, bench in dice.items()}
    return [
        Prose("She makes one non-combat roll after another, and never sacrifices or recovers."),
        Lines("Chance of having reached Humanity 0", range(ROLLS_CHARTED + 1), curves, "Rolls from full Humanity"),
        grid("Mean rolls until Humanity 0", "Humanity", STARTS, ends, lambda h, by: amount(by[str(h)].score), SCALED),
    ]


def duels_of(bench: Bench, pairs: list[tuple[int, int]]) -> list[Fate]:
    """Each pair is her Humanity and the foe's. A verdict is who won, and the Humanity that she has left."""

    def verdict(sheet: Sheet) -> tuple[bool, int] | None:
        return (bool(sheet["foe.down"]), sheet["humanity"]) if sheet["foe.down"] or bench.is_lost(sheet) else None

    arenas = [bench.varied({"humanity": hers}, {"foe": {"humanity": his}}) for hers, his in pairs]
    fight = Process(arenas[0].turn(arenas[0].check("combat", against="foe")), verdict)
    return [fight.fate(arena.sheet()) for arena in arenas]


def won(duel: Fate) -> Fraction:
    return mean(duel.ends, lambda verdict: verdict[0])


def duelling(bench: Bench, duels: dict[str, Fate]) -> list[Block]:
    pairs = list(product(STARTS.values(), STARTS.values()))
    every = dict(zip(pairs, duels_of(bench, pairs), strict=True))
    note = "Rows are her Humanity and columns the foe's, both on the d10 scale."
    if any(sum(duel.ends.values()) < 1 for duel in every.values()):
        note += " Under these options some duels never end, and those count as not won."
    rows: list[list[Cell]] = []
    for name, duel in duels.items():
        left = amount(mean(duel.ends, lambda verdict: verdict[1]) / won(duel)) if won(duel) else None
        rows.append([name, chance(won(duel)), amount(duel.score), left])
    return [
        Prose("Exchanges go on until the foe is down or she is lost. She rolls first, and the foe has no Cyberpoints."),
        Table(
            f"Full Humanity against an assassin of {ASSASSIN}",
            ["Dice", "She wins", "Mean exchanges", "Humanity left if she wins"],
            rows,
        ),
        grid(
            f"Her chance of winning on {bench.rules.options['dice']}",
            "Humanity",
            STARTS,
            numbered(range(1, 9), "v {}"),
            lambda hers, his: chance(won(every[hers, his]), 0),
            note,
        ),
    ]


def cyberpoints(bench: Bench, dice: dict[str, Bench]) -> list[Block]:
    bench = bench.varied(cyberpoints=True)

    def table(name: str, kind: str) -> Table:
        def cell(humanity: int, held: int) -> Cell:
            return chance(success(bench.check(kind), bench.sheet(humanity=humanity, cyberpoints=held)))

        title = f"{name} success on {bench.rules.options['dice']}, by Cyberpoints held"
        return grid(title, "Humanity", numbered(humanities(bench)), numbered(range(4), "{} held"), cell)

    lifetimes = grid(
        "Mean non-combat rolls from full Humanity to 0",
        "Dice",
        dice,
        {"Without": False, "With Cyberpoints": True},
        lambda each, on: amount(declines(each.varied(cyberpoints=on))[0].score),
    )
    lead = Prose("With Cyberpoints on, she spends one on every failure while they last, and none on a success.")
    return [lead, *(table(*each) for each in KINDS.items()), lifetimes]


def saving_throws(dice: dict[str, Bench]) -> Table:
    def cell(start: int, bench: Bench) -> Cell:
        bench = bench.varied({"humanity": start}, saving_throws=True)
        return chance(mean(results(bench.check("save"), bench.sheet()), lambda result: bench.is_lost(result.sheet)))

    title = "Chance that one save loses her, with saving throws on"
    return grid(title, "Humanity", numbered(range(4, 0, -1)), dice, cell, SCALED)


def degrees_by_humanity(plain: Bench, dice: dict[str, Bench]) -> list[Block]:
    blocks: list[Block] = [Prose("One roll, with no re-roll. Humanity here is each die's own, not converted.")]
    for (die, bench), (name, kind) in product(dice.items(), KINDS.items()):
        bench = bench.varied(cyberpoints=False)
        cases = {str(humanity): (bench.check(kind), bench.sheet(humanity=humanity)) for humanity in humanities(bench)}
        if die == plain.rules.options["dice"]:
            blocks.append(degree_bars(f"{name} on {die}, best to worst, by Humanity", bench, cases))
        blocks.append(degree_table(f"{name} on {die}", "Humanity", bench, cases))
    return blocks
