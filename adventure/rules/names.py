"""What each name in a rule book means under one story's options, character and cast."""

from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager
from time import process_time
from typing import Any

from adventure.core.dice import BadDice
from adventure.core.formula import BadArithmetic, Formula, reading
from adventure.core.grammar import BadExpression
from adventure.core.problems import Problem, Where, listed, quoted, suggestion
from adventure.core.sheet import FLAG, NUMBER, NUMBER_LIMIT, TEXT, Sheet, Slot, ValueType
from adventure.rules import terms
from adventure.rules.book import CAST, Book, BookText, Clause, Definition, Group, Key, Phrase, Source, Values
from adventure.rules.book_expressions import BookExpression, mentioned
from adventure.rules.book_texts import either, inserted, joined, spaced
from adventure.rules.fields import LABEL, Field
from adventure.rules.terms import Bindings, SheetValue

EXPANSION_LIMIT = 2000  # definitions written out for one expression
MOST_CAPTIONS = 1001
NAMED = {"name": Key(Field(LABEL, ""))}


class BookNames:
    """Compiles a book's expressions and texts for one story. Its methods raise `Problem`, at a place in the book."""

    def __init__(
        self, book: Book, options: Values, character: Values, cast: Mapping[str, Values], deadline: float | None
    ) -> None:
        """`deadline` is the processor time by which all compiling must be done."""
        self.book = book
        self.members = {name: dict(group.members or {}) for name, group in book.lists.items()} | {CAST: dict(cast)}
        self.options = terms.record(options, book.options)
        self.character = terms.record(character, {**NAMED, **book.character.keys})
        self.given: dict[str, Formula] = {"options": self.options, "character": self.character}
        self.used: set[tuple[str, str]] = set()  # each step, table, option and definition that has been wanted
        self.compiled: dict[Hashable, Formula] = {}
        self.sheet_values: dict[tuple[str, str, str], SheetValue] = {}
        self.open: list[object] = []  # the definitions and sheet values being worked out
        self.expansions = 0
        self.deadline = deadline

    def check_deadline(self, where: Where) -> None:
        if self.deadline is not None and process_time() > self.deadline:
            raise Problem(
                "too-big", "this book takes too long to check; use fewer or smaller lists, steps or dice", where
            )

    def formula(self, source: Source, bindings: Bindings, wanted: ValueType | None = None) -> Formula:
        with self.blaming(source.where):
            key = (source, wanted, *map(bindings.get, mentioned(source.text)))
            if key not in self.compiled:
                self.check_deadline(source.where)
                self.compiled[key] = BookExpression(source.text, self, bindings).compile(wanted)
        return self.compiled[key]

    def condition(self, source: Source | None, bindings: Bindings, otherwise: bool = True) -> Formula:
        return self.formula(source, bindings, FLAG) if source else terms.known(int(otherwise), FLAG)

    def text(self, text: BookText | None, bindings: Bindings) -> Formula:
        if text is None:
            return terms.known("", TEXT)
        if isinstance(text, Clause):
            test = self.condition(text["if"], bindings)
            return either(test, self.text(text["text"], bindings), self.text(text["else"], bindings))
        if isinstance(text, Phrase):
            return joined([self.piece(piece, bindings) for piece in text.pieces])
        return spaced([self.text(item, bindings) for item in text])

    def piece(self, piece: str | Source, bindings: Bindings) -> str | Formula:
        return piece if isinstance(piece, str) else inserted(self.formula(piece, bindings), piece.where)

    def fixed(self, formula: Formula, where: Where) -> Any:
        """The value of a formula that must be known before play begins."""
        if formula.reads:
            message = "this must be known before play begins; use only options and keys here, not values that change"
            raise Problem("conflict", message, where)
        with self.blaming(where):
            return formula.value(Sheet())

    def number(self, source: Source | None, bindings: Bindings, otherwise: int) -> int:
        if not source:
            return otherwise
        number = self.fixed(self.formula(source, bindings, NUMBER), source.where)
        return int(max(-NUMBER_LIMIT, min(NUMBER_LIMIT, number)))

    def words(self, text: BookText | None, bindings: Bindings, where: Where) -> str:
        """A text that must be known before play begins."""
        return str(self.fixed(self.text(text, bindings), where)).strip()

    @contextmanager
    def blaming(self, where: Where) -> Iterator[None]:
        try:
            yield
        except BadExpression as bad:
            raise Problem(bad.code, bad.message, where) from None
        except BadArithmetic as bad:
            raise Problem("bad-value" if isinstance(bad, BadDice) else "arithmetic", str(bad), where) from None
        except Problem as problem:
            if where.name == problem.where.name or where.name != self.book.file:
                raise
            # A house rule has misused a name, and the book beneath it is not the place to mend that.
            cause = f"this does not fit line {problem.where.line + 1} of {problem.where.name}"
            raise Problem(problem.code, f"{cause}, where {problem.message}", where) from None
        except RecursionError:
            raise Problem("too-big", "with its names written out, this is too deep; simplify it", where) from None

    def each(self, list_name: Source | None, bindings: Bindings) -> list[Bindings]:
        """The bindings once for each member of a list, which goes by the list's name. With no list, just once."""
        if not list_name:
            return [bindings]
        name = CAST if list_name.text == "cast" else list_name.text
        if name not in self.members:
            cure = suggestion(name, self.members, f"use {listed(self.members)}")
            raise Problem("unknown-name", f"no list is called {quoted(name)}; {cure}", list_name.where)
        return [{**bindings, name: terms.member(name, each)} for each in self.members[name]]

    def find(self, name: str, bindings: Bindings) -> Formula | None:
        """A name, with any dots in it."""
        first, *rest = name.split(".")
        found = bindings.get(first) or self.given.get(first) or self.of_character(first)
        for part in rest if found else ():
            assert found
            if not part:
                raise BadExpression("unknown-name", f"{quoted(name)} has a dot with no name after it; remove the dot")
            owner, found = found, self.attribute(found, part)
            if not found:
                cure = suggestion(part, self.attributes(owner), f"use {listed(self.attributes(owner)) or 'no dot'}")
                raise BadExpression("unknown-name", f"{quoted(name)} has no {quoted(part)}; {cure}")
        return found

    def of_character(self, name: str) -> Formula | None:
        degrees = self.book.degree_type
        return (
            self.of_group("", "", name)
            or self.attribute(self.options, name)
            or self.attribute(self.character, name)
            or (terms.known(degrees.words.index(name), degrees) if name in degrees.words else None)
        )

    def group(self, list_name: str) -> Group:
        return self.book.lists[list_name] if list_name else self.book.character

    def of_group(self, list_name: str, member: str, name: str) -> Formula | None:
        """A value on the sheet, or a definition with no parameters, of the character or of a member of a list."""
        group = self.group(list_name)
        if name in group.sheet:
            return self.sheet_value(list_name, member, name).formula
        if name in group.definitions and not group.definitions[name].parameters:
            self.used.add(("definition", name))
            return self.expanded(group.definitions[name], own_bindings(list_name, member))
        return None

    def attribute(self, owner: Formula, name: str) -> Formula | None:
        if owner.type == terms.RECORD:
            values, keys = owner.args[0]
            if owner is self.options:
                self.used.add(("option", name))
            return terms.term(values.get(name), keys[name]) if name in keys else None
        if not (list_name := terms.list_of(owner)):
            return None
        member = owner.args[0]
        values = self.members[list_name].get(member, {})
        keys = terms.record(values, {**NAMED, **self.book.lists[list_name].keys})
        if name == "character":
            return keys
        if name == "title":
            return terms.known(values.get("title") or values.get("name") or member.replace("_", " "), TEXT)
        found = self.of_group(list_name, member, name) or self.attribute(keys, name)
        # All that belongs to no member at all is blank, so that a rule can ask about a foe who may not be there.
        return terms.blank(found.type) if found and found.type in (NUMBER, FLAG) and not member else found

    def attributes(self, owner: Formula) -> list[str]:
        if owner.type == terms.RECORD:
            return list(owner.args[0][1])
        if not (list_name := terms.list_of(owner)):
            return []
        group = self.book.lists[list_name]
        return [*group.sheet, *group.definitions, *group.keys, "title"]

    def vocabulary(self) -> list[str]:
        """The names that mean the same all through the book."""
        own = self.book.character
        return [*own.sheet, *own.definitions, *self.book.options, *own.keys, *self.given]

    def expanded(self, definition: Definition, bindings: Bindings) -> Formula:
        """A definition written out. It sees its parameters and its own member, and nothing of where it is used."""
        with self.working_out(definition, definition.where):
            if isinstance(definition.body, Source):
                return self.formula(definition.body, bindings)
            return self.text(definition.body, bindings)

    @contextmanager
    def working_out(self, what: object, where: Where) -> Iterator[None]:
        if any(each is what for each in self.open):
            raise Problem("conflict", "this is worked out from itself; break the circle", where)
        self.expansions = self.expansions + 1 if self.open else 0
        if self.expansions > EXPANSION_LIMIT:
            raise Problem("too-big", "with its names written out, this is too long; simplify it", where)
        self.open.append(what)
        try:
            yield
        finally:
            self.open.pop()

    def target(self, name: str, bindings: Bindings) -> SheetValue | None:
        """The value on the sheet that a name stands for, as in a `set`. None if it belongs to no member at all."""
        path, _, last = name.rpartition(".")
        owner = self.find(path, bindings) if path else None
        list_name = terms.list_of(owner) if owner else ""
        sheet = self.group(list_name).sheet if list_name or not path else {}
        if last not in sheet:
            cure = suggestion(last, sheet, "add it under `sheet`, or use `let` for a value that lasts one check")
            raise BadExpression("unknown-name", f"nothing on the sheet is called {quoted(name)}; {cure}")
        if not owner:
            return self.sheet_value("", "", last)
        return self.sheet_value(list_name, owner.args[0], last) if owner.args[0] else None

    def whole_sheet(self) -> Iterator[SheetValue]:
        for list_name, members in {"": [""], **self.members}.items():
            for member in members:
                for name in self.group(list_name).sheet:
                    yield self.sheet_value(list_name, member, name)

    def sheet_value(self, list_name: str, member: str, name: str) -> SheetValue:
        if (list_name, member, name) not in self.sheet_values:
            clause, bindings = self.group(list_name).sheet[name], own_bindings(list_name, member)
            self.check_deadline(clause.where)
            owner = "" if not list_name else f"{member}." if list_name == CAST else f"{list_name}:{member}."
            with self.working_out(clause, clause.where):
                slot = self.slot(
                    self.words(clause["saved_as"], bindings, clause.where) or owner + name, clause, bindings
                )
            fixed = slot.low == slot.high
            formula = terms.known(slot.low, slot.type) if fixed else reading(slot.key, slot.type)
            self.sheet_values[list_name, member, name] = SheetValue(slot, clause, bindings, formula)
        return self.sheet_values[list_name, member, name]

    def slot(self, key: str, clause: Clause, bindings: Bindings) -> Slot:
        is_flag = bool(clause["start"]) and self.formula(clause["start"], bindings).type == FLAG
        value_type = FLAG if is_flag else NUMBER
        low = 0 if is_flag else self.number(clause["min"], bindings, 0)
        high = 1 if is_flag else self.number(clause["max"], bindings, NUMBER_LIMIT)
        start = self.number(clause["start"], bindings, max(low, min(high, 0)))
        if not low <= start <= high and all(map(terms.is_given, bindings.values())):
            message = f"this would start at {start:,}, outside {low:,} to {high:,}; change its `start`, `min` or `max`"
            raise Problem("conflict", message, clause.where)
        label = self.words(clause["show"], bindings, clause.where)
        slot = Slot(key, start, value_type, low, high, label, fills=clause["fills"])
        return slot._replace(captions=self.captions(slot, clause, bindings)) if clause["caption"] else slot

    def captions(self, slot: Slot, clause: Clause, bindings: Bindings) -> tuple[str, ...]:
        """What each value is shown as. A caption that repeats is numbered, so that every change shows."""
        if slot.high - slot.low >= MOST_CAPTIONS:
            raise Problem("too-big", "a value with a `caption` has 1,001 values at most; lower its `max`", clause.where)
        value = terms.local("value", slot.type)
        caption = self.text(clause["caption"], {**bindings, "value": value})
        if not caption.reads <= value.reads:
            self.fixed(caption, clause.where)
        with self.blaming(clause.where):
            plain = [caption.value(Sheet({value.args[0]: each})).strip() for each in range(slot.low, slot.high + 1)]
        repeats = [plain[:place].count(words) for place, words in enumerate(plain)]
        return tuple(f"{words} (step {n + 1})" if n else words for words, n in zip(plain, repeats, strict=True))


def own_bindings(list_name: str, member: str) -> Bindings:
    return {list_name: terms.member(list_name, member)} if list_name else {}
