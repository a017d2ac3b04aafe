"""How two tellings of a story differ, in a form for reading prose: the changed words, with a few on each side."""

from collections.abc import Sequence
from difflib import SequenceMatcher

CONTEXT = 6  # words
ALIGNED = 2000  # paragraphs; aligning is quadratic at worst


def differences(old: list[str], new: list[str]) -> list[str]:
    """Lines that start with `@` (the heading or choice above), `-` (approved) or `+` (today)."""
    start = shared(old, new)
    end = shared(old[start:][::-1], new[start:][::-1])
    was, now = old[start : len(old) - end], new[start : len(new) - end]
    edits = [("replace", 0, len(was), 0, len(now))] if was or now else []
    if len(was) + len(now) <= 2 * ALIGNED:
        edits = [edit for edit in SequenceMatcher(None, was, now).get_opcodes() if edit[0] != "equal"]
    lines, marked = [], ""
    for _, a, b, c, d in edits:
        mark = next((words for words in reversed(new[: start + c]) if words.startswith(("== ", "> "))), "The opening")
        lines += [f"@ {mark}"] if mark != marked else []
        marked = mark
        if b - a == d - c:
            lines += [line for pair in zip(was[a:b], now[c:d], strict=True) for line in changed_words(*pair)]
        else:
            lines += [f"- {words}" for words in was[a:b]] + [f"+ {words}" for words in now[c:d]]
    return lines


def shared(a: Sequence[str], b: Sequence[str]) -> int:
    """How many items the two begin with in common."""
    return next((place for place, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))


def changed_words(old: str, new: str) -> list[str]:
    if old == new:
        return []
    was, now = old.split(), new.split()
    start = shared(was, now)
    end = shared(was[start:][::-1], now[start:][::-1])
    start, end = max(0, start - CONTEXT), max(0, end - CONTEXT)
    before, after = "... " if start else "", " ..." if end else ""
    return [
        f"{sign} {before}{' '.join(words[start : len(words) - end])}{after}" for sign, words in (("-", was), ("+", now))
    ]
