"""A text as a row of strands, so that a phrase can be looked for in every way that the text can come out.

A strand is some fixed words, or an inserted value. It has wordings, each shown under a condition. What the player
reads is the shown wording of each strand in turn.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import repeat
from typing import NamedTuple

from adventure.core import operators
from adventure.core.formula import ALWAYS, NEVER, Formula, constant
from adventure.core.sheet import FLAG, TEXT, spelled
from adventure.story.conditions import both, one_or_more, unless
from adventure.story.interpreter import has_style, opening_tie, tie
from adventure.story.page import set_out
from adventure.story.shapes import ANY, has_shape, values_of
from adventure.story.showing import TextPiece
from adventure.story.spacing import gap_at_break, gap_at_join
from adventure.story.text import INSERT, Text

PARAGRAPH = "\n"  # the gap that no phrase can cross
OTHER_NUMBER = "9" * 12  # stands for every number that no phrase has
UNSEEN = dict.fromkeys(map(ord, "\xad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\u2066\u2067\u2068\u2069"))
ALIKE = UNSEEN | {ord("’"): "'"}


def as_read(words: str) -> str:
    """Words without the differences that a reader does not see: in spaces, apostrophes and how accents are saved."""
    if not words.isascii():
        words = unicodedata.normalize("NFC", words.translate(ALIKE))
    return re.sub(r"\s+", " ", words)


class Wording(NamedTuple):
    """One way that a strand can read, and when it does."""

    words: str
    when: Formula


class Wordings(NamedTuple):
    """The wordings of one strand, and when it has any, given that its words are shown."""

    wordings: list[Wording]
    shown: Formula


class Strand(NamedTuple):
    """Fixed words or an inserted value, which is `shown` when it comes out as more than nothing."""

    wordings: list[Wording]
    shown: Formula
    piece: TextPiece
    text: int  # which of the texts it is in
    paragraph: int  # which of its piece's


class Strands:
    """The strands of some texts that are shown one after another. On `one_line`, no paragraph parts them."""

    def __init__(self, texts: Sequence[tuple[Text, list[TextPiece]]], values: "InsertWordings", one_line: bool) -> None:
        self.texts = texts
        self.one_line = one_line
        self.row: list[Strand] = []
        for number, (_, pieces) in enumerate(texts):
            for piece in pieces:
                for paragraph, wordings, shown in strands_of(piece, values):
                    guarded = [Wording(as_read(words), both(piece.when, when)) for words, when in wordings if words]
                    if guarded:
                        self.row.append(Strand(guarded, both(piece.when, shown), piece, number, paragraph))

    def beside(self, place: int, step: int) -> Iterator[tuple[int, Formula]]:
        """Each strand that can be shown next after one (or with a `step` of -1, before it), and when it is."""
        certain = (ALWAYS, self.row[place].piece.when)
        between: list[Formula] = []
        place += step
        while 0 <= place < len(self.row):
            yield place, unless(one_or_more(between))
            if self.row[place].shown in certain:
                return
            between.append(self.row[place].shown)
            place += step

    def can_be_last(self, place: int) -> bool:
        """Whether a strand may be shown with none after it."""
        certain = (ALWAYS, self.row[place].piece.when)
        return not any(strand.shown in certain for strand in self.row[place + 1 :])

    def gap(self, first: int, before: str, second: int, after: str) -> str:
        """What stands between the words of two strands, when nothing else does: nothing, a space or `PARAGRAPH`."""
        one, other = self.row[first], self.row[second]
        if one.piece is other.piece:
            style = "tight" if one.paragraph == other.paragraph else ""
        elif one.text == other.text:
            style = tie(one.piece.path, other.piece.path)
        elif has_style(one.piece.path, "note") == has_style(other.piece.path, "note"):
            style = opening_tie(self.texts[other.text][0], other.piece.path)
        else:
            style = ""
        if not (style or self.one_line):
            return PARAGRAPH
        if style == "tight" or " " in (before[-1], after[0]):
            return ""
        if style == "join":
            return gap_at_join(before, after)
        return gap_at_break(before[-1], after[0])


def strands_of(piece: TextPiece, values: "InsertWordings") -> Iterator[tuple[int, list[Wording], Formula]]:
    """Each strand's paragraph, its wordings, and when it has any, given that the piece is shown."""
    inserts = iter(piece.inserts)
    paragraphs = set_out(piece.words.source, repeat(INSERT), has_style(piece.path, "lines"))
    for paragraph, spans in enumerate(paragraphs):
        for number, words in enumerate("".join(span.words for span in spans).split(INSERT)):
            if number:
                for wordings, shown in values.strands(next(inserts)):
                    yield paragraph, wordings, shown
            yield paragraph, [Wording(words, ALWAYS)], ALWAYS


