"""Colours that can be read on light and dark backgrounds alike."""

from adventure.reports.model import Bars, Lines

SERIES = ("#2f8fd0", "#e08a1e", "#1fa07a", "#c866a8", "#8878dc", "#d9573f", "#8f9a2b", "#8a8f98")
_GOOD_TO_BAD = ((0x1B, 0x6C, 0xB0), (0x8F, 0xC3, 0xE0), (0xF0, 0xB8, 0x78), (0xC4, 0x3D, 0x2B))


def _graded(share: float) -> str:
    place = share * (len(_GOOD_TO_BAD) - 1)
    stop = min(int(place), len(_GOOD_TO_BAD) - 2)
    pairs = zip(_GOOD_TO_BAD[stop], _GOOD_TO_BAD[stop + 1], strict=True)
    return "#" + "".join(f"{round(start + (end - start) * (place - stop)):02x}" for start, end in pairs)


def colours_of(chart: Bars | Lines) -> list[str]:
    count = len(chart.series)
    if isinstance(chart, Bars) and chart.graded:
        return [_graded(index / max(1, count - 1)) for index in range(count)]
    return [SERIES[index % len(SERIES)] for index in range(count)]
