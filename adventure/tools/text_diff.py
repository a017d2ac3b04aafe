"""How two tellings of a story differ, in a form for reading prose: the changed words, with a few on each side."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

from adventure.game.walkthrough import paragraph, spelled_out

CONTEXT = 6  # words
ALIGNED = 2000  # paragraphs; aligning is quadratic at worst

# How a walkthrough's text sets a roll or a change, an event, and a decision, which may be an offer from the rules.
MAY_BE_THE_GAMES = re.compile(r"\[.*\]|!! .*|> .*")


def changes_to_story(approved: list[str], story: list[str], labels: Iterable[str]) -> list[str]:
    """How the writer's words have changed, leaving aside spacing, emphasis and the game's own lines.

    `story` is today's paragraphs that are the writer's, and `labels` are those of the approved choices.
    """
    today = [paragraph(spelled_out(words)) for words in story]
    writers = {bare(words) for words in today} | {bare(f"> {label}") for label in labels}
    old = [words for words in approved if bare(words) in writers or not MAY_BE_THE_GAMES.fullmatch(words)]
    if "".join(map(bare, old)) == "".join(map(bare, today)):
        return []
    as_today = {bare(words): words for words in today}
    return differences([as_today.get(bare(words), words) for words in old], today)


def bare(words: str) -> str:
    """Words without their spaces, emphasis marks and invisible characters, or the mark that stood for one."""
    packed = "".join(words.split()).replace("*", "").replace("\ufffd", "")
    return packed if packed.isascii() else "".join(char for char in packed if unicodedata.category(char) != "Cf")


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
