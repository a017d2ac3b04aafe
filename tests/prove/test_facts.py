"""`untrue`, `not-introduced` and `idle-fact`, as a writer meets them."""

from pathlib import Path

import pytest

from adventure.cli import main

STORY = """\
title: T
rules: third
lost: end
variables: {{dead: false, coins: {{start: 0, max: 3}}}}
journal: {{oskar: {{name: Oskar, also: [the diver]}}}}
{top}
scenes:
  gate:
    choices:
      - {{choice: Ask, text: [{{text: It is Oskar., introduces: oskar}}], goto: square}}
      - {{choice: Shoot, set: {{dead: true}}, goto: square}}
      - {{choice: Beg, if: not dead, set: {{coins: coins + 1}}}}
  square: {{{square}}}
  end: {{ending: victory}}
"""


def found(checked, square="goto: end", top=""):
    """Each problem's code, with the labels of its play."""
    result = checked(STORY.format(square=square, top=top))
    assert result["errors_proved"]
    problems = [problem for problem in result["problems"] if problem["code"] != "unused-variable"]
    return [(each["code"], *(step["label"] for step in each.get("path", ()) if "label" in step)) for each in problems]


@pytest.mark.parametrize(
    ("square", "expected"),
    [
        ("assume: not dead, goto: end", [("untrue", "Shoot")]),
        ("assume: dead or known(oskar), goto: end", []),
        ("assume: [coins < 2, not dead], goto: end", [("untrue", "Beg", "Beg", "Shoot"), ("untrue", "Shoot")]),
        ("text: [{if: known(oskar), text: Hi., else: No., assume: not dead}], goto: end", []),
        ("choices: [{choice: Wave, if: coins == 0, assume: not dead}, {choice: Go, goto: end}]", [("untrue", "Shoot")]),
        ("assume: 6 // (1 - dead) > 0, goto: end", [("untrue", "Shoot")]),
        # The play that breaks it ends just before a roll.
        ("assume: not dead, check: noncombat, outcomes: {success: A, failure: B}, goto: end", [("untrue", "Shoot")]),
        ("assume: coins <= 3, goto: end", [("idle-fact",)]),
        ("text: [{if: coins > 1 and dead, text: Hi., assume: coins > 0}], goto: end", [("idle-fact",)]),
        ("text: Oskar waves., goto: end", [("not-introduced", "Shoot")]),
        ("choices: [{choice: Call the diver, goto: end}]", [("not-introduced", "Shoot")]),
        ("choices: [{choice: The diver, goto: end}]", [("not-introduced", "Shoot")]),
        ("title: Oskar's Hut, goto: end", [("not-introduced", "Shoot")]),
        ("text: [{if: not dead, text: Oskar waves.}], goto: end", []),
        ("text: Oskars and oskar wave., goto: end", []),
        ("text: Oskar waves., ignore: not-introduced, goto: end", []),
    ],
)
def test_what_is_stated_is_proved(square, expected, checked):
    def alike(problems):  # either way into the square is as short
        return [(code, len(labels)) for code, *labels in problems]

    problems = found(checked, square)
    assert problems == expected or (len(expected) > 1 and alike(problems) == alike(expected))


def test_always_holds_at_decisions_and_endings_but_not_between(checked):
    assert found(checked, top="always: [coins < 3]") == [("untrue", "Beg", "Beg", "Beg")]
    assert found(checked, top="always: [not dead]") == [("untrue", "Shoot")]
    assert found(checked, "set: {dead: false}, goto: end", top="always: [not dead]") == []


def test_an_error_shows_its_line_its_play_and_its_values(capsys):
    Path("story.yaml").write_text(STORY.format(square="assume: coins < 2 or dead, goto: end", top=""))
    assert main(["check", "story.yaml"]) == 1
    out = capsys.readouterr().out
    assert "13 |   square: {assume: coins < 2 or dead" in out
    assert '1. gate: "Beg" (2 times)\n    3. gate: "Ask"\n  By then dead is false, coins is 2.' in out


def test_of_many_early_mentions_one_is_told_in_full(checked, capsys):
    source = STORY.format(square=f"goto: end, text: [{', '.join(f'Oskar {n}.' for n in range(30))}]", top="")
    errors = [problem for problem in checked(source)["problems"] if problem["severity"] == "error"]
    assert [len(error["path"]) for error in errors] == [1] * 30
    assert main(["check", "story.yaml"]) == 1
    out = capsys.readouterr().out
    assert (out.count("error[not-introduced]"), out.count("Replay it"), "29 further mentions" in out) == (30, 1, True)
