"""The decisions and the checks of a study, ranked by how much hangs on them."""

from collections import defaultdict
from collections.abc import Iterable
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from adventure.playtest.names import Names
from adventure.playtest.study import Study, wilson_interval
from adventure.reports.model import Percent, Points
from adventure.solve.figures import CoverageKey
from adventure.solve.outcomes import OptionKey, Z
from adventure.story.beats import Trial

FEWEST_PLAYS = 30  # behind a sampled worth or swing, before it is given
LEAST_VARIANCE = 1e-12  # of passing a check, below which it always goes one way


class OptionWorth(NamedTuple):
    """One option: the share of its offers on which it is taken, and the aim's chance if it is.

    `change` sets that against the player's usual play from the same states.
    """

    key: OptionKey
    taken: float
    worth: Percent
    change: Points


class RankedDecision(NamedTuple):
    """A menu, or a check's offers, with the best option first. `gain` is that of choosing well over at random."""

    scene: str
    gain: float
    options: list[OptionWorth]

    @property
    def best(self) -> OptionWorth:
        return self.options[0]


class RankedCheck(NamedTuple):
    """A check: its tries in a mean play, its pass rate when tried, and its swing, if it can go either way.

    `explained` is the share of the variance in reaching the aim that its passing or failing accounts for.
    """

    key: CoverageKey
    tries: float
    passed: Percent
    swing: Points | None
    explained: float


def ranked_decisions(study: Study) -> list[RankedDecision]:
    """Every decision whose options' worths are known, the weightiest first."""
    groups = [[OptionKey(key) for key in menu] for menu in study.menus]
    offers: dict[CoverageKey, list[OptionKey]] = defaultdict(list)
    for key in study.outcomes.options:
        if key.label:
            offers[key.owner].append(key)
    decisions = (decision_among(keys, study) for keys in (*groups, *offers.values()))
    return sorted(filter(None, decisions), key=lambda decision: -round(decision.gain, 9))


def decision_among(keys: Iterable[OptionKey], study: Study) -> RankedDecision | None:
    totals, options = study.outcomes.options, []
    for key in keys:
        plays = study.outcomes.plays.get(key.owner, 0)
        each = totals.get(key)
        if each and each.offered > 0 and (study.options_exact or each.interval or plays >= FEWEST_PLAYS):
            interval = None if study.options_exact else each.interval or wilson_interval(each.worth, plays)
            worth = Percent(each.worth, interval)
            options.append(OptionWorth(key, each.taken / each.offered, worth, Points(each.advantage)))
    if len(options) < 2:
        return None
    if study.policy == "best" and study.options_exact:
        gain = sum(totals[option.key].gain for option in options)
        options.sort(key=lambda option: (-round(totals[option.key].gain, 9), -option.change.value, -option.taken))
    else:
        gains = [option.change.value * min(1, totals[option.key].offered) for option in options]
        gain = max(gains) - fmean(gains)
        options.sort(key=lambda option: -option.change.value)
    return RankedDecision(options[0].key.owner.scene, gain, options)


def results_of(key: CoverageKey, trial: Trial, study: Study) -> tuple[float, float]:
    """How many times a mean play passes a check, and how many times it fails."""
    times = {degree: study.figures.times.get(key._replace(degree=degree), 0) for degree in trial.check.degrees}
    passes = sum(count for degree, count in times.items() if trial.check.succeeds(degree))
    failures = sum(count for degree, count in times.items() if not trial.check.succeeds(degree))
    return float(passes), float(failures)


def ranked_checks(study: Study, names: Names) -> list[RankedCheck]:
    """Every check that is ever tried. First come those on which most hangs: tries, times the size of the swing."""
    aim_variance, found = study.aim_chance * (1 - study.aim_chance), []
    for key, trial in names.trials():
        passes, failures = results_of(key, trial, study)
        if not (tries := passes + failures):
            continue
        interval = None if study.exact else wilson_interval(passes / tries, round(tries * study.sample.runs))
        swing, explained = swing_of(key, study), 0.0
        if swing and aim_variance > LEAST_VARIANCE:
            explained = min(1, swing.value**2 * study.outcomes.checks[key].variance / aim_variance)
        found.append(RankedCheck(key, tries, Percent(passes / tries, interval), swing, explained))
    return sorted(found, key=lambda check: (-round(check.tries * least_size(check.swing), 9), -check.tries))


def swing_of(key: CoverageKey, study: Study) -> Points | None:
    totals = study.outcomes.checks.get(key)
    if not totals or totals.variance < LEAST_VARIANCE:
        return None
    if study.checks_exact:
        return Points(totals.swing)
    weight = totals.variance * study.course.plays if study.course else 0
    if weight < FEWEST_PLAYS / 4:
        return None
    error = Z * sqrt(0.25 / weight)  # no chance varies more than a half does
    return Points(totals.swing, (max(-1, totals.swing - error), min(1, totals.swing + error)))


def least_size(change: Points | None) -> float:
    """How far a change is from 0, leaving out what sampling could explain."""
    if not change:
        return 0
    low, high = change.interval or (change.value, change.value)
    return max(0, low, -high)
