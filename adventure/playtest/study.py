"""One scenario under one way of playing: solved exactly if that fits the budget, and sampled if not."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from math import inf, sqrt
from typing import NamedTuple

from adventure.engine.nodes import Menu
from adventure.playtest.course import Course, CourseRollouts
from adventure.playtest.players import POLICIES
from adventure.reports.model import Finding, Interval, Playthrough
from adventure.solve import exact
from adventure.solve.best_options import add_best_options
from adventure.solve.best_play import BestPlay
from adventure.solve.budget import SECONDS, Budget, TooBig
from adventure.solve.deviations import option_worths
from adventure.solve.figures import CoverageKey, Figures, coverage_at
from adventure.solve.forward_pass import SolvedRegion
from adventure.solve.learning import learn
from adventure.solve.liveness import Liveness
from adventure.solve.model import Model
from adventure.solve.outcomes import OptionKey, OptionTotals, Outcomes, Z
from adventure.solve.policy_evaluation import PolicyEvaluation
from adventure.solve.sampling import Sample, batches, generator
from adventure.solve.softmax_policy import SoftmaxPolicy
from adventure.solve.value_iteration import StateSpace
from adventure.solve.worklist import Policy
from adventure.story.model import Scenario

SIDE_RUNS = 2000  # beside an exact answer, for the figures that need the variables it dropped
FIRST_SAMPLE_SECONDS = 1  # however little time is left, since without it there would be nothing to report
FALLBACK_RUNS = 100_000
WATCHED_RUNS = 20_000  # for outcomes by choice, where those are not exact
WATCHED_DECISIONS = 1_500_000  # in all of those plays together
QUICK_MEGABYTES = 400  # outcomes by choice are exact unasked if the solved story fits in this, once for each ending
STATES_A_REGION = 5000  # what a region's fixed costs are worth in states
ROUNDING = 1e-12


class Detail(IntEnum):
    """How much a study finds out. Each level has all that the one before it has."""

    ENDINGS = 0  # and the chance of being lost
    COVERAGE = 1  # what gets seen, and how long plays are
    OUTCOMES = 2  # what each option and check is worth, and the course of the sheet
    TAKERS = 3  # how those who take each choice end


@dataclass(frozen=True)
class Brief:
    """What the designer asked for. `goal` and `measure` are an ending's id or a rank. With `runs`, it is sampled."""

    policy: str = "random"
    goal: str = ""
    measure: str = ""  # what choices and checks are judged by, where there is no goal
    runs: int = 0
    seed: int = 0
    forced: tuple[CoverageKey, ...] = ()  # choices that are taken whenever they are offered
    detail: Detail = Detail.COVERAGE
    thorough: bool = False
    cores: int = 1  # that its sampling may use

    def aim(self, scenario: Scenario) -> str:
        """The ending or rank that worths are chances of: the one asked for, or victory, or the first ending."""
        usual = "victory" if endings_of(scenario, "victory") else next(iter(scenario.endings), "")
        return self.goal or self.measure or usual


class Watcher:
    """A listener that is told how a study is going. This one says nothing."""

    interrupted = False
    topic = ""

    def stage(self, name: str, total: float | None = None) -> None:
        pass

    def advance(self, done: float) -> None:
        pass

    def first_batch(self, work: Callable[[], Sample]) -> Sample:
        """Until this is done there is nothing to report, so a watcher may put off an interruption."""
        return work()


def endings_of(scenario: Scenario, goal: str) -> list[str]:
    """The endings that a word names. An ending's id wins over a rank of the same name."""
    if goal in scenario.endings:
        return [goal]
    return [scene.id for scene in scenario.endings.values() if scene.ending == goal.lower()]


def portion(budget: Budget, share: float, megabytes: float = inf) -> Budget:
    """A budget for one stage, out of what is left of a job's. It is rounded, since a message may quote it."""
    left = max(0, budget.left) if budget.seconds < inf else SECONDS
    return Budget(float(f"{left * share:.2g}"), min(megabytes, budget.megabytes))


