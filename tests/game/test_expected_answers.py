"""An `ask` with `expects`."""

import pytest
from loading import refused, story

from adventure.game.player import Player
from adventure.game.session import session_of
from adventure.game.views import Command

ASK = "ask: {into: name, prompt: 'Who?', expects: [Ecclesiastes, Zoë O'Neill, कि]}\ngoto: end"


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("Ecclesiastes.", "Ecclesiastes"),
        ("“ecclesiastes!”", "Ecclesiastes"),
        ("zoe oneill", "Zoë O'Neill"),
        ("Ecclesiastes 3.", "Ecclesiastes 3."),
        ("क", "क"),
        ("?", "?"),
        ("", "Ash"),
    ],
)
def test_a_loose_spelling_is_stored_as_the_writer_spells_it(typed, stored, tmp_path):
    path = tmp_path / "a.yaml"
    path.write_text(story(ASK), encoding="utf-8")
    player = Player(session_of(path, {}))
    player.open(False)
    player.send(Command("answer", typed))
    assert player.session.game.point.over and player.session.game.point.state.sheet["var:name"] == stored


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ("into: n, expects: [7]", "conflict"),
        ("into: name, expects: ['?']", "bad-value"),
        ("into: name, expects: [Bo, bo.]", "duplicate"),
    ],
)
def test_an_answer_that_could_never_be_stored_is_refused(keys, code):
    assert [problem.code for problem in refused(story(f"ask: {{prompt: Say, {keys}}}\ngoto: end"))] == [code]
