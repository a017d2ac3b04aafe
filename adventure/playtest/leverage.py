"""Findings about what a story turns on: one choice, one roll, or not the self at all."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from adventure.playtest.findings import is_rolled
from adventure.playtest.names import Names
from adventure.playtest.stakes import RankedCheck, ranked_checks, ranked_decisions
from adventure.playtest.study import Study
from adventure.reports.figures import percent, points
from adventure.reports.model import Finding

DECIDING_GAIN = 0.2
LEAD = 3  # times the gain of the next decision
DECIDING_SHARE = 0.5  # of the variance in reaching the aim
IDLE_POINTS = 0.02
IDLE_SHARE = 0.1  # of the aim's chance
SURE = 1 - 1e-9


class BestKnown(NamedTuple):
    """What is known beside a study: of best play, and of a weaker start. `starts` are the usual self and that one."""

    best: Study | None
    starts: tuple[int, int]
    weak_best: float | None
    weak: Study | None


def leverage_findings(study: Study, known: BestKnown, names: Names) -> Iterator[Finding]:
    """Each is made of best play if it holds there, and otherwise of the study's own player."""
    studies = [known.best, study] if known.best else [study]
    for finder in (deciding_choice, deciding_roll):
        if finding := next(filter(None, (finder(each, names) for each in studies)), None):
            yield finding
    yield from idle_reserve(study, known, names)


def deciding_choice(study: Study, names: Names) -> Finding | None:
    decisions = ranked_decisions(study)
    if not decisions or decisions[0].gain < DECIDING_GAIN:
        return None
    first, about = decisions[0], "" if study.options_exact else "about "
    second = next((each.gain for each in decisions if each.scene != first.scene), 0)
    if first.gain < LEAD * second:
        return None
    key = first.best.key
    rest = f"no decision elsewhere is worth over {points(second)}" if second > 0.0005 else "no other scene's matters"
    text = (
        f'One choice decides the story. Under {study.policy} play, "{names.option(key)}" in {first.scene} gains '
        f"{about}{points(first.gain)} of {names.aim(study.aim)} over choosing at random there, and {rest}."
    )
    return Finding(text, names.where(key.owner), warning=True, kind="deciding-choice", size=min(1, first.gain))


def deciding_roll(study: Study, names: Names) -> Finding | None:
    """Checks in one scene count together, since they are usually ways of making the same attempt."""
    trials = dict(names.trials())
    by_scene: dict[str, list[RankedCheck]] = defaultdict(list)
    for check in ranked_checks(study, names):
        if check.swing and is_rolled(trials[check.key].check):
            by_scene[check.key.scene].append(check)
    alone = [checks for checks in by_scene.values() if sum(check.tries for check in checks) <= 1.01]
    checks = max(alone, key=lambda checks: sum(check.explained for check in checks), default=[])
    share = min(1, sum(check.explained for check in checks))
    if share < DECIDING_SHARE:
        return None
    most = max(checks, key=lambda check: check.explained)
    assert most.swing
    about = "" if study.checks_exact else "about "
    others = " or another check there" if most.explained < 0.9 * share else ""
    text = (
        f"One roll decides the story. Under {study.policy} play, {names.choice(most.key)}{others} accounts for "
        f"{about}{percent(share, 0)} of the variance in who reaches {names.aim(study.aim)}. It is passed "
        f"{percent(most.passed.value)} of the time, with a swing of {about}{points(abs(most.swing.value))}."
    )
    return Finding(text, names.where(most.key), warning=True, kind="deciding-roll", size=share)


def idle_reserve(study: Study, known: BestKnown, names: Names) -> Iterator[Finding]:
    chances: dict[str, tuple[float, float]] = {}  # from each start, by the way of playing
    if known.best and known.weak_best is not None:
        chances["best play"] = known.best.aim_chance, known.weak_best
    if known.weak:
        sampled = "" if study.exact and known.weak.exact else " (sampled)"
        chances[f"{study.policy} play{sampled}"] = study.aim_chance, known.weak.aim_chance
    idle = [way for way, (usual, weak) in chances.items() if abs(usual - weak) < min(IDLE_POINTS, IDLE_SHARE * usual)]
    # A sure thing for one player says nothing of the self if it matters to the other.
    if len(idle) < len(chances):
        idle = [way for way in idle if chances[way][0] < SURE]
    if not idle:
        return
    change = max(abs(usual - weak) for usual, weak in map(chances.__getitem__, idle))
    amount = "no" if change < 1e-9 else "almost no"
    scope = "" if len(idle) == len(chances) > 1 else f" to {idle[0].removesuffix(' (sampled)')}"
    figures = [f"from {percent(usual)} to {percent(weak)} under {way}" for way, (usual, weak) in chances.items()]
    text = (
        f"Starting with {known.starts[1]} {names.scenario.rules.reserve_name} in place of {known.starts[0]} makes "
        f"{amount} difference{scope}. It takes {names.aim(study.aim)} {', and '.join(figures)}."
    )
    yield Finding(text, warning=True, kind="idle-reserve", size=1 - change)
