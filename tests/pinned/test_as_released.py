"""Plays, saves, walkthroughs and odds are what they were in release 0.1.0.

`pytest tests/pinned -m exhaustive` runs the slower cases: the odds under more rules, and toward every ending.
"""

import json
from difflib import unified_diff
from itertools import islice

import pytest
from released import (
    assert_same_figures,
    exact_figures,
    figures_of,
    first_edition,
    keyboard_of,
    output_of,
    pinned,
    play_arguments,
    resumed,
    rule_arguments,
    scenario,
)

GAMES, TABLES, ENDINGS = pinned("games.json.xz"), pinned("tables.json.xz"), pinned("endings.json")
TUTORIALS = ["grey-by-appointment", "no-trouble-at-all", "minus-four"]

# The game's own words that have been changed on purpose, as they were and as they are.
REWORDED = {}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ADVENTURE_HOME", str(tmp_path))
    monkeypatch.setattr("adventure.load.shelf.content", first_edition)
    monkeypatch.setattr("os.fsync", lambda descriptor: None)  # thousands of saves would wait for the disk
    return tmp_path


def assert_as_released(text, released):
    for old, new in REWORDED.items():
        released = released.replace(old, new)
    if text != released:
        changes = unified_diff(released.splitlines(), text.splitlines(), "0.1.0", "now", lineterm="")
        pytest.fail("\n".join(islice(changes, 40)), pytrace=False)


def named(*keys):
    def name(case):
        parts = (case[key] if isinstance(case[key], list) else [case[key]] for key in keys)
        return "-".join(str(word) for part in parts for word in part)

    return name


@pytest.mark.parametrize("play", GAMES["plays"], ids=named("story", "seed", "rules"))
def test_a_seeded_play_prints_the_same(play):
    assert_as_released(output_of(*play_arguments(play), keyboard=keyboard_of(play["typed"])), play["output"])


@pytest.mark.parametrize("save", GAMES["saves"], ids=named("story", "place"))
def test_a_save_opens_whole_and_goes_on_the_same(save, home):
    transcript, output = resumed(save, home)
    assert_as_released(transcript, save["transcript"])
    assert_as_released(output, save["output"])


@pytest.mark.parametrize("story", GAMES["walkthroughs"])
def test_walkthroughs_pass_with_their_approved_text(story, home):
    walkthroughs = {home / name: text for name, text in GAMES["walkthroughs"][story].items()}
    for file, text in walkthroughs.items():
        file.write_text(text, "utf-8")
    assert f"{len(walkthroughs)} passed, 0 failed." in output_of("test", scenario(story), *walkthroughs)


def case(*values, quick):
    return pytest.param(*values, marks=[] if quick else [pytest.mark.exhaustive])


RANDOM_PLAY = [
    case(story, rules, quick=rules == "random" and story in TUTORIALS)
    for story in ENDINGS
    for rules in ENDINGS[story]
    if rules != "best"
]
BEST_PLAY = [
    case(story, goal, quick=goal == "victory" and story in TUTORIALS)
    for story in ENDINGS
    for goal in ENDINGS[story]["best"]
]
QUICK_RULES = [[], ["dice=1d6"], ["risk_cells=2", "redemption_bonus=3"], ["decay_every=1", "stress_after_boost=true"]]


@pytest.mark.parametrize(("story", "rules"), RANDOM_PLAY)
def test_random_play_has_the_same_odds(story, rules):
    overrides = [] if rules == "random" else rule_arguments(rules.split(" & "))
    playtest = json.loads(output_of("playtest", story, *overrides, "--json", "--seconds", 600))
    assert_same_figures(exact_figures(playtest), ENDINGS[story][rules])


@pytest.mark.parametrize(("story", "goal"), BEST_PLAY)
def test_best_play_has_the_same_odds(story, goal):
    playtest = json.loads(output_of("playtest", story, "--goal", goal, "--json", "--seconds", 600))
    assert playtest["goal"]["chance"] == pytest.approx(ENDINGS[story]["best"][goal], abs=1e-9)


@pytest.mark.parametrize(
    "tables", [case(each, quick=each["rules"] in QUICK_RULES) for each in TABLES], ids=named("game", "rules")
)
def test_a_games_tables_keep_every_option_and_figure(tables):
    data = json.loads(output_of("odds", tables["game"], *rule_arguments(tables["rules"]), "--json"))
    assert_same_figures(data["options"], tables["options"])
    assert_same_figures(figures_of(data["figures"]), figures_of(tables["figures"]))
