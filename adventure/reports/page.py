"""A report as one HTML page that needs nothing else. Its one script sorts the tables, and no other may run."""

import base64
import hashlib
import html
import math
from importlib.resources import files

from adventure.core.wording import harmless, some
from adventure.reports.colours import colour_of_rank, colours_of
from adventure.reports.figures import as_number, differs, interval_of, is_numeric, table_of, written
from adventure.reports.model import (
    Bars,
    Block,
    Cell,
    Finding,
    Findings,
    FlowChart,
    Headlines,
    Lines,
    Percent,
    Playthrough,
    Prose,
    Report,
    Table,
)
from adventure.reports.plots import DASHES, svg_of
from adventure.reports.sankey import sankey
from adventure.reports.signature import BODY_OPENING, PAGE_OPENING

LONGEST_OPEN = 8  # rows of a table that is not folded away
SHORT_NAME = 14  # a shaded table with no longer words has room for columns of one width


def _tag(name: str, inner: str, attributes: str = "") -> str:
    return f"<{name}{' ' if attributes else ''}{attributes}>{inner}</{name}>"


def _text(name: str, words: str, kind: str = "") -> str:
    """An element that holds these words, escaped. It is the one way that a report's words reach the page."""
    return _tag(name, html.escape(harmless(words)), f'class="{kind}"' if kind else "") if words else ""


def _figure(cell: Cell) -> str:
    value = _text("mark", written(cell) + "*") if differs(cell) else _text("span", written(cell))
    return value + _text("small", interval_of(cell))


def _cell(table: Table, column: int, cell: Cell) -> str:
    if not is_numeric(table, column):
        return _tag("td", _figure(cell)) if column else _tag("th", _figure(cell), 'scope="row"')
    number = as_number(cell)
    attributes = f'data-value="{number.value:.9g}" ' if number and math.isfinite(number.value) else ""
    if table.shaded and isinstance(cell, Percent):
        attributes += f'class="number shaded" style="--share:{cell.value:.3f}"' if cell.value else 'class="number nil"'
    else:
        attributes += 'class="number"'
    return _tag("td", _figure(cell), attributes)


def _table(table: Table) -> str:
    head = "".join(
        _tag("th", _text("span", name), 'scope="col"' + (' class="number"' if is_numeric(table, column) else ""))
        for column, name in enumerate(table.columns)
    )
    rows = (_tag("tr", "".join(_cell(table, column, cell) for column, cell in enumerate(row))) for row in table.rows)
    body = _tag("thead", _tag("tr", head)) + _tag("tbody", "\n".join(rows))
    even = table.shaded and all(len(written(cell)) <= SHORT_NAME for row in table.rows for cell in row)
    attributes = f'style="--columns:{len(table.columns)}"' + (' class="even"' if even else "")
    return _tag("div", _tag("table", body, attributes), 'class="wide"')


def _swatch(chart: Bars | Lines, index: int, colour: str) -> str:
    """A series' sample in a chart's key."""
    dashes = DASHES[index % len(DASHES)]
    pattern = "" if isinstance(dashes, str) else " ".join(f"{2 * length:g}" for length in dashes[1])
    if isinstance(chart, Bars):
        width, line = 12, 'stroke-width="12"'
    else:
        width, line = 30, f'stroke-dasharray="{pattern}"'
    return _tag("svg", f'<path d="M0 6H{width}" stroke="{colour}" {line}/>', f'width="{width}" height="12"')


def _chart(chart: Bars | Lines, prefix: str) -> str:
    """A chart with its key, and its figures folded away."""
    keys = [
        _swatch(chart, index, colour) + _text("span", series.name)
        for index, (series, colour) in enumerate(zip(chart.series, colours_of(chart), strict=True))
        if len(chart.series) > 1
    ]
    if isinstance(chart, Lines) and chart.band_name and any(series.band for series in chart.series):
        keys.append(_text("span", f"Shaded: {chart.band_name}"))
    legend = _tag("ul", "".join(_tag("li", key) for key in keys), 'class="legend"') if keys else ""
    return legend + _tag("div", svg_of(chart, prefix), 'class="wide chart"') + _figures(chart)


def _figures(chart: Bars | Lines | FlowChart) -> str:
    return _tag("details", _tag("summary", "The figures") + _table(table_of(chart)), 'class="figures"')


def _flow(flow: FlowChart) -> str:
    """A flow's picture, beside the names of its stages."""
    ranks = dict.fromkeys(stage.rank for stage in flow.stages if stage.rank)
    swatch = '<svg width="12" height="12"><rect width="12" height="12" fill="{}"/></svg>'
    keys = "".join(_tag("li", swatch.format(colour_of_rank(rank)) + _text("span", rank)) for rank in ranks)
    stages = "".join(
        _tag(
            "li", _text("span", stage.label) + _text("b", written(stage.share)), 'class="ending"' if stage.rank else ""
        )
        for stage in flow.stages
    )
    legend = _tag("ul", keys, 'class="legend"') if len(ranks) > 1 else ""
    return legend + _tag("div", _tag("ol", stages) + sankey(flow), 'class="flow"') + _figures(flow)


def _finding(item: Finding) -> str:
    return _tag("li", _text("span", item.text) + _text("small", item.where), 'class="warning"' if item.warning else "")


def _block(block: Block, prefix: str) -> str:
    match block:
        case Prose():
            return _text("p", block.text)
        case Headlines():
            tiles = (_tag("div", _text("dt", label) + _tag("dd", _figure(cell))) for label, cell in block.figures)
            return _tag("dl", "".join(tiles), 'class="headlines"')
        case Findings():
            return _tag("ul", "\n".join(map(_finding, block.items)), 'class="findings"')
        case Playthrough():
            story = "\n".join(_text("p", paragraph.text, paragraph.role) for paragraph in block.paragraphs)
            return _tag("details", _text("summary", block.title) + _tag("article", story), 'class="passage"')
        case Table():
            body = _table(block)
            folds = len(block.rows) > LONGEST_OPEN if block.folded is None else block.folded
            folded = some(len(block.rows), "row") if folds else ""
        case FlowChart():
            body, folded = _flow(block), ""
        case _:
            body, folded = _chart(block, prefix), "chart" if isinstance(block, Lines) and block.folded else ""
    body += _text("p", block.note, "note")
    if folded:
        summary = _tag("summary", _text("span", block.title or "The table") + _text("small", folded))
        return _tag("details", summary + body, 'class="folded"')
    return _tag("figure", _text("figcaption", block.title) + body)


def as_html(report: Report) -> str:
    """The page, to be saved as UTF-8."""
    links, sections = [], []
    for number, section in enumerate(report.sections, 1):
        blocks = "\n".join(_block(block, f"{number}.{index}") for index, block in enumerate(section.blocks))
        sections.append(_tag("section", _text("h2", section.title) + blocks, f'id="section-{number}"'))
        if section.title:
            links.append(_tag("a", _text("span", section.title), f'href="#section-{number}"'))
    contents = _tag("nav", "".join(links)) if len(links) > 2 else ""
    style, script = (files(__package__).joinpath(name).read_text("utf-8") for name in ("page.css", "page.js"))
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return f"""{PAGE_OPENING}; script-src 'sha256-{digest}'">
{_text("title", report.title)}
<style>{style}{BODY_OPENING}{_text("h1", report.title)}{_text("p", report.subtitle)}{contents}</header>
<main>{"".join(sections)}</main>
<script type="module">{script}</script>
</body>
</html>
"""
