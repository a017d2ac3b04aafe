"""Plays the pawnshop, for the tests and for the benchmark that compares it with ink."""

from pathlib import Path

from adventure.engine.program import Program
from adventure.game.game import Game
from adventure.load.loader import load
from adventure.story.text import Paragraph

STORY = load(Path(__file__).with_name("pawnshop.yaml"))
PROGRAM = Program(STORY)


def heard(picks):
    """Each paragraph and menu of a play, in which each pick is counted round the menu."""
    game, shown = Game(PROGRAM, 0), []
    point = game.begin()
    for pick in picks:
        shown += [line.plain for line in point.lines if isinstance(line, Paragraph)]
        if point.over:
            break
        shown.append([item.label.plain for item in point.items])
        point = game.choose(point.items[pick % len(point.items)])
    return shown
