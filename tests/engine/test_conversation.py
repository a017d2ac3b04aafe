"""Nested choices, `then`, `chosen` and `menu`, in play, in saves and on the map."""

import json
import random
import re
from contextlib import suppress

import pytest
from engine.test_play_order import Play
from game.sittings import at_random, begun, edit, labels, notices, played, resumed
from loading import carets, loaded, refused, story
from random_stories import conversation, wide_story

from adventure.cli import main
from adventure.engine.program import Program
from adventure.game.game import Game
from adventure.game.log import Ending, Fault
from adventure.story.text import Paragraph
from adventure.tools.story_map import story_map

HUT = """
hut:
  text: Tea?
  choices:
    - choice: Take a cup
      id: tea
      choices:
        - {choice: Drink, text: It is cold.}
        - {choice: Warm your hands}
    - choice: Refuse
    - {choice: Look round first, once: true, goto: stay}
  then:
    - text: [{if: chosen(tea), text: He takes the cup back.}]
      choices:
        - choice: Ask why
        - choice: Wait
    - text: He opens the file.
      goto: end
"""


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("ADVENTURE_HOME", str(tmp_path / "data"))


def test_choices_with_no_route_come_together():
    play = Play(HUT)
    assert play.choose("Look round first") == ""
    assert play.menu == ["Take a cup", "Refuse"]
    play.choose("Take a cup")
    assert play.choose("Drink") == "It is cold. He takes the cup back."
    assert play.choose("Wait") == "He opens the file. <end>"
    assert Play(HUT).choose("Refuse") == ""


def test_interrupt_is_tested_only_before_the_scenes_own_menu():
    play = Play(
        """
        a:
          interrupt: [{if: n > 0, goto: end}]
          choices:
            - choice: Talk
              set: {n: 1}
              choices: [{choice: More, goto: stay}, {choice: Enough}]
        """
    )
    play.choose("Talk")
    assert play.choose("More") == ""
    assert play.choose("Enough") == "<end>"


def test_menu_skips_the_introduction_and_is_no_visit():
    play = Play(
        """
        a:
          title: Inn
          text: Welcome.
          choices:
            - {choice: Step out, goto: b}
            - {choice: 'Visit ${visits(a)}', id: talk, text: Well?, choices: [{choice: Away, goto: c}]}
        b: {text: Rain., goto: {menu: a}}
        c: {text: Snow., goto: {menu: a.talk}}
        """
    )
    assert play.choose("Step out") == "Rain."
    play.choose("Visit 1")
    assert (play.choose("Away"), play.menu) == ("Snow.", ["Away"])


def test_a_loop_of_empty_menus_is_endless():
    assert Play("a: {choices: [{choice: X, if: n > 0}], then: {goto: stay}}").told == "!endless"


def test_an_outcome_takes_the_choices_that_it_builds_on_and_keeps_its_own_route():
    scenes = """
        a:
          check: noncombat
          outcomes:
            success: {choices: [{choice: Bow, call: b}], goto: end}
            good: {text: Bravo., goto: other}
            failure: {goto: gone}
        b: {text: Applause., goto: return}
        """
    top = "rules: third\noptions: {sacrifice: false, degrees: true}\n"
    assert Play(scenes, top, dice=["good"]).choose("Bow") == "Applause. <other>"
    assert Play(scenes, top, dice=["adequate"]).choose("Bow") == "Applause. <end>"


@pytest.mark.parametrize(
    ("scene", "cure"),
    [
        ("choices: [{choice: A}]\nthen: ‸end", "goto: end"),
        ("choices: [{choice: A}]\nthen:\n  - ‸text: So.", "leads nowhere"),
        ("then:\n  - choices:\n      - ‸choice: A", "leads nowhere"),
        ("choices: [{choice: A, if: ‸chosen(cofee), id: coffee}]", "did you mean `coffee`"),
        ("choices: [{choice: A, goto: {menu: ‸end}}]", "no choices of its own"),
        ("choices: [{choice: A, id: a, goto: {menu: ‸a}}]", "no choices are under"),
        ("choices:\n  - choice: A\n    id: a\n    choices:\n      - ‸choice: B\n        id: a", "already on line"),
        ("choices: [{choice: A, choices: [{choice: B}, ‸{choice: B}]}]", "different `id`"),
        ("goto: end\nthen:\n  - ‸choice: A", "choices:"),
        ("ending: victory\nthen:\n  - ‸text: So.", "never plays"),
    ],
)
def test_mistakes_are_told_their_cure(scene, cure):
    text, places = carets(story(scene))
    problems = refused(text)
    assert [problem.where[1:] for problem in problems] == places
    assert cure in problems[0].message


