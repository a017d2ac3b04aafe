"""Charts for the terminal. Each series has a glyph as well as a colour."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import zip_longest

from rich.text import Text

from adventure.reports.colours import colour_of_rank, colours_of
from adventure.reports.figures import charted, interval_of, written
from adventure.reports.model import Bars, Lines, Series
from adventure.reports.typesetter import Typesetter, padded

WIDEST_CHART = 96
ROWS = 12
_BRAILLE_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))


def _legend(typesetter: Typesetter, chart: Bars | Lines, glyphs: Sequence[str], *more: Text) -> list[Text]:
    """The key to a chart's series, and then any `more` items."""
    keys = zip(chart.series, glyphs, colours_of(chart), strict=True)
    items = [Text.assemble((glyph, colour), " ", typesetter.text(series.name)) for series, glyph, colour in keys]
    if len(items) == 1:  # a lone series needs no key
        items = []
    return typesetter.flowed([*items, *more], min(typesetter.width, WIDEST_CHART))


def _cycled(glyphs: str, count: int) -> list[str]:
    return [glyphs[index % len(glyphs)] for index in range(count)]


def _labelled(typesetter: Typesetter, label: str, room: int, bar: Text, indent: str = "") -> list[Text]:
    """A bar beside its label, which wraps within `room` columns."""
    names = typesetter.wrapped(typesetter.text(label), room, indent)
    return [Text.assemble(padded(name, room), "  ", end) for name, end in zip_longest(names, [bar], fillvalue=Text())]


def _bar(typesetter: Typesetter, length: float) -> str:
    """A bar of this many columns. One above zero always shows."""
    if typesetter.ascii:
        return "#" * round(length) or ("|" if length > 0 else "")
    least = 1 if length > 0 else 0
    whole, eighths = divmod(max(round(8 * length), least), 8)
    return "█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()


def _label_width(typesetter: Typesetter, labels: Sequence[str], most: int) -> int:
    return max(1, min(most, max((typesetter.text(label).cell_len for label in labels), default=0)))


