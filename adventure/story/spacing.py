"""Where prose has a space: at a writer's line break, and between two passages that are joined."""

import re
import unicodedata

from adventure.core.letters import is_ideographic

ZERO_WIDTH_SPACE = "\u200b"
DASHES = "—–―"
STOPS = ",.;:!?%…،؛؟।॥"
QUOTES = "\"'“”‘’"
SPACES = re.compile(r"[ \t]{2,}|\t")
LINE_BREAK = re.compile(r"(?<![ \t])[ \t]*+[\n\u2028\u2029][ \t\n\u2028\u2029]*")
CONTRACTION = re.compile(r"['’](?:s|d|m|t|ll|re|ve)\b")


def gap_at_break(before: str, after: str) -> str:
    """What a line break between two characters becomes: a space, or nothing in Chinese and Japanese."""
    if ZERO_WIDTH_SPACE in (before, after):
        return ""
    for one, other in ((before, after), (after, before)):
        if one and other and is_ideographic(one):
            both_letters = one.isalnum() and other.isalnum()
            if is_ideographic(other) or not (both_letters or (one.isalnum() and other.isascii())):
                return ""
    return " "


def reflowed(text: str) -> str:
    """The text on one line."""
    return LINE_BREAK.sub(lambda found: gap_at_break(*around(text, found)), text)


def around(text: str, found: re.Match[str]) -> tuple[str, str]:
    """The character on each side of a match."""
    return text[max(0, found.start() - 1) : found.start()], text[found.end() : found.end() + 1]


def gap_at_join(before: str, after: str) -> str:
    """What goes between a paragraph and the words that are joined to it: a space, unless punctuation forbids one."""
    if leans_back(after) or leans_on(before) or before[-1].isspace() or after[0].isspace():
        return ""
    return gap_at_break(before[-1], after[0])


def leans_back(words: str) -> bool:
    """Whether words begin with something that belongs to the word before: `, and`, `’s`, `—wet` or `-ish`."""
    first = words[:40].split(" ")[0]
    if CONTRACTION.match(first):
        return True
    if len(first) > 1 and (first[0] in DASHES or (first[0] == "-" and first[1].isalpha())):
        return True
    closing = first.split("—")[0]
    return bool(closing) and all(char in STOPS + QUOTES or unicodedata.category(char) == "Pe" for char in closing)


def leans_on(words: str) -> bool:
    """Whether words end with something that belongs to the next word: an opening mark, `wet—` or `half-`."""
    last = words[-40:].split(" ")[-1]
    if len(last) > 1 and (last[-1] in DASHES or (last[-1] == "-" and last[-2].isalpha())):
        return True
    return bool(last) and all(char in "¿¡" + QUOTES or unicodedata.category(char) == "Ps" for char in last)
