"""Loads scenarios that tests write out as text."""

import tempfile
from pathlib import Path
from textwrap import dedent, indent

import pytest

from adventure.core.problems import ScenarioError
from adventure.load.loader import load

INPUTS = Path(__file__).parent / "inputs"
CARET = "‸"  # in a test's text, marks where an error is expected
VARIABLES = """\
n: 0
flag: false
name: Ash
day: {one_of: [monday, tuesday, wednesday]}
pack: {set_of: [rope, lamp, honey_jar], start: [rope]}
"""


def loaded(text, **overrides):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "story.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return load(path, **overrides)


def refused(text, **overrides):
    with pytest.raises(ScenarioError) as caught:
        loaded(text, **overrides)
    return caught.value.problems


def story(scene="goto: end", top="", variables="", rules="third"):
    """A scenario whose first scene, `hall`, is as given, with some variables and an ending called `end`."""
    return (
        f"title: T\nrules: {rules}\n{block(top)}variables:\n{block(VARIABLES, 2)}{block(variables, 2)}"
        f"scenes:\n  hall:\n{block(scene, 4)}  end: {{ending: victory, text: The end.}}\n"
    )


def block(text, depth=0):
    return indent(dedent(text).strip("\n") + "\n", " " * depth) if text else ""


def carets(text):
    """The text without its carets, and the line and column of each."""
    places = []
    while CARET in text:
        before = text[: text.index(CARET)]
        places.append((before.count("\n"), len(before.rpartition("\n")[2])))
        text = text.replace(CARET, "", 1)
    return text, places
