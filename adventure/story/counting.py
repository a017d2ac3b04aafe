"""Counts a writer's words. An inserted value is one word, unless it is a quotation, which has its own."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from adventure.core.formula import Formula
from adventure.core.sheet import TEXT
from adventure.core.wording import count_words
from adventure.story.text import INSERT, Passage, Words

VALUE = "x"  # stands for an inserted value


def written_words(passages: Iterable[Passage]) -> int:
    """How many words are written in some passages, with both sides of each `${A if CONDITION else B}`."""
    prose = {id(each.where): each for each in passages if isinstance(each, Words)}  # once for an alias
    total = 0
    for words in prose.values():
        total += words_around(words)
        for number, insert in enumerate(words.inserts):
            # Each side's words take the place of the one word that has been counted for the value.
            sides = [1 + words_added(words, number, value) for value in values_of(insert, words)]
            total += sum(sides) - 1 if is_word(words, number) else sum(sides) - len(sides)
    return total


def words_around(words: Words) -> int:
    """How many words some prose has, if each value in it is one."""
    return count_words(words.source.replace(INSERT, VALUE))


def words_added(words: Words, number: int, value: Formula) -> int:
    """How many more than that it has, when one of its inserts gives this value."""
    if value.op != "const" or value.type != TEXT:
        return 0
    before, after = neighbours(words.source)[number]
    return count_words(before + value.args[0] + after) - count_words(before + VALUE + after)


def is_word(words: Words, number: int) -> bool:
    """Whether an insert is a word to itself, unlike the `s` that makes a plural."""
    return not any(char.isalnum() for char in neighbours(words.source)[number])


@lru_cache(maxsize=64)
def neighbours(source: str) -> list[tuple[str, str]]:
    """The character on each side of each insert."""
    filled = f" {source.replace(INSERT, VALUE)} "
    return [(filled[place], filled[place + 2]) for place, char in enumerate(source) if char == INSERT]


def values_of(value: Formula, words: Words) -> Iterator[Formula]:
    """The values that an insert can print: itself, or each side of its `if` and `else`."""
    if value.op in ("capital", "spell"):
        yield from values_of(value.args[0], words)
    elif value in words.forks:
        for side in value.args[1:]:
            yield from values_of(side, words)
    else:
        yield value
