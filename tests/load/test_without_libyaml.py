"""A file means the same, and has the same faults, whether or not PyYAML was built with libyaml."""

import random
import subprocess
import sys

import pytest
import yaml
from loading import INPUTS

from adventure.load.yaml.diagnostics import GivenUp
from adventure.load.yaml.nodes import Scalar, Seq
from adventure.load.yaml.tree import Files

pytestmark = pytest.mark.skipif(not yaml.__with_libyaml__, reason="there is no libyaml to compare with")
CLEAN = (INPUTS / "clean.yaml").read_text("utf-8")
SLIPS = [
    *"?\t:{}[],\"'|>#!&*%\\-\n ",
    ": ",
    " #",
    "? ",
    "\n\t",
    "\n\ufeff",
    '"\\ud800"',
    '"\\U00110000"',
    "!!str ",
    "é",
]


def described(node):
    place = node.where.line, node.where.column
    if isinstance(node, Scalar):
        return place, node.text, node.style, node.end.line, node.end.column
    if isinstance(node, Seq):
        return place, [described(item) for item in node.items]
    return place, [(described(key), described(value)) for key, value in node.pairs.values()]


def reading(data, libyaml):
    files = Files()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(yaml, "__with_libyaml__", libyaml)
        try:
            tree = described(files.parse("story.yaml", data))
        except GivenUp:
            tree = None
    return tree, [str(problem) for problem in files.problems]


def mistyped(seed):
    chance, text = random.Random(seed), CLEAN
    for _ in range(chance.randint(1, 2)):
        place = chance.randrange(len(text))
        text = text[:place] + chance.choice(SLIPS) + text[place + chance.randint(0, 1) :]
    return text.encode()


@pytest.mark.parametrize("path", sorted(INPUTS.glob("*/*.yaml")), ids=lambda path: path.stem)
def test_files_as_people_type_them(path):
    assert reading(path.read_bytes(), libyaml=False) == reading(path.read_bytes(), libyaml=True)


@pytest.mark.parametrize(
    "text",
    [
        "ask: {prompt: Who goes there?}",
        "a:\tb\tc\t# d",
        "a: |\t# b\n  c",
        "a: {b: }",
        'a: "\\ud83d"',
        "a: " + "[" * 1100,
    ],
    ids=range(6),
)
def test_where_the_two_parsers_would_differ(text):
    assert reading(text.encode(), libyaml=False) == reading(text.encode(), libyaml=True)


@pytest.mark.parametrize("seeds", [range(300), pytest.param(range(300, 5000), marks=pytest.mark.exhaustive)])
def test_random_slips_of_the_keys(seeds):
    for seed in seeds:
        assert reading(mistyped(seed), libyaml=False) == reading(mistyped(seed), libyaml=True), seed


def test_the_title_menu_and_a_story_open_without_it(tmp_path, monkeypatch):
    monkeypatch.setenv("ADVENTURE_HOME", str(tmp_path))
    program = "import sys; sys.modules['yaml._yaml'] = None; from adventure.cli import main; sys.exit(main())"
    menu = subprocess.run([sys.executable, "-c", program], input=b"", capture_output=True, check=True)
    assert b"Minus Four" in menu.stdout
    arguments = [sys.executable, "-c", program, "play", "minus-four", "--seed", "1"]
    assert b"THE END" in subprocess.run(arguments, input=b"1\n" * 99, capture_output=True, check=True).stdout
