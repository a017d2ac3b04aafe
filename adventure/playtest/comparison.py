"""Several studies of one story, side by side."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from adventure.playtest.conditions import conditions
from adventure.playtest.findings import COSTLIEST
from adventure.playtest.names import Names
from adventure.playtest.report import WORDS_READ, chance_cell, endings_in_order, headlines, method_in_words, seen_cell
from adventure.playtest.study import Study
from adventure.playtest.summary import rank_odds, reserve_by_decision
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
SHARE = 0.05  # an amount differs by a twentieth or more


def stands_apart(figure: Number, base: Number) -> bool:
    """Whether a figure differs from the base by enough to matter, and by more than sampling can explain."""
    least = POINTS if isinstance(figure, Percent) else SHARE * base.value
    low, high = figure.interval or (figure.value, figure.value)
    base_low, base_high = base.interval or (base.value, base.value)
    return abs(figure.value - base.value) >= least and (base_high < low or high < base_low)


def marked(cells: Sequence[Cell]) -> list[Cell]:
    """The cells, with a mark on each figure that stands apart from the first."""
    base = cells[0]
    if not isinstance(base, Number):
        return list(cells)
    return [replace(cell, differs=stands_apart(cell, base)) if isinstance(cell, Number) else cell for cell in cells]


def comparison(
    key: str, studies: Mapping[str, Study], findings: Mapping[str, Sequence[Finding]], *, subtitle: str, full: bool
) -> Report:
    """The report of `--compare`. `studies` and `findings` are by the value that `key` was given."""
    first = next(iter(studies.values()))
    names = Names(first.model.program)
    paragraphs = [*methods_in_words(studies, names), *conditions(list(studies.values()), names)]
    has_reserve = all(study.scenario.rules.full_reserve for study in studies.values())
    sections = [
        Section("Overview", [headline_table(key, studies), *map(Prose, paragraphs)]),
        Section("Endings", [rank_chart(studies), ending_table(studies, names)]),
        Section("Findings", list(pooled(findings))),
        Section("The self", [*reserve_chart(studies), *cost_table(studies, names, full)] if has_reserve else []),
        Section("What gets seen", [scene_table(studies)] if full else []),
    ]
    return Report(first.scenario.title, subtitle, [section for section in sections if section.blocks])


def headline_table(key: str, studies: Mapping[str, Study]) -> Table:
    columns = [headlines(study) for study in studies.values()]
    rows: list[list[Cell]] = []
    for label in dict.fromkeys(label for column in columns for label in column):
        cells = marked([column.get(label) for column in columns])
        if label == WORDS_READ:  # always sampled, and its intervals would widen every column
            cells = [replace(cell, interval=None) if isinstance(cell, Number) else cell for cell in cells]
            rows.append([f"{label} (sampled)", *cells])
        else:
            rows.append([label, *cells])
    legend = (
        f"* differs from {key}={next(iter(studies))} by a point or more (an amount, by a twentieth), "
        "and by more than sampling can explain."
    )
    return Table("", [key, *studies], rows, legend)


def methods_in_words(studies: Mapping[str, Study], names: Names) -> list[str]:
    """Each distinct method, with the values that it applies to unless it applies to all."""
    methods: dict[str, list[str]] = {}
    for value, study in studies.items():
        methods.setdefault(method_in_words(study, names), []).append(value)
    if len(methods) == 1:
        return list(methods)
    return [f"{', '.join(values)}: {words}" for words, values in methods.items()]


def rank_chart(studies: Mapping[str, Study]) -> Bars:
    odds = [rank_odds(study) for study in studies.values()]
    series = [Series(rank, [each[rank] for each in odds]) for rank in odds[0]]
    return Bars("How plays end", list(studies), series, stacked=True, graded=True, good=2)


def ending_table(studies: Mapping[str, Study], names: Names) -> Table:
    rows = []
    for ending in endings_in_order(next(iter(studies.values()))):
        cells = [chance_cell(study, study.figures.endings[ending]) for study in studies.values()]
        rows.append([names.ending(ending), *marked(cells)])
    return Table("", ["Ending", *studies], rows)


def pooled(findings: Mapping[str, Sequence[Finding]]) -> Iterator[Block]:
    """The warnings and dominated choices, each once, with the values that it holds for unless it holds for all."""
    holders: dict[Finding, list[str]] = {}
    for value, found in findings.items():
        for finding in found:
            if finding.warning or finding.kind == "never-better":
                holders.setdefault(finding, []).append(value)
    items = []
    for finding, values in holders.items():
        prefix = "" if len(values) == len(findings) else f"{', '.join(values)}: "
        items.append(replace(finding, text=prefix + finding.text))
    if items:
        yield Findings(items)


def reserve_chart(studies: Mapping[str, Study]) -> Iterator[Block]:
    """The reserve over a play, as a share of the full reserve, since that is often what the compared rule changes."""
    curves = {
        value: [step.mean / study.scenario.rules.full_reserve for step in reserve_by_decision(study)]
        for value, study in studies.items()
    }
    longest = max(map(len, curves.values()))
    if longest > 1:
        yield Lines(
            title=f"{next(iter(studies.values())).scenario.rules.reserve_name} over the course of a play (sampled)",
            x=range(1, longest + 1),
            series=[Series(value, [*curve, *[None] * (longest - len(curve))]) for value, curve in curves.items()],
            x_label="decision",
            y_label="mean share left",
        )


def cost_table(studies: Mapping[str, Study], names: Names, full: bool) -> Iterator[Block]:
    """The costliest checks, each as a share of the full reserve."""
    shares = {
        key: [study.cost(key) / study.scenario.rules.full_reserve for study in studies.values()]
        for key, _ in names.trials()
    }
    costliest = sorted((key for key in shares if max(shares[key]) > 0), key=lambda key: -max(shares[key]))
    if not full:
        costliest = costliest[:COSTLIEST]
    rows: list[list[Cell]] = [[names.choice(key), *map(Percent, shares[key])] for key in costliest]
    note = "The share of the whole self that each costs in a mean play."
    if not all(study.exact for study in studies.values()):
        note += " Sampled."
    if rows:
        yield Table("The costliest checks", ["Check", *studies], rows, note)


def scene_table(studies: Mapping[str, Study]) -> Table:
    scenes = next(iter(studies.values())).scenario.scenes
    rows = [[id, *marked([seen_cell(study, CoverageKey(id)) for study in studies.values()])] for id in scenes]
    return Table("Scenes", ["Scene", *studies], rows)
