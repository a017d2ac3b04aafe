"""Classes of character, as Unicode defines them. Each function is quick for ASCII."""

import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache

JOINERS = "\u200c\u200d"  # Persian and Indic words are spelt with them
UNSPACED_ALPHABETS = ("THAI", "LAO", "KHMER", "MYANMAR")
WORD = re.compile(r"\w+")


def is_mark(char: str) -> bool:
    """Whether it belongs to the letter before it, as an accent or a vowel sign does."""
    return unicodedata.category(char)[0] == "M" or char in JOINERS


@lru_cache(maxsize=4096)
def is_ideographic(char: str) -> bool:
    """Whether it is a letter or a punctuation mark of Chinese or Japanese, which put no spaces between words."""
    if char.isascii() or unicodedata.east_asian_width(char) not in "WFH":
        return False
    return unicodedata.category(char) not in ("So", "Sk") and "HANGUL" not in unicodedata.name(char, "")


@lru_cache(maxsize=4096)
def letters_to_a_word(char: str) -> int:
    """The usual length of a word in a letter's script, if spaces do not part its words. Otherwise 0."""
    if not char.isalpha():
        return 0
    if is_ideographic(char):
        return 2
    return 4 if unicodedata.name(char, "").startswith(UNSPACED_ALPHABETS) else 0


def marks_as_letters(text: str) -> str:
    """The text with a letter in the place of each mark, so that a pattern's `\\w` takes in whole words."""
    return text if text.isascii() else "".join("a" if is_mark(char) else char for char in text)


def is_name(text: str) -> bool:
    """Whether it has only letters, their marks, digits and underscores."""
    return bool(WORD.fullmatch(marks_as_letters(text))) and not is_mark(text[0])


def names_in(text: str) -> list[str]:
    return [text[found.start() : found.end()] for found in WORD.finditer(marks_as_letters(text))]


def as_declared(name: str, names: Collection[str]) -> str:
    """The name as `names` spells it. An accented letter can be saved as one character or two, and looks the same."""
    if name.isascii() or name in names:
        return name
    spellings = unicodedata.normalize("NFC", name), unicodedata.normalize("NFD", name)
    return next((spelling for spelling in spellings if spelling in names), name)


def caseless(text: str) -> str:
    """The text as comparisons see it: with no letter case, and with accents saved in one way.

    A dotless i has the same capital as a dotted one, so they are one letter here.
    """
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).casefold().replace("ı", "i"))


def same_word(before: str, after: str) -> bool:
    """Whether two characters side by side are in one word. In a script with no spaces, any may end one."""
    if is_mark(after):
        return True
    return all((char.isalnum() or is_mark(char)) and not letters_to_a_word(char) for char in (before, after))
