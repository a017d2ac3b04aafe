"""Turns a file's bytes into the text that the YAML parser is given, and reports what is not text."""

import json
import re

from adventure.core.limits import VALUE_LIMIT
from adventure.core.problems import Place, Problem
from adventure.load.yaml.diagnostics import Diagnostics
from adventure.load.yaml.traps import CONTROL, control_character

WORD_PROCESSORS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")  # how their files begin
MOST_CONTROLS = 20  # a file with this many control characters is not text at all
TABBED_BLANK = re.compile(r"(?m)^ *+\t[ \t]*+$|^\t[ \t]*+(?=# )")  # tabs that indent nothing but a comment
TIGHT_HASH = re.compile(r"#(?! )(?<!\n#)")


def as_text(data: bytes) -> str:
    """A file in any Unicode encoding, with `\\n` as its only line break. Bytes that make no sense are replaced."""
    return with_unix_breaks(data.decode(json.detect_encoding(data), "replace"))


def with_unix_breaks(text: str) -> str:
    """YAML would break a line at the separators that word processors leave in pasted prose, though no editor does."""
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\u2028", " ").replace("\u2029", " ")


def first_undecodable(data: bytes) -> int | None:
    """The index in `as_text(data)` of the first character that had to be replaced."""
    try:
        data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding, "replace")
        return len(with_unix_breaks(before.removeprefix("\ufeff")))
    return None


def decoded(name: str, data: bytes, diagnostics: Diagnostics) -> str:
    """A file's text, whose lines are kept in `diagnostics`. Raises `Problem` for a file that is not text at all."""
    if data.startswith(WORD_PROCESSORS):
        raise Problem("encoding", "this is a word processor's file; save it as plain text, in UTF-8", Place(name))
    text = as_text(data)
    if text.count("\n") > 2 * VALUE_LIMIT:
        raise diagnostics.too_big(f"this file has over {2 * VALUE_LIMIT:,} lines; make it smaller", Place(name))
    diagnostics.sources[name] = text.split("\n")

    def place(index: int) -> Place:
        return Place(name, text.count("\n", 0, index), index - text.rfind("\n", 0, index) - 1)

    control = CONTROL.search(text)
    undecodable = first_undecodable(data) if "\ufffd" in text else None
    if undecodable is not None:
        problem = Problem("encoding", "this character is not in UTF-8; save the file as UTF-8", place(undecodable))
        if control:
            raise problem
        diagnostics.record(problem)
    elif control:
        problem = control_character(control[0], place(control.start()))
        text, count = CONTROL.subn(" ", text, MOST_CONTROLS)
        if count == MOST_CONTROLS:
            raise problem
        diagnostics.sources[name] = text.split("\n")
        diagnostics.record(problem)
    directive = f"\n{text}".find("\n%TAG")
    if directive >= 0:  # the parser takes quadratic time over these
        raise Problem("yaml", "`%TAG` has no meaning in a scenario; remove the line", place(directive))
    if TIGHT_HASH.search(text):
        diagnostics.hashed.add(name)
    return TABBED_BLANK.sub("", text) if "\t" in text else text
