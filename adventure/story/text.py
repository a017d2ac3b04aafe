"""A writer's text: the kinds of passage that it is made of, and the paragraphs that a player reads."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from adventure.core import operators
from adventure.core.formula import ALWAYS, BadArithmetic, Formula
from adventure.core.problems import Problem, Where
from adventure.core.sheet import Sheet

# Control characters cannot be in a writer's text, so they are free to stand for its markup.
INSERT, STAR = "\0", "\1"
EMPTY_LINE = "\f"  # all the words of a blank line under `lines`


@dataclass(eq=False, repr=False, slots=True)
class Words:
    """Prose as written, with `INSERT` in the place of each `${...}`.

    `forks` places each `A if CONDITION else B` that is written in them, as opposed to in a named expression.
    """

    source: str
    inserts: tuple[Formula, ...]
    where: Where
    forks: Mapping[Formula, Where] = field(default_factory=dict)


class Case(NamedTuple):
    """One side of a `Pick`. With no `test`, it is the `else`."""

    test: Formula | None
    text: "Text"
    where: Where


@dataclass(frozen=True, eq=False, repr=False)
class Pick:
    """A passage with an `if` or a `by`. It shows the case that holds, and no two can hold at once."""

    cases: tuple[Case, ...]

    @cached_property
    def conditions(self) -> list[Formula]:
        """When each case is the one shown."""
        tests = [case.test for case in self.cases if case.test]
        otherwise = operators.negation(operators.any_of(*tests)) if tests else ALWAYS
        return [case.test or otherwise for case in self.cases]

    def chosen(self, sheet: Sheet) -> Case | None:
        return next((case for case in self.cases if not case.test or value_at(case.test, sheet, case.where)), None)


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Vary:
    """A passage that changes on repeat. Its showings count under `id`.

    `mode` is `sequence`, `cycle`, `random` or `shuffle`.
    """

    mode: str
    items: tuple["Text", ...]
    id: str

    @property
    def is_random(self) -> bool:
        """Whether luck picks its items, so that any of them can come up at any showing."""
        return self.mode in ("random", "shuffle")


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Styled:
    """Text that is set out in some way. `style` is `join`, `tight`, `lines` or `note`, or empty for a plain group."""

    style: str
    text: "Text"


class Fact(NamedTuple):
    """What a writer says is true: an `assume`, or a line of `always`.

    `given` is the `if` that stands beside it, if there is one.
    """

    claim: Formula
    written: str
    where: Where
    given: Formula | None = None


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Marked:
    """The words of a passage that has `assume` or `introduces`, without its `else`."""

    text: "Text"
    facts: tuple[Fact, ...]
    introduces: tuple[str, ...] = ()  # ids in the journal
    where: Where | None = None  # of `introduces`


Passage: TypeAlias = Words | Pick | Vary | Styled | Marked
Text: TypeAlias = tuple[Passage, ...]


class Span(NamedTuple):
    """A run of words that are all set alike."""

    words: str
    emphasis: bool = False
    bold: bool = False

    @property
    def starred(self) -> str:
        """The words between the stars that a writer would give them."""
        stars = "*" * (self.emphasis + 2 * self.bold)
        words = self.words.strip()
        return self.words.replace(words, f"{stars}{words}{stars}", 1) if words else self.words


class Paragraph(NamedTuple):
    """A paragraph as shown, which may hold line breaks. A `note` is the game speaking, outside the fiction."""

    spans: tuple[Span, ...]
    note: bool = False

    @property
    def plain(self) -> str:
        return "".join(span.words for span in self.spans)


def known_key(entry: str) -> str:
    """The slot that says whether an entry of the journal has been introduced."""
    return f"known:{entry}"


def value_at(formula: Formula, sheet: Sheet, where: Where) -> Any:
    """A formula's value. If it fails, this raises a `Problem` at the place where it was written."""
    try:
        return formula.value(sheet)
    except BadArithmetic as bad:
        raise Problem("arithmetic", str(bad), where) from None


def texts_in(passage: Passage) -> list[Text]:
    """The texts directly inside a passage."""
    match passage:
        case Pick():
            return [case.text for case in passage.cases]
        case Vary():
            return list(passage.items)
        case Styled() | Marked():
            return [passage.text]
    return []


def walk(text: Text) -> Iterator[Passage]:
    """Every passage that is written in a text, each once."""
    seen: set[Passage] = set()
    stack = list(reversed(text))
    while stack:
        passage = stack.pop()
        if passage not in seen:
            seen.add(passage)
            yield passage
            stack += reversed([part for inner in texts_in(passage) for part in inner])


def text_reads(text: Text) -> frozenset[str]:
    """The slots that decide a text's words."""
    reads: set[str] = set()
    for passage in walk(text):
        if isinstance(passage, Words):
            reads.update(key for insert in passage.inserts for key in insert.reads)
        elif isinstance(passage, Pick):
            reads.update(key for case in passage.cases if case.test for key in case.test.reads)
    return frozenset(reads)
