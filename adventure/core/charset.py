"""Which characters the user's terminal can show, and stand-ins for the rest."""

import locale
import os
import re
import sys
import unicodedata

from adventure.core.letters import JOINERS, is_ideographic, is_mark

LIKENESSES = str.maketrans(
    {"‘": "'", "’": "'", "“": '"', "”": '"', "«": '"', "»": '"', "–": "-", "—": "--", "−": "-", "·": "-", "→": "->"}
    | {"×": "x", "°": " deg", "£": "GBP ", "ß": "ss", "æ": "ae", "Æ": "AE", "ø": "o", "Ø": "O", "ł": "l", "Ł": "L"}
)

# The Linux console and DEC's terminals, such as `vt100`. `vte-256color` is a modern one.
OLD_TERMINAL = re.compile(r"linux|vt\d")


def lacks_glyphs() -> bool:
    """Whether to keep to ASCII: the user asked for it, the terminal is an old one, or the encoding is not Unicode."""
    if os.environ.get("ADVENTURE_ASCII") or OLD_TERMINAL.match(os.environ.get("TERM", "")):
        return True
    encodings = [sys.stdout.encoding or "utf-8"]
    if os.name == "posix":  # Python writes UTF-8 even in the C locale. On Windows the locale is not the console's
        encodings.append(locale.getencoding())
    return not all("utf" in encoding.lower() for encoding in encodings)


def in_ascii(words: str) -> str:
    """Punctuation and accented letters become their nearest ASCII. Other scripts are kept if they can be written."""
    if words.isascii():
        return words
    return "".join(map(nearest_ascii, words.translate(LIKENESSES)))


def nearest_ascii(char: str) -> str:
    if bare := unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode():
        return bare
    if unicodedata.category(char) == "Cf":  # joiners, soft hyphens and direction marks, which have no shape
        return char if char in JOINERS and can_write(char) else ""
    if "\u0300" <= char <= "\u036f":  # an accent that is saved apart from its letter
        return ""
    return char if (char.isalnum() or is_mark(char) or is_ideographic(char)) and can_write(char) else "?"


def can_write(words: str) -> bool:
    try:
        words.encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:
        return False
    return True
