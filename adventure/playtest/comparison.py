"""Several studies side by side: values of one key, a grid of two, or two versions of a story."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from adventure.playtest.conditions import conditions
from adventure.playtest.findings import COSTLIEST
from adventure.playtest.names import Names
from adventure.playtest.report import (
    WORDS_READ,
    Presentation,
    chance_cell,
    excuses,
    finding_blocks,
    headlines,
    method_in_words,
    seen_cell,
)
from adventure.playtest.study import Study
from adventure.playtest.summary import as_data, endings_in_order, rank_odds, reserve_by_decision
from adventure.reports.model import (
    Bars,
    Block,
    Cell,
    Finding,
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
OWN = " (own)"
MOST_ACROSS = 6  # values, past which each has a row in place of a column
FIGURE_OR_LABEL = re.compile(
    r'(?P<label>"[^"]*")|(?<=one play in )[\d,]+'
    r"|[<>]?\d[\d,.e+-]*(?=%| points| times| tries| sampled| of [\d,]+ sampled)"
)


class Compared(NamedTuple):
    """One study in a comparison, with its value for each key, and which of those are the story's own.

    `aimed` is each ending's chance for a player who aims at it, if that was asked for. An `altered` story differs from
    the written one in something that is not compared, so none of its values is marked as its own.
    """

    values: tuple[str, ...]
    own: tuple[bool, ...]
    study: Study
    names: Names
    aimed: Mapping[str, float] | None = None
    altered: bool = False

    @property
    def labels(self) -> list[str]:
        return [value + OWN * (own and not self.altered) for value, own in zip(self.values, self.own, strict=True)]

    @property
    def label(self) -> str:
        return ", ".join(self.labels)


def stands_apart(figure: Number, base: Number) -> bool:
    """Whether a figure differs from the base by enough to matter, and by more than sampling can explain."""
    least = POINTS if isinstance(figure, Percent) else SHARE * base.value
    low, high = figure.interval or (figure.value, figure.value)
    base_low, base_high = base.interval or (base.value, base.value)
    return abs(figure.value - base.value) >= least and (base_high < low or high < base_low)


def base_of(one: Compared, compared: Sequence[Compared]) -> int:
    """The place of the study that this one is held against: its like with the story's own values, or else the first."""
    owned = [any(each.own[axis] for each in compared) for axis in range(len(one.values))]
    for place, each in enumerate(compared):
        axes = zip(owned, each.own, each.values, one.values, strict=True)
        if any(owned) and all(is_own if has_own else theirs == mine for has_own, is_own, theirs, mine in axes):
            return place
    return 0


def marked(compared: Sequence[Compared], figure: Callable[[Compared], Cell]) -> list[Cell]:
    """A figure of each study, with a mark on those that stand apart from their base."""
    cells = [figure(each) for each in compared]
    pairs = zip(cells, (cells[base_of(each, compared)] for each in compared), strict=True)
    return [
        replace(cell, differs=stands_apart(cell, base))
        if isinstance(cell, Number) and isinstance(base, Number)
        else cell
        for cell, base in pairs
    ]


def side_by_side(
    title: str, corner: str, compared: Sequence[Compared], rows: Mapping[str, list[Cell]], *, key: str, note: str = ""
) -> Table:
    """A row for each figure and a column for each study, or the other way round if that is narrower.

    `corner` heads the names of the figures, and `key` the studies' values.
    """
    labels = [each.label for each in compared]
    if len(compared) > max(MOST_ACROSS, len(rows)):
        turned = [[label, *(cells[place] for cells in rows.values())] for place, label in enumerate(labels)]
        return Table(title, [key, *rows], turned, note, folded=False)
    return Table(title, [corner, *labels], [[name, *cells] for name, cells in rows.items()], note, folded=False)


def comparison(
    keys: Sequence[str], compared: Sequence[Compared], presentation: Presentation, opening: Sequence[Section] = ()
) -> Report:
    """The report of `--compare` or `--against`. `opening` comes straight after the overview."""
    studies = [(each.study, each.names) for each in compared]
    paragraphs = [*methods_in_words(compared), *conditions(studies)]
    overview = list(grids(keys, compared)) if len(keys) > 1 else [headline_table(keys[0], compared)]
    has_reserve = len(keys) == 1 and all(each.names.scenario.rules.full_reserve for each in compared)
    key, every_check = ", ".join(keys), presentation.lists("checks")
    self_blocks = [*reserve_chart(compared), *cost_table(key, compared, every_check)] if has_reserve else []
    sections = [
        Section("Overview", [*overview, *map(Prose, paragraphs)]),
        *opening,
        Section("Endings", [*rank_chart(compared), ending_table(key, compared), *aimed_table(key, compared)]),
        Section("Findings", list(finding_blocks(pooled(compared), presentation.lists("findings")))),
        Section("The self", self_blocks),
        Section("What gets seen", [scene_table(compared)] if presentation.lists("scenes") else []),
    ]
    title = compared[-1].names.scenario.title
    return Report(title, presentation.subtitle, [section for section in sections if section.blocks])


