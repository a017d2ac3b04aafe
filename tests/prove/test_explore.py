"""`adventure explore`."""

import json
import re
import shlex
from pathlib import Path

import pytest

from adventure.cli import main
from adventure.prove.proper_names import grouped, names_in_prose

STORY = """\
title: T
rules: none
variables:
  dead: false
  gold: 0
  luck: 0
  pack: {set_of: [rope, lamp]}
  mood: {one_of: [high, low, odd]}
  who: Ash
journal: {ilse: {name: Ilse, text: Here since June.}}
scenes:
  gate:
    text: [{text: A woman called Ilse waits., introduces: ilse}]
    choices:
      - {choice: Ask, id: ask, text: She speaks of Oskar Vane., set: {pack: pack + rope}, goto: square}
      - {choice: Shoot, set: {dead: true, mood: low}, goto: square}
      - {choice: Dig, set: {gold: gold + 3}}
  square:
    set: {luck: roll(2d2) * 2}
    text:
      - {if: not dead, text: Here is Oskar again.}
      - You think of Oskar, and of Oskar's mother in Melas.
    goto: end
  end: {text: So much for Oskar and Melas., ending: victory}
  attic: {text: Nobody meets Bram., goto: end}
"""


@pytest.fixture
def explored(capsys):
    def run(*options, status=0):
        Path("story.yaml").write_text(STORY)
        assert main(["explore", "story.yaml", *options]) == status
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in options else out + err

    return run


def test_what_can_be_true_on_entering_a_scene(explored):
    assert re.sub(r"high as \d{4} or", "high as 1000 or", explored("--scene", "end")) == (
        "On entering `end`:\n\nAlways true:\n  known(ilse)\n\nNever true:\n  lamp in pack\n\n"
        "True or false:\n  dead, rope in pack\n\n"
        "gold  as low as 0, as high as 1000 or more\nluck  4, 6, 8\nmood  high, low\nwho   Ash\n"
    )


def test_the_same_where_a_condition_holds(explored):
    values = explored("--scene", "square", "--if", "dead and gold < 7", "--json")["values"]
    assert [values[name]["values"] for name in ("rope in pack", "mood")] == [[False], ["low"]]
    assert (values["gold"]["least"], values["gold"]["most"]) == (0, 6)
    assert explored("--scene", "square", "--if", "gold == 1") == "No play enters `square` with `gold == 1`.\n"
    assert explored("--scene", "attic", "--json")["answer"] == "no"


@pytest.mark.parametrize(
    ("options", "labels"),
    [
        (["gold == 6 and dead"], ["Dig", "Dig", "Shoot"]),
        (["gold == 7"], None),
        (["dead and rope in pack"], None),
        (["chosen(gate.ask) and luck == 8"], ["Ask"]),
        (["luck > 0", "--scene", "square"], None),
        (["visits(square) == 1 and dead", "--scene", "square"], ["Shoot"]),
        (["1 // gold == 5"], None),
    ],
)
def test_whether_something_can_happen(options, labels, explored):
    answer = explored("--can", *options, "--json")
    assert answer["answer"] == ("yes" if labels else "no")
    assert [step["label"] for step in answer.get("path", ()) if "label" in step] == (labels or [])


def test_the_play_can_be_read(explored, capsys):
    out = explored("--can", "rope in pack")
    assert main(shlex.split(re.search(r"Replay it: adventure (.*)", out)[1])) == 0
    assert "She speaks of Oskar Vane." in capsys.readouterr().out


def test_what_is_not_settled_is_not_called_impossible(explored, monkeypatch):
    monkeypatch.setattr("adventure.prove.prover.STEP_LIMIT", 1000)
    assert explored("--can", "gold == 300000000", status=3).startswith("Not settled")


def test_where_each_name_is_first_met(explored):
    names = explored("--names", "--json")["names"]
    places = {name: [(each["line"], each["column"]) for each in found["first"]] for name, found in names.items()}
    assert places == {"Bram": [], "June": [(10, 47)], "Melas": [(22, 54)], "Oskar Vane": [(15, 52), (22, 22)]}
    assert "Oskar Vane (also Oskar): first met in 2 places" in explored("--names")


def test_a_name_that_is_asked_for_comes_with_plays(explored):
    first = explored("--names", "Oskar", "--json")["names"]["Oskar"]["first"]
    assert [each["path"][0]["label"] for each in first] == ["Ask", "Shoot"]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ([], "ask with --scene, --can or --names"),
        (["--scene", "sqare"], "did you mean `square`"),
        (["--can", "glod > 1"], "did you mean `gold`"),
        (["--can", "gold"], "true or false is needed"),
        (["--can", ""], "empty"),
        (["--if", "dead"], "ask with --scene"),
        (["--names", "--scene", "gate"], "leave out --scene"),
        (["--names", " "], "cannot be empty"),
    ],
)
def test_a_mistaken_question(options, said, explored):
    assert said in explored(*options, status=2)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Then you see Oskar. Nobody else comes. I wait.", {"Oskar"}),
        ("Tobin waves. Tobin's dog barks. Tobin goes.", {"Tobin"}),
        ('"Oh," he says. "Oh." "Oh, no."', set()),
        ("At last, Mr O'Neil meets Émile and K-7.", {"Mr O'Neil", "Émile", "K-7"}),
        ("It says KEEP OUT. You keep out.", set()),
        ("It is Number Two, of two or two.", {"Number Two"}),
        ("To Rim Halt with Mr Lark. At Rim Halt Mr Lark gets off.", {"Rim Halt", "Mr Lark"}),
    ],
)
def test_proper_names_are_known_by_their_capitals(text, names):
    assert names_in_prose([text]) == names


def test_the_verb_that_opens_labels_is_no_name():
    assert names_in_prose([], ["Ask her", "Ask for Oskar", "Ask why"]) == {"Oskar"}


def test_a_short_form_belongs_to_the_only_name_that_has_it():
    names = ["Ines Tarrow", "Mr Tarrow", "Tarrow", "Ines"]
    assert grouped(names) == {"Ines Tarrow": ["Ines"], "Mr Tarrow": [], "Tarrow": []}
