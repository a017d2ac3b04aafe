"""A report for programs and spreadsheets: one row for each figure or piece of text."""

import csv
import io
import math
from collections.abc import Iterator
from typing import Any, NamedTuple

from adventure.core.wording import harmless
from adventure.reports.figures import as_number, table_of
from adventure.reports.model import (
    Bars,
    Block,
    Cell,
    Findings,
    FlowChart,
    Headlines,
    Lines,
    Percent,
    Playthrough,
    Points,
    Prose,
    Report,
    Table,
)


class TidyRow(NamedTuple):
    """One figure or piece of text. `value` only ever holds a number, so that a spreadsheet can sum it."""

    section: str
    table: str
    row: str = ""
    column: str = ""
    value: float | None = None
    unit: str = ""
    low: float | None = None
    high: float | None = None
    differs: str = ""
    text: str = ""


def _tidy_row(place: TidyRow, cell: Cell) -> TidyRow:
    """A row that so far only names its place, with a cell filled in."""
    number = as_number(cell)
    if number is None:
        return place._replace(text=str(cell))
    if not math.isfinite(number.value):
        return place._replace(text="never" if math.isinf(number.value) else "")
    low, high = number.interval or (None, None)
    unit = {Percent: "probability", Points: "change in probability"}.get(type(number), "number")
    differs = "yes" if number.differs else ""
    return place._replace(value=number.value, unit=unit, low=low, high=high, differs=differs)


def _name(cell: Cell) -> str:
    number = as_number(cell)
    return f"{number.value:g}" if number else str(cell or "")


def _tidy_rows(section: str, block: Block) -> Iterator[TidyRow]:
    match block:
        case Prose() if block.text:
            yield TidyRow(section, "", text=block.text)
        case Headlines():
            for label, cell in block.figures:
                if cell is not None:
                    yield _tidy_row(TidyRow(section, "", label), cell)
        case Findings():
            for item in block.items:
                yield TidyRow(section, "", item.where, "warning" if item.warning else "note", item.size, text=item.text)
        case Table():
            for name, *cells in block.rows:
                for column, cell in zip(block.columns[1:], cells, strict=True):
                    if cell is not None:
                        yield _tidy_row(TidyRow(section, block.title, _name(name), column), cell)
        case Bars() | Lines() | FlowChart():
            yield from _tidy_rows(section, table_of(block))
        case Playthrough():
            for number, paragraph in enumerate(block.paragraphs, 1):
                yield TidyRow(section, block.title, str(number), paragraph.role, text=paragraph.text)
    if isinstance(block, Table | Bars | Lines | FlowChart) and block.note:
        yield TidyRow(section, block.title, text=block.note)


def tidy_rows(report: Report) -> Iterator[TidyRow]:
    for section in report.sections:
        for block in section.blocks:
            yield from _tidy_rows(section.title, block)


def _for_a_cell(field: str | float | None) -> str:
    """A field as CSV holds it. A writer's words never become a formula."""
    if not isinstance(field, str):
        return "" if field is None else f"{field:.12g}"
    text = harmless(field)
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text  # or it would run as a formula


def as_csv(report: Report) -> bytes:
    """The report as CSV, with a byte order mark, without which Excel misreads anything but ASCII."""
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(TidyRow._fields)
    for each in (TidyRow("", report.title, text=report.subtitle), *tidy_rows(report)):
        writer.writerow(map(_for_a_cell, each))
    return out.getvalue().encode("utf-8-sig")


def as_data(report: Report) -> dict[str, Any]:
    """The figures alone, for JSON: section, then table, then row, then column. An unnamed level is left out."""
    data: dict[str, Any] = {}
    for each in tidy_rows(report):
        if each.unit or (each.row and each.text):
            *path, last = filter(None, [each.section, each.table, each.row, each.column])
            level = data
            for name in path:
                level = level.setdefault(name, {})
            level[last] = each.value if each.unit else each.text
    return data
