"""Finds where the names in the journal can be shown, and when that is before they are known.

A name matches as whole words in the same letter case, or with a capital first. Of two that overlap wholly, only the
longer counts.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from adventure.core.formula import NEVER, Formula, constant
from adventure.core.letters import same_word
from adventure.core.problems import Place, Where
from adventure.core.sheet import TEXT
from adventure.story.conditions import both, one_or_more, unless
from adventure.story.journal import known
from adventure.story.model import Scenario
from adventure.story.shapes import Shapes
from adventure.story.showing import Showing, TextPiece
from adventure.story.strands import InsertWordings, Strands, as_read
from adventure.story.text import Text, Words, known_key


class Mention(NamedTuple):
    """A name of the journal's `entry` in a text. It is shown when `shown` holds, and too soon when `early` does."""

    entry: str
    name: str
    where: Where
    shown: Formula
    early: Formula


class Stretch(NamedTuple):
    """Some of the characters of one wording of one strand."""

    strand: int
    wording: int
    start: int
    end: int

    def covers(self, other: "Stretch") -> bool:
        return self[:2] == other[:2] and self.start <= other.start and other.end <= self.end


class Match(NamedTuple):
    """The stretches that spell a name, and when they are shown as whole words."""

    name: str
    stretches: tuple[Stretch, ...]
    when: Formula

    def covers(self, other: "Match") -> bool:
        inside = all(any(mine.covers(theirs) for mine in self.stretches) for theirs in other.stretches)
        return inside and len(self.name) > len(other.name)


class NameFinder:
    """Looks for a scenario's names. `names` gives the entries that have each, and defaults to the journal's."""

    def __init__(self, scenario: Scenario, names: dict[str, list[str]] | None = None) -> None:
        self.sources = scenario.notes.sources
        self.names = journal_names(scenario) if names is None else names
        self.by_initial: dict[str, list[str]] = defaultdict(list)
        for name in self.names:
            self.by_initial[name[0]].append(name)
        self.searched: dict[Showing, tuple[list[Mention], bool]] = {}  # with whether the search was `unfinished`
        numbers, given = numbers_in(" ".join(self.names)), text_sources(scenario)
        self.values = InsertWordings(cache(lambda key: Shapes(given, numbers).of_slot(key)), numbers)

    def search(self, texts: Sequence[tuple[Text, list[TextPiece]]], one_line: bool) -> "NameSearch":
        """Finds the names that begin in the first of some texts, which are shown one after another."""
        return NameSearch(self, Strands(texts, self.values, one_line))

    def place(self, name: str, words: Words) -> Where:
        """Where in a long passage a name stands."""
        start, first_word = words.where, re.compile(rf"(?<!\w){re.escape(name.split()[0])}(?!\w)")
        if first_word.search(words.source):
            lines = self.sources.get(start.name, [])
            for number in range(start.line, min(len(lines), start.line + len(words.source))):
                if found := first_word.search(lines[number], start.column if number == start.line else 0):
                    return Place(start.name, number, found.start())
        return start


