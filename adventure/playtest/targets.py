"""The search for the value of a setting that gives a wanted figure."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from math import isclose
from typing import NamedTuple

from adventure.playtest.study import Study, endings_of
from adventure.reports.figures import percent
from adventure.story.model import Scenario

TRIED_AT_ONCE = 5
ALL_TRIED = 12  # values, up to which every one is tried
COUNTS = ("decisions",)  # figures that are no chances


class Target(NamedTuple):
    """A wanted figure: `lost`, `decisions`, or the chance of an ending or a rank."""

    figure: str
    wanted: float

    def of(self, study: Study, scenario: Scenario) -> float:
        if endings := endings_of(scenario, self.figure):
            return study.chance_of(endings)
        return {"lost": float(study.figures.lost), "decisions": study.decisions or 0}.get(self.figure, 0)

    def written(self, value: float) -> str:
        return f"{value:.1f}" if self.figure in COUNTS else percent(value)


def searched(values: Sequence[int], wanted: float, figures: Callable[[list[int]], dict[int, float]]) -> None:
    """Closes in on the wanted figure along a range, by asking for `figures` at a few evenly spaced values at a time.

    It goes on between the first two that lie either side of it, or else around the nearest.
    """
    known: dict[int, float] = {}  # by place in the range
    low, high = 0, len(values) - 1
    while True:
        spaced = (low + (high - low) * step // (TRIED_AT_ONCE - 1) for step in range(TRIED_AT_ONCE))
        places = [place for place in dict.fromkeys(spaced) if place not in known]
        found = figures([values[place] for place in places]) if places else {}
        if not found:
            return
        known |= {place: found[values[place]] for place in places if values[place] in found}
        tried = sorted(known)
        straddling = [(a, b) for a, b in pairwise(tried) if (known[a] - wanted) * (known[b] - wanted) <= 0]
        if straddling:
            low, high = straddling[0]
        else:
            nearest = min(range(len(tried)), key=lambda index: abs(known[tried[index]] - wanted))
            if nearest in (0, len(tried) - 1):  # the figure lies beyond this end of the range
                return
            low, high = tried[nearest - 1], tried[nearest + 1]


def crossings(figures: Mapping[str, float], wanted: float) -> list[tuple[str, str]]:
    """Each two neighbouring values whose figures lie either side of the wanted one. Words have no neighbours."""
    try:
        values = sorted((value for value in figures if not isclose(figures[value], wanted, abs_tol=1e-12)), key=int)
    except ValueError:
        return []
    return [(a, b) for a, b in pairwise(values) if (figures[a] < wanted) != (figures[b] < wanted)]


def verdict(key: str, figures: Mapping[str, float], target: Target, *, total: int, exact: bool) -> str:
    """The result of a search in words. `figures` are by the values that were tried, out of so many in `total`."""
    wanted, written = target.wanted, target.written
    nearest, *others = sorted(figures, key=lambda value: abs(figures[value] - wanted))
    about = "" if exact else "about "
    words = (
        f"{key}={nearest} comes nearest to {target.figure}={written(wanted)}, at {about}{written(figures[nearest])}."
    )
    beyond = [value for value in others if (figures[value] - wanted) * (figures[nearest] - wanted) < 0]
    least, most = min(figures.values()), max(figures.values())
    if crossed := crossings(figures, wanted):
        ends = ([f"{key}={value} ({about}{written(figures[value])})" for value in pair] for pair in crossed)
        places = ", and again ".join(f"between {before} and {after}" for before, after in ends)
        words += f" The figure crosses {written(wanted)} {places}."
    elif beyond:
        words += f" The nearest on the other side of it is {key}={beyond[0]}, at {about}{written(figures[beyond[0]])}."
    elif not least <= wanted <= most:
        words += f" Those tried give only {written(least)} to {written(most)}."
    if len(figures) < total:
        words += f" {len(figures)} of the {total:,} values were tried."
        words += " If the figure rises and falls along them, another may be nearer."
    return words
