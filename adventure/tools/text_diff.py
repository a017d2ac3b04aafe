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
    start, end = common_ends(old, new)
    was, now = old[start : len(old) - end], new[start : len(new) - end]
    lines, last_landmark = [], ""
    for removed, added in changed_runs(was, now):
        landmark = landmark_above(new[: start + added.start])
        if landmark != last_landmark:
            lines.append(f"@ {landmark}")
            last_landmark = landmark
        if len(was[removed]) == len(now[added]):
            for before, after in zip(was[removed], now[added], strict=True):
                lines += changed_words(before, after)
        else:
            lines += [f"- {words}" for words in was[removed]]
            lines += [f"+ {words}" for words in now[added]]
    return lines


def changed_runs(old: list[str], new: list[str]) -> list[tuple[slice, slice]]:
    """Each run of old paragraphs that has gone, with the run of new ones in its place."""
    if len(old) + len(new) > 2 * ALIGNED:
        return [(slice(0, len(old)), slice(0, len(new)))]
    return [
        (slice(old_start, old_end), slice(new_start, new_end))
        for edit, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes()
        if edit != "equal"
    ]


def landmark_above(paragraphs: list[str]) -> str:
    """The last heading or choice."""
    return next((words for words in reversed(paragraphs) if words.startswith(("== ", "> "))), "The opening")


def common_ends(old: Sequence[str], new: Sequence[str]) -> tuple[int, int]:
    """The lengths of the common prefix, and of the common suffix of what follows it."""
    start = common_prefix(old, new)
    return start, common_prefix(old[start:][::-1], new[start:][::-1])


def common_prefix(old: Sequence[str], new: Sequence[str]) -> int:
    """How many items the two begin with in common."""
    for place, (before, after) in enumerate(zip(old, new, strict=False)):
        if before != after:
            return place
    return min(len(old), len(new))


def changed_words(old: str, new: str) -> list[str]:
    """A paragraph as it was and as it is, cut down to the words that differ and their context."""
    if old == new:
        return []
    start, end = common_ends(old.split(), new.split())
    start, end = max(0, start - CONTEXT), max(0, end - CONTEXT)

    def excerpt(paragraph: str) -> str:
        words = paragraph.split()
        return ("... " if start else "") + " ".join(words[start : len(words) - end]) + (" ..." if end else "")

    return [f"- {excerpt(old)}", f"+ {excerpt(new)}"]