def headline_rows(compared: Sequence[Compared]) -> dict[str, list[Cell]]:
    figures = {each.label: headlines(each.study, each.names) for each in compared}
    if not all(each.study.brief.goal for each in compared):  # the goal of one is among the others' figures already
        figures = {
            label: {k: v for k, v in each.items() if not k.startswith("Goal")} for label, each in figures.items()
        }
    rows = {}
    for name in dict.fromkeys(name for each in figures.values() for name in each):
        cells = marked(compared, lambda each: figures[each.label].get(name))  # noqa: B023
        if name == WORDS_READ:  # always sampled, and its intervals would widen every column
            name = f"{name} (sampled)"
            cells = [replace(cell, interval=None) if isinstance(cell, Number) else cell for cell in cells]
        rows[name] = cells
    return rows


def legend(keys: Sequence[str], compared: Sequence[Compared]) -> str:
    bases = [compared[base_of(each, compared)].values for each in compared]
    by_key = zip(keys, map(set, zip(*bases, strict=True)), strict=True)
    base = ", ".join(f"{key}={values.pop()}" if len(values) == 1 else f"for the same {key}," for key, values in by_key)
    return (
        f"* differs from {base} by a point or more (an amount, by a twentieth), and by more than sampling can explain."
    )


def headline_table(key: str, compared: Sequence[Compared]) -> Table:
    return side_by_side("", key, compared, headline_rows(compared), key=key, note=legend([key], compared))


def grids(keys: Sequence[str], compared: Sequence[Compared]) -> Iterator[Block]:
    """For each headline figure that is ever above 0, a table with one key down and the other across."""
    down, across = (list(dict.fromkeys(each.labels[axis] for each in compared)) for axis in (0, 1))
    for name, cells in headline_rows(compared).items():
        if any(isinstance(cell, Number) and cell.value for cell in cells):
            grid = {tuple(each.labels): cell for each, cell in zip(compared, cells, strict=True)}
            rows = [[row, *(grid.get((row, column)) for column in across)] for row in down]
            yield Table(name, [f"{keys[0]} \\ {keys[1]}", *across], rows, folded=False)
    yield Prose(legend(keys, compared))


def methods_in_words(compared: Sequence[Compared]) -> list[str]:
    """Each distinct method, with the values that it applies to unless it applies to all, and the first excuse."""
    methods: dict[str, list[str]] = {}
    for each in compared:
        methods.setdefault(method_in_words(each.study), []).append("/".join(each.values))
    paragraphs = [words if len(methods) == 1 else f"{', '.join(values)}: {words}" for words, values in methods.items()]
    stopped = [each for each in compared if each.study.too_big or each.study.unsolved]
    return paragraphs + [f"{'/'.join(each.values)}: {excuses(each.study, each.names)}" for each in stopped[:1]]


def rank_chart(compared: Sequence[Compared]) -> Iterator[Block]:
    odds = [rank_odds(each.study, each.names.scenario) for each in compared]
    ranks = list(dict.fromkeys(rank for each in odds for rank in each))
    if len(ranks) > 1:
        series = [Series(rank, [each.get(rank, 0) for each in odds]) for rank in ranks]
        yield Bars("How plays end", [each.label for each in compared], series, stacked=True, ranks=ranks)


def ending_names(compared: Sequence[Compared]) -> dict[str, str]:
    """Every ending that any of the stories has, by id."""
    found: dict[str, str] = {}
    for each in compared:
        for ending in endings_in_order(each.study, each.names.scenario):
            found.setdefault(ending, each.names.ending(ending))
    return found


def ending_table(key: str, compared: Sequence[Compared]) -> Table:
    def cells(ending: str) -> list[Cell]:
        def chance(each: Compared) -> Cell:
            return (
                chance_cell(each.study, each.study.chance_of([ending]))
                if ending in each.names.scenario.endings
                else None
            )

        return marked(compared, chance)

    rows = {name: cells(id) for id, name in ending_names(compared).items()}
    return side_by_side("", "Ending", compared, rows, key=key)


def aimed_table(key: str, compared: Sequence[Compared]) -> Iterator[Block]:
    """Each ending's chance for a player who aims at it. Studies that differ only in their player share a column."""
    if not (asked := [each for each in compared if each.aimed is not None]):
        return
    rows: dict[str, list[Cell]] = {}
    for ending, name in ending_names(compared).items():
        chances = [(each.aimed or {}).get(ending) for each in asked]
        rows[name] = [None if chance is None else Percent(chance) for chance in chances]
    if len(asked) < len(compared):
        asked = [asked[0]._replace(values=("Aimed at",), own=(False,))]
    note = "Exact."
    if any(cell is None for cells in rows.values() for cell in cells):
        note += " A blank is an ending that is not in that story, or was not solved in the time and memory."
    yield side_by_side("Each ending, for a player who aims at it", "Ending", asked, rows, key=key, note=note)


