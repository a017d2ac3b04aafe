"""The picture of a `FlowChart`: a Sankey diagram that runs down the page, a row for each stage.

Each stage's bar stands at the left, and the plays that pass it by run on to its right. It holds no words, so it can be
stretched to any width beside a list of the stages.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import TypeAlias

from adventure.reports.colours import RANK_COLOURS, colour_of_rank
from adventure.reports.model import FlowChart

ROW = 38  # pixels, as in page.css
BAR = 10
WIDTH = 1000
GAP = 50  # between a bar and the plays that pass it by

Bundle: TypeAlias = tuple[int, str]  # the plays that are bound for one stage, and for one rank of ending


def side_by_side(shares: Mapping[Bundle, float], left: float) -> dict[Bundle, float]:
    """Each bundle's left edge. Those that stop soonest are nearest the bars, so that few ribbons cross."""
    order = {rank: place for place, rank in enumerate(RANK_COLOURS)}
    edges = {}
    for bundle in sorted(shares, key=lambda bundle: (bundle[0], order.get(bundle[1], len(order)))):
        edges[bundle] = left
        left += shares[bundle]
    return edges


def ribbon(rank: str, width: float, top: tuple[float, float], bottom: tuple[float, float]) -> str:
    """A band between two places, each its left edge and its height on the page."""
    (x0, y0), (x1, y1) = top, bottom
    middle = (y0 + y1) / 2
    down = f"M{x0:.1f} {y0}C{x0:.1f} {middle} {x1:.1f} {middle} {x1:.1f} {y1}"
    up = f"H{x1 + width:.1f}C{x1 + width:.1f} {middle} {x0 + width:.1f} {middle} {x0 + width:.1f} {y0}Z"
    return f'<path d="{down}{up}" fill="{colour_of_rank(rank)}"/>'


def shapes(flow: FlowChart) -> Iterator[tuple[bool, str]]:
    """Each shape, with whether it is a bar."""
    leaving: list[dict[Bundle, float]] = [{} for _ in flow.stages]
    for (source, target, rank), share in flow.links.items():
        leaving[source][target, rank] = share * (WIDTH - GAP)
    passing: dict[Bundle, float] = {}
    bar = sum(leaving[0].values())
    for row, stage in enumerate(flow.stages):
        y = row * ROW + ROW // 2
        fill = colour_of_rank(stage.rank) if stage.rank else "currentColor"
        yield True, f'<rect y="{y - BAR // 2}" width="{max(bar, 2):.1f}" height="{BAR}" fill="{fill}"/>'
        sources = [(leaving[row], side_by_side(leaving[row], 0)), (passing, side_by_side(passing, bar + GAP))]
        onward: dict[Bundle, float] = defaultdict(float)
        for shares, _ in sources:
            for bundle, width in shares.items():
                onward[bundle] += width
        arriving = {bundle: width for bundle, width in onward.items() if bundle[0] == row + 1}
        passing = {bundle: width for bundle, width in onward.items() if bundle[0] > row + 1}
        bar = sum(arriving.values())
        ends = side_by_side(arriving, 0) | side_by_side(passing, bar + GAP)
        for shares, edges in sources:
            for bundle, width in shares.items():
                yield False, ribbon(bundle[1], width, (edges[bundle], y), (ends[bundle], y + ROW))
                ends[bundle] += width


def sankey(flow: FlowChart) -> str:
    """The diagram as an SVG element."""
    drawn, height = list(shapes(flow)), ROW * len(flow.stages)
    ribbons, bars = ("".join(shape for is_bar, shape in drawn if is_bar == wanted) for wanted in (False, True))
    frame = f'viewBox="0 0 {WIDTH} {height}" height="{height}" preserveAspectRatio="none" aria-hidden="true"'
    return f'<svg {frame}><g opacity=".5">{ribbons}</g>{bars}</svg>'
