"""Everything that some texts can show, as formulas of the sheet just before the first of them is shown.

A game counts its varying passages outside the sheet. Here each has a slot, which `Showing.counters` describes, and
which an analysis adds to its state only if a formula that it cares about reads it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import NamedTuple

from adventure.core import operators
from adventure.core.formula import ALWAYS, Effect, Formula, constant, parts, reading
from adventure.core.problems import Where
from adventure.core.sheet import FLAG, TEXT, Slot, counter
from adventure.story.conditions import both, one_or_more, substituted, unless
from adventure.story.counting import words_added, words_around
from adventure.story.interpreter import Path, TextInterpreter, has_style
from adventure.story.page import set_out
from adventure.story.text import Fact, Marked, Pick, Text, Vary, Words, known_key, walk

CAN_FAIL = ("//", "%", "*", "join")


class Alternative(NamedTuple):
    """Words that are shown only sometimes. `kind` is `if`, `else`, `inline if` or `inline else`.

    Play comes to the test when `reached` holds, and shows these words when `shown` does.
    """

    kind: str
    where: Where
    reached: Formula
    shown: Formula
    quotation: str = ""  # of an inline branch


class Hazard(NamedTuple):
    """A formula that can fail, and that is worked out when `when` holds. Play reports its failure at `where`."""

    when: Formula
    formula: Formula
    where: Where

    @property
    def trial(self) -> Formula:
        """One formula that fails exactly when the text does here."""
        return both(self.when, Formula("==", (self.formula, self.formula), FLAG))


class Claim(NamedTuple):
    """A fact, and when it must hold. `holds` is its formula, allowing for what the text has introduced by then."""

    fact: Fact
    when: Formula
    holds: Formula


class ItemCounter(NamedTuple):
    """The slot that says which item of a varying passage comes up.

    For `sequence` and `cycle` it starts at 0, and `after` is its value once the texts have been shown. For the others
    luck picks it afresh each time, so it may be any of its values, and `after` is None.
    """

    passage: Vary
    slot: Slot
    after: Formula | None


class TextPiece(NamedTuple):
    """Words in their place among the others: when they are shown, their values, and what is known by then."""

    words: Words
    when: Formula
    inserts: tuple[Formula, ...]
    path: Path
    known: dict[str, Formula]  # the slots of the entries that the texts may have introduced, or are introducing


class Showing(TextInterpreter):
    """Follows every path through some texts. Lists are in the order of play.

    A condition can fail only where a hazard before it does, so where no hazard fails, no formula here does.
    """

    def __init__(self, values: dict[str, Formula] | None = None) -> None:
        super().__init__()
        self.alternatives: list[Alternative] = []
        self.hazards: list[Hazard] = []
        self.claims: list[Claim] = []
        self.texts: list[tuple[Text, list[TextPiece]]] = []
        self.words: Counter[Formula] = Counter()  # how many are read when each condition holds; some may be negative
        self.known = values or {}  # the slots that have changed since that sheet, as introductions change them
        self.introducing: tuple[str, ...] = ()
        self.showings: dict[str, tuple[Vary, list[Formula]]] = {}  # of each varying passage: when each happens

    def add(self, text: Text, when: Formula = ALWAYS) -> "Showing":
        """Follows one more text, which is shown when `when` holds."""
        self.texts.append((text, []))
        self.follow(text, when)
        return self

    @property
    def counters(self) -> dict[str, ItemCounter]:
        counters = {}
        for passage, showings in self.showings.values():
            last = len(passage.items) - 1
            if passage.is_random:
                for earlier in range(len(showings)):
                    key = item_key(passage, earlier)
                    counters[key] = ItemCounter(passage, counter(key, 0, last), None)
            else:
                key = item_key(passage)
                counters[key] = ItemCounter(passage, counter(key, 0, last), item_after(passage, showings))
        return counters

    def last_has_words(self) -> Formula:
        """When the text last added comes out as more than nothing."""
        return one_or_more(both(piece.when, has_words(piece)) for piece in self.texts[-1][1])

    def worked_out(self, formula: Formula, when: Formula, where: Where) -> Formula:
        formula = substituted(formula, self.known)
        if any(part.op in CAN_FAIL for part in parts(formula)):
            self.hazards.append(Hazard(when, formula, where))
        return formula

    def holds(self, test: Formula, when: Formula, where: Where) -> Formula:
        return self.worked_out(test, when, where)

    def case(self, passage: Pick, number: int, reached: Formula, when: Formula) -> Formula:
        case = passage.cases[number]
        if any(isinstance(part, Words) and part.source.strip() for part in walk(case.text)):
            self.alternatives.append(Alternative("if" if case.test else "else", case.where, reached, when))
        return super().case(passage, number, reached, when)

    def turns(self, passage: Vary, when: Formula) -> Iterable[tuple[int, Formula]]:
        _, earlier = self.showings.setdefault(passage.id, (passage, []))
        item = reading(item_key(passage, len(earlier))) if passage.is_random else item_after(passage, earlier)
        earlier.append(when)
        if len(passage.items) == 1:
            return [(0, ALWAYS)]
        return [(number, operators.binary("==", item, constant(number))) for number in range(len(passage.items))]

    def marked(self, passage: Marked, when: Formula) -> Formula:
        known, outer, place = self.known, self.introducing, len(self.claims)
        self.introducing = (*outer, *passage.introduces)
        shown = super().marked(passage, when)
        self.introducing = outer
        self.claims[place:place] = [Claim(fact, shown, substituted(fact.claim, known)) for fact in passage.facts]
        return shown

    def introduce(self, entry: str, when: Formula) -> None:
        key = known_key(entry)
        before = self.known.get(key) or reading(key, FLAG)
        ways = before.args if before.op == "or" else [before]  # kept flat, since a text may introduce it many times
        self.known = self.known | {key: one_or_more([*ways, when])}

    def write(self, words: Words, when: Formula) -> None:
        inserts = tuple(self.worked_out(insert, when, words.where) for insert in words.inserts)
        known = self.known | {known_key(entry): ALWAYS for entry in self.introducing}
        self.texts[-1][1].append(TextPiece(words, when, inserts, self.path, known))
        self.words[when] += words_around(words)
        for number, insert in enumerate(words.inserts):
            for value, shown in self.branches(insert, words, when):
                if added := words_added(words, number, value):
                    self.words[shown] += added

    def branches(self, value: Formula, words: Words, when: Formula) -> Iterator[tuple[Formula, Formula]]:
        """Each value that an insert's `if` and `else` can give, and when it does."""
        if value.op in ("capital", "spell"):
            yield from self.branches(value.args[0], words, when)
        elif value not in words.forks:
            yield value, when
        else:
            written, then, otherwise = value.args
            test = substituted(written, self.known)
            for kind, side, condition in (("inline if", then, test), ("inline else", otherwise, unless(test))):
                shown = both(when, condition)
                quotation = side.args[0].strip() if side.op == "const" and side.type == TEXT else None
                if quotation != "":
                    self.alternatives.append(Alternative(kind, words.forks[value], when, shown, quotation or ""))
                yield from self.branches(side, words, shown)


