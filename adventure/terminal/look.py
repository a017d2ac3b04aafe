"""Typesetting for the full screen. Words are in the terminal's own colour, so any background suits them."""

from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.text import Text

from adventure.core import charset
from adventure.core.wording import harmless, without_controls
from adventure.core.wrapping import wrap_styled
from adventure.rules.display import Gauge
from adventure.story.text import Paragraph
from adventure.terminal import glyphs

NEUTRAL = "magenta"
GOOD, BAD, QUIET = "green", "red", "dim"
GLANCE, MOST_PIPS = 6, 12


class Look:
    """The width, the accent and the glyphs in force, and the ways to set words with them."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self.ascii = charset.lacks_glyphs()
        self.glyphs = glyphs.ASCII if self.ascii else glyphs.UNICODE
        self.accent = NEUTRAL
        self.width = glyphs.PROSE_WIDTH

    def fit(self, columns: int) -> None:
        """The last column is left empty, since terminals differ over what writing to it does."""
        self.width = max(16, min(glyphs.PROSE_WIDTH, columns - 1))

    def text(self, words: str, style: str = "") -> Text:
        """Every word that reaches the screen comes through here, and none is read as markup."""
        words = harmless(words)
        return Text.assemble((charset.in_ascii(words) if self.ascii else words, style))

    def paragraph(self, paragraph: Paragraph) -> Text:
        """Prose, ready to be wrapped. Wrapping closes any direction mark, which may run on from span to span."""
        text = Text()
        for span in paragraph.spans:
            words = without_controls(span.words)
            if self.ascii:  # a terminal without the glyphs has no italics either
                words = charset.in_ascii(span._replace(words=words).starred)
            text.append(words, " ".join(["italic"] * span.emphasis + ["bold"] * span.bold))
        return text

    def wrapped(self, text: Text, first: Text | str = "", rest: Text | str | None = None, width: int = 0) -> list[Text]:
        """`first` begins the first line, and `rest` the others, which are otherwise indented to match."""
        first = Text.assemble(first)
        rest = " " * first.cell_len if rest is None else rest
        room = max(4, (width or self.width) - first.cell_len)
        fits = len(text) <= room and text.plain.isascii() and "\n" not in text.plain
        lines = [text] if fits else wrap_styled(text, room)
        return [Text.assemble(rest if place else first, line) for place, line in enumerate(lines)]

    def flowed(self, pieces: Iterable[Text], between: Text | str, first: Text | str = "") -> list[Text]:
        """Breaks lines between pieces where it can."""
        first, between = Text.assemble(first), Text.assemble(between)
        lines: list[Text] = []
        for piece in pieces:
            if lines and lines[-1].cell_len + between.cell_len + piece.cell_len <= self.width:
                lines[-1] = Text.assemble(lines[-1], between, piece)
            else:
                lines += self.wrapped(piece, " " * first.cell_len if lines else first)
        return lines

    def beside(self, left: Text, right: Text) -> Text | None:
        """One at each end of a line, if both fit."""
        gap = self.width - left.cell_len - right.cell_len
        return Text.assemble(left, " " * gap, right) if gap >= 2 else None

    def closed(self, lines: Sequence[Text], right: Text, first: str = "") -> list[Text]:
        """`right` goes at the end of the last line, or else on a line of its own."""
        joined = self.beside(lines[-1], right) if lines else None
        return [*lines[:-1], joined] if joined else [*lines, *self.wrapped(right, first)]

    def centred(self, text: Text) -> list[Text]:
        return [Text.assemble(" " * ((self.width - line.cell_len) // 2), line) for line in self.wrapped(text)]

    def rule(self, glyph: str) -> Text:
        return self.text(glyph * self.width, self.accent)

    @property
    def dot(self) -> Text:
        return self.text(" · ", QUIET)

    def pips(self, pair: str, have: int, full: int, style: str = "") -> Text:
        return Text.assemble((pair[0] * have, style or self.accent), (pair[1] * (full - have), QUIET))

    def reading(self, gauge: Gauge, counted: bool = False) -> Text:
        """A gauge without its label. With `counted`, pips come with their number."""
        if not gauge.style:
            return self.text(gauge.text)
        count = str(gauge.have) if gauge.style == "token" else f"{gauge.have} of {gauge.full}"
        if not 0 < gauge.full <= MOST_PIPS:
            return self.text(count)
        pair = self.glyphs.gauges.get(gauge.style, self.glyphs.gauges["bar"])
        pips = self.pips(pair, min(gauge.have, gauge.full), gauge.full)
        return Text.assemble(pips, f" {count}" if counted else "")

    def gauge(self, gauge: Gauge) -> Text:
        """For the status line. A number follows pips that are too many to count at a glance."""
        count = f" {gauge.have}" if gauge.style and GLANCE < gauge.full <= MOST_PIPS else ""
        return Text.assemble(self.text(gauge.label, QUIET), " ", self.reading(gauge), count)

    def hints(self, *pairs: tuple[str, str]) -> Text:
        return Text("  ").join(
            Text.assemble(self.text(key, "bold"), " ", self.text(does, QUIET)) for key, does in pairs
        )
