"""One scenario under one way of playing: solved exactly if that fits the budget, and sampled if not."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import sqrt

import numpy as np

from adventure.engine.nodes import Attempt, Menu
from adventure.playtest.players import POLICIES
from adventure.rules.steps import Offer
from adventure.solve import exact
from adventure.solve.batch import PHASE
from adventure.solve.best_play import BestPlay
from adventure.solve.budget import MEGABYTES, SECONDS, Budget, TooBig
from adventure.solve.columns import distinct
from adventure.solve.figures import CoverageKey, Figures, check_of, tally
from adventure.solve.forward_pass import SolvedRegion
from adventure.solve.learning import learn
from adventure.solve.liveness import Liveness
from adventure.solve.model import Model
from adventure.solve.sampling import Sample, batches
from adventure.solve.value_iteration import StateSpace
from adventure.solve.worklist import Policy
from adventure.story.model import Scenario

SIDE_RUNS = 2000  # beside an exact answer, for the figures that need the variables it dropped
FALLBACK_RUNS = 100_000
ROUNDING = 1e-12
Z = 1.959964  # intervals are 95%

Interval = tuple[float, float]


@dataclass(frozen=True)
class Brief:
    """What the designer asked for. `goal` is an ending's id or a rank. With `runs`, nothing is solved exactly."""

    policy: str = "random"
    goal: str = ""
    runs: int = 0
    seed: int = 0
    seconds: float = SECONDS
    megabytes: float = MEGABYTES
    forced: tuple[CoverageKey, ...] = ()  # choices that are taken whenever they are offered

    def budget(self) -> Budget:
        return Budget(self.seconds, self.megabytes)


class Watcher:
    """Is told how a study is going. This one says nothing."""

    def stage(self, name: str, total: float | None = None) -> None:
        pass

    def advance(self, done: float) -> None:
        pass

    def first_batch(self, work: Callable[[], Sample]) -> Sample:
        """Until this is done there is nothing to report, so a watcher may put off an interruption."""
        return work()

    interrupted = False


def endings_of(scenario: Scenario, goal: str) -> list[str]:
    """An ending's id wins over a rank of the same name."""
    if goal in scenario.endings:
        return [goal]
    return [scene.id for scene in scenario.endings.values() if scene.ending == goal.lower()]


@dataclass
class Study:
    """`too_big` says why the figures are sampled, and `unsolved` why the play toward the goal may not be the best.

    `stakes` gives, for each choice or option of a check that best play takes, how much likelier it makes the goal.
    """

    model: Model
    liveness: Liveness
    brief: Brief
    policy: Policy
    sample: Sample = field(default_factory=Sample)
    figures: Figures = field(default_factory=Figures)
    exact: bool = False
    interrupted: bool = False
    too_big: TooBig | None = None
    unsolved: TooBig | None = None
    stakes: dict[tuple[CoverageKey, str], float] = field(default_factory=tally)
    regions: int = 0
    states: int = 0

    @property
    def scenario(self) -> Scenario:
        return self.model.scenario

    @property
    def goal_chance(self) -> float:
        return sum(self.figures.endings[ending] for ending in endings_of(self.scenario, self.brief.goal))

    @property
    def decisions(self) -> float | None:
        ended = sum(self.figures.endings.values())
        return self.figures.decisions / ended if ended else None

    @property
    def cut_short(self) -> bool:
        """Whether the sample gave up on plays that would have ended, so that its lengths are too low."""
        stopped = self.sample.sums.endless / self.sample.runs
        low, _ = self.interval(stopped, sampled=True) or (0, 0)
        return self.exact and stopped > 0 and low > self.figures.endless

    @property
    def given_up(self) -> float:
        """The share of plays whose fate is unknown, because the sample gave up on them in a loop."""
        return 0 if self.exact else self.figures.endless

    def cost(self, check: CoverageKey) -> float:
        """What a check takes from the reserve in a mean play. Rounding in a difference of sums is left out."""
        cost = float(self.figures.cost.get(check, 0))
        return cost if abs(cost) > ROUNDING else 0.0

    def interval(self, chance: float, sampled: bool = False) -> Interval | None:
        """Wilson's, which stays honest near 0 and 1. None for an exact figure."""
        if self.exact and not sampled:
            return None
        runs, chance = self.sample.runs, min(1, chance)
        spread = Z * sqrt(chance * (1 - chance) / runs + Z**2 / (4 * runs**2))
        middle, scale = chance + Z**2 / (2 * runs), 1 + Z**2 / runs
        return max(0, (middle - spread) / scale), min(1, (middle + spread) / scale)

    def seen(self, sight: CoverageKey) -> tuple[float, Interval | None]:
        if sight in self.figures.unsure:
            chance = self.sample.sums.seen.get(sight, 0) / self.sample.runs
            return chance, self.interval(chance, sampled=True)
        chance = self.figures.seen.get(sight, 0)
        return chance, self.interval(chance)


