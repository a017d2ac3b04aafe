"""Colours that can be read on light and dark backgrounds alike."""

from adventure.reports.model import Bars, Lines

SERIES = ("#2f8fd0", "#e08a1e", "#1fa07a", "#c866a8", "#8878dc", "#d9573f", "#8f9a2b", "#8a8f98")
RANK_COLOURS = {"victory": "#2f8fd0", "partial": "#e0a526", "defeat": "#d9573f", "unranked": "#8878dc"}
NO_RANK = "#8a8f98"
_GOOD = ((0x1B, 0x6C, 0xB0), (0x9C, 0xCB, 0xE6))
_BAD = ((0xF2, 0xBB, 0x7C), (0xC4, 0x3D, 0x2B))


def _shades(ends: tuple[tuple[int, ...], tuple[int, ...]], count: int) -> list[str]:
    """So many colours, evenly spaced between two."""
    shares = [index / (count - 1) if count > 1 else 0.5 for index in range(count)]
    return ["#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in zip(*ends, strict=True)) for share in shares]


def colour_of_rank(rank: str) -> str:
    return RANK_COLOURS.get(rank, NO_RANK)


def colours_of(chart: Bars | Lines) -> list[str]:
    """A colour for each of a chart's series."""
    count = len(chart.series)
    if isinstance(chart, Bars) and chart.stacked and chart.ranks:
        return list(map(colour_of_rank, chart.ranks))
    if isinstance(chart, Bars) and chart.graded:
        good = count // 2 if chart.good is None else chart.good
        return _shades(_GOOD, good) + _shades(_BAD, count - good)
    return [SERIES[index % len(SERIES)] for index in range(count)]
