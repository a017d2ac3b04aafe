"""On generated scenarios the reduced analysis equals an unreduced one, and sampling and real play agree with it."""

import random

import pytest
from brute_force import BruteForce, TooMany, habit
from random_stories import ENDINGS, random_story

from adventure.engine.nodes import End, Question
from adventure.game.game import Game
from adventure.solve import exact
from adventure.solve.best_play import BestPlay
from adventure.solve.budget import Budget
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


def small_story(seed, folder):
    for attempt in range(seed, 10**6, 3000):
        scenario = random_story(attempt, folder)
        try:
            brute = BruteForce(scenario, answers=["Kit", "Somebody"])
        except TooMany:
            continue
        if len(brute.states) > 30:
            return scenario, brute
    raise AssertionError("no story was small enough")


@pytest.mark.parametrize("seed", range(24))
def test_the_reduced_analysis_equals_the_unreduced(seed, tmp_path):
    scenario, brute = small_story(seed, tmp_path)
    model = Model(scenario)
    liveness = Liveness(model)
    figures = exact.solve(liveness, Random(model), Budget())
    for ending in ENDINGS:
        assert figures.endings[ending] == close(brute.expected(brute.ending(ending))[0])
    assert sum(figures.endings.values()) + figures.unfinished == close(1)
    assert figures.lost == close(brute.lost())
    assert figures.decisions == close(brute.decisions_in_plays_that_end())
    for scene in scenario.scenes:
        assert CoverageKey(scene) in figures.unsure or figures.seen[CoverageKey(scene)] == close(brute.seen(scene))
    space = StateSpace(liveness, Budget())
    for goal in (["won"], ["half", "gone"]):
        best = BestPlay(space, goal)
        played = exact.solve(liveness, best, Budget())
        assert best.chance == close(brute.best(*goal))
        assert sum(played.endings[ending] for ending in goal) == close(best.chance)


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
