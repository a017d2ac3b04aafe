"""The pieces of work that a playtest is made of. Each takes a source and gives plain data, so any core can run it."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple

from adventure.playtest import reading
from adventure.playtest.findings import findings
from adventure.playtest.names import Names
from adventure.playtest.scheduler import Job, Scheduler
from adventure.playtest.side_solves import QUICK_WORK, SideSolves
from adventure.playtest.source import StorySource
from adventure.playtest.study import (
    Brief,
    Study,
    Watcher,
    study_of,
    with_player,
    work_of,
)
from adventure.solve import exact
from adventure.solve.best_play import chance_within
from adventure.solve.budget import Budget, TooBig
from adventure.solve.forward_pass import SolvedRegion
from adventure.solve.liveness import Liveness
from adventure.solve.model import Model
from adventure.solve.policies import Random
from adventure.solve.value_iteration import StateSpace


class Variant(NamedTuple):
    """One scenario and what is asked of it. `labels` are its values in a comparison, one for each compared key."""

    source: StorySource
    brief: Brief
    labels: tuple[str, ...] = ()
    topic: str = ""


def examined(variant: Variant, playthroughs: bool, watcher: Watcher, budget: Budget) -> Study:
    """A study with its findings, and perhaps a typical play for each rank."""
    brief = variant.brief
    liveness = Liveness(Model(variant.source.scenario, brief.forced))
    names = Names(liveness.model.program)
    with closing(SideSolves(liveness, brief, budget)) as side:
        analysis = with_player(liveness, brief, watcher, budget, side.once_found)
        study = study_of(analysis, watcher, side.once_solved)
        watcher.stage("Looking for findings")
        study.findings = findings(study, analysis, names)
        side.add_findings(study, names, watcher)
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
