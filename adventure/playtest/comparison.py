"""Several studies of one story, side by side."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from adventure.load.keys import RANKS
from adventure.playtest.conditions import conditions
from adventure.playtest.findings import COSTLIEST
from adventure.playtest.names import Names
from adventure.playtest.report import chance, endings_in_order, headlines, method
from adventure.playtest.study import Study
from adventure.playtest.summary import course, ranks
from adventure.reports.model import (
    Bars,
    Block,
    Cell,
    Finding,
    Findings,
    Lines,
    Number,
    Percent,
    Prose,
    Report,
    Section,
    Series,
    Table,
)
from adventure.solve.figures import CoverageKey

POINTS = 0.01  # a chance differs by a percentage point or more
NOISE = 1e-9
SHARE = 0.05  # an amount differs by a twentieth or more


def marked(cells: Sequence[Cell]) -> list[Cell]:
    """Marks each figure that differs from the first by enough to matter, and by more than sampling can explain."""
    base, row = cells[0], list(cells)
    for place, cell in enumerate(cells):
        if isinstance(base, Number) and isinstance(cell, Number):
            (a, b), (c, d) = base.interval or (base.value, base.value), cell.interval or (cell.value, cell.value)
            least = POINTS if isinstance(cell, Percent) else SHARE * base.value
            row[place] = replace(cell, differs=abs(cell.value - base.value) >= least and (b < c or d < a))
    return row


def comparison(
    key: str, studies: Mapping[str, Study], notes: Mapping[str, Sequence[Finding]], subtitle: str, full: bool
) -> Report:
    first = next(iter(studies.values()))
    names, values = Names(first.model.program), list(studies)
    legend = (
        f"* differs from {key}={values[0]} by a point or more (an amount, by a twentieth), "
        "and by more than sampling can explain."
    )
    lines = [headlines(study) for study in studies.values()]
    overall: list[list[Cell]] = [
        [label, *marked([line[place][1] for line in lines])] for place, (label, _) in enumerate(lines[0])
    ]
    endings = [
        [names.ending(ending), *marked([chance(study, study.figures.endings[ending]) for study in studies.values()])]
        for ending in endings_in_order(first)
    ]
    overall[-1] = [
        "Words read (sampled)",
        *(replace(c, interval=None) if isinstance(c, Number) else c for c in overall[-1][1:]),
    ]
    methods: dict[str, list[str]] = {}
    for value, study in studies.items():
        methods.setdefault(method(study, names), []).append(value)
    trust = [Prose(words if len(methods) == 1 else f"{', '.join(which)}: {words}") for words, which in methods.items()]
    under = map(Prose, conditions(list(studies.values()), names))
    shares = [Series(rank, [ranks(study)[rank] for study in studies.values()]) for rank in RANKS]
    sections = [
        Section("Overview", [Table("", [key, *values], overall, legend), *trust, *under]),
        Section(
            "Endings",
            [
                Bars("How plays end", values, shares, stacked=True, graded=True, good=2),
                Table("", ["Ending", *values], endings),
            ],
        ),
        Section("Findings", pooled(notes)),
        Section("The self", [*courses(studies), *costs(studies, names, full)]),
        Section("What gets seen", [scenes(studies)] if full else []),
    ]
    return Report(first.scenario.title, subtitle, [section for section in sections if section.blocks])


def costs(studies: Mapping[str, Study], names: Names, full: bool) -> list[Block]:
    """As a share of the full reserve."""
    shares = {
        sight: [study.figures.cost.get(sight, 0) / study.scenario.rules.full_reserve for study in studies.values()]
        for sight, _ in names.trials()
    }
    dearest = sorted((sight for sight in shares if max(shares[sight]) > NOISE), key=lambda sight: -max(shares[sight]))
    rows: list[list[Cell]] = [
        [names.choice(sight), *map(Percent, shares[sight])] for sight in dearest[: None if full else COSTLIEST]
    ]
    note = "The share of the whole self that each costs in a mean play."
    note += "" if all(study.exact for study in studies.values()) else " Sampled."
    return [Table("The costliest checks", ["Check", *studies], rows, note)] if rows else []


def scenes(studies: Mapping[str, Study]) -> Table:
    ids = next(iter(studies.values())).scenario.scenes
    rows: list[list[Cell]] = [
        [id, *marked([Percent(*study.seen(CoverageKey(id))) for study in studies.values()])] for id in ids
    ]
    return Table("Scenes", ["Scene", *studies], rows)


def pooled(notes: Mapping[str, Sequence[Finding]]) -> list[Block]:
    holders: dict[Finding, list[str]] = {}
    for value, found in notes.items():
        for note in (note for note in found if note.warning or note.kind == "never-better"):
            holders.setdefault(note, []).append(value)
    items = [
        Finding(note.text if len(which) == len(notes) else f"{', '.join(which)}: {note.text}", note.where, note.warning)
        for note, which in holders.items()
    ]
    return [Findings(items)] if items else []


def courses(studies: Mapping[str, Study]) -> list[Block]:
    """As a share of the full reserve, since that is often what the compared rule changes."""
    curves = {
        value: [step.mean / study.scenario.rules.full_reserve for step in course(study)]
        for value, study in studies.items()
    }
    longest = max(map(len, curves.values()))
    series = [Series(value, [*curve, *[None] * (longest - len(curve))]) for value, curve in curves.items()]
    name = next(iter(studies.values())).scenario.rules.reserve_name
    title = f"{name} over the course of a play (sampled)"
    return [Lines(title, range(1, longest + 1), series, "decision", "mean share left")] if longest > 1 else []
