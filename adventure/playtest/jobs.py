"""The pieces of work that a playtest is made of. Each takes a source and gives plain data, so any core can run it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from adventure.playtest import reading
from adventure.playtest.findings import findings
from adventure.playtest.leverage import BestKnown, leverage_findings
from adventure.playtest.names import Names
from adventure.playtest.scheduler import Job, Scheduler
from adventure.playtest.source import StorySource, starting_reserve, weakened
from adventure.playtest.study import Brief, Detail, Study, Watcher, endings_of, prepared, studied, study_of, work_of
from adventure.reports.model import Finding
from adventure.solve import exact
from adventure.solve.best_play import best_chance, chance_within
from adventure.solve.budget import Budget, TooBig
from adventure.solve.forward_pass import SolvedRegion
from adventure.solve.liveness import Liveness
from adventure.solve.model import Model
from adventure.solve.policies import Random
from adventure.solve.value_iteration import StateSpace

SIDE_SECONDS = 3  # for the solves that only findings need, in the smallest story
WORK_A_SIDE_SECOND = 150_000  # states in the story's own solve, for each second more
MOST_SIDE_SECONDS = 40
QUICK_WORK = 10_000_000  # states: about three seconds of solving, which is little more than a sample takes
ROUGH_RUNS = 20_000  # in place of a longer solve, where there are many to do


class Variant(NamedTuple):
    """One scenario and what is asked of it. `labels` are its values in a comparison, one for each compared key."""

    source: StorySource
    brief: Brief
    labels: tuple[str, ...] = ()
    topic: str = ""


def examined(variant: Variant, playthroughs: bool, watcher: Watcher, budget: Budget) -> Study:
    """A study with its findings, and perhaps a typical play for each rank."""
    analysis = prepared(variant.source.scenario, variant.brief, watcher, budget)
    study, names = study_of(analysis, watcher), Names(analysis.model.program)
    watcher.stage("Looking for findings")
    study.findings = findings(study, analysis, names)
    if playthroughs and not study.interrupted:
        watcher.stage("Looking for typical plays")
        study.playthroughs = reading.typical_of_each_rank(study, analysis, variant.topic)
    return study


def examine_all(variants: Sequence[Variant], scheduler: Scheduler, playthroughs: bool) -> list[Study | None]:
    """A study of each variant, or None where time ran out. Raises `KeyboardInterrupt` if Ctrl-C leaves none."""
    jobs = [Job(variant.topic, partial(examined, variant, playthroughs)) for variant in variants]
    studies: list[Study | None] = scheduler.run(jobs) if len(jobs) > 1 else [None]
    if scheduler.interrupted and not any(studies):
        raise KeyboardInterrupt
    if not any(studies):
        studies[0] = scheduler.alone(jobs[0])
    elif scheduler.cores_for(len(jobs)) > 1:
        solve_again_alone(jobs, studies, scheduler)
    scheduler.interrupted |= any(study.interrupted for study in studies if study)
    return studies


def solve_again_alone(jobs: Sequence[Job[Study]], studies: list[Study | None], scheduler: Scheduler) -> None:
    """Gives all the memory to each study that was too big for a share of it, until one is too big even so."""
    for number, study in enumerate(studies):
        if study and (study.too_big or study.unsolved) and scheduler.left > scheduler.seconds / 3:
            try:
                again = scheduler.alone(jobs[number])
            except KeyboardInterrupt:
                again = study
                scheduler.interrupted = True
            if again.too_big or again.unsolved or again.interrupted:
                scheduler.interrupted |= again.interrupted
                return
            studies[number] = again


def best_study(source: StorySource, brief: Brief, watcher: Watcher, budget: Budget) -> Study | None:
    """A study of the best play toward the brief's goal. None if that is too big to solve."""
    try:
        return study_of(prepared(source.scenario, brief, watcher, budget, may_learn=False), watcher)
    except TooBig:
        return None


def best_odds(source: StorySource, brief: Brief, watcher: Watcher, budget: Budget) -> float | None:
    """The aim's chance under best play. None if that is too big to solve."""
    watcher.stage("Finding the best play")
    scenario = source.scenario
    try:
        return best_chance(Liveness(Model(scenario, brief.forced)), endings_of(scenario, brief.aim(scenario)), budget)
    except TooBig:
        return None