class InsertWordings:
    """How inserted values can read. `shapes` gives those of a text slot, and `numbers` are the ones that matter."""

    def __init__(self, shapes: Callable[[str], list[str]], numbers: Sequence[int]) -> None:
        self.shapes = shapes
        self.numbers = numbers
        self.found: dict[Formula, list[Wordings]] = {}

    def strands(self, value: Formula) -> list[Wordings]:
        """A value's strands. A set has one for each member."""
        if value not in self.found:
            self.found[value] = self.worked_out(value)
        return self.found[value]

    def worked_out(self, value: Formula) -> list[Wordings]:
        if value.op == "const":
            words = spelled(value.args[0], value.type)
            return [Wordings([Wording(words, ALWAYS)], ALWAYS)] if words else []
        if value.op in ("spell", "named"):
            return self.strands(value.args[0])
        if value.op == "join":
            return [strand for part in value.args for strand in self.strands(part)]
        if value.op == "capital":
            return capitalised(self.strands(value.args[0]))
        if value.type.name == "set":
            return members(value)
        if value.type != TEXT:
            return [Wordings(self.listed(value), ALWAYS)]
        if value.op == "if":
            test, then, otherwise = value.args
            return [
                Wordings([Wording(words, both(side, when)) for words, when in wordings], both(side, shown))
                for side, branch in ((test, then), (unless(test), otherwise))
                for wordings, shown in self.strands(branch)
            ]
        filled = Formula("!=", (value, constant("", TEXT)), FLAG)
        shapes = self.shapes(value.args[0])
        wordings = [Wording(shape, filled if shape == ANY else has_shape(value, shape)) for shape in shapes]
        return [Wordings(wordings, filled)]

    def listed(self, value: Formula) -> list[Wording]:
        wordings = [
            Wording(spelled(each, value.type), operators.binary("==", value, constant(each)))
            for each in values_of(value.type, self.numbers)
        ]
        if value.type.name == "number":
            wordings.append(Wording(OTHER_NUMBER, unless(one_or_more(when for _, when in wordings))))
        return wordings


def members(held: Formula) -> list[Wordings]:
    """A set reads "rope, lamp and honey jar": a strand for each member, with what comes before it."""
    flags, language = held.args, held.type.language
    empty = unless(one_or_more(flags))
    strands = [Wordings([Wording(language.nothing, empty)], empty)]
    for place, is_held in enumerate(flags):
        earlier, later = one_or_more(flags[:place]), one_or_more(flags[place + 1 :])
        leads = [
            ("", unless(earlier)),
            (language.comma, both(earlier, later)),
            (language.conjunction, both(earlier, unless(later))),
        ]
        words = held.type.word_shown(place)
        wordings = [Wording(lead + words, both(is_held, when)) for lead, when in leads if when is not NEVER]
        strands.append(Wordings(wordings, is_held))
    return strands


def capitalised(strands: list[Wordings]) -> list[Wordings]:
    """Only a wording that comes first can begin with a letter, since a later member of a set has its comma."""
    return [
        Wordings([Wording(words[:1].upper() + words[1:], when) for words, when in wordings], shown)
        for wordings, shown in strands
    ]