def prepared(scenario: Scenario, brief: Brief, watcher: Watcher) -> Study:
    """With its policy, and no figures yet."""
    model = Model(scenario, brief.forced)
    study = Study(model, Liveness(model), brief, POLICIES[brief.policy](model))
    if brief.goal:
        aim(study, watcher)
    return study


def studied(scenario: Scenario, brief: Brief, watcher: Watcher | None = None) -> Study:
    """An interruption gives whatever has been sampled so far."""
    watcher = watcher or Watcher()
    study = prepared(scenario, brief, watcher)
    try:
        take_sample(study, brief.runs or SIDE_RUNS, watcher)
        if not brief.runs:
            solve(study, watcher)
        if study.too_big:
            take_sample(study, FALLBACK_RUNS, watcher)
    except KeyboardInterrupt:
        if not study.sample.runs:
            raise
        study.interrupted = True
    if not study.exact:
        study.figures = study.sample.figures
    return study


def aim(study: Study, watcher: Watcher) -> None:
    goal = endings_of(study.scenario, study.brief.goal)
    try:
        watcher.stage("Finding the best play")
        study.policy = BestPlay(StateSpace(study.liveness, study.brief.budget()), goal)
    except TooBig as too_big:
        study.unsolved = too_big.with_traceback(None)  # or its frames would keep all that memory
    if study.unsolved:
        watcher.stage("Learning a good way to play")
        study.policy = learn(study.model, goal, study.brief.seed, study.brief.budget())


def take_sample(study: Study, runs: int, watcher: Watcher) -> None:
    watcher.stage("Playing", runs)
    parts = batches(study.model, study.policy, runs, study.brief.seed, watcher.advance)
    study.sample = next(parts) if study.sample.runs else watcher.first_batch(lambda: next(parts))
    if watcher.interrupted:
        raise KeyboardInterrupt
    for part in parts:
        study.sample += part


def solve(study: Study, watcher: Watcher) -> None:
    def watch(region: SolvedRegion) -> None:
        study.regions += 1
        study.states += region.states + region.graph.count
        watcher.advance(study.regions)
        if isinstance(study.policy, BestPlay):
            weigh_decisions(study, study.policy, region)

    watcher.stage("Solving", len(study.model.layout.regions))
    try:
        study.figures, study.exact = exact.solve(study.liveness, study.policy, study.brief.budget(), watch), True
    except TooBig as too_big:
        study.too_big, study.stakes = too_big.with_traceback(None), {}


def weigh_decisions(study: Study, best: BestPlay, region: SolvedRegion) -> None:
    graph = region.graph
    for node, station in graph.states_at.items():
        if not isinstance(node, Menu | Attempt):
            continue
        batch = station.batch
        if isinstance(node, Attempt):
            inside = study.model.check_tables[node.check]
            if not len(batch := batch.take(inside.tables.offered[batch[PHASE] - 1, 0])):
                continue
        gains = best.stakes(node, batch) * region.visits[batch.tags]
        moves, phases = graph.move[graph.first_edge[batch.tags]], batch[PHASE]
        first, kind = distinct([moves, phases], len(batch))
        for move, phase, gain in zip(moves[first], phases[first], np.bincount(kind, gains).tolist(), strict=True):
            if isinstance(node, Attempt) and isinstance(offer := inside.phases[phase - 1].step, Offer):
                study.stakes[check_of(node), offer.options[move].label] += gain
            elif isinstance(node, Menu) and move < len(node.entries):
                study.stakes[CoverageKey(node.scene.id, node.entries[move].choice.id), ""] += gain
