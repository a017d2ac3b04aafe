"""The one definition of what a text shows, and in what order.

It follows a text with a condition in hand: "this part is shown when that holds". Play has a sheet, so it settles each
condition at once and follows a single path (`page.py`). The analysis has none, so it keeps the conditions as formulas
and follows every path (`showing.py`).
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

from adventure.core.formula import ALWAYS, NEVER, Formula
from adventure.core.problems import Where
from adventure.story.conditions import both, one_or_more
from adventure.story.text import Marked, Passage, Pick, Styled, Text, Vary, Words, texts_in

JOINS = ("join", "tight")


class Enclosure(NamedTuple):
    """A styled passage that is being shown. `number` tells one showing of a named passage from another."""

    passage: Styled
    number: int


Path = tuple[Enclosure, ...]  # outermost first


class TextInterpreter(ABC):
    """Follows a text. A subclass says what a condition comes to, and what becomes of the words."""

    def __init__(self) -> None:
        self.path: Path = ()
        self.enclosures = 0

    @abstractmethod
    def holds(self, test: Formula, when: Formula, where: Where) -> Formula:
        """What a test comes to at this point of the text."""

    @abstractmethod
    def turns(self, passage: Vary, when: Formula) -> Iterable[tuple[int, Formula]]:
        """Counts a showing of a varying passage. Gives each item that can come up, and when it does."""

    @abstractmethod
    def write(self, words: Words, when: Formula) -> None:
        """Shows some words."""

    @abstractmethod
    def introduce(self, entry: str, when: Formula) -> None:
        """Makes an entry of the journal known to the rest of the text."""

    def follow(self, text: Text, when: Formula) -> Formula:
        """Shows a text where `when` holds. Gives the condition under which any passage of it is shown."""
        if when is NEVER or not text:
            return when
        shown = [self.passage(passage, when) for passage in text]
        return when if when in shown else one_or_more(shown)

    def passage(self, passage: Passage, when: Formula) -> Formula:
        match passage:
            case Words():
                self.write(passage, when)
            case Vary():
                for item, its_turn in self.turns(passage, when):
                    self.follow(passage.items[item], both(when, its_turn))
            case Pick():
                return self.pick(passage, when)
            case Styled():
                return self.styled(passage, when)
            case Marked():
                return self.marked(passage, when)
        return when

    def pick(self, passage: Pick, when: Formula) -> Formula:
        # All are settled first, since what one case introduces must not make another hold.
        conditions = [
            both(when, self.holds(condition, when, case.where))
            for case, condition in zip(passage.cases, passage.conditions, strict=True)
        ]
        shown = [self.case(passage, number, when, condition) for number, condition in enumerate(conditions)]
        has_else = bool(passage.cases) and passage.cases[-1].test is None
        return when if has_else and shown == conditions else one_or_more(shown)

    def case(self, passage: Pick, number: int, reached: Formula, when: Formula) -> Formula:
        return self.follow(passage.cases[number].text, when)

    def styled(self, passage: Styled, when: Formula) -> Formula:
        outer = self.path
        self.enclosures += 1
        self.path = (*outer, Enclosure(passage, self.enclosures))
        shown = self.follow(passage.text, when)
        self.path = outer
        return shown

    def marked(self, passage: Marked, when: Formula) -> Formula:
        shown = self.follow(passage.text, when)
        if shown is not NEVER:
            for entry in passage.introduces:
                self.introduce(entry, shown)
        return shown


def has_style(path: Path, style: str) -> bool:
    return any(enclosure.passage.style == style for enclosure in path)


def tie(before: Path, after: Path) -> str:
    """How words follow those shown just before: `lines`, `join`, `tight`, or empty for a new paragraph."""
    shared = 0
    while shared < min(len(before), len(after)) and before[shared] == after[shared]:
        shared += 1
    if shared and after[shared - 1].passage.style == "lines":
        return "lines"
    entered = after[shared:]
    return "tight" if has_style(entered, "tight") else "join" if has_style(entered, "join") else ""


def opening_tie(text: Text, path: Path) -> str:
    """How a text's first words follow the text before it. Only a `join` that opens a text reaches back so far."""
    style = tie((), path)
    if not style:
        return ""
    joins: set[Styled] = set()
    only_joins(text, joins)
    return style if any(enclosure.passage in joins for enclosure in path) else ""


def only_joins(text: Text, joins: set[Styled]) -> bool:
    """Collects the joins that have nothing but joins written before them. Says whether that is the whole text."""
    for passage in text:
        if isinstance(passage, Styled) and passage.style in JOINS:
            joins.add(passage)
        elif isinstance(passage, Words) or False in [only_joins(inner, joins) for inner in texts_in(passage)]:
            return False
    return True


def settled(value: object) -> Formula:
    return ALWAYS if value else NEVER
