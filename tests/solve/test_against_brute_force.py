"""On generated scenarios the reduced analysis equals an unreduced one, and sampling and real play agree with it."""

import random

import pytest
from brute_force import BruteForce, TooMany, habit
from random_stories import ANSWERS, ENDINGS, TWISTS, asking_a_number, random_story, wide_story

from adventure.engine.nodes import End, Question
from adventure.game.game import Game
from adventure.playtest.side_solves import weaker_start
from adventure.solve import exact
from adventure.solve.best_play import HANGS_ON_ANSWERS, BestPlay
from adventure.solve.budget import Budget, TooBig
from adventure.solve.figures import CoverageKey
from adventure.solve.liveness import Liveness
from adventure.solve.model import Model
from adventure.solve.policies import POLICIES, Random
from adventure.solve.sampling import Sample, batches
from adventure.solve.value_iteration import StateSpace


def close(value):
    return pytest.approx(value, abs=1e-8)


def within_luck(chance, runs):
    return pytest.approx(chance, abs=4.5 * (max(0, chance * (1 - chance)) / runs) ** 0.5 + 2 / runs)


def small_story(make, seed, folder):
    """The first story of a seed's series that brute force can walk to the end, and that is not trivial."""
    for attempt in range(seed, 10**6, 3000):
        scenario = make(attempt, folder)
        try:
            brute = BruteForce(scenario, most=1500, answers=ANSWERS)
        except TooMany:
            continue
        if len(brute.states) > 30:
            return scenario, brute
    raise AssertionError("no story was small enough")


def with_twist(seed, folder):
    """Each twist in turn, with one more at random."""
    twists = [*TWISTS, asking_a_number]
    return wide_story(
        seed, folder, dict.fromkeys([twists[seed % 3000 % len(twists)], random.Random(seed).choice(twists)])
    )


def under_own_book(seed, folder):
    return wide_story(4 * seed + 1, folder)


def cases(make, quick, more):
    return [pytest.param(make, seed, marks=[] if seed < quick else [pytest.mark.exhaustive]) for seed in range(more)]


@pytest.mark.parametrize(
    ("make", "seed"), [*cases(random_story, 6, 40), *cases(with_twist, 17, 400), *cases(under_own_book, 3, 100)]
)
def test_the_reduced_analysis_equals_the_unreduced(make, seed, tmp_path):
    scenario, brute = small_story(make, seed, tmp_path)
    model = Model(scenario)
    liveness = Liveness(model)
    figures = exact.solve(liveness, Random(model), Budget())
    for ending in ENDINGS:
        assert figures.endings[ending] == close(brute.expected(brute.ending(ending))[0])
    assert sum(figures.endings.values()) + figures.unfinished == close(1)
    faults = brute.faults()
    for problem in {*faults, *figures.faults}:
        if "round and round" not in problem:  # which is a loop that is never left, and is counted as one
            assert figures.faults[problem] == close(faults.get(problem, 0))
    assert figures.lost == close(brute.lost())
    assert figures.decisions == close(brute.decisions_in_plays_that_end())
    for scene in scenario.scenes:
        assert CoverageKey(scene) in figures.unsure or figures.seen[CoverageKey(scene)] == close(brute.seen(scene))
    assert_same_reserve(figures, brute)
    space = StateSpace(liveness, Budget())
    for goal in (["won"], ["half", "gone"]):
        try:
            best = BestPlay(space, goal)
        except TooBig as too_big:
            assert too_big.limit == HANGS_ON_ANSWERS and not space.has_every_answer
            continue
        played = exact.solve(liveness, best, Budget())
        assert best.chance == close(brute.best(*goal))
        assert sum(played.endings[ending] for ending in goal) == close(best.chance)


