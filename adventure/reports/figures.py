"""How figures and text are written, the same in every renderer."""

import math

from adventure.core.wording import harmless
from adventure.reports.model import Bars, Cell, FlowChart, Interval, Lines, Number, Percent, Points, Table

_NOISE = 1e-12  # what a linear solve leaves on a certainty


def as_number(cell: Cell) -> Number | None:
    if isinstance(cell, int | float):
        return Number(cell, places=0 if isinstance(cell, int) else 1)
    return cell if isinstance(cell, Number) else None


def charted(value: float, percent: bool, interval: Interval | None = None) -> Number:
    """A chart's value as a figure."""
    return Percent(value, interval) if percent else Number(value, interval, places=0 if isinstance(value, int) else 1)


def percent(value: float, places: int = 1) -> str:
    """A chance as a percentage. It never rounds the possible to 0% or the uncertain to 100%."""
    if value < _NOISE or value > 1 - _NOISE:
        return f"{round(100 * value)}%"
    least = 10**-places
    if 100 * value < least:
        return f"<{least:.{places}f}%"
    if 100 * value > 100 - least:
        return f">{100 - least:.{places}f}%"
    return f"{100 * (value + _NOISE):.{places}f}%"  # so that a half always rounds up


def points(difference: float) -> str:
    """The size of a difference between two chances, in words."""
    return f"{100 * difference:.{0 if difference >= 0.095 else 1}f} points"


def written(cell: Cell) -> str:
    """A cell as it is printed, without its interval."""
    number = as_number(cell)
    if number is None:
        return harmless(cell) if isinstance(cell, str) else ""
    if not math.isfinite(number.value):
        return "never" if math.isinf(number.value) else ""
    if isinstance(number, Percent):
        return percent(number.value, number.places)
    if isinstance(number, Points):
        rounded = round(100 * number.value, number.places)
        return f"{rounded:+.{number.places}f}" if rounded else f"{0:.{number.places}f}"
    return f"{number.value:,.{number.places}f}" if abs(number.value) < 1e12 else f"{number.value:.2e}"


def interval_of(cell: Cell) -> str:
    """A cell's interval as it is printed, if it has one."""
    if not isinstance(cell, Number) or not cell.interval:
        return ""
    scale = 100 if isinstance(cell, Percent | Points) else 1
    low, high = (f"{scale * end:,.{cell.places}f}" for end in cell.interval)
    return f"({low} to {high})" if low.startswith("-") else f"({low}–{high})"


def differs(cell: Cell) -> bool:
    return isinstance(cell, Number) and cell.differs


def is_numeric(table: Table, column: int) -> bool:
    return column > 0 and any(as_number(row[column]) for row in table.rows)


def flow_table(flow: FlowChart) -> Table:
    """Each stage that is no ending: the share of plays that reach it, and how they go on to end."""
    ranks = list(dict.fromkeys(stage.rank for stage in flow.stages if stage.rank))
    rows: list[list[Cell]] = []
    for place, stage in enumerate(flow.stages):
        if not stage.rank:
            leaving = [(rank, share) for (source, _, rank), share in flow.links.items() if source == place]
            shares = [sum(share for rank, share in leaving if rank == each) / stage.share.value for each in ranks]
            rows.append([stage.label, stage.share, *map(Percent, shares)])
    return Table(flow.title, ["", "Reached", *(f"Then {rank}" for rank in ranks)], rows)


def table_of(chart: Bars | Lines | FlowChart) -> Table:
    """A chart's figures as a table."""
    if isinstance(chart, FlowChart):
        return flow_table(chart)
    corner, labels = ("", chart.labels) if isinstance(chart, Bars) else (chart.x_label, [f"{x:g}" for x in chart.x])
    rows: list[list[Cell]] = [[label] for label in labels]
    for series in chart.series:
        for index, (row, value) in enumerate(zip(rows, series.values, strict=True)):
            row.append(None if value is None else charted(value, chart.percent, series.spread(index)))
    return Table(chart.title, [corner, *(series.name for series in chart.series)], rows)
