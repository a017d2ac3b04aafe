"""Reads `assume`, `always` and `introduces`, and refuses an introduction where play could not keep track of it."""

from collections.abc import Collection

from adventure.core.expressions import HEIGHT_LIMIT, STEP_LIMIT, Scope
from adventure.core.formula import Formula
from adventure.core.problems import Problem, Where
from adventure.core.sheet import FLAG
from adventure.load.reader import FieldReader
from adventure.load.yaml.nodes import Node, Scalar, as_written
from adventure.story.showing import Showing
from adventure.story.text import Fact, Marked, Passage, Text, known_key, text_reads, texts_in, walk


class FactReader:
    """Reads facts and introductions. `introduced` collects the journal's entries that some passage introduces."""

    def __init__(self, reader: FieldReader, entries: Collection[str]) -> None:
        self.reader = reader
        self.entries = entries
        self.introduced: set[str] = set()
        self.named: set[Marked] = set()  # those that are written under `passages`
        self.introducers: dict[Passage, Marked | None] = {}

    def facts(self, node: Node | None, given: Formula | None = None) -> tuple[Fact, ...]:
        """A condition, or a list of them. `given` is the `if` beside it."""
        items = self.reader.items(node) if node else []
        return tuple(filter(None, (self.reader.attempt(self.fact, item, given) for item in items)))

    def fact(self, node: Node, given: Formula | None) -> Fact:
        return Fact(self.reader.formula(node, FLAG), as_written(node), node.where, given)

    def introductions(self, node: Node) -> tuple[str, ...]:
        entries = []
        for item in self.reader.items(node):
            if isinstance(item, Scalar) and "," in item.text:
                cure = f"write `[{item.text[:80]}]`"
                raise Problem("bad-value", f"a list on one line goes in brackets; {cure}", item.where)
            entries.append(self.reader.known(item, self.entries, "journal entry", role="set"))
        self.introduced.update(entries)
        return tuple(dict.fromkeys(entries))

    def introducer(self, text: Text) -> Marked | None:
        """The first passage of a text that introduces something."""
        for passage in text if self.introduced else ():
            if passage not in self.introducers:
                if isinstance(passage, Marked) and passage.introduces:
                    self.introducers[passage] = passage
                else:
                    self.introducers[passage] = next(filter(None, map(self.introducer, texts_in(passage))), None)
            if found := self.introducers[passage]:
                return found
        return None

    def refuse_introductions(self, text: Text, what: str, cure: str, where: Where) -> None:
        """Reports at the `introduces` itself, or at this text if that is in a named passage."""
        if found := self.introducer(text):
            assert found.where
            is_inside = found not in self.named
            via = "" if is_inside else f", and this uses a passage that does (line {found.where.line + 1})"
            message = f"{what} cannot introduce a name{via}; {cure}"
            self.reader.report("conflict", message, found.where if is_inside else where)

    def reads_what_it_introduces(self, text: Text) -> bool:
        if not self.introducer(text):
            return False
        marked = (passage for passage in walk(text) if isinstance(passage, Marked))
        return not text_reads(text).isdisjoint(known_key(entry) for each in marked for entry in each.introduces)

    def refuse_tangle(self, text: Text, where: Where) -> None:
        """Each introduction that depends on an earlier one can double the work of knowing what a text introduces."""
        if self.reads_what_it_introduces(text):
            MeasuredShowing(self.reader.scope, where).add(text)

    def refuse_order(self, text: Text, what: str, where: Where) -> None:
        """Play waits at a prompt and at an ending, so what they introduce is known before they are shown."""
        if self.reads_what_it_introduces(text):
            message = f"{what} cannot both introduce a name and ask whether it is `known`; introduce it in `text`"
            self.reader.report("conflict", message, where)


class MeasuredShowing(Showing):
    """A `Showing` that stops with a `Problem` when a formula grows past the limits of an expression."""

    def __init__(self, scope: Scope, where: Where) -> None:
        super().__init__()
        self.scope = scope
        self.where = where

    def introduce(self, entry: str, when: Formula) -> None:
        super().introduce(entry, when)
        steps, height = self.scope.measure(self.known[known_key(entry)])
        if steps > STEP_LIMIT or height > HEIGHT_LIMIT:
            message = "too many introductions in this text depend on one another; split it between scenes"
            raise Problem("too-big", message, self.where)
