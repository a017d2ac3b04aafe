"""Breaks text into lines for a terminal, where Unicode's line-breaking rules (UAX 14) allow.

`wcwidth` supplies the rules and the widths. It is imported only for text that needs more than a break at a space.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING, TypeAlias

from adventure.core.wording import closers, left_open

if TYPE_CHECKING:
    from rich.text import Text

SOFT_HYPHEN = "\xad"
# What those rules come to at a space in ASCII: no break after an opening bracket, or before closing punctuation.
ASCII_BREAK = re.compile(r"(?<=[^ (\[{]) +(?=[^ !?,.:;)\]}/]|[,.:;]\d)")
BEFORE_PATH = re.compile(r"(?<=\S) +(?=\.{0,2}/\w)")
TIGHT = re.compile(r"[!-~][!-~\xc0-\u052f]")  # ASCII punctuation, and then at once a sign or a European letter
DEEPEST = 8  # direction marks carried over to the next line
SPACES = " \u3000"

Line: TypeAlias = list[slice | str]  # stretches of the text, and what is put among them


def wrap(text: str, width: int, hang: int = 0) -> list[str]:
    """Lines of at most `width` columns. Where one runs over, the rest is indented by `hang`."""
    lines = lay_out(text, width, hang)
    return ["".join(part if isinstance(part, str) else text[part] for part in line) for line in lines]


def wrap_styled(text: "Text", width: int, hang: int = 0) -> list["Text"]:
    """As `wrap`, for text with styles."""
    wrapped = []
    for line in lay_out(text.plain, width, hang):
        styled = text.blank_copy()
        for part in line:
            styled.append(part if isinstance(part, str) else text[part])
        wrapped.append(styled)
    return wrapped


def shortened(text: str, width: int) -> str:
    """A line that is too wide, cut where it could break and ended with `...`."""
    return text if columns(text) <= width else wrap(text, width - 3)[0] + "..."


def columns(text: str) -> int:
    """How wide a text is in a terminal."""
    if text.isascii():
        return len(text)
    from wcwidth import width

    return width(text.replace(SOFT_HYPHEN, ""), control_codes="ignore")


def lay_out(text: str, width: int, hang: int) -> Iterator[Line]:
    offset = 0
    for written in text.split("\n"):
        opened: list[str] = []  # each line opens and closes its own direction marks
        for number, (start, end) in enumerate(pairwise([0, *line_ends(written, width, hang)])):
            words, reopened = written[start:end].rstrip(SPACES), "".join(opened[-DEEPEST:])
            line: Line = [" " * hang if number else "", reopened]
            for stretch in re.finditer(f"[^{SOFT_HYPHEN}]+", words):
                line.append(slice(offset + start + stretch.start(), offset + start + stretch.end()))
            if end < len(written) and written[end - 1] == SOFT_HYPHEN:
                line.append("-")
            opened = left_open(reopened + words)
            yield [part for part in (*line, closers(opened)) if part]
        offset += len(written) + 1


def line_ends(text: str, width: int, hang: int) -> Iterator[int]:
    """Fills each line greedily. The spaces at a break belong to the line before it, and take no room."""
    if columns(text) > width:
        room, used = width, 0
        for start, end in unbroken(text, max(1, width - hang)):
            piece = text[start:end]
            if used and used + room_needed(piece) > room:
                yield start
                room, used = width - hang, 0
            used += columns(piece)
    yield len(text)


def room_needed(piece: str) -> int:
    """At the end of a line, where a soft hyphen shows."""
    return columns(piece.rstrip(SPACES)) + piece.endswith(SOFT_HYPHEN)


def unbroken(text: str, width: int) -> list[tuple[int, int]]:
    """The stretches that stay on one line. One that is too wide for any is split by the next, looser rule."""
    stretches = [(0, len(text))]
    for breaks in (usual_breaks, allowed_breaks, grapheme_breaks):
        split: list[tuple[int, int]] = []
        for start, end in stretches:
            piece = text[start:end]
            inside = breaks(piece) if breaks is usual_breaks or room_needed(piece) > width else []
            split += pairwise([start, *(start + place for place in inside if 0 < place < len(piece)), end])
        stretches = split
    return stretches


def usual_breaks(text: str) -> list[int]:
    """Those that the rules allow, tailored: none after a hyphen or a slash within a word, and one before a path."""
    if text.isascii():
        places = [found.end() for found in ASCII_BREAK.finditer(text)]
    else:
        places = [place for place in allowed_breaks(text) if not TIGHT.match(text, place - 1)]
    return sorted([*places, *(found.end() for found in BEFORE_PATH.finditer(text))])


def allowed_breaks(text: str) -> list[int]:
    from wcwidth import iter_line_breaks

    indent = len(text) - len(text.lstrip(SPACES))
    return [found.index for found in iter_line_breaks(text) if found.index > indent]


def grapheme_breaks(text: str) -> list[int]:
    """Between any two characters as a reader sees them, so never before an accent or inside an emoji."""
    from wcwidth import iter_graphemes

    places, place = [], 0
    for grapheme in iter_graphemes(text.rstrip(SPACES)):
        places.append(place)
        place += len(grapheme)
    return places
