"""A change that the dice alone make says why."""

from loading import loaded, story

from adventure.engine.program import Program
from adventure.game.game import Game
from adventure.game.log import in_words


def test_a_cyberpoint_won_on_the_best_face_says_so():
    scene = "check: noncombat\noutcomes: {success: Good., failure: Bad.}\ngoto: end"
    scenario = loaded(story(scene, "options: {cyberpoints: true, sacrifice: false}"))
    point = Game(Program(scenario), 1, lambda state, lucky: state.moves[0]).begin()
    assert "[Best face. Cyberpoints: 3, was 2]" in map(in_words, point.lines)
