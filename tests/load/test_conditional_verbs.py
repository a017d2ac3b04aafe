"""An entry of `do` may have an `if`."""

import pytest
from loading import loaded, refused, story

from adventure.engine import stepping
from adventure.engine.program import Program

PILOT = "character: {issues: [naivete]}\ncast: {foe: {}}"


@pytest.mark.parametrize(("start", "hp"), [("false", 19), ("true", 14)])
def test_a_verb_acts_only_when_its_condition_holds(start, hp):
    scene = "do: [{if: flag, do: {damage: 5}}, {damage: 1}]\ngoto: end"
    scenario = loaded(story(scene, PILOT, rules="pilot"), starts={"flag": start})
    assert stepping.begin(Program(scenario))[0].sheet["hp"] == hp


def test_disengage_cannot_have_one():
    [problem] = refused(story("do: {if: flag, do: disengage}\ngoto: end", PILOT, rules="pilot"))
    assert "`disengage` cannot have an `if`" in problem.message
