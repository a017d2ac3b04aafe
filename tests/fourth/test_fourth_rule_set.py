"""A rule set that is only registered, from outside the package, works in every command."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
STORY = str(HERE / "lamp.yaml")


@pytest.fixture
def lantern(tmp_path):
    def run(*arguments):
        command, home = [sys.executable, HERE / "lantern.py", *arguments], {"ADVENTURE_HOME": str(tmp_path)}
        return subprocess.check_output(command, input="1\n1\n", text=True, env=os.environ | home)

    return run


def test_it_plays(lantern):
    shown = lantern("play", STORY, "--seed", "1")
    assert "75%" in shown
    assert shown.splitlines()[-1].startswith("THE END")


def test_it_checks(lantern):
    assert "3 scenes" in lantern("check", "--strict", STORY)


def test_it_playtests(lantern):
    compared = json.loads(lantern("playtest", STORY, "--json", "--compare", "sides=4,6"))["compare"]["values"]
    assert [each["endings"]["dark"] for each in compared.values()] == pytest.approx([1 / 4**2, 1 / 6**2])
