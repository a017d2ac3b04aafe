"""What one terminal can show: its width, its glyphs, and whether it has colour."""

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from adventure.core import charset
from adventure.core.wording import harmless
from adventure.core.wrapping import wrap_styled

WIDEST = 120
WIDEST_PROSE = 76


class Typesetter:
    """Sets text for one console: within its width, and in ASCII if that is all it has."""

    def __init__(self, console: Console, ascii_only: bool) -> None:
        self.console = console
        self.width = min(console.width, WIDEST)
        self.measure = min(self.width, WIDEST_PROSE)
        self.ascii = ascii_only
        self.coloured = console.color_system in ("256", "truecolor") and not console.no_color

    def pick(self, glyphs: str, stand_ins: str) -> str:
        """The glyphs, or their ASCII stand-ins."""
        return stand_ins if self.ascii else glyphs

    def text(self, words: str, style: str = "") -> Text:
        words = harmless(words)
        if self.ascii:
            words = charset.in_ascii(words)
        return Text(words, style, overflow="fold")

    def wrapped(self, text: Text, width: int, first: str = "", style: str = "") -> list[Text]:
        """The text as lines, which hang under the prefix `first`."""
        indent = cell_len(first)
        lines = wrap_styled(text, max(1, width - indent))
        return [Text.assemble((" " * indent if n else first, style), line) for n, line in enumerate(lines)]

    def flowed(self, items: list[Text], width: int, gap: int = 3) -> list[Text]:
        """The items as lines, with as many whole ones to a line as fit."""
        lines: list[Text] = []
        for item in items:
            if lines and lines[-1].cell_len + gap + item.cell_len <= width:
                lines[-1] = Text.assemble(lines[-1], " " * gap, item)
            else:
                lines += self.wrapped(item, width)
        return lines


def padded(text: Text, width: int, right: bool = False) -> Text:
    gap = " " * (width - text.cell_len)
    return Text.assemble(gap, text) if right else Text.assemble(text, gap)