def test_chosen_means_its_own_scenes_choice_and_can_still_be_a_variable():
    play = Play(
        """
        a: {choices: [{choice: A, id: x, text: '${chosen(x)}', goto: b}]}
        b: {text: '${chosen(x)} ${chosen(a.x)} ${chosen}', choices: [{choice: B, id: x, goto: end}]}
        """,
        variables="{chosen: 7}",
    )
    assert play.choose("A") == "true false true 7"


def test_outcomes_that_copy_one_another_without_end_are_refused():
    beat = {"text": "So."}
    for _ in range(14):
        outcomes = {"success": "Yes.", "failure": {"then": beat}} | dict.fromkeys(["terrible", "abysmal"], "No.")
        beat = {"check": "noncombat", "outcomes": outcomes}
    source = {"title": "T", "rules": "third", "scenes": {"a": beat | {"goto": "b"}, "b": {"ending": "victory"}}}
    assert [problem.code for problem in refused(json.dumps(source))] == ["too-big"]


def test_the_map_folds_a_conversation_into_its_scene():
    scenario = loaded(
        story("choices: [{choice: A, choices: [{choice: B, goto: end}, {choice: C, goto: {menu: hall}}]}]")
    )
    edges = {key.id: [(e.to.id, e.labels) for e in node.edges] for key, node in story_map(scenario).nodes.items()}
    assert edges == {"hall": [("end", ["B"])], "end": []}


class Ended(Exception):
    pass


class Stay(Exception):
    pass


def random_beat(r, depth, numbers):
    beat = {"text": f"T{next(numbers)}."}
    if depth and r.random() < 0.6:
        beat["choices"] = [
            random_beat(r, depth - 1, numbers) | {"choice": label, "once": r.random() < 0.5}
            for label in r.sample(["Yes", "No", "Wait", "Go"], r.randint(1, 3))
        ]
        for choice in beat["choices"]:
            choice |= r.choice([{}, {}, {}, {}, {"goto": "stay"}, {"goto": "stay"}, {"goto": "end"}])
    if depth and r.random() < 0.5:
        beat["then"] = [random_beat(r, depth - 1, numbers) for _ in range(r.randint(1, 2))]
    return beat


def read_aloud(beat, r, heard, spent, is_scene=False):
    """The rule as it is stated, by recursion on the tree as written."""
    heard.append(beat["text"])
    while open_choices := [each for each in beat.get("choices", ()) if each["text"] not in spent]:
        if len(heard) > 80:
            raise Ended
        heard.append([each["choice"] for each in open_choices])
        choice = r.choice(open_choices)
        spent += [choice["text"]] * choice["once"]
        with suppress(Stay):
            read_aloud(choice, r, heard, spent)
            if "then" in beat or not is_scene:
                break
    for sequel in beat.get("then", ()):
        read_aloud(sequel, r, heard, spent)
    if "goto" in beat:
        raise Stay if beat["goto"] == "stay" else Ended


@pytest.mark.parametrize("seed", range(60))
def test_play_follows_the_stated_rule(seed):
    scene, expected = random_beat(random.Random(seed), 3, iter(range(10**6))) | {"goto": "end"}, []
    with suppress(Ended):
        read_aloud(scene, random.Random(seed), expected, [], is_scene=True)
    source = {"title": "T", "rules": "third", "scenes": {"a": scene, "end": {"ending": "victory"}}}
    game, r, heard = Game(Program(loaded(json.dumps(source))), 0), random.Random(seed), []
    point = game.begin()
    while True:
        heard += [line.plain for line in point.lines if isinstance(line, Paragraph)]
        if point.over or len(heard) > 80:
            break
        heard.append([item.label.plain for item in point.items])
        point = game.choose(r.choice(point.items))
    assert heard == expected
    assert not point.over or isinstance(point.lines[-1], Ending)


