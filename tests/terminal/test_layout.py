"""Everything that is drawn fits its width and height, for any story and any size."""

import io
import random
from fractions import Fraction

import pytest
from game.sittings import EXAMPLES, FERRY, at_random, begun, in_a_check, menu_of
from rich.console import Console

from adventure.core import charset
from adventure.game import pages
from adventure.game.stakes import percent
from adventure.game.views import Command, MenuRow, MenuView, as_paragraph
from adventure.load import shelf
from adventure.terminal.blocks import lines_of
from adventure.terminal.look import Look
from adventure.terminal.picker import Picker

STORIES = [FERRY, *sorted(EXAMPLES.glob("*.yaml")), *shelf.tutorials().values()]


def look_at(columns):
    look = Look(Console(file=io.StringIO()))
    look.fit(columns)
    return look


@pytest.mark.parametrize("story", STORIES, ids=lambda path: path.stem)
@pytest.mark.parametrize(("columns", "ascii_only"), [(40, False), (61, True), (80, False)])
def test_a_whole_game_fits(story, columns, ascii_only, monkeypatch):
    monkeypatch.setattr(charset, "lacks_glyphs", lambda: ascii_only)
    session, look, chance = begun(story, seed=columns), look_at(columns), random.Random(columns)
    game, lines = session.game, []
    while not game.point.over and len(game.points) < 30:
        if game.point.items:
            picker = Picker(menu_of(session), look, {})
            height = chance.randint(4, 24)
            picker.press(chance.choice(["down", "end", "s"]))
            lines += (menu := picker.lines(height))
            assert len(menu) <= height
            assert any(line.plain.startswith(look.glyphs.pointer) for line in menu)
        at_random(game, chance)
    blocks = [line for point in game.points for line in point.lines]
    blocks += [*pages.recap(session), *pages.sheet(session.scenario, game.point.state.sheet)]
    blocks += pages.help_page(session.scenario, False, True)
    lines += [line for block in blocks for line in lines_of(block, look)]
    assert max(line.cell_len for line in lines) < columns
    assert not ascii_only or all(line.plain.isascii() for line in lines)


def test_an_offer_shows_its_price_at_any_width():
    session = in_a_check(FERRY, "Bo", "Work")
    for columns in (40, 80):
        lines = Picker(menu_of(session), look_at(columns), {}).lines(24)
        assert any(line.plain.split() == ["2", "Roll", "again", "1", "Cyberpoint", "50%"] for line in lines)


def test_wide_letters_long_words_and_markup_stay_text_and_fit():
    look, words = look_at(40), "[bold]:skull: \x1b[2J\u202e" + "漢" * 50 + "x" * 100
    row = MenuRow(as_paragraph(words), Command("x"), words[:30], "50%", about=words, group=words)
    lines = [*lines_of(as_paragraph(words), look), *Picker(MenuView([row], words), look, {}).lines(60)]
    assert max(line.cell_len for line in lines) < 40
    assert lines[0].plain.startswith("[bold]:skull:")
    assert all(line.plain.isprintable() for line in lines)


@pytest.mark.parametrize(
    ("chance", "shown"),
    [("0", "0"), ("1", "100"), ("7/10", "70"), ("181/216", "83.8"), ("1/5000", "<0.1"), ("4999/5000", ">99.9")],
)
def test_only_certainty_reads_as_0_or_100(chance, shown):
    assert percent(Fraction(chance)) == shown
