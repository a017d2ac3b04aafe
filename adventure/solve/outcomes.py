"""What follows from each choice and each check under one policy, whether worked out exactly or by sampling."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from adventure.solve.figures import CoverageKey

Z = 1.959964  # intervals are 95%


class OptionKey(NamedTuple):
    """One option of a decision: a choice on a menu or, with a `label`, an answer to an offer in the owner's check."""

    owner: CoverageKey
    label: str = ""


@dataclass
class OptionTotals:
    """Sums over the times that an option is on offer in a mean play.

    `value` sums the chance of the aim if it is taken, and `baseline` that chance as the player really goes on.
    Under best play, `gain` sums what taking it gains over choosing at random there. An estimate from experiments has
    its worth's 95% `interval`.
    """

    offered: float = 0
    taken: float = 0
    value: float = 0
    baseline: float = 0
    gain: float = 0
    interval: tuple[float, float] | None = None

    @property
    def worth(self) -> float:
        return self.value / self.offered

    @property
    def advantage(self) -> float:
        """How much likelier the aim is for taking this option than for playing as usual from the same states."""
        return (self.value - self.baseline) / self.offered


@dataclass
class CheckTotals:
    """Sums over a check's tries in a mean play, each given the state that it began in.

    `variance` is that of passing, and `covariance` is between passing and reaching the aim.
    """

    variance: float = 0
    covariance: float = 0

    @property
    def swing(self) -> float:
        """How much likelier the aim is after a pass than a failure, for the same player in the same state."""
        return self.covariance / self.variance


@dataclass
class Outcomes:
    """What follows from a story's options and checks under one policy.

    `takers` gives, for each choice, the share of the plays that ever take it which reach each ending.

    `plays` counts the sampled plays behind each choice's or check's figures. Exact figures have none.
    """

    options: dict[OptionKey, OptionTotals] = field(default_factory=lambda: defaultdict(OptionTotals))
    checks: dict[CoverageKey, CheckTotals] = field(default_factory=lambda: defaultdict(CheckTotals))
    takers: dict[CoverageKey, dict[str, float]] = field(default_factory=dict)
    plays: dict[CoverageKey, int] = field(default_factory=dict)
