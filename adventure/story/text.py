"""A writer's text: its passages, and the paragraphs that they give for a sheet."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from adventure.core.formula import BadArithmetic, Formula
from adventure.core.limits import SIZE_LIMIT
from adventure.core.problems import Problem, Where
from adventure.core.sheet import Sheet, spelled

# Control characters cannot be in a writer's text, so they are free to stand for its markup.
INSERT, STAR = "\0", "\1"
EMPHASIS = re.compile(r"(?<![\w*])\*(?=[^\s*])([^*]*[^\s*])\*(?!\*)|(?<=\w)\*([^\W\d]+)\*(?!\*)")
BLANK_LINE = re.compile(r"\n\s*\n")
SPACES = re.compile(r"[ \t\n\u2028\u2029]{2,}|[\t\n\u2028\u2029]")
CLOSING = ",.;:!?)"


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Words:
    """Prose as written, with `INSERT` in the place of each `${...}`."""

    source: str
    inserts: tuple[Formula, ...]
    where: Where


class Case(NamedTuple):
    """With no `test`, it is the `else`."""

    test: Formula | None
    text: "Text"
    where: Where


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Pick:
    """The first case that holds: both `if` and `by`."""

    cases: tuple[Case, ...]

    def chosen(self, sheet: Sheet) -> Case | None:
        return next((case for case in self.cases if not case.test or value_at(case.test, sheet, case.where)), None)


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Vary:
    """Changes on repeat: `mode` is `sequence`, `cycle` or `random`. A game counts its showings under `id`."""

    mode: str
    items: tuple["Text", ...]
    id: str


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Styled:
    """`style` is `join`, `lines` or `note`, or empty for a plain group such as a named passage."""

    style: str
    text: "Text"


Passage: TypeAlias = Words | Pick | Vary | Styled
Text: TypeAlias = tuple[Passage, ...]


class Span(NamedTuple):
    words: str
    emphasis: bool = False


class Paragraph(NamedTuple):
    """Its spans may hold line breaks. A `note` is the game speaking to the player, outside the fiction."""

    spans: tuple[Span, ...]
    note: bool = False

    @property
    def plain(self) -> str:
        return "".join(span.words for span in self.spans)


def first_time(passage: Vary) -> int:
    return 0


def value_at(formula: Formula, sheet: Sheet, where: Where) -> Any:
    try:
        return formula.value(sheet)
    except BadArithmetic as bad:
        raise Problem("arithmetic", str(bad), where) from None


def paragraphs(text: Text, sheet: Sheet, vary: Callable[[Vary], int] = first_time) -> list[Paragraph]:
    """`vary` says which item of a varying passage comes up."""
    return Page(sheet, vary, SIZE_LIMIT).of(text)


def plain(text: Text, sheet: Sheet, limit: int = SIZE_LIMIT) -> str:
    """On one line, with no emphasis. Raises `Problem` past `limit` characters."""
    return " ".join(paragraph.plain for paragraph in Page(sheet, first_time, limit).of(text)).replace("\n", " ")


class Page:
    def __init__(self, sheet: Sheet, vary: Callable[[Vary], int], limit: int) -> None:
        self.sheet = sheet
        self.vary = vary
        self.limit = limit
        self.paragraphs: list[tuple[list[Span], bool]] = []
        self.length = 0
        self.glue = ""  # what ties the next words to the paragraph before
        self.note = False

    def of(self, text: Text) -> list[Paragraph]:
        self.tell(text)
        return [Paragraph(tuple(spans), note) for spans, note in self.paragraphs]

    def tell(self, text: Text) -> None:
        for passage in text:
            if isinstance(passage, Words):
                self.write(passage)
            elif isinstance(passage, Pick):
                self.tell(case.text if (case := passage.chosen(self.sheet)) else ())
            elif isinstance(passage, Vary):
                self.tell(passage.items[self.vary(passage)])
            else:
                self.style(passage)

    def style(self, passage: Styled) -> None:
        glue, note, length = self.glue, self.note, self.length
        self.note = note or passage.style == "note"
        if passage.style == "join":
            self.glue = glue or " "
        for part in passage.text:
            self.tell((part,))
            if passage.style == "lines" and self.length > length:
                self.glue = "\n"
        self.glue, self.note = glue if self.length == length else "", note

    def write(self, words: Words) -> None:
        values = self.values(words)
        for block in BLANK_LINE.split(words.source):
            spans = list(spans_of(SPACES.sub(" ", block).strip(" "), values))
            if not spans:
                continue
            self.length += bool(self.length) + sum(len(span.words) for span in spans)
            self.refuse_past_limit(self.length, words)
            if self.glue and self.paragraphs:
                self.paragraphs[-1][0].extend(
                    [Span("" if self.glue == " " and closes(spans[0].words) else self.glue), *spans]
                )
            else:
                self.paragraphs.append((spans, self.note))
            self.glue = ""

    def values(self, words: Words) -> Iterator[str]:
        length = 0
        for insert in words.inserts:
            value = spelled(value_at(insert, self.sheet, words.where), insert.type)
            self.refuse_past_limit(length := length + len(value), words)
            yield value

    def refuse_past_limit(self, length: int, words: Words) -> None:
        if length > self.limit:
            raise Problem(
                "arithmetic", f"this text has passed {self.limit:,} characters; stop adding to it", words.where
            )


def closes(words: str) -> bool:
    """Whether joined words begin with punctuation that belongs to the words before."""
    return words[0] in CLOSING and words[1:2] in ("", " ", '"')


def spans_of(block: str, values: Iterator[str]) -> Iterator[Span]:
    # The split gives plain text, then what each of the pattern's two groups caught.
    for place, words in enumerate(EMPHASIS.split(block) if "*" in block else [block]):
        if words:
            first, *rest = words.replace(STAR, "*").split(INSERT)
            if filled := first + "".join(next(values) + after for after in rest):
                yield Span(filled, emphasis=place % 3 > 0)


def walk(text: Text) -> Iterator[Passage]:
    """Every passage that the text could show, each once."""
    seen: set[Passage] = set()
    stack = list(reversed(text))
    while stack:
        if (passage := stack.pop()) in seen:
            continue
        seen.add(passage)
        yield passage
        if isinstance(passage, Pick):
            stack += reversed([part for case in passage.cases for part in case.text])
        elif isinstance(passage, Vary):
            stack += reversed([part for item in passage.items for part in item])
        elif isinstance(passage, Styled):
            stack += reversed(passage.text)


def text_reads(text: Text) -> frozenset[str]:
    reads: set[str] = set()
    for passage in walk(text):
        if isinstance(passage, Words):
            reads.update(key for insert in passage.inserts for key in insert.reads)
        elif isinstance(passage, Pick):
            reads.update(key for case in passage.cases if case.test for key in case.test.reads)
    return frozenset(reads)
