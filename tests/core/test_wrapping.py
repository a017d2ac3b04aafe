"""Lines break where Unicode allows, fit their width, and lose nothing."""

import random
import subprocess
import sys

import pytest
from rich.text import Text
from wcwidth import iter_line_breaks, wcswidth

from adventure.core.wording import harmless
from adventure.core.wrapping import shortened, usual_breaks, wrap, wrap_styled

FAMILY = "👩\u200d👩\u200d👧"


@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [
        ("one two  three", 8, ["one two", "three"]),
        ("  indented words here", 12, ["  indented", "words here"]),
        ("a\n\n  b   c", 12, ["a", "", "  b   c"]),
        ("the night-ferry", 12, ["the", "night-ferry"]),
        ("é the night-ferry", 12, ["é the", "night-ferry"]),
        ("harbour-master-general", 16, ["harbour-master-", "general"]),
        ("it is in /tmp/a", 10, ["it is in", "/tmp/a"]),
        ("mais quoi ?", 9, ["mais", "quoi ?"]),
        ("was 12\xa0000 crowns", 8, ["was", "12\xa0000", "crowns"]),
        ("waiting—listening—gone", 18, ["waiting—listening—", "gone"]),
        ("Light\u200bhouse\u200bkeeper", 11, ["Light\u200bhouse\u200b", "keeper"]),
        ("Do\xadnau\xaddampf\xadschiff", 11, ["Donaudampf-", "schiff"]),
        ("Do\xadnau\xaddampf\xadschiff", 10, ["Donau-", "dampf-", "schiff"]),
        ("上ります。海は青い。", 8, ["上りま", "す。海は", "青い。"]),
        ("e\u0301" * 5, 3, ["e\u0301" * 3, "e\u0301" * 2]),
        (FAMILY * 3, 5, [FAMILY * 2, FAMILY]),
        ("x \u2067אב גד\u2069 y", 4, ["x \u2067אב\u2069", "\u2067גד\u2069 y"]),
    ],
)
def test_lines(text, width, lines):
    assert wrap(text, width) == lines


def test_any_text_fits_keeps_its_characters_and_breaks_only_where_allowed():
    rng = random.Random(1)
    words = ["sea", "night-ferry", "(a)", "!", "灯台。", "「海」", "—", "12\xa0000", "पैसा", FAMILY, "“so”", "..."]
    for _ in range(300):
        text = "".join(rng.choice(words) + rng.choice(["", " ", " "]) for _ in range(12)).strip()
        width, hang = rng.randint(6, 40), rng.choice([0, 2])
        lines = wrap(text, width, hang)
        assert max(map(wcswidth, lines)) <= width
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")
        assert [line.plain for line in wrap_styled(Text(text, "bold"), width, hang)] == lines
        assert set(usual_breaks(text)) <= {found.index for found in iter_line_breaks(text)}


def test_the_short_cut_for_ascii_finds_the_same_breaks_at_spaces():
    rng = random.Random(2)
    for _ in range(2000):
        text = "".join(rng.choices("ab1   .,!?()[]-'\":;", k=8)).strip()
        allowed = [found.index for found in iter_line_breaks(text) if text[found.index - 1] == " "]
        assert usual_breaks(text) == allowed, text


def test_styles_follow_their_words():
    first, second = wrap_styled(Text.assemble("one ", ("two three", "italic")), 8)
    assert (first.markup, second.markup) == ("one [italic]two[/italic]", "[italic]three[/italic]")


def test_a_long_label_is_cut_by_its_width():
    assert shortened("灯台の機械は毎朝", 12) == "灯台の機..."
    assert shortened("one two three", 12) == "one two..."


def test_direction_marks_are_kept_but_cannot_reach_past_their_text():
    assert harmless("says \u2067שלום!\u2069 in") == "says \u2067שלום!\u2069 in"
    assert harmless("a\u2067b\u202bc\nd") == "a\u2067b\u202bc\u202c\u2069\nd"
    assert harmless("a\u202eb") == "a\ufffdb"


def test_ascii_prose_does_not_import_the_tables():
    code = "import sys, adventure.core.wrapping as w; w.wrap('a b c ' * 9, 9); sys.exit('wcwidth' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
