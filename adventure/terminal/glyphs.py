"""The marks that the screen is drawn with, and their stand-ins for terminals that lack them."""

import locale
import os
import sys
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

PROSE_WIDTH = 76
LIKENESSES = str.maketrans(
    {"‘": "'", "’": "'", "“": '"', "”": '"', "«": '"', "»": '"', "–": "-", "—": "--", "−": "-", "·": "-", "→": "->"}
    | {"×": "x", "°": " deg", "£": "GBP ", "ß": "ss", "æ": "ae", "Æ": "AE", "ø": "o", "Ø": "O", "ł": "l", "Ł": "L"}
)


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


def lacks_glyphs() -> bool:
    # Python writes UTF-8 even in the C locale, so the locale is asked too. On Windows it says nothing of the console.
    encodings = [sys.stdout.encoding, *([locale.getencoding()] if os.name == "posix" else [])]
    few = os.environ.get("TERM", "").startswith(("linux", "vt"))
    return few or bool(os.environ.get("ADVENTURE_ASCII")) or not all("utf" in each.lower() for each in encodings)


def can_write(words: str) -> bool:
    try:
        words.encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def in_ascii(words: str) -> str:
    """Punctuation and accented letters become their nearest ASCII. Other scripts are kept if they can be written."""
    return words if words.isascii() else "".join(map(nearest, words.translate(LIKENESSES)))


def nearest(char: str) -> str:
    bare = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
    return bare or (char if char.isalnum() and can_write(char) else "?")
