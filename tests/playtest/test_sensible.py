"""The first-time player, against figures worked by hand from the rules."""

import pytest
from playtesting import roll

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
