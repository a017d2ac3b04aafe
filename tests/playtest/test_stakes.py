"""What each choice and check is worth, the course of the sheet, and what a story turns on. All worked by hand."""

import pytest
from playtesting import kinds, roll

from adventure.cli import main

WIN, HALF, GONE = {"goto": "won"}, {"goto": "half"}, {"goto": "gone"}
TALK = {"type": "noncombat", "sacrifice": False}  # passed 8 times in 10 at full Humanity, and a fight twice
METHODS = pytest.mark.parametrize(("method", "error"), [([], 1e-9), (["--runs", 20_000], 0.025)])


@pytest.fixture
def is_quick():
    return False


def go(label, scene, **keys):
    return {"choice": label, "id": label.lower(), "goto": scene, **keys}


FORK = {
    "fork": {"choices": [go("Door", "door"), go("Home", "half")]},
    "door": {"choices": [roll("Talk", WIN, GONE, TALK) | {"id": "talk"}, roll("Kick", WIN, HALF) | {"id": "kick"}]},
}


def worths(data):
    return {option["label"]: option["worth"] for menu in data["menus"] for option in menu["options"]}


@METHODS
def test_outcomes_by_choice(method, error, story, playtest):
    data = playtest(story(FORK), "--list", "choices", *method)
    door = data["scenes"]["fork"]["choices"]["door"]
    assert door["endings"] == pytest.approx({"won": 0.5, "half": 0.4, "gone": 0.1}, abs=error)
    assert ("endings_sampled_from" in door) == bool(method)
    assert worths(data) == pytest.approx({"Door": 0.5, "Home": 0, "Talk": 0.8, "Kick": 0.2}, abs=error)


@METHODS
def test_a_play_that_takes_a_choice_twice_counts_once(method, error, story, playtest):
    rest = {"choice": "Rest", "id": "rest", "set": {"n": "n + 1"}}
    scenes = {"hub": {"choices": [rest, go("Go", [{"if": "n >= 2", "goto": "won"}, "half"])]}}
    data = playtest(story(scenes, variables={"n": 0}), "--list", "choices", *method)
    assert data["scenes"]["hub"]["choices"]["rest"]["endings"]["won"] == pytest.approx(0.5, abs=error)


@pytest.mark.parametrize("player", [["--goal", "victory"], ["--policy", "best"]])
def test_best_play_gives_every_options_worth(player, story, playtest):
    data = playtest(story(FORK), *player)
    assert worths(data) == pytest.approx({"Door": 0.8, "Home": 0, "Talk": 0.8, "Kick": 0.2})
    assert [menu["gain"] for menu in data["menus"]] == pytest.approx([0.4, 0.3])


@METHODS
def test_checks_are_ranked_by_tries_and_swing(method, error, story, playtest):
    # Those who are strong pass the chat more often and win, but the chat itself changes nothing.
    chat = roll("Chat", {"set": {"humanity": 8}}, {"set": {"humanity": 8}}, TALK) | {"goto": "gate"}
    scenes = {
        "start": {"choices": [go("Strong", "chat"), go("Weak", "chat", set={"humanity": 2, "weak": True})]},
        "chat": {"choices": [chat]},
        "gate": {"interrupt": [{"if": "weak", "goto": "half"}], "choices": [roll("Kick", WIN, GONE)]},
    }
    kick, chat = playtest(story(scenes, variables={"weak": False}), *method)["checks"]
    assert [kick[name] for name in ("tries", "passed", "swing")] == pytest.approx([0.5, 0.2, 1], abs=error)
    assert [chat[name] for name in ("tries", "passed", "swing")] == pytest.approx([1, 0.5, 0], abs=error)


def test_the_sheet_is_followed_with_what_is_earned_and_spent(story, playtest):
    scenes = {
        "work": {"choices": [go("Work", "shop", set={"coins": "coins + 4"}), go("Idle", "shop")]},
        "shop": {"choices": [roll("Buy", WIN, HALF, TALK) | {"set": {"coins": "coins - 1", "mood": "glad"}}]},
    }
    variables = {"coins": 1, "mood": {"one_of": ["glum", "glad"]}}
    sheet = playtest(story(scenes, variables=variables), "--runs", 20_000)["sheet"]
    assert sheet["coins"]["by_decision"] == pytest.approx([1, 3, 2], abs=0.06)
    assert (sheet["coins"]["earned"], sheet["coins"]["spent"]) == (pytest.approx({"work": 2}, abs=0.06), {"shop": 1})
    assert sheet["Humanity"]["spent"] == pytest.approx({"shop": 0.2}, abs=0.01)
    assert sheet["mood"] == {"start": "glum", "at_end": {"glad": 1}}


