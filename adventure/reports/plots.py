"""Charts for the page, as inline SVG. This is the only module that imports matplotlib."""

import html
import io
import os
import re
import warnings
from contextlib import chdir
from pathlib import Path

from adventure.core.wording import harmless
from adventure.core.wrapping import shortened, wrap
from adventure.reports.colours import colour_of_rank, colours_of
from adventure.reports.figures import charted, written
from adventure.reports.model import Bars, Lines

# As it is imported, matplotlib takes a backend from the environment, and its settings from the first `matplotlibrc`
# that it finds, starting in the working folder. A user's could restyle the page, or stop the import.
os.environ.pop("MPLBACKEND", None)
with chdir(Path(__file__).parent):
    from matplotlib import rc_context
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator, PercentFormatter

WIDTH = 8.0  # inches
LABEL_WIDTH = 34  # columns
DASHES = ("solid", (0, (5, 2)), (0, (1, 1.5)), (0, (6, 2, 1, 2)), (0, (10, 2)), (0, (2.5, 2.5)))
_INK = "#010203"  # replaced by the page's own text colour, light or dark


def _style_axes(axes: Axes, grid: str) -> None:
    axes.spines[:].set_visible(False)
    axes.tick_params(length=0, pad=6, labelcolor=_INK)
    (axes.xaxis if grid == "x" else axes.yaxis).grid(True, color=_INK, alpha=0.13)
    axes.set_axisbelow(True)


def _draw_bars(figure: Figure, chart: Bars) -> None:
    labels = ["\n".join(wrap(shortened(harmless(label), 3 * LABEL_WIDTH), LABEL_WIDTH)) for label in chart.labels]
    abreast = 1 if chart.stacked else len(chart.series)
    row_height = max(0.1 + 0.2 * abreast, 0.18 * max((label.count("\n") + 1 for label in labels), default=1))
    figure.set_figheight(0.45 + row_height * len(labels))
    axes, thickness = figure.add_subplot(), 0.76 / max(1, abreast)
    reached = [0.0] * len(labels)
    for index, (series, colour) in enumerate(zip(chart.series, colours_of(chart), strict=True)):
        values = [value or 0 for value in series.values]
        if chart.stacked:
            axes.barh(range(len(labels)), values, height=thickness, left=reached, color=colour)
            reached = [start + value for start, value in zip(reached, values, strict=True)]
            continue
        places = [row + thickness * (index - (abreast - 1) / 2) for row in range(len(labels))]
        axes.barh(places, values, 0.92 * thickness, color=list(map(colour_of_rank, chart.ranks)) or colour)
        for row, (place, value) in enumerate(zip(places, series.values, strict=True)):
            if spread := series.spread(row):
                axes.plot(spread, (place, place), color=_INK, linewidth=1, marker="|", markersize=5)
            if value is not None:
                words, end = written(charted(value, chart.percent)), spread[1] if spread else value
                axes.annotate(words, (end, place), (5, 0), textcoords="offset points", va="center", color=_INK)
    axes.set_yticks(range(len(labels)), labels)
    axes.set_ylim(max(1, len(labels)) - 0.5, -0.5)
    axes.margins(x=0 if chart.stacked else 0.1)
    axes.set_xlim(left=0)
    if chart.percent:
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    _style_axes(axes, "x")


def _draw_lines(figure: Figure, chart: Lines) -> None:
    figure.set_figheight(3.3)
    axes, nan = figure.add_subplot(), float("nan")
    for index, (series, colour) in enumerate(zip(chart.series, colours_of(chart), strict=True)):
        values = [nan if value is None else value for value in series.values]
        marker = "o" if len(values) <= 21 else ""
        dashes = DASHES[index % len(DASHES)]
        axes.plot(
            chart.x, values, color=colour, linewidth=2, linestyle=dashes, marker=marker, markersize=3.5, clip_on=False
        )
        if series.band:
            low = [pair[0] if pair else nan for pair in series.band]
            high = [pair[1] if pair else nan for pair in series.band]
            axes.fill_between(chart.x, low, high, color=colour, alpha=0.18, linewidth=0)
    axes.set_xlabel(harmless(chart.x_label), color=_INK)
    axes.set_ylabel(harmless(chart.y_label), color=_INK)
    axes.set_ylim(bottom=min(0, axes.dataLim.y0))
    axes.margins(x=0.01)
    axes.xaxis.set_major_locator(MaxNLocator(integer=all(x == int(x) for x in chart.x), steps=[1, 2, 5, 10]))
    if chart.percent:
        axes.yaxis.set_major_formatter(PercentFormatter(1))
    _style_axes(axes, "y")


def _for_the_page(tag: str) -> str:
    """An SVG tag in the page's own ink, and without a group's id, which every chart would repeat."""
    return re.sub(r'^<g id="[^"]*"', "<g", tag).replace(_INK, "currentColor")


def svg_of(chart: Bars | Lines, prefix: str) -> str:
    """A chart as an SVG element. `prefix` keeps its ids apart from the others on the page."""
    out = io.StringIO()
    with (
        rc_context({"svg.hashsalt": prefix}),
        warnings.catch_warnings(),
    ):
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the browser draws the text, in its own fonts
        figure = Figure((WIDTH, 1), layout="constrained")
        if isinstance(chart, Bars):
            _draw_bars(figure, chart)
        else:
            _draw_lines(figure, chart)
        figure.savefig(
            out, format="svg", transparent=True, metadata=dict.fromkeys(("Creator", "Date", "Format", "Type"))
        )
    svg = out.getvalue()
    svg = svg.partition("<svg")[2]
    svg = re.sub(r"<style.*?</style>", "", svg, flags=re.DOTALL)  # it would apply to the whole page
    svg = re.sub(r"<[^>]*>", lambda tag: _for_the_page(tag[0]), svg)
    return f'<svg role="img" aria-label="{html.escape(harmless(chart.title))}"{svg}'
