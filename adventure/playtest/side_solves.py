"""The solves that only findings need: best play, and a start with less of the self.

They share the study's model, whose tables are a large part of any solve, and best play has a core of its own.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import inf
from typing import NamedTuple

from adventure.core.sheet import NUMBER
from adventure.playtest.leverage import BestKnown, leverage_findings
from adventure.playtest.names import Names
from adventure.playtest.study import Analysis, Brief, Detail, Study, Watcher, endings_of, study_of, with_player
from adventure.reports.model import Finding
from adventure.solve.best_play import BestPlay, best_chance
from adventure.solve.budget import Budget, TooBig
from adventure.solve.forking import CAN_FORK, Forked
from adventure.solve.liveness import Liveness
from adventure.solve.value_iteration import StateSpace
from adventure.story.model import Scenario

WEAKENED = 0.6  # of the self that a story starts with
WIDEST_SLOT = 1000
SIDE_SECONDS = 3  # in the smallest story
WORK_A_SIDE_SECOND = 150_000  # states in the story's own solve, for each second more
MOST_SIDE_SECONDS = 40
QUICK_WORK = 10_000_000  # states: about three seconds of solving, which is little more than a sample takes
ROUGH_RUNS = 20_000  # in place of a longer solve, where there are many to do


class BestSolves(NamedTuple):
    """A study of best play, and the aim's chance under it from the weaker start. Either may have been too big."""

    study: Study | None = None
    weak_chance: float | None = None


def starting_reserve(scenario: Scenario) -> int:
    return int(scenario.rules.reserve.value(scenario.sheet))


def weaker_start(scenario: Scenario) -> dict[str, int]:
    """The one starting value that leaves nearest to 60% of the self. It is empty if none leaves less."""
    rules, sheet, candidates = scenario.rules, scenario.sheet, []
    for key in sorted(rules.reserve.reads) if rules.full_reserve else ():
        slot, start = scenario.slots[key], starting_reserve(scenario)
        values = range(max(slot.low, slot.start - WIDEST_SLOT), min(slot.high, slot.start + WIDEST_SLOT) + 1)
        for value in values if slot.type == NUMBER else ():
            changed = sheet.with_value(key, value)
            if (left := rules.reserve.value(changed)) < start and not rules.lost.value(changed):
                candidates.append((abs(left - WEAKENED * start), key, value))
    return {key: value for _, key, value in sorted(candidates)[:1]}


class SideSolves:
    """The solves beside one study, begun as soon as the story is known to be small enough. It must be closed."""

    def __init__(self, liveness: Liveness, brief: Brief, budget: Budget) -> None:
        scenario = liveness.model.scenario
        self.liveness = liveness
        self.brief = brief
        self.budget = budget
        self.aim = endings_of(scenario, brief.aim(scenario))
        self.is_wanted = brief.detail >= Detail.OUTCOMES and bool(self.aim)
        self.weak_start = weaker_start(scenario) if self.is_wanted else {}
        self.weak_model = liveness.model.starting_with(self.weak_start)
        self.megabytes = budget.megabytes / 2
        self.best_solves: Callable[[], BestSolves] = BestSolves
        self.forked: Forked[BestSolves] | None = None

    def close(self) -> None:
        if self.forked:
            self.forked.close()

    def seconds(self, work: float) -> float:
        usual = min(MOST_SIDE_SECONDS, SIDE_SECONDS + work / WORK_A_SIDE_SECOND)
        return max(0, min(self.budget.left, inf if self.brief.thorough else usual))

    def once_found(self, space: StateSpace) -> None:
        """The study is itself of best play, and may yet need as much memory again as its states take."""
        if self.weak_start:
            self.begin(self.weak_best, inf, has_room=2 * space.size < self.megabytes * 2**20)

    def once_solved(self, study: Study) -> None:
        if self.is_wanted and not self.brief.goal:
            self.begin(self.both_best, study.work, has_room=True)

    def begin(self, job: Callable[[Budget], BestSolves], work: float, *, has_room: bool) -> None:
        """Starts the job on another core, or else leaves it until its result is wanted."""

        def run(seconds: float) -> BestSolves:
            return job(Budget(seconds, self.megabytes))

        if CAN_FORK and self.brief.cores > 1 and has_room:
            self.forked = Forked(partial(run, self.seconds(work)))
            self.best_solves = self.forked.result
        else:
            self.best_solves = lambda: run(self.seconds(work))

    def weak_best(self, budget: Budget) -> BestSolves:
        try:
            return BestSolves(None, best_chance(Liveness(self.weak_model), self.aim, budget))
        except TooBig:
            return BestSolves()

    def both_best(self, budget: Budget) -> BestSolves:
        """The two starts lead to much the same states, so one solve serves both."""
        model, found = self.liveness.model, BestSolves()
        brief = replace(
            self.brief, goal=self.brief.aim(model.scenario), detail=Detail.OUTCOMES, thorough=False, cores=1
        )
        with suppress(TooBig):
            space = StateSpace(self.liveness, budget, other_start=self.weak_start)
            best = BestPlay(space, self.aim)
            space.budget = Budget(inf, inf)  # its moves are picked as play comes to them, under the study's budget
            study = study_of(Analysis(brief, model, self.liveness, best, None, budget), Watcher())
            found = BestSolves(study if study.exact else None)
            if self.weak_start:
                found = BestSolves(found.study, best.chance_from(self.weak_start))
        return found

    def weak_study(self, study: Study, watcher: Watcher) -> Study:
        """The study's own player from the weaker start: exact if that is quick, and otherwise sampled."""
        is_quick = study.exact and (study.work < QUICK_WORK or self.brief.thorough)
        brief = replace(self.brief, detail=Detail.ENDINGS, runs=self.brief.runs or (0 if is_quick else ROUGH_RUNS))
        budget = Budget(self.seconds(study.work), self.megabytes)
        return study_of(with_player(Liveness(self.weak_model), brief, watcher, budget), watcher)

    def add_findings(self, study: Study, names: Names, watcher: Watcher) -> None:
        """Gives the study its `best_chance` too. An interruption leaves out what is not yet known."""
        if not self.is_wanted or study.interrupted:
            return
        may_solve, weak, found = study.exact and not study.unsolved, None, BestSolves()
        advice = f"; --goal {self.brief.aim(names.scenario)} gives it all of them"
        try:
            if self.weak_start and not self.brief.goal and self.budget.left > 0:
                watcher.topic = "A weaker start: "
                if (weak := self.weak_study(study, watcher)).interrupted:
                    raise KeyboardInterrupt
            if may_solve:
                watcher.topic = ""
                watcher.stage("Finding the best play")
                found = self.best_solves()
        except KeyboardInterrupt:
            advice = ""
        best = study if may_solve and self.brief.goal else found.study
        starts = starting_reserve(names.scenario), starting_reserve(self.weak_model.scenario)
        study.findings += leverage_findings(study, BestKnown(best, starts, found.weak_chance, weak), names)
        if best:
            study.best_chance = best.aim_chance
        elif may_solve:
            words = f"Best play was not solved in its share of the time and memory{advice}."
            study.findings.append(Finding(words, kind="skipped"))