def claim(finding: Finding) -> tuple[str, str, str]:
    """What a finding says, apart from its figures. Numbers in a quoted label are part of what it says."""
    return finding.kind, finding.where, FIGURE_OR_LABEL.sub(lambda found: found["label"] or "", finding.text)


def pooled(compared: Sequence[Compared]) -> list[Finding]:
    """The warnings and dominated choices, each claim once. A text is put only to the values that gave it."""
    holders: dict[tuple[str, str, str], list[tuple[str, Finding]]] = {}
    for each in compared:
        for finding in each.study.findings:
            if finding.warning or finding.kind == "never-better":
                holders.setdefault(claim(finding), []).append(("/".join(each.values), finding))
    items = []
    for held in holders.values():
        _, greatest = max(held, key=lambda pair: pair[1].size or 0)
        same = dict.fromkeys(value for value, finding in held if finding.text == greatest.text)
        others = dict.fromkeys(value for value, _ in held if value not in same)
        scope = "" if len(same) == len(compared) else f"{', '.join(same)}: "
        likewise = f" (With other figures, also for {', '.join(others)}.)" if others else ""
        items.append(replace(greatest, text=scope + greatest.text + likewise))
    return items


def reserve_chart(compared: Sequence[Compared]) -> Iterator[Block]:
    """The reserve over a play, as a share of the full reserve, since that is often what the compared rule changes."""
    curves = {
        each.label: [step.mean / each.names.scenario.rules.full_reserve for step in reserve_by_decision(each.study)]
        for each in compared
    }
    longest = max(map(len, curves.values()))
    if longest > 1 and len(compared) <= MOST_ACROSS:
        name, *other_names = {each.names.scenario.rules.reserve_name for each in compared}
        yield Lines(
            title=f"{'The self' if other_names else name} over the course of a play (sampled)",
            x=range(1, longest + 1),
            series=[Series(value, [*curve, *[None] * (longest - len(curve))]) for value, curve in curves.items()],
            x_label="decision",
            y_label="mean share left",
        )


def cost_table(compared_key: str, compared: Sequence[Compared], every: bool) -> Iterator[Block]:
    """The costliest checks, each as a share of the full reserve."""
    checks = {key: each.names.choice(key) for each in compared for key, _ in each.names.trials()}
    shares = {
        key: [each.study.cost(key) / each.names.scenario.rules.full_reserve for each in compared] for key in checks
    }
    costliest = sorted((key for key in shares if max(shares[key]) > 0), key=lambda key: -max(shares[key]))
    rows: dict[str, list[Cell]] = {
        checks[key]: list(map(Percent, shares[key])) for key in (costliest if every else costliest[:COSTLIEST])
    }
    note = "The share of the whole self that each costs in a mean play."
    if not all(each.study.exact for each in compared):
        note += " Sampled."
    if rows:
        table = side_by_side("The costliest checks", "Check", compared, rows, key=compared_key, note=note)
        yield replace(table, folded=None)


def seen_cells(compared: Sequence[Compared], key: CoverageKey) -> list[Cell]:
    """How often each study sees a scene or takes a choice. It is blank for a story that has no such thing."""

    def seen(each: Compared) -> Cell:
        exists = key in each.names.choices if key.choice else key.scene in each.names.scenario.scenes
        return seen_cell(each.study, key) if exists else None

    return marked(compared, seen)


def scene_table(compared: Sequence[Compared]) -> Table:
    scenes = dict.fromkeys(id for each in compared for id in each.names.scenario.scenes)
    rows = [[id, *seen_cells(compared, CoverageKey(id))] for id in scenes]
    return Table("Scenes", ["Scene", *(each.label for each in compared)], rows)


def comparison_data(
    keys: Sequence[str], compared: Sequence[Compared], every_finding: bool, axis: int = 0
) -> dict[str, Any]:
    """The first study's JSON, with every study's under `compare`. In a grid, each has a `compare` of its own."""
    if axis == len(keys):
        [only] = compared
        return as_data(only.study, only.names, every_finding) | ({} if only.aimed is None else {"aimed_at": only.aimed})
    values = {
        value: comparison_data(keys, [each for each in compared if each.values[axis] == value], every_finding, axis + 1)
        for value in dict.fromkeys(each.values[axis] for each in compared)
    }
    own = next((each.values[axis] for each in compared if each.own[axis]), None)
    return next(iter(values.values())) | {"compare": {"key": keys[axis], "own": own, "values": values}}
