"""Turns exact figures into the parts of a report."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import TypeVar

from adventure.core.sheet import Sheet
from adventure.odds.bench import Bench, degrees
from adventure.odds.chains import merged
from adventure.reports.model import Bars, Cell, Number, Percent, Series, Table
from adventure.rules.check import Check

Row = TypeVar("Row")
Column = TypeVar("Column")


def chance(value: Fraction, places: int = 1) -> Percent:
    return Percent(float(value), places=places)


def amount(value: Fraction | float) -> Number:
    return Number(float(value))


def series(name: str, values: Iterable[Fraction]) -> Series:
    return Series(name, [float(value) for value in values])


def numbered(numbers: Iterable[int], pattern: str = "{}") -> dict[str, int]:
    return {pattern.format(number): number for number in numbers}


def grid(
    title: str,
    corner: str,
    rows: Mapping[str, Row],
    columns: Mapping[str, Column],
    cell: Callable[[Row, Column], Cell],
    note: str = "",
) -> Table:
    body = [[name, *(cell(row, column) for column in columns.values())] for name, row in rows.items()]
    return Table(title, [corner, *columns], body, note, shaded=True)


def played_degrees(
    bench: Bench, cases: Mapping[str, tuple[Check, Sheet]]
) -> tuple[list[str], list[dict[str, Fraction]]]:
    """The degrees that come up in any case, best first, and each case's chances. All share one kind of check."""
    check, _ = next(iter(cases.values()))

    def played(degree: str) -> str:
        return degree if bench.rules.plays_degrees else "success" if check.succeeds(degree) else "failure"

    chances = [merged((played(degree), odds) for degree, odds in degrees(*case).items()) for case in cases.values()]
    return [degree for degree in check.degrees if any(degree in each for each in chances)], chances


def degree_table(title: str, corner: str, bench: Bench, cases: Mapping[str, tuple[Check, Sheet]]) -> Table:
    names, chances = played_degrees(bench, cases)
    rows = dict(zip(cases, chances, strict=True))
    columns = {name: name for name in names}
    return grid(title, corner, rows, columns, lambda odds, name: chance(odds[name], 0) if name in odds else None)


def degree_bars(title: str, bench: Bench, cases: Mapping[str, tuple[Check, Sheet]]) -> Bars:
    names, chances = played_degrees(bench, cases)
    shares: Sequence[Series] = [series(name, (odds.get(name, Fraction(0)) for odds in chances)) for name in names]
    check, _ = next(iter(cases.values()))
    return Bars(title, list(cases), shares, stacked=True, graded=True, good=sum(map(check.succeeds, names)))