@pytest.mark.parametrize(("make", "seed"), [*cases(random_story, 4, 40), *cases(under_own_book, 2, 40)])
def test_a_weaker_start_may_share_the_model_and_the_states(make, seed, tmp_path):
    def with_a_self_to_lose(attempt, folder):
        stories = (make(each, folder) for each in range(attempt, attempt + 3000, 41))
        return next(story for story in stories if weaker_start(story))

    scenario, brute = small_story(with_a_self_to_lose, seed, tmp_path)
    model, start = Model(scenario), weaker_start(scenario)
    best = BestPlay(StateSpace(Liveness(model), Budget(), other_start=start), ["won"])
    weak_model = model.starting_with(start)
    weak = BruteForce(weak_model.scenario, most=20_000, answers=ANSWERS)
    assert start.items() <= weak_model.scenario.sheet.items()
    assert (best.chance, best.chance_from(start)) == (close(brute.best("won")), close(weak.best("won")))
    figures = exact.solve(Liveness(weak_model), Random(weak_model), Budget())
    assert figures.endings["won"] == close(weak.expected(weak.ending("won"))[0])


def assert_same_reserve(figures, brute):
    rules = brute.scenario.rules
    for left in range(rules.full_reserve + 1):
        ends = brute.where(lambda state: isinstance(state.node, End) and rules.reserve.value(state.sheet) == left)  # noqa: B023
        assert figures.left[left] == close(brute.expected(ends)[0])
    always_stops = brute.expected(brute.where(lambda state: not state.moves)).min() == close(1)
    if always_stops and not figures.endless:  # laps of a loop that is never left are not counted
        for scene in brute.scenario.scenes:
            assert figures.times[CoverageKey(scene)] == close(brute.summed_over_entries(scene, lambda sheet: 1))
            assert figures.reserve[scene] == close(brute.summed_over_entries(scene, rules.reserve.value))


@pytest.mark.parametrize("seed", range(100, 112))
def test_sampling_agrees_under_every_policy(seed, tmp_path):
    model = Model(random_story(seed, tmp_path))
    liveness = Liveness(model)
    policy = [*POLICIES.values(), lambda _: BestPlay(StateSpace(liveness, Budget()), ["won"])][seed % 4](model)
    figures = exact.solve(liveness, policy, Budget())
    sampled = sum(batches(model, policy, 4000, seed), Sample()).figures
    assert sum(figures.endings.values()) + figures.unfinished == close(1)
    for ending in ENDINGS:
        assert sampled.endings[ending] == within_luck(figures.endings[ending], 4000)
    assert sampled.lost == within_luck(figures.lost, 4000)
    if not figures.endless:
        for scene, total in figures.reserve.items():
            assert sampled.reserve[scene] == pytest.approx(total, rel=0.15, abs=0.15), scene
        for check in {*figures.cost, *sampled.cost}:
            assert sampled.cost[check] == pytest.approx(figures.cost[check], abs=0.06), check
    for sight in {*figures.seen, *sampled.seen} - figures.unsure:
        assert sampled.seen[sight] == within_luck(figures.seen[sight], 4000), sight


@pytest.mark.parametrize("seed", range(200, 206))
def test_real_play_agrees(seed, tmp_path):
    model, runs = Model(random_story(seed, tmp_path)), 400
    figures = exact.solve(Liveness(model), Random(model), Budget())
    endings, picker = [], random.Random(seed)
    for luck in range(runs):
        game = Game(model.program, luck)
        point = game.begin()
        while not point.over and len(game.points) < 150:
            state = point.state
            if isinstance(state.node, Question):
                point = game.answer(state.sheet[state.node.ask.key])
            else:
                point = game.choose(picker.choice([i for i in point.items if i.move and habit(state, i.move)]))
        endings.append(point.scene if isinstance(point.state.node, End) else None)
    for ending in ENDINGS:
        assert endings.count(ending) / runs == within_luck(figures.endings[ending], runs)


@pytest.mark.parametrize("seed", range(300, 303))
def test_a_sample_is_the_same_on_any_number_of_cores(seed, tmp_path, monkeypatch):
    monkeypatch.setattr("adventure.solve.sampling.PLAYS_A_FORK", 100)
    monkeypatch.setattr("adventure.solve.sampling.PILOT_PLAYS", 200)
    scenario, samples = small_story(wide_story, seed, tmp_path)[0], []
    for cores, budget in (1, None), (3, None), (2, Budget()):
        model = Model(scenario)
        samples.append(sum(batches(model, Random(model), 1000, seed, budget=budget, cores=cores), Sample()))
    assert samples[0].runs == 1000
    assert samples[0] == samples[1] == samples[2]
