"""Small pieces of wording that every message and report shares."""

import re

# Control codes, the marks that reverse the direction of text, and what is left of undecodable bytes.
HARMFUL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def harmless(words: str) -> str:
    """Text from a writer, a save or the keyboard, made safe to show. Line breaks are kept."""
    return words if words.isprintable() else HARMFUL.sub("\ufffd", words).replace("\t", " ")


def some(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
