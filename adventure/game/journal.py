"""The journal as the player reads it."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from adventure.core.formula import BadArithmetic
from adventure.core.letters import same_word
from adventure.core.problems import Problem
from adventure.core.sheet import Sheet
from adventure.game.views import Banner, Block, GaugeTable, JournalNote
from adventure.rules.display import Gauge
from adventure.story.model import Scenario
from adventure.story.page import paragraphs
from adventure.story.text import known_key


def notes(scenario: Scenario, sheet: Sheet) -> dict[str, JournalNote]:
    """The entries that are listed, by id, in the order that they are written."""
    listed = {}
    for entry in scenario.journal.values():
        with suppress(Problem, BadArithmetic):  # `check` reports it, and a note is no reason to stop a player
            if entry.text is not None and entry.listed.value(sheet):
                text = paragraphs(entry.text, sheet)
                listed[entry.id] = JournalNote(entry.name, entry.under, text, is_goal=not entry.introduced)
    return listed


def news(before: dict[str, JournalNote], now: dict[str, JournalNote]) -> list[str]:
    """The names of the entries that have come, changed or gone."""
    names = [note.name for key, note in now.items() if before.get(key) != note]
    names += [f"{note.name} (crossed out)" for key, note in before.items() if key not in now and note.name not in names]
    return list(dict.fromkeys(names))


def one_line(note: JournalNote) -> str:
    return " ".join(paragraph.plain for paragraph in note.paragraphs)


def page(listed: Collection[JournalNote]) -> Iterator[Block]:
    """Headings with goals under them come first."""
    yield Banner("Journal", "" if listed else "Nothing is in it yet.")
    for heading in dict.fromkeys(note.under for note in sorted(listed, key=lambda note: not note.is_goal)):
        yield GaugeTable(heading, [Gauge(note.name, one_line(note)) for note in listed if note.under == heading])


@lru_cache(maxsize=4)
def name_pattern(names: Sequence[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, sorted(names, key=len, reverse=True))))


def named_in(scenario: Scenario, words: str) -> Iterator[list[str]]:
    """For each of the journal's names in some words, the entries that have it. It matches as `check` matches it."""
    entries = [entry for entry in scenario.journal.values() if entry.introduced]
    words = f" {' '.join(words.split())} "
    names = tuple(name for entry in entries for name in (entry.name, *entry.also) if name in words)
    for found in name_pattern(names).finditer(words) if names else ():
        start, end = found.span()
        if not (same_word(words[start - 1], words[start]) or same_word(words[end - 1], words[end])):
            yield [entry.id for entry in entries if found[0] in (entry.name, *entry.also)]


def names_too_soon(scenario: Scenario, words: str, sheet: Sheet) -> bool:
    """Whether some words hold a name that the player has yet to be told."""

    def may_be_named(entry: str) -> bool:
        return bool(sheet[known_key(entry)] or scenario.journal[entry].silenced)

    return not all(any(map(may_be_named, entries)) for entries in named_in(scenario, words))
