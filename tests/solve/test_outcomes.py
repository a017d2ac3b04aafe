"""Outcomes by choice, each option's worth and each check's swing, against a walk of every whole state."""

from collections import defaultdict

import numpy as np
import pytest
from brute_force import BruteForce, TooMany
from random_stories import ENDINGS, random_story

from adventure.engine import stepping
from adventure.engine.events import Began, Resolved
from adventure.engine.nodes import Menu
from adventure.engine.program import Program
from adventure.solve import exact
from adventure.solve.budget import Budget
from adventure.solve.figures import CoverageKey, check_of
from adventure.solve.liveness import Liveness
from adventure.solve.model import Model
from adventure.solve.outcomes import OptionKey
from adventure.solve.policies import Random
from adventure.solve.policy_evaluation import PolicyEvaluation
from adventure.solve.sampled_outcomes import OutcomeRollouts
from adventure.solve.sampling import generator


def close(value):
    return pytest.approx(value, abs=1e-8)


def story_that_always_stops(seed, folder):
    for attempt in range(seed, 10**6, 3000):
        scenario = random_story(attempt, folder)
        try:
            brute = BruteForce(scenario, most=800)
        except TooMany:
            continue
        stops = brute.expected(brute.where(lambda state: not state.moves))[0]
        if len(brute.states) > 30 and stops == close(1) and 0.01 < brute.expected(brute.ending("won"))[0] < 0.99:
            return scenario, brute
    raise AssertionError("no story would do")


def evaluated(scenario):
    model = Model(scenario)
    liveness = Liveness(model)
    evaluation = PolicyEvaluation(liveness, ["won"], list(ENDINGS), Budget())
    return evaluation.outcomes(exact.solve(liveness, Random(model), Budget(), evaluation.keep))


def moves_of(brute):
    """The state and the move of each of the brute force's edges."""
    return [(state, move) for state in brute.states for move in state.moves]


@pytest.mark.parametrize("seed", range(12))
def test_choices_against_brute_force(seed, tmp_path):
    scenario, brute = story_that_always_stops(seed, tmp_path)
    outcomes = evaluated(scenario)
    chances = {ending: brute.expected(brute.ending(ending)) for ending in ENDINGS}
    keys = [
        CoverageKey(state.node.scene.id, move.id) if isinstance(state.node, Menu) else None
        for state, move in moves_of(brute)
    ]
    for key in set(keys) - {None}:
        takes = np.array([each == key for each in keys])
        if not (seen := brute.over_edges(takes, ~takes)):
            continue
        per_offer = np.divide(takes, brute.chance, where=takes, out=np.zeros(len(takes)))
        totals = outcomes.options[OptionKey(key)]
        assert totals.taken == close(brute.over_edges(takes))
        assert totals.offered == close(brute.over_edges(per_offer))
        assert totals.value == close(brute.over_edges(per_offer * chances["won"][brute.target]))
        assert totals.baseline == close(brute.over_edges(per_offer * chances["won"][brute.source]))
        for ending, share in outcomes.takers.get(key, {}).items():
            assert share == close(brute.over_edges(takes * chances[ending][brute.target], ~takes) / seen)
    assert outcomes.takers or not any(keys)


@pytest.mark.parametrize("seed", range(12))
def test_checks_against_brute_force(seed, tmp_path):
    scenario, brute = story_that_always_stops(seed, tmp_path)
    program, won = Program(scenario), brute.expected(brute.ending("won"))
    # By edge: whether it finishes the check that its source is in, and passes it; and the check that it leaves open.
    finishes, passes, opens = [], [], []
    for state, move in moves_of(brute):
        after, events = stepping.apply(program, state, move)
        result = next((event for event in events if isinstance(event, Resolved)), None) if state.step else None
        finishes.append(bool(result))
        passes.append(bool(result and result.attempt.trial and result.attempt.check.succeeds(result.degree)))
        begun = after.step and after.node.trial and any(isinstance(event, Began) for event in events)
        opens.append(check_of(after.node) if begun else None)
    inside = brute.where(lambda state: state.step)[brute.source] * ~np.array(finishes)

    def by_the_checks_end(amounts):
        return brute.expected(np.bincount(brute.source, brute.chance * amounts, len(won)), inside)

    passing, both = by_the_checks_end(np.array(passes)), by_the_checks_end(passes * won[brute.target])
    expected = defaultdict(lambda: np.zeros(2))
    figures = np.array([passing * (1 - passing), both - passing * won])
    for key in set(opens) - {None}:
        begins = np.array([each == key for each in opens])
        expected[key] += [brute.over_edges(begins * figure[brute.target]) for figure in figures]
    if brute.states[0].step and brute.states[0].node.trial:
        expected[check_of(brute.states[0].node)] += figures[:, 0]
    checks = evaluated(scenario).checks
    for key in {*checks, *expected}:
        assert [checks[key].variance, checks[key].covariance] == close(expected[key].tolist()), key


@pytest.mark.parametrize("seed", range(6))
def test_sampling_agrees(seed, tmp_path):
    scenario, _ = story_that_always_stops(seed, tmp_path)
    model, known, runs = Model(scenario), evaluated(scenario), 40_000
    plays = OutcomeRollouts(model, Random(model), runs, generator(seed))
    plays.play()
    sampled = plays.outcomes(["won"])
    for key, count in sampled.plays.items():
        within = 3 / count**0.5
        assert sampled.options[OptionKey(key)].worth == pytest.approx(known.options[OptionKey(key)].worth, abs=within)
        assert key not in known.takers or sampled.takers[key] == pytest.approx(known.takers[key], abs=within)
    for key, totals in sampled.checks.items():
        if totals.variance * runs > 100:
            assert totals.swing == pytest.approx(known.checks[key].swing, abs=3 / (totals.variance * runs) ** 0.5)
