"""Tells a corrected spelling from different words."""

import re
from collections.abc import Sequence
from itertools import groupby

WORD = re.compile(r"[^\W_]+")
SHORTEST, LONG, LONGEST = 3, 8, 200  # letters: a long word may hold two slips, and outside these it may hold none


def words_in(text: str) -> list[str]:
    """The words of a text, without letter case, punctuation or a word that was typed twice."""
    return [word for word, _ in groupby(WORD.findall(text.casefold()))]


def same_words(old: str, new: str) -> bool:
    """Whether two texts differ only in their spacing, punctuation and letter case."""
    letters = "".join(words_in(old))
    return old == new or (bool(letters) and letters == "".join(words_in(new)))


def is_correction(old: str, new: str) -> bool:
    """Whether two texts have the same words, but for slips of typing."""
    before, after = words_in(old), words_in(new)
    return same_words(old, new) or (0 < len(before) == len(after) and all(map(is_respelling, before, after)))


def is_respelling(old: str, new: str) -> bool:
    """Whether one word is the other but for a slip. Another number is never a slip."""
    if old == new:
        return True
    shorter, longer = sorted([len(old), len(new)])
    slips = 2 if shorter >= LONG else 1
    if not SHORTEST <= longer <= LONGEST or longer - shorter > slips:
        return False
    return list(filter(str.isdigit, old)) == list(filter(str.isdigit, new)) and edit_distance(old, new) <= slips


def edit_distance(a: Sequence[str], b: Sequence[str]) -> int:
    """The optimal string alignment distance: letters added, dropped or changed, and neighbours swapped."""
    rows = [list(range(len(b) + 1))]
    for i, x in enumerate(a):
        row = [i + 1]
        for j, y in enumerate(b):
            cost = min(rows[i][j + 1] + 1, row[j] + 1, rows[i][j] + (x != y))
            if i and j and (x, y) == (b[j - 1], a[i - 1]):
                cost = min(cost, rows[i - 1][j - 1] + 1)
            row.append(cost)
        rows.append(row)
    return rows[-1][-1]