def wilson_interval(chance: float, plays: int) -> Interval:
    """A sampled chance's interval, by a method that stays honest near 0 and 1."""
    chance = min(1, max(0, chance))
    spread = Z * sqrt(chance * (1 - chance) / plays + Z**2 / (4 * plays**2))
    middle, scale = chance + Z**2 / (2 * plays), 1 + Z**2 / plays
    return max(0, (middle - spread) / scale), min(1, (middle + spread) / scale)


class Analysis(NamedTuple):
    """A scenario and its player, ready to be solved. `unsolved` says why play toward a goal may not be the best."""

    brief: Brief
    model: Model
    liveness: Liveness
    policy: Policy
    unsolved: TooBig | None
    budget: Budget


@dataclass
class Study:
    """All that was found out, as plain data that can pass between processes.

    `too_big` says why the figures are sampled. `aim` is the ending or rank that `outcomes` are measured by.
    """

    brief: Brief
    policy: str
    aim: str
    aim_endings: list[str]
    unsolved: TooBig | None
    menus: list[tuple[CoverageKey, ...]]  # the choices of each
    sample: Sample = field(default_factory=Sample)
    figures: Figures = field(default_factory=Figures)
    exact: bool = False
    interrupted: bool = False
    too_big: TooBig | None = None
    work: int = 0  # of the exact solve, in states
    outcomes: Outcomes = field(default_factory=Outcomes)
    options_exact: bool = False
    checks_exact: bool = False
    course: Course | None = None
    findings: list[Finding] = field(default_factory=list)
    best_chance: float | None = None  # of the aim
    playthroughs: list[Playthrough] = field(default_factory=list)

    @property
    def aim_chance(self) -> float:
        return self.chance_of(self.aim_endings)

    def chance_of(self, endings: list[str]) -> float:
        return float(sum(self.figures.endings.get(ending, 0) for ending in endings))

    @property
    def decisions(self) -> float | None:
        ended = sum(self.figures.endings.values())
        return self.figures.decisions / ended if ended else None

    @property
    def cut_short(self) -> bool:
        """Whether the sample gave up on plays that would have ended, so that its lengths are too low."""
        stopped = self.sample.sums.endless / self.sample.runs
        low, _ = wilson_interval(stopped, self.sample.runs)
        return self.exact and stopped > 0 and low > self.figures.endless

    @property
    def given_up(self) -> float:
        """The share of plays whose fate is unknown, because the sample gave up on them in a loop."""
        return 0 if self.exact else self.figures.endless

    def cost(self, check: CoverageKey) -> float:
        """What a check takes from the reserve in a mean play. Rounding in a difference of sums is left out."""
        cost = float(self.figures.cost.get(check, 0))
        return cost if abs(cost) > ROUNDING else 0.0

    def interval(self, chance: float) -> Interval | None:
        """The interval of one of the study's chances. None if they are exact."""
        return None if self.exact else wilson_interval(chance, self.sample.runs)

    def seen(self, key: CoverageKey) -> tuple[float, Interval | None]:
        if key in self.figures.unsure:
            chance = self.sample.sums.seen.get(key, 0) / self.sample.runs
            return chance, wilson_interval(chance, self.sample.runs)
        chance = self.figures.seen.get(key, 0)
        return chance, self.interval(chance)


def prepared(scenario: Scenario, brief: Brief, watcher: Watcher, budget: Budget | None = None) -> Analysis:
    return with_player(Liveness(Model(scenario, brief.forced)), brief, watcher, budget or Budget())


