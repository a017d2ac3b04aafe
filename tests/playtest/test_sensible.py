"""The first-time player, against figures worked by hand from the rules."""

from contextlib import suppress
from itertools import count

import pytest
from brute_force import BruteForce, TooMany
from playtesting import roll
from random_stories import ENDINGS, conversation, dice, hooks, prices, wide_story

from adventure.engine.forecast import Forecaster
from adventure.engine.nodes import Menu
from adventure.engine.program import Program
from adventure.playtest.sensible import Sensible
from adventure.solve import exact
from adventure.solve.budget import Budget
from adventure.solve.liveness import Liveness
from adventure.solve.model import Model
from adventure.solve.policies import Random

WIN, HALF, GONE = {"goto": "won"}, {"goto": "half"}, {"goto": "gone"}
LEAVE = {"choice": "Leave", "goto": "half"}


@pytest.fixture(params=[[], ["--runs", 20_000]], ids=["exact", "sampled"])
def wins(request, story, playtest):
    def chance(choices, **top):
        data = playtest(story({"door": {"choices": choices}}, **top), "--policy", "sensible", *request.param)
        return pytest.approx(data["endings"]["won"], abs=0.015 if request.param else 1e-9)

    return chance


def test_choices_are_weighted_by_their_shown_chance(wins):
    choices = [roll("Talk", WIN, GONE, "noncombat"), roll("Fight", WIN, GONE), LEAVE]
    assert wins(choices) == (0.8 * 0.8 + 0.2 * 0.2) / (0.8 + 0.2 + 1)


def test_the_chance_is_the_one_shown_after_the_choices_own_cost(wins):
    tiring = roll("Talk", WIN, GONE, "noncombat") | {"set": {"humanity": "humanity - cost"}}
    assert wins([tiring, LEAVE], variables={"cost": 3}) == 0.5 * 0.5 / 1.5


def test_a_sure_fall_is_avoided_only_if_there_is_another_choice(wins):
    jump = {"choice": "Jump", "set": {"humanity": 0}, "goto": "half"}
    assert wins([jump, LEAVE], lost="won") == 0
    assert wins([jump], lost="won") == 1


def test_it_rerolls_failures_and_never_sacrifices(wins):
    # One Cyberpoint. A 10 loses it, so only a 9 is rolled again.
    options = {"cyberpoints": True, "starting_cyberpoints": 1}
    assert wins([roll("Talk", WIN, HALF, "noncombat")], options=options) == 0.8 + 0.1 * 0.8


@pytest.mark.parametrize(("core", "difficulty", "chance"), [(3, 4, 1), (2, 3, 0), (3, 6, 0)])
def test_it_pays_from_the_self_only_above_the_brink_and_never_with_all_of_it(core, difficulty, chance, wins):
    lift = roll("Lift", WIN, HALF, {"type": "core", "difficulty": difficulty})
    assert wins([lift], rules="battlebot", character={"core": core}) == chance


def test_at_the_brink_it_still_takes_a_free_boost(wins):
    lift = roll("Lift", WIN, HALF, {"type": "core", "difficulty": 4, "boost": {"text": "It cares."}})
    assert wins([lift], rules="battlebot", character={"core": 2}) == 3 / 4


def as_the_screen_shows(forecaster, state):
    """The sensible player's chance of each of a menu's moves, from the forecasts that a real game would show."""
    forecasts = [forecaster.forecast(state, move) for move in state.moves]
    considered = [not each.sure_to_lose for each in forecasts]
    considered = considered if any(considered) else [True] * len(forecasts)
    weights = [
        kept * (1 if each.chance is None else each.chance) for kept, each in zip(considered, forecasts, strict=True)
    ]
    weights = weights if any(weights) else considered
    return [float(weight / sum(weights)) for weight in weights]


class MenusOnly(Sensible):
    options = Random.options  # as the brute force answers offers


@pytest.mark.parametrize(
    "seed", [*range(8), *(pytest.param(seed, marks=pytest.mark.exhaustive) for seed in range(8, 40))]
)
def test_on_generated_stories_it_sees_what_the_screen_shows(seed, tmp_path):
    for attempt in count(seed, 100):
        scenario = wide_story(attempt, tmp_path, [[conversation], [dice], [prices], [hooks]][seed % 4])
        with suppress(TooMany):
            brute = BruteForce(scenario, most=400)
            break
    forecaster = Forecaster(Program(scenario))
    for number, state in enumerate(brute.states):
        if isinstance(state.node, Menu):
            brute.chance[brute.source == number] = as_the_screen_shows(forecaster, state)
    model = Model(scenario)
    figures = exact.solve(Liveness(model), MenusOnly(model), Budget())
    for ending in ENDINGS:
        assert figures.endings[ending] == pytest.approx(brute.expected(brute.ending(ending))[0], abs=1e-8)
