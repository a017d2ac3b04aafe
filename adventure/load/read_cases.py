"""Reads the `cases` of a passage with `by`: values, lists of values and ranges."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from adventure.core import operators
from adventure.core.expressions import TRUTH, describe, find_word
from adventure.core.formula import NEVER, Formula, constant
from adventure.core.letters import caseless, marks_as_letters
from adventure.core.problems import Problem, quoted, suggestion
from adventure.core.sheet import FLAG, NUMBER_LIMIT, TEXT
from adventure.load.reader import FieldReader
from adventure.load.yaml.nodes import Node, Scalar
from adventure.story.text import Case, Text

RANGE = re.compile(r"(?P<low>-?\w+)\s*(?:(?P<open>\+)|[-–]\s*(?P<high>-?\w+))?")


class ClaimedRange(NamedTuple):
    """The values, from `low` to `high`, that one case has claimed."""

    low: Any
    high: Any
    key: Scalar


class CaseReader:
    """Reads one passage's cases. `by` is the value that picks one, and `test` the passage's own `if`."""

    def __init__(self, reader: FieldReader, by: Formula, test: Formula | None) -> None:
        self.reader = reader
        self.by = by
        self.test = test
        self.taken: list[ClaimedRange] = []
        self.texts_taken: set[str] = set()  # without their letter case

    def cases(self, node: Node, read_text: Callable[[Node], Text]) -> list[Case]:
        cases = []
        for key, value in self.reader.pairs(node):
            self.reader.files.spend(20 * (1 + key.text.count(",")) * (1 + len(self.by.reads) // 10), key.where)
            is_text = self.by.type == TEXT and key.text.lower() != "else"
            tests = self.text_tests(key) if is_text else self.reader.attempt(self.range_tests, key)
            holds = operators.any_of(*tests) if tests else NEVER
            if self.test:
                holds = operators.all_of(self.test, holds)
            cases.append(Case(holds, self.reader.attempt(read_text, value) or (), key.where))
        self.refuse_overlaps()
        return cases

    def text_tests(self, key: Scalar) -> list[Formula]:
        """Of two cases that differ only in their letter case, the first is shown."""
        listed = [part.strip() for part in key.text.split(",")] if key.plain else []
        tests = []
        for value in dict.fromkeys([key.text, *listed]):
            self.taken.append(ClaimedRange(value, value, key))
            if caseless(value) not in self.texts_taken:
                self.texts_taken.add(caseless(value))
                tests.append(operators.binary("==", self.by, constant(value, TEXT)))
        return tests

    def range_tests(self, key: Scalar) -> list[Formula]:
        ranges = [self.range(part.strip(), key) for part in key.text.split(",")]
        self.taken += [ClaimedRange(low, high, key) for low, high in ranges]
        return [between(self.by, low, high) for low, high in ranges]

    def range(self, written: str, key: Scalar) -> tuple[int, int]:
        """The least and the greatest value of `3`, `4-6` or `7+`."""
        found = RANGE.fullmatch(marks_as_letters(written))
        low = self.value(written[: found.end("low")] if found else written, key)
        if found and found["open"]:
            return low, NUMBER_LIMIT
        high = self.value(written[found.start("high") :], key) if found and found["high"] else low
        return min(low, high), max(low, high)

    def value(self, text: str, key: Scalar) -> int:
        kind = self.by.type
        if kind.name == "word" and (word := find_word(text, kind.words)):
            after = re.split(rf"(?<!\w){re.escape(text)}(?!\w)", key.text, maxsplit=1)[-1]
            self.reader.files.note_name("word", word, "read", key, words=kind.words, spelled=text, after=after)
            return kind.words.index(word)
        if kind == FLAG and text.lower() in TRUTH:
            return TRUTH[text.lower()]
        if kind.name == "number" and re.fullmatch(r"-?\d{1,10}", text):
            return int(text)
        ranges = ", or a range such as `4-6` or `7+`" if kind.name == "number" else ""
        cure = suggestion(text, kind.words, f"use {describe(kind)}{ranges}")
        if text.lower() in ("else", "default", "otherwise"):
            cure = "line `else` up with `cases`, not inside it"
        elif kind.name == "set":
            cure = "test a set with `if: ... in ...`"
        raise Problem("bad-value", f"{quoted(text)} is not a value that this `by` can have; {cure}", key.where)

    def refuse_overlaps(self) -> None:
        furthest: ClaimedRange | None = None
        for taken in sorted(self.taken, key=lambda each: (each.low, each.high)):
            if furthest and taken.low <= furthest.high and taken.key is not furthest.key:
                first, second = sorted([taken.key, furthest.key], key=lambda key: (key.where.line, key.where.column))
                message = f"{quoted(second.text)} overlaps the case on line {first.where.line + 1}"
                self.reader.report("duplicate", f"{message}; give each value once", second.where)
            if not furthest or taken.high > furthest.high:
                furthest = taken


def between(value: Formula, low: int, high: int) -> Formula:
    if low == high:
        return operators.binary("==", value, constant(low))
    at_least = operators.binary(">=", value, constant(low))
    if high == NUMBER_LIMIT:
        return at_least
    return operators.all_of(at_least, operators.binary("<=", value, constant(high)))
