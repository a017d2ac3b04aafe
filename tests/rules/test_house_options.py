"""Each option for a figure that the original games leave open does what its page says. The values are by hand."""

from fractions import Fraction

import pytest
from bare_rules import exactly, measured

TEMPTED = {"check": "continence", "keys": {"target": 3}, "character": {"skills": {"continence": "basic"}}}
HELPED = {"check": "technology", "keys": {"target": 3, "support": "Oda"}}
SAVE = {"check": "save", "chance": "lost"}
CASES = [
    ("third", {"dice": "2d6", "full_humanity": 9}, {"check": "noncombat", "chance": "succeeded"}, "30/36"),
    ("third", {"dice": "2d6", "full_humanity": 9}, {"check": "combat", "chance": "succeeded"}, "6/36"),
    ("third", {"dice": "4dF+5", "full_humanity": 7}, {"check": "noncombat", "chance": "succeeded"}, "76/81"),
    ("third", {"full_humanity": 6}, {"check": "noncombat", "chance": "succeeded"}, "6/10"),
    ("third", {"degree_width": 2}, {"check": "noncombat", "chance": "degree == failure"}, "2/10"),
    ("third", {"saving_throws": True, "save_at": 2}, {**SAVE, "character": {"humanity": 3}}, "0"),
    ("third", {"saving_throws": True, "save_at": 2}, {**SAVE, "character": {"humanity": 2}}, "8/10"),
    ("third", {"saving_throws": True, "saves_for": "cast"}, {**SAVE, "character": {"humanity": 2}}, "0"),
    (
        "third",
        {"saving_throws": True, "saves_for": "cast"},
        {"check": "save", "keys": {"for": "foe"}, "foe": {"humanity": 3}, "chance": "foe.humanity == 0"},
        "7/10",
    ),
    # At Humanity 5, a 6 or 7 costs one and an 8, 9 or 10 costs two.
    ("third", {"loss": "extra"}, {"check": "noncombat", "character": {"humanity": 5}, "change": "humanity"}, "-8/10"),
    # With no point to start with, only the one that a 1 wins.
    ("third", {"cyberpoints": True, "starting_cyberpoints": 0}, {"check": "noncombat", "mean": "cyberpoints"}, "1/10"),
    (
        "third",
        {"cyberpoints": True, "most_cyberpoints": 2, "cyberpoint_faces": 3},
        {"check": "noncombat", "answers": "keep", "change": "cyberpoints"},
        "-3/10",
    ),
    ("pilot", {"skill_dice": [6, 10, 12, 20]}, {**TEMPTED, "chance": "succeeded"}, "8/10"),
    ("pilot", {"risk_on": 2, "risk_filled": 3}, {**TEMPTED, "mean": "risk"}, "1"),
    # From 2 cells: a 1 fills one, and each of 3 to 6 clears both.
    ("pilot", {"clear_at": 1, "risk_cleared": 2}, {**TEMPTED, "sheet": {"risk": 2}, "change": "risk"}, "-7/6"),
    ("pilot", {"strain_gained": 5, "most_strain": 4}, {**HELPED, "mean": "strain"}, "1"),
    ("pilot", {"strain_penalty": 0}, {**HELPED, "sheet": {"strain": 3}, "chance": "succeeded"}, "3/4"),
    ("pilot", {"strain_penalty": 2}, {**HELPED, "sheet": {"strain": 1}, "chance": "succeeded"}, "1/2"),
    (
        "battlebot",
        {"stress_cost": 3},
        {"check": "core", "keys": {"difficulty": 9}, "character": {"core": 7}, "answers": "stress", "mean": "core"},
        "1",
    ),
    ("battlebot", {"spirit_grows": "success"}, {"check": "spirit", "keys": {"difficulty": 4}, "mean": "growth"}, "1/4"),
    ("battlebot", {"spirit_grows": "always"}, {"check": "spirit", "keys": {"difficulty": 4}, "mean": "growth"}, "1"),
]


@pytest.mark.parametrize(("book", "options", "trial", "expected"), CASES, ids=["+".join(each[1]) for each in CASES])
def test_an_option_has_its_effect(book, options, trial, expected):
    assert measured(book, options=options, **trial) == exactly(Fraction(expected))
