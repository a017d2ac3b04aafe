import random
from html import unescape

import pytest
from game.sittings import begun
from markdown_it import MarkdownIt

from adventure.game.log import Chosen, Heading
from adventure.game.transcript import block, transcript
from adventure.story.text import Paragraph, Span

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
PIECES = [*"\\`*_[]()<>&#|~!-+=.:\"'", "a", "word", " ", " ", "1", "<b>", "&amp;", "---", "```", "http://a.b", "é"]


def test_a_game_reads_as_markdown(ferry):
    text = transcript(begun(ferry, "Bo", "Visit").game)
    assert text.startswith("# The Ferry\n")
    for part in ("## The Landing", "> Answer as you like.", "TO: Passenger\\\nFROM: Harbour", "of *wet* wool"):
        assert part in text


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_written_renders_as_itself(seed):
    chance = random.Random(seed)

    def words():
        return "".join(chance.choices(PIECES, k=chance.randint(1, 5))).strip() or "x"

    for _ in range(300):
        first, stressed, last, gap = words(), words(), words(), chance.choice(["", " ", "\n"])
        html = MARKDOWN.render(block(Paragraph((Span(first + gap), Span(stressed, True), Span(gap + last)))))
        gap = gap.replace("\n", "<br />\n")
        assert html.count("<") == 4 + 2 * gap.count("<")
        assert unescape(html) == f"<p>{first}{gap}<em>{stressed}</em>{gap}{last}</p>\n"
        line = " ".join(words().split())
        assert unescape(MARKDOWN.render(block(Heading(line)))) == f"<h2>{line}</h2>\n"
        assert MARKDOWN.render(block(Chosen(line))).count("<") == 4
