"""What a report is made of. Every string is plain text: no renderer reads markup in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

Interval: TypeAlias = tuple[float, float]


@dataclass(frozen=True)
class Number:
    """A figure, with any confidence `interval`. `differs` marks one that stands apart in a comparison."""

    value: float
    interval: Interval | None = None
    differs: bool = False
    places: int = 1


@dataclass(frozen=True)
class Percent(Number):
    """A probability, from 0 to 1."""


@dataclass(frozen=True)
class Points(Number):
    """A difference between two probabilities, which is written with its sign, in percentage points."""


Cell: TypeAlias = str | int | float | Number | None


@dataclass(frozen=True)
class Prose:
    """A paragraph of explanation."""

    text: str


@dataclass(frozen=True)
class Headlines:
    """The few figures to read first, each with its label."""

    figures: Sequence[tuple[str, Cell]]


@dataclass(frozen=True)
class Finding:
    """Something to point out, with its file and line. `kind` is a fixed word for programs to go by.

    `size`, from 0 to 1, is how much of the story it bears on.
    """

    text: str
    where: str = ""
    warning: bool = False
    kind: str = ""
    size: float | None = None


@dataclass(frozen=True)
class Findings:
    """A list of findings."""

    items: Sequence[Finding]


@dataclass(frozen=True)
class Table:
    """Rows of cells, each named by its first. `shaded` tints each percentage by its size, where there is colour.

    `folded` says whether the page folds it away. By default it does if the table is long.
    """

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    note: str = ""
    shaded: bool = False
    folded: bool | None = None


@dataclass(frozen=True)
class Series:
    """One value for each of a chart's labels or x's, or None for a gap. `band` gives each a low and a high."""

    name: str
    values: Sequence[float | None]
    band: Sequence[Interval | None] | None = None

    def spread(self, index: int) -> Interval | None:
        return self.band[index] if self.band else None


@dataclass(frozen=True)
class Bars:
    """Horizontal bars, none below zero. Several series are grouped, or `stacked`; a band is a confidence interval.

    `graded` colours the series from good to bad. The first `good` of them (by default, half) are the good ones.
    `ranks` colours by the ranks of endings instead: one for each series if they are stacked, or else for each label.
    """

    title: str
    labels: Sequence[str]
    series: Sequence[Series]
    stacked: bool = False
    percent: bool = True
    graded: bool = False
    note: str = ""
    good: int | None = None
    ranks: Sequence[str] = ()


@dataclass(frozen=True)
class Lines:
    """Curves over rising x's. `band_name` says what a band covers, such as "middle 80% of plays"."""

    title: str
    x: Sequence[float]
    series: Sequence[Series]
    x_label: str = ""
    y_label: str = ""
    percent: bool = True
    band_name: str = ""
    note: str = ""
    folded: bool = False  # on the page


@dataclass(frozen=True)
class FlowStage:
    """A chapter that some share of the plays pass through or, with a `rank`, an ending."""

    label: str
    share: Percent
    rank: str = ""


@dataclass(frozen=True)
class FlowChart:
    """How plays pass through some stages, in order.

    `links` gives the share that goes from one stage straight to a later one, by their places and its ending's rank.
    """

    title: str
    stages: Sequence[FlowStage]
    links: Mapping[tuple[int, int, str], float]
    note: str = ""


@dataclass(frozen=True)
class PlaythroughLine:
    """One paragraph of a playthrough, with its own line breaks. An `aside` is a roll or a change."""

    text: str
    role: Literal["prose", "heading", "choice", "aside"] = "prose"


@dataclass(frozen=True)
class Playthrough:
    """One play, as its player would read it. The page folds it away under its title."""

    title: str
    paragraphs: Sequence[PlaythroughLine]


Block: TypeAlias = Prose | Headlines | Findings | Table | Bars | Lines | FlowChart | Playthrough


@dataclass(frozen=True)
class Section:
    """Some blocks under one heading."""

    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Report:
    """A whole report, ready for any of the renderers."""

    title: str
    subtitle: str
    sections: Sequence[Section]