def introductions(text: Text) -> list[Effect]:
    """What showing a text does to the sheet."""
    if any(isinstance(passage, Marked) and passage.introduces for passage in walk(text)):
        return [Effect(key, value) for key, value in Showing().add(text).known.items()]
    return []


def item_key(passage: Vary, earlier: int = 0) -> str:
    """`earlier` counts a `random` passage's showings in the same texts, since luck picks again for each."""
    return f"item:{passage.id}" + (f"#{earlier}" if earlier else "")


def item_after(passage: Vary, showings: list[Formula]) -> Formula:
    """The item of a `sequence` or `cycle` that comes up after some showings, each of which may or may not happen."""
    item = reading(item_key(passage))
    if not showings:
        return item
    steps = [
        constant(times) if when is ALWAYS else operators.either(when, constant(times), constant(0))
        for when, times in Counter(showings).items()
    ]
    moved, count = operators.total([item, *steps]), len(passage.items)
    if passage.mode == "sequence":
        return operators.extreme("min", [moved, constant(count - 1)])
    return operators.binary("%", moved, constant(count))


def has_words(piece: TextPiece) -> Formula:
    """When a piece comes out as more than nothing. Of all values, only a text can be empty."""
    if any(set_out(piece.words.source, repeat(""), has_style(piece.path, "lines"))):
        return ALWAYS
    filled = (
        Formula("!=", (value, constant("", TEXT)), FLAG) if value.type == TEXT else ALWAYS for value in piece.inserts
    )
    return one_or_more(filled)
