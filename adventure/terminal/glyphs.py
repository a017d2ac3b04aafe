"""The marks that the screen is drawn with, and their stand-ins for terminals that lack them."""

from collections.abc import Mapping
from typing import NamedTuple

PROSE_WIDTH = 76


class Glyphs(NamedTuple):
    """A pair is what is held, then what is missing."""

    pointer: str = "❯"
    rule: str = "─"
    heavy: str = "━"
    side: str = "│"
    die: str = "◇"
    good: str = "✓"
    bad: str = "✗"
    up: str = "▲"
    down: str = "▼"
    mark: str = "•"
    locked: str = "×"
    bar: str = "█░"
    heights: str = "▁▂▃▄▅▆▇█"
    gauges: Mapping[str, str] = {"self": "●○", "token": "◆◇", "cell": "■□", "bar": "▰▱"}
    hatch: str = "▒"


UNICODE = Glyphs()
ASCII = Glyphs(
    ">", "-", "=", "|", "*", "+", "x", "^", "v", "*", "x", "#.", "_.,-=+*#", {"self": "O.", "token": "*.", "bar": "#."}
)._replace(hatch="/")
