"""Works out the paragraphs that a text gives for a sheet."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, pairwise

from adventure.core.formula import ALWAYS, Formula
from adventure.core.letters import is_ideographic, is_mark
from adventure.core.limits import INSERTED_LIMIT
from adventure.core.problems import Where
from adventure.core.sheet import Sheet, spelled
from adventure.story.interpreter import Path, TextInterpreter, has_style, opening_tie, settled, tie
from adventure.story.spacing import LINE_BREAK, SPACES, gap_at_break, gap_at_join
from adventure.story.text import EMPTY_LINE, INSERT, STAR, Paragraph, Span, Text, Vary, Words, known_key, value_at

EMPHASIS = re.compile(r"(?<![\w*])\*(?=[^\s*])[^*]*[^\s*]\*(?!\*)|(?<=\w)\*[^\W\d]+\*(?!\*)")
BOLD = re.compile(r"(?<![\w*])\*\*(?=\*?[^\s*])(?:[^*]|\*(?!\*))*[^\s*]\*?\*\*(?!\*)|(?<=\w)\*\*[^\W\d]+\*\*(?!\*)")
BLANK_LINE = re.compile(r"\n\s*\n")
BREAK = "\2"  # a writer's line break, until the characters on each side of it are known


def first_time(passage: Vary) -> int:
    return 0


def paragraphs(text: Text, sheet: Sheet, vary: Callable[[Vary], int] = first_time) -> list[Paragraph]:
    """What a text shows. `vary` says which item of a varying passage comes up. Raises `Problem`."""
    return continued(None, text, sheet, vary)


def continued(before: Paragraph | None, text: Text, sheet: Sheet, vary: Callable[[Vary], int]) -> list[Paragraph]:
    """The paragraph `before`, which a text that opens with a `join` adds to, and then the text's own."""
    page = Page(text, sheet, vary, before)
    page.follow(text, ALWAYS)
    return [Paragraph(tuple(spans), note) for spans, note in page.paragraphs]


def one_line(text: Text, sheet: Sheet, vary: Callable[[Vary], int] = first_time) -> Paragraph:
    """A text as a title, a label or a reason shows it."""
    spans: list[Span] = []
    for paragraph in paragraphs(text, sheet, vary):
        spans += [Span(BREAK)] if spans else []
        spans += [span._replace(words=span.words.replace("\n", BREAK)) for span in paragraph.spans]
    return Paragraph(tuple(without_breaks(spans)))


def plain(text: Text, sheet: Sheet) -> str:
    """A text on one line, with no emphasis."""
    return one_line(text, sheet).plain


class Page(TextInterpreter):
    """Follows a text as play does, and collects its paragraphs."""

    def __init__(self, text: Text, sheet: Sheet, vary: Callable[[Vary], int], before: Paragraph | None) -> None:
        super().__init__()
        self.text = text
        self.sheet = sheet
        self.vary = vary
        self.paragraphs: list[tuple[list[Span], bool]] = [(list(before.spans), before.note)] if before else []
        self.last_path: Path | None = None  # of the words last written
        self.room = INSERTED_LIMIT

    def holds(self, test: Formula, when: Formula, where: Where) -> Formula:
        return settled(value_at(test, self.sheet, where))

    def turns(self, passage: Vary, when: Formula) -> Iterable[tuple[int, Formula]]:
        return [(self.vary(passage), ALWAYS)]

    def introduce(self, entry: str, when: Formula) -> None:
        self.sheet = self.sheet.with_value(known_key(entry), 1)

    def write(self, words: Words, when: Formula) -> None:
        note = has_style(self.path, "note")
        values = [self.inserted(insert, words.where) for insert in words.inserts]
        for spans in set_out(words.source, values, has_style(self.path, "lines")):
            if style := self.tie_to_last(note):
                last = self.paragraphs[-1][0]
                last += [Span(gap(style, edge(last[-8:]), edge(spans[:8]))), *spans]
            else:
                self.paragraphs.append((spans, note))
            self.last_path = self.path

    def tie_to_last(self, note: bool) -> str:
        if self.last_path is not None:
            return tie(self.last_path, self.path)
        continues = self.paragraphs and self.paragraphs[-1][1] == note
        return opening_tie(self.text, self.path) if continues else ""

    def inserted(self, insert: Formula, where: Where) -> str:
        value = spelled(value_at(insert, self.sheet, where), insert.type)[: self.room]
        self.room -= len(value)
        return value


def edge(spans: list[Span]) -> str:
    return "".join(span.words for span in spans)


def gap(style: str, before: str, after: str) -> str:
    """What stands between words that are tied together."""
    if style == "lines":
        return "\n"
    return "" if style == "tight" else gap_at_join(before, after)


def set_out(source: str, values: Iterable[str], keep_spaces: bool) -> Iterator[list[Span]]:
    """The paragraphs of some prose, with values in the places of its inserts. Empty ones are left out."""
    if source == EMPTY_LINE:
        yield [Span("")]
        return
    remaining = iter(values)
    for block in BLANK_LINE.split(source):
        block = LINE_BREAK.sub(BREAK, block).strip(BREAK)
        block = block.expandtabs() if keep_spaces else SPACES.sub(" ", block).strip(" ")
        if spans := without_breaks(list(spans_of(block, remaining))):
            yield spans


def spans_of(block: str, values: Iterator[str]) -> Iterator[Span]:
    for span in split_at_stars(block) if "*" in block else [Span(block)]:
        first, *rest = span.words.replace(STAR, "*").split(INSERT)
        if filled := first + "".join(next(values) + after for after in rest):
            yield span._replace(words=filled)


def split_at_stars(block: str) -> Iterator[Span]:
    """Some prose as plain, emphasised and bold runs. Bold is found first, and either may lie within the other."""
    seen = "".join(map(as_emphasis_sees, block))
    places = list(range(len(block)))  # of the characters that are not markup
    inside: list[set[int]] = []
    for pattern, stars in ((BOLD, 2), (EMPHASIS, 1)):
        within: set[int] = set()
        marks: set[int] = set()
        for found in pattern.finditer("".join(seen[place] for place in places)):
            run = places[found.start() : found.end()]
            within.update(run)
            marks.update(run[:stars], run[-stars:])
        inside.append(within)
        places = [place for place in places if place not in marks]
    bold, emphasised = inside
    for setting, same in groupby(places, lambda place: (place in emphasised, place in bold)):
        yield Span("".join(block[place] for place in same), *setting)


def as_emphasis_sees(char: str) -> str:
    """A mark is part of its word. Chinese and Japanese have no spaces, so any letter may start a word."""
    if char.isascii():
        return " " if char == BREAK else char
    return "a" if is_mark(char) else "-" if is_ideographic(char) else char


def without_breaks(spans: list[Span]) -> list[Span]:
    """The spans with each `BREAK` made a space, or nothing."""
    whole = edge(spans)
    if BREAK not in whole:
        return spans
    lines = whole.split(BREAK)
    gaps = (gap_at_break(before[-1:], after[:1]) for before, after in pairwise(lines))
    return [span._replace(words=re.sub(BREAK, lambda _: next(gaps), span.words)) for span in spans]
