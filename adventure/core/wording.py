"""Small pieces of wording that every message and report shares."""

import math
import re
from collections.abc import Mapping

from adventure.core.letters import is_ideographic, is_mark, letters_to_a_word
from adventure.core.limits import ANSWER_LIMIT

# Control codes, the marks that force letters into the wrong order, and what is left of undecodable bytes.
HARMFUL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202d\u202e\ud800-\udfff\ufffe\uffff]")
# The marks that open a run of right-to-left or left-to-right text, each with the mark that closes it.
DIRECTION_CLOSERS = dict.fromkeys("\u202a\u202b", "\u202c") | dict.fromkeys("\u2066\u2067\u2068", "\u2069")
DIRECTION_MARK = re.compile(r"[\u202a-\u202c\u2066-\u2069]")


def harmless(words: str) -> str:
    """Text from a writer, a save or the keyboard, made safe to show. Line breaks are kept."""
    if words.isprintable():
        return words
    return "\n".join(line + closers(left_open(line)) for line in without_controls(words).split("\n"))


def can_be_typed(text: str) -> bool:
    """Whether a player's answer to a question can be just this text."""
    return 0 < len(text) <= ANSWER_LIMIT and text == harmless(" ".join(text.split()))


def without_controls(words: str) -> str:
    return HARMFUL.sub("\ufffd", words).replace("\t", " ")


def closers(opened: list[str]) -> str:
    return "".join(DIRECTION_CLOSERS[mark] for mark in reversed(opened))


def left_open(line: str) -> list[str]:
    """The direction marks that a line opens and does not close. They would reorder whatever came after it."""
    opened: list[str] = []
    for mark in DIRECTION_MARK.findall(line):
        if mark in DIRECTION_CLOSERS:
            opened.append(mark)
        elif opened and DIRECTION_CLOSERS[opened[-1]] == mark:
            opened.pop()
    return opened


def count_words(text: str) -> int:
    """How many words a text has. In a script that puts no spaces between them, they are estimated from its letters."""
    if text.isascii():
        return len(text.split())
    spaced = []
    unspaced_words = 0.0
    for char in text:
        if length := letters_to_a_word(char):
            unspaced_words += 1 / length
        if not is_mark(char):
            spaced.append(" " if length or is_ideographic(char) or char == "\u200b" else char)
    pieces = "".join(spaced).split()
    if unspaced_words:  # the punctuation between such letters now stands alone
        pieces = [piece for piece in pieces if any(map(str.isalnum, piece))]
    return len(pieces) + math.ceil(unspaced_words)


def some(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def as_typed(value: object) -> str:
    """An option's value as a writer would type it."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(as_typed, value))}]"
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {as_typed(each)}" for key, each in value.items()) + "}"
    return "none" if value is None else str(value)
