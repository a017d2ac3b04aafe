"""The learned player, on the shapes that are too big to solve, against answers worked out from the rules."""

import sys
from pathlib import Path

import pytest
from loading import loaded

from adventure.solve.best_play import best_chance
from adventure.solve.budget import Budget
from adventure.solve.deviations import option_worths
from adventure.solve.learning import learn
from adventure.solve.liveness import Liveness
from adventure.solve.model import Model
from adventure.solve.sampling import Sample, batches

sys.path.append(str(Path(__file__).parents[2] / "benchmarks"))
import make_shapes


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.exhaustive)


def learned(shape):
    model = Model(loaded(make_shapes.as_yaml(shape)))
    return learn(model, ["win"], 0, Budget(35))


@pytest.mark.parametrize(
    ("shape", "best"),
    [
        (make_shapes.meters(10), 1),
        slow(make_shapes.meters(30), 1),
        slow(make_shapes.hub(12), make_shapes.best_of_hub(12)),
        slow(make_shapes.hub(40), make_shapes.best_of_hub(40)),
        slow(make_shapes.deck(60, 10), 1),  # three sacrifices
        slow(make_shapes.shop(1000, 10), 1),  # two
        slow(make_shapes.calendar(30), make_shapes.best_of_calendar(30)),
    ],
    ids=lambda value: value["title"] if isinstance(value, dict) else "",
)
def test_the_learned_player_comes_within_three_points(shape, best):
    policy = learned(shape)
    chance = sum(batches(policy.model, policy, 10_000, 1), Sample()).figures.endings["win"]
    assert best - 0.03 < chance < best + 0.015


def test_a_learned_players_options_are_valued_by_trying_them():
    """The safe path always wins, and the cliff never does, so taking the path gains a half over choosing at random."""
    ways = [{"choice": "Path", "id": "path", "goto": "win"}, {"choice": "Cliff", "id": "cliff", "goto": "gone"}]
    hats = [{"choice": hat, "id": hat, "goto": "fork"} for hat in ("cap", "hood")]
    policy = learned(make_shapes.story("Fork", {}, {"hall": {"choices": hats}, "fork": {"choices": ways}}))
    options = {key.owner.choice: totals for key, totals in option_worths(policy, ["win"], 8000, 0, Budget()).items()}
    assert {choice: totals.worth for choice, totals in options.items()} == {"cap": 1, "hood": 1, "path": 1, "cliff": 0}
    assert options["path"].gain == pytest.approx(0.5, abs=0.04)
    assert options["cap"].gain == options["hood"].gain == 0


def test_a_learned_players_intervals_hold_a_loss_too_small_to_count():
    """The ledge is worth 90%, which so few plays cannot tell from the path's 100%."""
    ways = [{"choice": "Path", "id": "path", "goto": "win"}, {"choice": "Ledge", "id": "ledge", "goto": "ledge"}]
    steps = {f"step{i}": {"tags": ["step"], "goto": "win" if i else "gone"} for i in range(10)}
    scenes = {"fork": {"choices": ways}, "ledge": {"goto": {"draw": "step"}}, **steps}
    policy = learned(make_shapes.story("Ledge", {}, scenes))
    found = [
        totals
        for seed in range(40)
        for key, totals in option_worths(policy, ["win"], 200, seed, Budget()).items()
        if key.owner.choice == "ledge"
    ]
    assert all(each.interval[0] <= each.worth <= each.interval[1] for each in found)
    assert sum(each.interval[0] <= 0.9 <= each.interval[1] for each in found) >= 38


def test_the_answers_from_the_rules_are_right_where_the_shapes_can_be_solved():
    for shape, best in (
        (make_shapes.calendar(4), make_shapes.best_of_calendar(4)),
        (make_shapes.hub(6), make_shapes.best_of_hub(6)),
    ):
        assert best_chance(Liveness(Model(loaded(make_shapes.as_yaml(shape)))), ["win"], Budget()) == pytest.approx(
            best
        )
