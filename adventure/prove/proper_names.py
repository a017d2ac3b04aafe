"""Finds the proper names in a story's prose by their capitals, with no dictionary."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import repeat
from typing import NamedTuple

from adventure.core.letters import marks_as_letters
from adventure.prove.reading import Reading
from adventure.story.mentions import forms_of
from adventure.story.page import set_out
from adventure.story.strands import as_read
from adventure.story.text import INSERT, Passage, Words, walk

WORD = re.compile(r"\w+(?:[-'][A-Z0-9]\w*)*")  # O'Neil and K-7 are one word, and Oskar's is two
SUBJECT = re.compile(r"\w+(?=[ ']\w)")  # a word that runs on, as "Oh" does not
OPENINGS = 3  # times as a subject, which make a name of a word that is never written without its capital


class Capitals(NamedTuple):
    """A run of capitalised words. If it `opens` a sentence, a line or a speech, its first capital proves nothing."""

    words: tuple[str, ...]
    opens: bool


def capitals_in(text: str) -> Iterator[Capitals]:
    words: list[str] = []
    opens, end = True, 0
    for found in WORD.finditer(marks_as_letters(text)):
        word, gap = text[found.start() : found.end()], text[end : found.start()]
        is_capitalised = word[0].isupper() and word != "I"
        if words and not (is_capitalised and gap == " "):
            yield Capitals(tuple(words), opens)
            words = []
        if is_capitalised:
            if not words:
                opens = not (end and gap in (" ", ", ", "; "))
            words.append(word)
        end = found.end()
    if words:
        yield Capitals(tuple(words), opens)


def names_in_prose(sentences: list[str], labels: Sequence[str] = ()) -> set[str]:
    """Whatever has a capital inside a sentence, or opens several and is never written without one.

    A single word must have its capital inside a sentence more often than not. Labels open with verbs, not subjects.
    """
    texts = [*sentences, *labels]
    common = Counter(word for text in texts for word in WORD.findall(text) if word.islower())
    runs = [run for text in texts for run in capitals_in(text) if not is_shouted(run, common)]
    inside = Counter(word for run in runs for word in run.words[run.opens :])
    whole_inside = {run.words for run in runs if not run.opens}
    openings = Counter(word for text in sentences for word in SUBJECT.findall(text))

    def is_proper(word: str) -> bool:
        uses = common[word.lower()]
        return len(word) > 1 and (inside[word] > uses or (not uses and openings[word] >= OPENINGS))

    found: Counter[tuple[str, ...]] = Counter()
    for words, opens in runs:
        is_grammar = opens and not (is_proper(words[0]) or words in whole_inside)
        name = words[1:] if is_grammar else words
        if len(name) > 1 or (name and is_proper(name[0])):
            found[name] += 1

    def is_two_names(name: tuple[str, ...]) -> bool:
        """As in "At Rim Halt Mr Lark gets on"."""
        return len(name) > 2 and any(name[:cut] in found and name[cut:] in found for cut in range(1, len(name)))

    return {" ".join(name) for name, times in found.items() if times > 1 or not is_two_names(name)}


def grouped(names: Collection[str]) -> dict[str, list[str]]:
    """Each name with its short forms, which are those that stand inside it and inside no other."""
    groups: dict[str, list[str]] = {}
    for name in sorted(names, key=lambda name: (-len(name), name)):
        longer = [whole for whole in groups if is_within(name, whole)]
        if len(longer) == 1:
            groups[longer[0]].append(name)
        else:
            groups[name] = []
    return groups


def is_within(name: str, whole: str) -> bool:
    return f" {name} " in f" {whole} "


def is_shouted(run: Capitals, common: Collection[str]) -> bool:
    """Whether it is ordinary words in capitals, as on a sign."""
    return any(len(word) > 1 and word.isupper() and word.lower() in common for word in run.words)


def proper_names(reading: Reading) -> dict[str, list[str]]:
    """Those that the journal does not have, grouped. Titles are passed over, since they abound in capitals."""
    scenario = reading.scenario
    titles = {passage for scene in scenario.scenes.values() for passage in walk(scene.title)}
    labels = {passage for choice in reading.choices for passage in walk(choice.label)}
    sentences = (passage for passage in reading.passages if passage not in titles and passage not in labels)
    names = (name for entry in scenario.journal.values() for name in (entry.name, *entry.also))
    in_journal = {form for name in names for form in forms_of(name)}
    return grouped(names_in_prose(paragraphs(sentences), paragraphs(labels)) - in_journal)


def paragraphs(passages: Iterable[Passage]) -> list[str]:
    prose = (passage.source for passage in passages if isinstance(passage, Words))
    set_apart = (spans for source in prose for spans in set_out(source, repeat(INSERT), False))
    return [as_read("".join(span.words for span in spans)) for spans in set_apart]