def _grouped_bars(typesetter: Typesetter, chart: Bars) -> list[Text]:
    """A bar for each label. With several series, each label heads a group in which every bar is named."""
    width, several = min(typesetter.width, WIDEST_CHART), len(chart.series) > 1
    names = [f"  {series.name}" for series in chart.series] if several else chart.labels
    room = _label_width(typesetter, names, max(width // 3, width - 34))
    figures = {
        (row, column): charted(value, chart.percent, series.spread(row))
        for column, series in enumerate(chart.series)
        for row, value in enumerate(series.values)
        if value is not None
    }
    digits = max((len(written(figure)) for figure in figures.values()), default=0)
    spread = max((len(interval_of(figure)) + 1 for figure in figures.values() if figure.interval), default=0)
    top = max((figure.value for figure in figures.values()), default=0) or 1
    span = max(1, min(50, width - room - digits - spread - 3))
    lines = []
    for row, label in enumerate(chart.labels):
        if several:
            lines += typesetter.wrapped(typesetter.text(label), width)
        for column, (series, colour) in enumerate(zip(chart.series, colours_of(chart), strict=True)):
            bar = Text()
            if figure := figures.get((row, column)):
                bar.append(written(figure).rjust(digits))
                bar.append(padded(typesetter.text(interval_of(figure), "dim"), spread, right=True))
                style = colour_of_rank(chart.ranks[row]) if chart.ranks else colour
                bar.append(" " + _bar(typesetter, span * figure.value / top), style)
            if several:
                lines += _labelled(typesetter, series.name, room, bar, indent="  ")
            else:
                lines += _labelled(typesetter, label, room, bar)
    return lines


def _stacked_bars(typesetter: Typesetter, chart: Bars) -> list[Text]:
    """One bar for each label, divided among the series."""
    width = min(typesetter.width, WIDEST_CHART)
    room = _label_width(typesetter, chart.labels, width // 3)
    by_order = (
        chart.graded or chart.ranks
    ) and typesetter.coloured  # their order tells them apart as well as their colour
    glyphs = _cycled(typesetter.pick("▇" if by_order else "█▓▒░▚═▪·", "#%=+:o-."), len(chart.series))
    rows = [[series.values[row] or 0 for series in chart.series] for row in range(len(chart.labels))]
    scale = min(60, width - room - 2) / (max(map(sum, rows), default=0) or 1)
    lines = []
    for label, values in zip(chart.labels, rows, strict=True):
        bar, reached = Text(), 0.0
        for value, glyph, colour in zip(values, glyphs, colours_of(chart), strict=True):
            reached += value
            bar.append(glyph * (round(reached * scale) - len(bar)), colour)
        lines += _labelled(typesetter, label, room, bar)
    return lines + _legend(typesetter, chart, glyphs)


def bar_lines(typesetter: Typesetter, chart: Bars) -> list[Text]:
    return _stacked_bars(typesetter, chart) if chart.stacked else _grouped_bars(typesetter, chart)


def _tick_step(span: float, most: int, whole: bool = False) -> float:
    """The smallest round step that covers the span in at most so many steps."""
    power = 10.0 ** math.floor(math.log10(span / most))
    digits = (1, 2, 5, 10) if whole else (1, 2, 2.5, 5, 10)
    step = next(power * digit for digit in digits if power * digit * most >= span * (1 - 1e-9))
    return max(1.0, step) if whole else step


def _interpolated(xs: Sequence[float], ys: Sequence[float | None], x: float) -> float | None:
    """A curve's value at x, by linear interpolation. None in a gap."""
    right = min(bisect_left(xs, x), len(xs) - 1)
    before, after = ys[max(0, right - 1)], ys[right]
    if right == 0 or x >= xs[right]:
        return after
    if before is None or after is None:
        return None
    return before + (after - before) * (x - xs[right - 1]) / (xs[right] - xs[right - 1])


class BrailleGrid:
    """A grid of characters, each of which holds 2 by 4 braille dots."""

    def __init__(self, xs: Sequence[float], low: float, high: float, columns: int, rows: int) -> None:
        self.xs = xs
        self.low, self.high = low, high
        self.columns, self.rows = columns, rows
        self.dots: dict[tuple[int, int], int] = {}  # by row and column, a bit for each dot
        self.cells: dict[tuple[int, int], tuple[str, str]] = {}  # by row and column, a glyph and its style

    def heights(self, ys: Sequence[float | None], samples: int) -> list[float | None]:
        """The curve across the plot, in rows from the top."""
        first, last = self.xs[0], self.xs[-1]
        values = (_interpolated(self.xs, ys, first + (last - first) * n / (samples - 1)) for n in range(samples))
        return [None if y is None else (self.rows - 1) * (self.high - y) / (self.high - self.low) for y in values]

    def shade(self, series: Series, glyph: str, colour: str) -> None:
        """Fills in a series' band."""
        band = series.band or ()
        bottoms = self.heights([pair[0] if pair else None for pair in band], self.columns)
        tops = self.heights([pair[1] if pair else None for pair in band], self.columns)
        for column, (bottom, top) in enumerate(zip(bottoms, tops, strict=True)):
            if bottom is not None and top is not None:
                self.cells |= {(row, column): (glyph, f"dim {colour}") for row in range(round(top), round(bottom) + 1)}

    def trace(self, series: Series, colour: str) -> None:
        """Draws a series as a line of dots."""
        dots: dict[tuple[int, int], int] = {}
        before = None
        for across, height in enumerate(self.heights(series.values, 2 * self.columns)):
            down = None if height is None else int(4 * height + 2)
            if down is not None:
                start = down
                if before is not None and before != down:  # join it to the dot before
                    start = before + 1 if down > before else before - 1
                for dot in range(min(start, down), max(start, down) + 1):
                    cell = (dot // 4, across // 2)
                    dots[cell] = dots.get(cell, 0) | _BRAILLE_DOTS[across % 2][dot % 4]
            before = down
        for cell, bits in dots.items():
            self.dots[cell] = self.dots.get(cell, 0) | bits  # a curve does not rub out one that it passes
            self.cells[cell] = (chr(0x2800 + self.dots[cell]), colour)

    def mark(self, series: Series, glyph: str, colour: str, columns: range) -> None:
        """Draws a series with one glyph in each of these columns."""
        for column, height in enumerate(self.heights(series.values, self.columns)):
            if height is not None and column in columns:
                self.cells[round(height), column] = (glyph, colour)

    def row(self, row: int) -> Text:
        return Text.assemble(*(self.cells.get((row, column), " ") for column in range(self.columns)))


def _x_axis(typesetter: Typesetter, xs: Sequence[float], columns: int) -> tuple[str, str]:
    """The axis's rule with its ticks, and the line of numbers under it."""
    span = xs[-1] - xs[0]
    step = _tick_step(span or 1, max(1, columns // 6), whole=all(x == int(x) for x in xs))
    rule, labels = [typesetter.pick("─", "-")] * columns, ""
    for count in range(math.ceil(xs[0] / step), math.floor(xs[-1] / step) + 1):
        column, label = round((columns - 1) * (count * step - xs[0]) / (span or 1)), f"{count * step:g}"
        start = max(0, min(column - len(label) // 2, columns - len(label)))
        if not labels or start > len(labels):
            rule[column], labels = typesetter.pick("┬", "+"), labels.ljust(start) + label
    return "".join(rule), labels


def _y_ticks(low: float, high: float, most: int) -> list[float]:
    """Round values that span a range, from the top down. There are at least two."""
    step = _tick_step(high - low or 1, most)
    first = math.floor(low / step + 1e-9)
    last = max(math.ceil(high / step - 1e-9), first + 1)
    return [step * count for count in range(last, first - 1, -1)]


def curve_lines(typesetter: Typesetter, chart: Lines) -> list[Text]:
    """A line chart, with its axes and its key."""
    values = [value for series in chart.series for value in series.values if value is not None]
    values += [end for series in chart.series for pair in series.band or () for end in pair or ()]
    if not values:
        return []
    ticks = _y_ticks(min(0, *values), max(0, *values), most=4 if chart.percent else 6)
    labels = [f"{100 * tick:g}%" if chart.percent else f"{tick:,g}" for tick in ticks]
    margin = max(map(len, labels)) + 1
    columns = max(2, min(typesetter.width, 72) - margin - 1)
    rows_a_tick = ROWS // (len(ticks) - 1)
    plot = BrailleGrid(chart.x, low=ticks[-1], high=ticks[0], columns=columns, rows=rows_a_tick * (len(ticks) - 1) + 1)

    glyphs, shade = _cycled(typesetter.pick("●▲■◆○△□◇", "*ox+#@%="), len(chart.series)), typesetter.pick("░", ".")
    curves = list(zip(chart.series, glyphs, colours_of(chart), strict=True))
    banded = [(series, colour) for series, _, colour in curves if series.band]
    for series, colour in banded:
        plot.shade(series, shade, colour)
    for series, glyph, colour in curves:
        if typesetter.ascii:
            plot.mark(series, glyph, colour, range(columns))
        else:
            plot.trace(series, colour)
    if len(curves) > 1:  # staggered, so that a curve which lies under another still shows
        for index, (series, glyph, colour) in enumerate(curves):
            plot.mark(series, glyph, colour, range(2 + 3 * index, columns, max(12, 3 * len(curves))))

    lines = typesetter.wrapped(typesetter.text(chart.y_label, "dim"), typesetter.width) if chart.y_label else []
    for row in range(plot.rows):
        tick, between = divmod(row, rows_a_tick)
        axis = typesetter.pick("│", "|") if between else f"{labels[tick]} {typesetter.pick('┤', '+')}"
        lines.append(Text.assemble((axis.rjust(margin + 1), "dim"), plot.row(row)))
    rule, numbers = _x_axis(typesetter, chart.x, columns)
    lines += [Text(" " * margin + typesetter.pick("└", "+") + rule, "dim"), Text(" " * (margin + 1) + numbers, "dim")]
    if chart.x_label:
        label = typesetter.wrapped(typesetter.text(chart.x_label, "dim"), columns)
        lines += [padded(line, margin + 1 + columns, right=True) for line in label]
    band = [typesetter.text(f"{shade} {chart.band_name}", "dim")] if banded and chart.band_name else []
    return lines + _legend(typesetter, chart, glyphs, *band)
