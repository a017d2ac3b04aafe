"""Turns the exhibits of a book's `odds` into the tables and charts of a report."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from adventure.core.problems import Problem, listed, quoted
from adventure.core.sheet import TEXT
from adventure.core.wording import as_typed
from adventure.load.read_values import WHOLE
from adventure.load.yaml.nodes import Scalar, Seq
from adventure.odds.trials import SECTIONS, BareTrial, Laboratory, Setup
from adventure.reports.model import Bars, Block, Cell, Headlines, Lines, Number, Percent, Prose, Series, Table
from adventure.rules import terms
from adventure.rules.book import Clause, Source
from adventure.rules.in_force import Unplayable

MOST_VALUES = 101  # along one axis
INHERITED = ("rows", "columns", "across", "note")  # by the exhibits under a `show`, along with the trial's keys
ENDLESS = "Under these rules some of these may never end. A chance counts only the ends that come."


class Exhibitor:
    """Draws exhibits. Its methods raise what those of a trial do."""

    def __init__(self, laboratory: Laboratory) -> None:
        self.laboratory = laboratory

    def trial(self, setup: Setup) -> BareTrial:
        return BareTrial(self.laboratory, setup)

    def leaves(self, exhibit: Clause, setup: Setup, outer: Mapping[str, Any]) -> Iterator[tuple[Clause, Setup]]:
        """Each table, chart, figure or paragraph that an exhibit comes to, with its setup."""
        exhibit = Clause(exhibit | {key: outer.get(key) for key in INHERITED if not exhibit[key]}, exhibit.where)
        setup = setup.under(exhibit)._replace(where=exhibit.where)
        for each in self.along(exhibit["each"], "each", setup).values():
            try:
                trial = self.trial(each)
            except Unplayable:
                continue
            names = trial.rules.names
            if not names.fixed(names.condition(exhibit["if"], trial.bindings), exhibit.where):
                continue
            if exhibit["show"] is None:
                yield exhibit, each
            for inner in exhibit["show"] or ():
                yield from self.leaves(inner, each, exhibit)

    def along(self, axis: Clause | None, name: str, setup: Setup) -> dict[str, Setup]:
        """The setup at each place on an axis, by its label. There, `name` stands for the value."""
        if not axis:
            return {"": setup}
        found: dict[str, Setup] = {}
        trial = self.trial(setup)
        for text in axis["cases"] or self.values(axis, trial):
            value = terms.known(int(text)) if WHOLE.fullmatch(text) else terms.known(text, TEXT)
            label = trial.rules.names.words(axis["label"], {**trial.bindings, "value": value}, axis.where) or text
            changes = axis["cases"][text] if axis["cases"] else self.varied(axis, text)
            found.setdefault(label, setup.under(changes)._replace(bindings={**setup.bindings, name: value}))
        return found

    def values(self, axis: Clause, trial: BareTrial) -> list[str]:
        over, reader = axis["over"], self.laboratory.reader
        if isinstance(over, Seq):
            values = [reader.scalar(item, "a value") for item in over.items]
        elif len(ends := reader.scalar(over, "a range").split("..")) == 2:
            first, last = (trial.number(Source(end, over.where)) for end in ends)
            step = 1 if first <= last else -1
            values = list(map(str, range(first, last + step, step)[: MOST_VALUES + 1]))
        else:
            raise Problem("bad-value", "`over` takes a list or a range; write `[1, 2, 4]` or `1..10`", over.where)
        if len(values) > MOST_VALUES:
            raise Problem("too-big", f"this has over {MOST_VALUES} values; list fewer", over.where)
        section, _, option = axis["vary"].partition(".")
        if section != "options" or option not in trial.rules.options:
            return values
        in_force = as_typed(trial.rules.options[option])
        if axis["narrows"] and (option in self.laboratory.chosen or in_force not in values):
            return [in_force]
        values += [] if in_force in values else [in_force]
        return sorted(values, key=int) if all(map(WHOLE.fullmatch, values)) else values

    def varied(self, axis: Clause, text: str) -> dict[str, Any]:
        section, _, name = axis["vary"].partition(".")
        if not section:
            return {}
        if section == "turns":
            return {section: Source(text, axis.where)}
        if section not in SECTIONS or not name:
            cure = f"write `turns`, or a name after {listed(f'{each}.' for each in SECTIONS)}"
            raise Problem("bad-value", f"{quoted(axis['vary'])} cannot be varied; {cure}", axis.where)
        value = Source(text, axis.where) if section == "sheet" else Scalar(text, "", axis.where, axis.where)
        return {section: {name: value}}

    def title(self, exhibit: Clause, setup: Setup) -> str:
        return self.trial(setup).words(
            next(filter(None, map(exhibit.get, ("table", "chart", "bars", "figure", "say"))))
        )

    def block(self, exhibit: Clause, setup: Setup) -> Block | None:
        """None for a table that has no figure in it."""
        title, note = self.title(exhibit, setup), self.trial(setup).words(exhibit["note"])
        if exhibit["say"]:
            return Prose(title)
        if exhibit["figure"]:
            return Headlines([(title, self.trial(setup).cell())])
        if exhibit["chart"] and not exhibit["rows"]:
            return self.over_turns(title, note, exhibit, setup)
        if exhibit["bars"] or not (exhibit["columns"] or setup.measure):
            return self.of_degrees(title, note, exhibit, setup)
        table = self.table(title, note, exhibit, setup)
        if not table.rows:
            return None
        return as_lines(table, exhibit) if exhibit["chart"] else table

    def playable(self, axis: Clause | None, name: str, setup: Setup) -> dict[str, BareTrial]:
        """The trials along an axis, without those that the book refuses or that are left blank."""
        trials = {}
        for label, each in self.along(axis, name, setup).items():
            with suppress(Unplayable):
                trial = self.trial(each)
                if trial.start is not None:
                    trials[label] = trial
        return trials

    def table(self, title: str, note: str, exhibit: Clause, setup: Setup) -> Table:
        cells: dict[str, dict[str, Cell]] = {}
        for row, each in self.along(exhibit["rows"], "row", setup).items():
            with suppress(Unplayable):
                for column, trial in self.playable(exhibit["columns"], "column", each).items():
                    cells.setdefault(row, {})[column] = trial.cell()
                    if trial.course.endless and trial.setup.measure == "chance" and ENDLESS not in note:
                        note = f"{note} {ENDLESS}".strip()
        filled = [column for row in cells.values() for column in row]
        columns = [
            each for each in dict.fromkeys([*self.along(exhibit["columns"], "", setup), *filled]) if each in filled
        ]
        rows = [[name, *map(row.get, columns)] for name, row in cells.items()]
        headings = [heading(exhibit), *(column or setup.measure.capitalize() for column in columns)]
        return Table(title, headings, rows, note, shaded=True)

    def over_turns(self, title: str, note: str, exhibit: Clause, setup: Setup) -> Lines | None:
        trials = self.playable(exhibit["columns"], "column", setup)
        if any("turns" not in trial.given for trial in trials.values()):
            raise Problem("missing-key", "a chart runs along its `rows` or its `turns`; give it either", exhibit.where)
        curves = {label: list(map(trial.figure, trial.course.stands)) for label, trial in trials.items()}
        if not curves:
            return None
        length = max(map(len, curves.values()))
        series = [Series(label or title, curve + [None] * (length - len(curve))) for label, curve in curves.items()]
        percent = all(trial.setup.measure == "chance" for trial in trials.values())
        return Lines(title, range(length), series, exhibit["across"] or "Turns", percent=percent, note=note)

    def of_degrees(self, title: str, note: str, exhibit: Clause, setup: Setup) -> Table | Bars | None:
        trials = self.playable(exhibit["rows"], "row", setup)
        chances = {label or "Chance": trial.degrees() for label, trial in trials.items()}
        checks = [trial.turn.check for trial in trials.values() if trial.turn.check]
        succeeds = {degree: check.succeeds(degree) for check in checks for degree in check.degrees}
        degrees = [degree for degree in succeeds if any(degree in row for row in chances.values())]
        if not degrees:
            return None
        if exhibit["bars"]:
            shares = [Series(degree, [row.get(degree, 0) for row in chances.values()]) for degree in degrees]
            good = sum(succeeds[degree] for degree in degrees)
            return Bars(title, list(chances), shares, stacked=True, graded=True, note=note, good=good)
        places = setup.given.get("places", 0)
        rows: list[list[Cell]] = [
            [label, *(Percent(row[degree], places=places) if degree in row else None for degree in degrees)]
            for label, row in chances.items()
        ]
        return Table(title, [heading(exhibit), *degrees], rows, note, shaded=True)


def heading(exhibit: Clause) -> str:
    return str(exhibit["rows"]["heading"]) if exhibit["rows"] else ""


def as_lines(table: Table, exhibit: Clause) -> Lines:
    """A table whose rows are numbers, as a line for each column."""
    if not all(WHOLE.fullmatch(str(row[0])) for row in table.rows):
        raise Problem("bad-value", "a chart's rows are whole numbers; make this a `table`", exhibit["rows"].where)
    rows = sorted(table.rows, key=lambda row: int(str(row[0])))
    labels, *columns = zip(*rows, strict=True)
    series = [
        Series(name, [cell.value if isinstance(cell, Number) else None for cell in column])
        for name, column in zip(table.columns[1:], columns, strict=True)
    ]
    percent = any(isinstance(cell, Percent) for column in columns for cell in column)
    return Lines(table.title, list(map(int, labels)), series, table.columns[0], percent=percent, note=table.note)