def test_one_roll_that_decides_is_named(story, playtest):
    scenes = {
        "chat": {"choices": [roll("Chat", {}, {}) | {"goto": "last"}]},
        "last": {"choices": [roll("Leap", WIN, GONE)]},
    }
    assert '"Leap" in last accounts for 100%' in kinds(playtest(story(scenes)))["deciding-roll"]


def test_many_small_rolls_and_choices_decide_nothing_alone(story, playtest):
    steps = {
        f"s{n}": {
            "choices": [
                roll("Try", {"set": {"score": "score + 1"}}, {}, {"type": "spirit", "difficulty": 3}),
                roll("Strain", {"set": {"score": "score + 1"}}, {}, {"type": "spirit", "difficulty": 4}),
            ]
        }
        for n in range(5)
    }
    for n, scene in enumerate(steps.values()):
        for choice in scene["choices"]:
            choice["goto"] = f"s{n + 1}"
    scenes = steps | {"s5": {"goto": [{"if": "score >= 3", "goto": "won"}, "half"]}}
    found = kinds(playtest(story(scenes, rules="battlebot", options={"spirit_dice": [4]}, variables={"score": 0})))
    assert not {"deciding-roll", "deciding-choice"} & found.keys()
    assert "Starting with 6 Core in place of 10 makes no difference. " in found["idle-reserve"]


def test_one_choice_that_decides_is_named(story, playtest):
    scenes = {
        "hall": {"choices": [go("Left", "fork"), go("Right", "fork")]},
        "fork": {"choices": [go("Stay", "won"), go("Run", "gone")]},
    }
    assert '"Stay" in fork gains 50 points of victory' in kinds(playtest(story(scenes)))["deciding-choice"]


@pytest.mark.parametrize("check", [TALK, "noncombat"])  # with a sacrifice, best play is sure from any start
def test_a_reserve_that_matters_is_not_called_idle(check, story, playtest):
    assert "idle-reserve" not in kinds(playtest(story({"door": {"choices": [roll("Talk", WIN, HALF, check)]}})))


def test_findings_come_by_size_and_ten_at_most(story, playtest):
    choices = [go("Win", "won"), *(go(f"Quit{n}", "gone") for n in range(14))]
    path = story({"fork": {"choices": choices}})
    some, every = playtest(path), playtest(path, "--list", "findings")
    sizes = [round(finding["size"], 9) for finding in every["findings"]]
    assert sizes == sorted(sizes, reverse=True)
    assert (some["findings"], some["findings_left_out"]) == (every["findings"][:10], len(sizes) - 10)


PLAIN = """
title: Plain
rules: none
scenes:
  hut:
    choices:
      - choice: Take a cup
        choices:
          - {choice: Drink, goto: stayed}
          - choice: Warm your hands
      - choice: Refuse
    then:
      - choices:
          - {choice: Ask, goto: stayed}
          - {choice: Wait, goto: left}
          - {choice: Sigh, goto: left}
  stayed: {ending: unranked}
  left: {ending: unranked}
"""


def test_a_story_with_no_rules_or_ranks_and_nested_choices(tmp_path, playtest, capsys):
    (path := tmp_path / "plain.yaml").write_text(PLAIN)
    data = playtest(path, "--measure", "left", "--policy", "sensible")
    expected = {
        "Take a cup": 1 / 3,
        "Refuse": 2 / 3,
        "Drink": 0,
        "Warm your hands": 2 / 3,
        "Ask": 0,
        "Wait": 1,
        "Sigh": 1,
    }
    assert worths(data) == pytest.approx(expected)
    for asked in ([], ["--full"], ["--balance"], ["--matters"], ["--read", "unranked"], ["--against", str(path)]):
        assert main(["playtest", str(path), *asked]) == 0
        out = capsys.readouterr().out
        assert not any(word in out for word in ("Victory", "victory", "Lost", "Rule", "unranked:")), asked