def with_player(
    liveness: Liveness,
    brief: Brief,
    watcher: Watcher,
    budget: Budget,
    once_found: Callable[[StateSpace], None] = lambda _: None,
) -> Analysis:
    """Finds the brief's player. Where best play is too big to solve, it learns a good way.

    `once_found` is called when best play's states have turned out to fit.
    """
    model = liveness.model
    if not brief.goal:
        return Analysis(brief, model, liveness, POLICIES[brief.policy](model), None, budget)
    goal = endings_of(model.scenario, brief.goal)
    try:
        watcher.stage("Finding every state", 1)
        space = StateSpace(liveness, portion(budget, 0.6), watcher.advance)
        once_found(space)
        watcher.stage("Finding the best play", 1)
        best = BestPlay(space, goal, watcher.advance)
        space.budget = Budget(inf, inf)  # its moves are picked as play comes to them, under that stage's budget
        return Analysis(brief, model, liveness, best, None, budget)
    except TooBig as too_big:
        unsolved = too_big.with_traceback(None)  # or its frames would keep all that memory
    watcher.stage("Learning a good way to play", 1)
    learned = learn(model, goal, brief.seed, portion(budget, 0.6), watcher.advance)
    return Analysis(brief, model, liveness, learned, unsolved, budget)


def studied(scenario: Scenario, brief: Brief, watcher: Watcher | None = None, budget: Budget | None = None) -> Study:
    watcher = watcher or Watcher()
    return study_of(prepared(scenario, brief, watcher, budget), watcher)


def blank_study(analysis: Analysis) -> Study:
    """A study with no figures yet."""
    brief, scenario = analysis.brief, analysis.model.scenario
    menus = (tuple(coverage_at(node)) for node in analysis.model.layout.nodes if isinstance(node, Menu))
    return Study(
        brief=brief,
        policy=analysis.policy.name,
        aim=brief.aim(scenario),
        aim_endings=endings_of(scenario, brief.aim(scenario)),
        unsolved=analysis.unsolved,
        menus=list(dict.fromkeys(menus)),
    )


def study_of(analysis: Analysis, watcher: Watcher, once_solved: Callable[[Study], None] = lambda _: None) -> Study:
    """The figures that the brief asks for. An interruption gives whatever has been sampled so far.

    `once_solved` is called as soon as the endings are known exactly.
    """
    study, brief = blank_study(analysis), analysis.brief
    try:
        if brief.runs or brief.detail > Detail.ENDINGS:
            take_sample(study, analysis, brief.runs or SIDE_RUNS, watcher)
        options = tried_options(study, analysis, watcher)
        if not brief.runs:
            solve(study, analysis, watcher, once_solved)
        if study.too_big:
            take_sample(study, analysis, FALLBACK_RUNS, watcher)
        if brief.detail >= Detail.OUTCOMES:
            watch_plays(study, analysis, watcher)
        if options:
            study.outcomes.options, study.options_exact = options, False
    except KeyboardInterrupt:
        if not study.sample.runs:
            raise
        study.interrupted = True
    if not study.exact:
        study.figures = study.sample.figures
    return study


def take_sample(study: Study, analysis: Analysis, runs: int, watcher: Watcher) -> None:
    watcher.stage("Playing", runs)
    budget = portion(analysis.budget, 0.7) if analysis.budget.seconds < inf else None
    if budget and not study.sample.runs:
        budget.seconds = max(budget.seconds, FIRST_SAMPLE_SECONDS)
    parts = batches(
        analysis.model, analysis.policy, runs, study.brief.seed, watcher.advance, budget=budget, cores=study.brief.cores
    )
    if study.sample.runs:
        sample = next(parts)
        if sample.out_of_time:  # the earlier one is better
            return
        study.sample = sample
    else:
        study.sample = watcher.first_batch(lambda: next(parts))
    if watcher.interrupted:
        raise KeyboardInterrupt
    for part in parts:
        study.sample += part


def plays_to_watch(study: Study) -> int:
    decisions = sum(study.sample.course.values()) / study.sample.runs
    return min(study.brief.runs or WATCHED_RUNS, WATCHED_RUNS, int(WATCHED_DECISIONS / (decisions + 1)))


def tried_options(study: Study, analysis: Analysis, watcher: Watcher) -> dict[OptionKey, OptionTotals]:
    """For a learned player, which would never try most of them, what each option is worth."""
    if not isinstance(analysis.policy, SoftmaxPolicy) or study.brief.detail < Detail.COVERAGE:
        return {}
    watcher.stage("Trying other choices")
    plays, budget = plays_to_watch(study), portion(analysis.budget, 0.5)
    return option_worths(analysis.policy, study.aim_endings, plays, study.brief.seed, budget)


