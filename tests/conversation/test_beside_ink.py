"""One conversation in ink and here. `benchmarks/beside_ink.py --record` kept what inkjs shows of it."""

import json
from pathlib import Path

import pytest
from conversation.playing import STORY, heard

from adventure.cli import main

HERE = Path(__file__).parent


@pytest.mark.parametrize("play", (HERE / "inkjs.jsonl").read_text("utf-8").splitlines(), ids=lambda play: "")
def test_the_same_choices_give_the_same_words(play):
    picks, shown = json.loads(play)
    assert heard(picks) == shown


def test_it_needs_no_more_scenes_and_few_more_lines():
    ink = (HERE / "pawnshop.ink").read_text("utf-8").splitlines()
    assert len(STORY.scenes) <= sum(line.startswith("===") for line in ink)
    assert len(STORY.path.read_text("utf-8").splitlines()) <= 1.4 * len(ink)


def test_it_is_proved():
    assert main(["check", "--strict", str(STORY.path)]) == 0