def bare_study(source: StorySource, brief: Brief, watcher: Watcher, budget: Budget) -> Study:
    return studied(source.scenario, replace(brief, detail=Detail.ENDINGS), watcher, budget)


def is_quick(source: StorySource, brief: Brief, budget: Budget) -> bool:
    """Whether random play solves in so little work that dozens of solves can be waited for."""
    work = 0

    def count(region: SolvedRegion) -> None:
        nonlocal work
        if (work := work + work_of(region)) > QUICK_WORK:
            raise TooBig("a quick solve")

    model = Model(source.scenario, brief.forced)
    try:
        exact.solve(Liveness(model), Random(model), budget, count, coverage=False)
    except TooBig:
        return False
    return True


def rough_runs(study: Study) -> int:
    """How many plays to sample for a story like this one's, where many are wanted. 0 to solve each exactly."""
    quick = study.exact and (study.work < QUICK_WORK or study.brief.thorough)
    return study.brief.runs or (0 if quick else ROUGH_RUNS)


def add_leverage(variant: Variant, study: Study, names: Names, scheduler: Scheduler) -> float | None:
    """Adds the findings that need best play or a weaker start, and gives the aim's chance under best play."""
    source, brief, scenario = variant.source, variant.brief, names.scenario
    weak_start = starting_reserve(weakened(scenario)) if scenario.rules.full_reserve else None
    if weak_start == (start := starting_reserve(scenario)):
        weak_start = None
    weak, may_solve = replace(source, weak=True), study.exact and not study.unsolved
    jobs: dict[str, Job[Study | float | None]] = {}
    if may_solve and not brief.goal:
        aiming = replace(brief, goal=study.aim, detail=Detail.OUTCOMES, thorough=False)
        jobs["best"] = Job("Best play: ", partial(best_study, source, aiming))
    if may_solve and weak_start is not None:
        jobs["weak best"] = Job("A weaker start: ", partial(best_odds, weak, brief))
    if weak_start is not None and not brief.goal:
        jobs["weak"] = Job("A weaker start: ", partial(bare_study, weak, replace(brief, runs=rough_runs(study))))
    seconds = min(MOST_SIDE_SECONDS, SIDE_SECONDS + study.work / WORK_A_SIDE_SECOND)
    if brief.thorough:
        seconds = scheduler.left
    found = dict(zip(jobs, scheduler.run(list(jobs.values()), least=0.8 * seconds, most=seconds), strict=True))

    best = study if may_solve and brief.goal else found.get("best")
    weak_study, weak_best = found.get("weak"), found.get("weak best")
    known = BestKnown(
        best=best if isinstance(best, Study) and best.exact else None,
        starts=(start, weak_start or 0),
        weak_best=weak_best if isinstance(weak_best, float) else None,
        weak=weak_study if isinstance(weak_study, Study) else None,
    )
    study.findings += leverage_findings(study, known, names)
    if may_solve and not known.best:
        advice = "; add --thorough" if not brief.thorough and not scheduler.interrupted else ""
        study.findings.append(Finding(f"Best play was not solved in the time and memory{advice}.", kind="skipped"))
    return known.best.aim_chance if known.best else None


def best_of_endings(variant: Variant, endings: Sequence[str], watcher: Watcher, budget: Budget) -> dict[str, float]:
    """Each ending's chance for a player who aims at it, for as many as fit the budget."""
    found: dict[str, float] = {}
    try:
        watcher.stage("Finding every state")
        space = StateSpace(Liveness(Model(variant.source.scenario, variant.brief.forced)), budget)
        watcher.stage("Aiming at each ending", len(endings))
        for ending in endings:
            found[ending] = chance_within(space, [ending])
            watcher.advance(len(found))
    except TooBig:
        pass
    return found


def aimed_at(variants: Sequence[Variant], scheduler: Scheduler) -> list[dict[str, float]]:
    """For each variant, each ending's chance for a player who aims at it. One that was too big is left out."""
    parts = max(1, scheduler.cores_for(len(variants[0].source.scenario.endings)) // len(variants))
    jobs = [
        Job(variant.topic, partial(best_of_endings, variant, list(variant.source.scenario.endings)[part::parts]))
        for variant in variants
        for part in range(parts)
    ]
    found: list[dict[str, float]] = [{} for _ in variants]
    for number, chances in enumerate(scheduler.run(jobs)):
        found[number // parts] |= chances or {}
    return found
