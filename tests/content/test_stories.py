"""The shipped scenarios are sound, and the stories keep to their size and balance."""

import json

import pytest
import yaml

from adventure.cli import main
from adventure.cli.scenarios import opened
from adventure.game.walkthrough import folder_of
from adventure.load import shelf
from adventure.playtest.study import Brief, Watcher, prepared, studied
from adventure.solve.budget import Budget

STORIES = list(shelf.stories())


@pytest.fixture
def run(capsys):
    def command(*args):
        assert main([*args, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return command


@pytest.mark.parametrize("name", shelf.shipped())
def test_it_is_proved_sound_and_is_the_right_size(name, run):
    [result] = run("check", "--strict", name, "--seconds", "600")["scenarios"]
    assert result["method"] == "proved"
    least = (
        {"words": 33_000, "scenes": 80, "checks": 40, "endings": 8}
        if name in STORIES
        else {"words": 2000, "scenes": 10}
    )
    assert all(result["counts"][what] >= amount for what, amount in least.items())


@pytest.mark.parametrize("name", shelf.shipped())
def test_every_ending_has_a_walkthrough(name):
    scenario = opened(name)
    walkthroughs = (yaml.safe_load(file.read_bytes()) for file in folder_of(scenario.path).iterdir())
    assert {walkthrough["ending"] for walkthrough in walkthroughs} == scenario.endings.keys()


@pytest.mark.parametrize("name", STORIES)
def test_random_play_is_balanced(name, run):
    data = run("playtest", name, "--seconds", "600", "--quick", "--full")
    assert (data["method"], data["unfinished"]) == ("exact", 0)
    assert 0.10 <= data["ranks"]["victory"] <= 0.30
    assert max(data["endings"].values()) <= 0.35
    assert name == "salvage-value" or 0.15 <= data["lost"] <= 0.45  # meltdown is that story's natural end
    assert data["decisions"] >= 35
    assert 6000 <= data["words"] <= 9000
    assert "free-loop" not in {finding["kind"] for finding in data["findings"]}


@pytest.mark.parametrize("name", STORIES)
def test_best_play_usually_wins(name):
    policy = prepared(opened(name), Brief(goal="victory"), Watcher(), Budget(600)).policy
    assert 0.70 <= policy.chance <= 0.95


@pytest.mark.parametrize("dice", ["d12", "d20", "3d6", "1d6"])
def test_candor_always_ends_under_other_dice(dice):
    assert studied(opened("candor", {"dice": dice}), Brief(runs=3000)).figures.unfinished == 0