@pytest.mark.parametrize("seed", range(12))
def test_reloading_inside_a_conversation_changes_nothing(seed, tmp_path):
    path = wide_story(seed, tmp_path, [conversation]).path
    session, r = begun(path, seed=seed), random.Random(seed)
    while not session.game.point.over and len(session.game.points) < 15:
        before, session = session.game.point, resumed(path)
        assert not session.notices
        assert [item.label for item in session.game.point.items] == [item.label for item in before.items]
        assert session.game.point.state.sheet == before.state.sheet
        at_random(session.game, r)
        session.save()
    assert not any(isinstance(line, Fault) and line.code == "unknown-scene" for line in session.game.point.lines)


TWINS = """
title: T
rules: third
scenes:
  a:
    choices:
      - choice: Sit
        id: sit
    then:
      - text: First.
        choices: [{choice: Go on}]
      - text: Secnod.
        choices: [{choice: Pay, once: true, goto: stay}, {choice: Go on, text: Two done.}]
      - text: Third.
        choices: [{choice: Go on, text: Three done.}]
      - text: Last.
    goto: end
  end: {ending: victory}
"""


@pytest.mark.parametrize(
    "swap",
    [
        ("Secnod", "Second"),
        ("      - text: First.", "      - {text: New., choices: [{choice: Go on}]}\n      - text: First."),
        ("choice: Pay,", "choice: Settle up, was: Pay,"),
        ("  a:\n", "  b:\n    was: a\n"),
    ],
)
def test_a_save_keeps_its_place_in_an_edited_conversation(swap, tmp_path):
    path = tmp_path / "story.yaml"
    path.write_text(TWINS)
    begun(path, "Sit", "Go on", "Pay")
    edit(path, swap)
    session = resumed(path)
    assert labels(session) == ["Go on"]
    assert played(session, "Go on").game.point.lines[1].plain == "Two done."


def test_an_edit_can_start_and_stop_asking_what_was_chosen(tmp_path):
    path = tmp_path / "story.yaml"
    path.write_text(TWINS)
    begun(path, "Sit", "Go on")
    edit(path, ("Two done.", "'Sat: ${chosen(sit)}'"))
    assert played(resumed(path), "Go on").game.point.lines[1].plain == "Sat: true"
    edit(path, ("${chosen(sit)}", ""))
    assert notices(resumed(path)) == ""


def test_a_passage_will_do_for_a_beat_and_a_hub_can_have_a_last_word():
    then = "[{cycle: [Tick., Tock.]}, {if: n > 0, text: Yes., else: No., join: true}]"
    play = Play(f"a: {{choices: [{{choice: Wait}}], then: {then}, goto: stay}}")
    assert [play.choose("Wait"), play.choose("Wait")] == ["Tick. No.", "Tock. No."]


@pytest.mark.parametrize(
    "scene",
    [
        "choices:\n  - ‸choice: A\n    if: n > 0\n    choices: {choice: B}\n    then: So.\n  - {choice: C, goto: end}",
        "then:\n  - ‸if: n > 0\n    choices: [{choice: B}]\n  - So.\ngoto: end",
        "choices: [{choice: A, goto: end}]\nthen:\n  - ‸text: So.\n  - And so.\ngoto: end",
        "then:\n  - goto: end\n  - ‸text: So.\ngoto: end",
        "choices:\n  - ‸choice: A\n    price: {n: 1}\n  - {choice: C, goto: end}",
    ],
)
def test_check_reports_the_outermost_part_that_no_play_reaches(scene, tmp_path, capsys):
    text, places = carets(story(scene))
    (tmp_path / "a.yaml").write_text(text)
    assert main(["check", str(tmp_path / "a.yaml")]) == 0
    found = re.findall(r":(\d+):(\d+): warning\[unreachable", capsys.readouterr().out)
    assert [(int(line) - 1, int(column) - 1) for line, column in found] == places


def test_a_hub_that_was_meant_to_move_on_is_told_of_then(tmp_path, capsys):
    (tmp_path / "a.yaml").write_text(story("choices: [{choice: A}, {choice: B}]\ngoto: end"))
    assert main(["check", str(tmp_path / "a.yaml")]) == 1
    assert "put it under `then`" in " ".join(capsys.readouterr().out.split())
    assert Play("a: {choices: [{choice: A}], then: {goto: end}}").choose("A") == "<end>"