def work_of(region: SolvedRegion) -> int:
    """What a region took to solve, in states. Unlike time, it is the same on every run."""
    return region.states + region.graph.count + STATES_A_REGION


def evaluations_for(study: Study, analysis: Analysis) -> list[PolicyEvaluation]:
    """The ways to work out exact outcomes, to be tried in order: for every ending, and for the aim alone."""
    brief, budget, endings = study.brief, analysis.budget, list(analysis.model.scenario.endings)
    wanted: list[tuple[list[str], float]] = []  # the endings, and the share of the time by which to be done
    if brief.detail >= Detail.TAKERS:
        wanted.append((endings, 0.6))
    if brief.detail >= Detail.OUTCOMES:
        wanted.append(([], 0.8))
    found = []
    for each, share in wanted:
        megabytes = min(budget.megabytes / 2, inf if brief.thorough else QUICK_MEGABYTES / (1 + len(each)))
        found.append(PolicyEvaluation(analysis.liveness, study.aim_endings, each, portion(budget, share, megabytes)))
    return found


def solve(study: Study, analysis: Analysis, watcher: Watcher, once_solved: Callable[[Study], None]) -> None:
    """Gives a study its exact figures, or else its `too_big`."""
    brief, policy, budget = study.brief, analysis.policy, analysis.budget
    best_options: dict[OptionKey, OptionTotals] = defaultdict(OptionTotals)
    evaluations = evaluations_for(study, analysis)
    regions = 0

    def watch(region: SolvedRegion) -> None:
        nonlocal regions
        regions += 1
        study.work += work_of(region)
        watcher.advance(regions)
        for evaluation in evaluations:
            evaluation.keep(region)
        if isinstance(policy, BestPlay) and brief.detail >= Detail.COVERAGE:
            add_best_options(best_options, policy, region)

    watcher.stage("Solving", len(analysis.liveness.regions))
    try:
        coverage = brief.detail >= Detail.COVERAGE
        study.figures = exact.solve(analysis.liveness, policy, portion(budget, 0.7), watch, coverage=coverage)
    except TooBig as too_big:
        study.too_big = too_big.with_traceback(None)
        return
    study.exact = True
    once_solved(study)
    for evaluation in evaluations:
        watcher.stage("Following each choice and check to the endings")
        with suppress(TooBig):
            study.outcomes = evaluation.outcomes(study.figures)
            study.options_exact = study.checks_exact = True
            break
    if isinstance(policy, BestPlay):
        study.outcomes.options, study.options_exact = best_options, True


def watch_plays(study: Study, analysis: Analysis, watcher: Watcher) -> None:
    """Samples the course of plays, and whichever outcomes are not known exactly, if there is time."""
    watcher.stage("Watching plays")
    count = plays_to_watch(study)
    needs_takers = study.brief.detail >= Detail.TAKERS and (study.figures.unsure or not study.outcomes.takers)
    if study.checks_exact and not needs_takers:
        count = min(count, SIDE_RUNS)
    plays = CourseRollouts(analysis.model, analysis.policy, count, generator(study.brief.seed, 4))
    plays.budget = portion(analysis.budget, 0.8) if analysis.budget.seconds < inf else None
    if not analysis.budget.passed():
        plays.play()
    if not plays.stops or (None in plays.stops and plays.budget and plays.budget.passed()):
        return  # the plays that were cut off would count as ending nowhere
    sampled, known = plays.outcomes(study.aim_endings), study.outcomes
    study.outcomes = Outcomes(
        options=known.options if study.options_exact else sampled.options,
        checks=known.checks if study.checks_exact else sampled.checks,
        takers=sampled.takers | known.takers if study.brief.detail >= Detail.TAKERS else {},
        plays={key: takers for key, takers in sampled.plays.items() if key not in known.takers},
    )
    study.course = plays.course()
