"""The marks that the screen is drawn with, and their stand-ins for terminals that lack them."""

from collections.abc import Mapping
from typing import NamedTuple

PROSE_WIDTH = 76


class Glyphs(NamedTuple):
    """One set of marks. A pair is what is held, then what is missing."""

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
    double: str = "═"
    pen: str = "✎"


UNICODE = Glyphs()
ASCII = Glyphs(
    pointer=">",
    rule="-",
    heavy="=",
    side="|",
    die="*",
    good="+",
    bad="x",
    up="^",
    down="v",
    mark="*",
    locked="x",
    bar="#.",
    heights="_.,-=+*#",
    gauges={"self": "O.", "token": "*.", "bar": "#."},
    hatch="/",
    double="#",
    pen="~",
)
