"""Tables for the terminal. One that is too wide continues below, under its row names again."""

from bisect import bisect_right
from itertools import zip_longest
from typing import NamedTuple

from rich.text import Text

from adventure.reports.figures import as_number, differs, interval_of, is_numeric, written
from adventure.reports.model import Cell, Percent, Table
from adventure.reports.typesetter import Typesetter, padded

GAP = 2
DIFFERS = "*"


class TableColumn(NamedTuple):
    """One column of a table, set and measured."""

    cells: list[Text]  # the heading first
    width: int
    numeric: bool


def figure(typesetter: Typesetter, cell: Cell, shaded: bool = False) -> Text:
    """A cell's value, without its interval."""
    style = "bold" if differs(cell) else ""
    if shaded and isinstance(cell, Percent):
        if cell.value == 0:
            style = "dim"
        elif cell.value >= 0.5:
            style = "bold"
    return Text.assemble(typesetter.text(written(cell), style))


def _figures(typesetter: Typesetter, cells: list[Cell], shaded: bool) -> list[Text]:
    """A column of figures, whose digits stay in line whichever have a mark or an interval."""
    intervals = [typesetter.text(interval_of(cell), "dim") for cell in cells]
    room, marked = max(text.cell_len for text in intervals), any(map(differs, cells))
    texts = [figure(typesetter, cell, shaded) for cell in cells]
    for text, cell, interval in zip(texts, cells, intervals, strict=True):
        if marked:
            text.append(DIFFERS if differs(cell) else " ", "bold")
        if room:
            text.append(padded(interval, room + 1, right=True))
    return texts


def _column(typesetter: Typesetter, table: Table, index: int, *, widest: int, tight: bool) -> TableColumn:
    """One column, whose words wrap at `widest`. A `tight` one is no wider than its heading's longest word needs."""
    cells, numeric = [row[index] for row in table.rows], is_numeric(table, index)
    texts = _figures(typesetter, cells, table.shaded) if numeric else [figure(typesetter, cell) for cell in cells]
    heading = typesetter.text(table.columns[index], "dim")
    pieces = heading.split(" ") if tight else [heading]
    words = min(widest, max(text.cell_len for text in (*pieces, *texts)))
    figures = (text.cell_len for text, cell in zip(texts, cells, strict=True) if as_number(cell))
    return TableColumn([heading, *texts], max(1, words, *figures), numeric)


def _width(columns: list[TableColumn]) -> int:
    return sum(column.width + GAP for column in columns) - GAP


def _fitted_columns(typesetter: Typesetter, table: Table) -> list[TableColumn]:
    """The columns, narrowed to fit. Headings wrap first, then the longest words' columns, and figures never."""

    def within(widest: int, tight: bool) -> list[TableColumn]:
        return [_column(typesetter, table, index, widest=widest, tight=tight) for index in range(len(table.columns))]

    if _width(columns := within(typesetter.width, tight=False)) <= typesetter.width:
        return columns
    widths = range(typesetter.width // 3, typesetter.width)
    too_wide = bisect_right(widths, typesetter.width, key=lambda widest: _width(within(widest, tight=True)))
    return within(widths[max(0, too_wide - 1)], tight=True)


def _row(typesetter: Typesetter, columns: list[TableColumn], index: int) -> list[Text]:
    """The lines of one row. Row 0 is the headings."""
    cells = []
    for column in columns:
        cell = column.cells[index]
        fits = cell.cell_len <= column.width and "\n" not in cell.plain
        lines = [cell] if fits else typesetter.wrapped(cell, column.width)
        cells.append(lines if index else lines[::-1])  # headings sit on the rule
    lines = [
        Text(" " * GAP).join(padded(part, c.width, c.numeric) for part, c in zip(parts, columns, strict=True))
        for parts in zip_longest(*cells, fillvalue=Text())
    ]
    return lines if index else lines[::-1]


def table_lines(typesetter: Typesetter, table: Table) -> list[Text]:
    names, *others = _fitted_columns(typesetter, table)
    parts = [[names]]
    for column in others:
        if len(parts[-1]) > 1 and _width([*parts[-1], column]) > typesetter.width:
            parts.append([names])
        parts[-1].append(column)
    lines: list[Text] = []
    for part in parts:
        lines += [Text(), *_row(typesetter, part, 0), Text(typesetter.pick("─", "-") * _width(part), "dim")]
        for index in range(len(table.rows)):
            lines += _row(typesetter, part, index + 1)
    return lines[1:]