class NameSearch:
    """The names in some strands. It is `unfinished` if a text joined to them could complete another."""

    def __init__(self, finder: NameFinder, strands: Strands) -> None:
        self.finder = finder
        self.strands = strands
        self.unfinished = False
        self.matches = [match for match in self.every_match() if match.when is not NEVER]

    def mentions(self, spanning: bool = False) -> Iterator[Mention]:
        """With `spanning`, only those that run on into the last of the texts."""
        row = self.strands.row
        for match in self.matches:
            if spanning and row[match.stretches[-1].strand].text < len(self.strands.texts) - 1:
                continue
            pieces = [row[stretch.strand].piece for stretch in match.stretches]
            shown = both(match.when, unless(one_or_more(each.when for each in self.matches if each.covers(match))))
            entries = self.finder.names[match.name]
            ways = (piece.known.get(known_key(entry)) or known(entry) for piece in pieces for entry in entries)
            if shown is not NEVER:
                where = self.finder.place(match.name, pieces[0].words)
                yield Mention(entries[0], match.name, where, shown, both(shown, unless(one_or_more(ways))))

    def every_match(self) -> Iterator[Match]:
        by_initial = self.finder.by_initial
        for place, strand in enumerate(self.strands.row):
            if strand.text:
                return
            for wording, (words, when) in enumerate(strand.wordings):
                for start, char in enumerate(words):
                    if char not in by_initial or (start and same_word(words[start - 1], char)):
                        continue
                    for name in by_initial[char]:
                        if name.startswith(words[start : start + len(name)]):
                            apart = when if start else both(when, unless(self.touched(place, words, -1)))
                            yield from self.spelt(Match(name, (), apart), name, Stretch(place, wording, start, start))

    def spelt(self, match: Match, rest: str, at: Stretch) -> Iterator[Match]:
        """Each way that the `rest` of a name can follow on from `at`."""
        words = self.strands.row[at.strand].wordings[at.wording].words
        here = words[at.start : at.start + len(rest)]
        if not rest.startswith(here):
            return
        end = at.start + len(here)
        match = match._replace(stretches=(*match.stretches, at._replace(end=end)))
        if here != rest:
            yield from self.carried_on(match, rest[len(here) :], at.strand, words)
        elif end == len(words):
            yield match._replace(when=both(match.when, unless(self.touched(at.strand, words, 1))))
        elif not same_word(words[end - 1], words[end]):
            yield match

    def carried_on(self, match: Match, rest: str, place: int, words: str) -> Iterator[Match]:
        self.unfinished |= self.strands.can_be_last(place)
        for after, adjacent in self.strands.beside(place, 1):
            for wording, (next_words, when) in enumerate(self.strands.row[after].wordings):
                gap = self.strands.gap(place, words, after, next_words)
                start = int(words[-1] == next_words[0] == " ")  # two spaces read as one
                if rest.startswith(gap):
                    onward = match._replace(when=both(match.when, both(adjacent, when)))
                    yield from self.spelt(onward, rest[len(gap) :], Stretch(after, wording, start, start))

    def touched(self, place: int, words: str, step: int) -> Formula:
        """When the word at one end of a strand runs on into the strand beside it."""
        touching = []
        for other, adjacent in self.strands.beside(place, step):
            for other_words, when in self.strands.row[other].wordings:
                (first, before), (second, after) = sorted([(place, words), (other, other_words)])
                if same_word(before[-1], after[0]) and not self.strands.gap(first, before, second, after):
                    touching.append(both(adjacent, when))
        return one_or_more(touching)


def journal_names(scenario: Scenario) -> dict[str, list[str]]:
    """Each name that is checked, with the entries that have it. Knowing any one of them is enough."""
    names = defaultdict(list)
    for entry in scenario.journal.values():
        if entry.is_checked:
            for name in (entry.name, *entry.also):
                for form in forms_of(name):
                    names[form].append(entry.id)
    return dict(names)


def forms_of(name: str) -> list[str]:
    """A name as it reads, and as it does at the start of a sentence or a label."""
    name = as_read(name)
    return list(dict.fromkeys([name, name[:1].upper() + name[1:]]))


def numbers_in(names: str) -> list[int]:
    """Every number that, inserted, could be part of one of some names."""
    runs = re.findall(r"[0-9]{1,10}", names)
    parts = {int(run[start:end]) for run in runs for end in range(len(run) + 1) for start in range(end)}
    return sorted(parts | {-number for number in parts})


def text_sources(scenario: Scenario) -> dict[str, list[Formula | None]]:
    """Everything that each text slot is given, with None for an answer."""
    sources: dict[str, list[Formula | None]] = {
        key: [constant(slot.start, TEXT)] for key, slot in scenario.slots.items() if slot.type == TEXT
    }
    for beat in scenario.every_beat():
        for key, value in (effect for line in beat.sets.values() for effect in line.effects):
            if key in sources:
                sources[key].append(value)
        if beat.ask and beat.ask.numbers is None:
            sources[beat.ask.key].append(None)
    return sources
