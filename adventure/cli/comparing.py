"""The values of a `--compare`, for the commands that take one."""

import re

from adventure.cli import Refusal

COMMA = re.compile(r",(?![^\[]*\])")  # a value may itself be a list
RANGE = re.compile(r"(-?\d{1,10})\s*\.\.\s*(-?\d{1,10})")
BOOK_KEYS = ("rules", "book")  # whose values are rule books


def range_of(text: str) -> range | None:
    """The numbers of `2..6`, which may also count down."""
    if not (match := RANGE.fullmatch(text.strip())):
        return None
    first, last = map(int, match.groups())
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


def compared_values(given: str, most: int) -> list[str]:
    """Each value of a list such as `0,2..4`. A range stops just past the `most`."""
    values: list[str] = []
    for piece in filter(None, (piece.strip() for piece in COMMA.split(given))):
        numbers = range_of(piece)
        values += map(str, numbers[: most + 1]) if numbers else [piece]
    values = list(dict.fromkeys(values))
    if len(values) < 2:
        raise Refusal("adventure: --compare takes a key with two or more values, as in dice=d10,3d6 or hp=2..6", 2)
    return values
