"""A rule book's expressions: a story's language, with the book's tables, lists and definitions to call."""

import ast
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Protocol

from adventure.core import dice, operators
from adventure.core.expressions import Expression, Scope, unquoted
from adventure.core.folding import folded
from adventure.core.formula import Formula, constant, reading
from adventure.core.grammar import BadExpression, parse
from adventure.core.problems import listed, quoted, suggestion
from adventure.core.sheet import FLAG, NUMBER, TEXT, Sheet, Slot, ValueType, one_of, spelled
from adventure.rules import terms
from adventure.rules.book import Book, Definition, Lookup, Values, successes
from adventure.rules.book_texts import signed
from adventure.rules.instructions import LOSES, SHOWING
from adventure.rules.terms import Bindings, SheetValue

STAGE = one_of("lost", "brink", "fraying", "strained", "whole")
WHOLE = re.compile(r"[-+]?\d{1,9}")


@lru_cache(maxsize=10_000)
def mentioned(source: str) -> tuple[str, ...]:
    """Every name whose binding could matter to an expression."""
    return tuple({atom.partition(".")[0] for atom in parse(source)[1]})


def stage_of(left: Formula, full: int, lost: Formula) -> Formula:
    """How much of a self is left, by quarters."""
    rows = [(quarters * full // 4 + 1, constant(1 + quarters, STAGE)) for quarters in range(4)]
    return folded(operators.either(lost, constant(0, STAGE), terms.looked_up(left, rows)))


class Glossary(Protocol):
    """What an expression asks about its book's names. `BookNames` answers, and compiles other expressions to do so."""

    book: Book
    members: dict[str, dict[str, Values]]
    used: set[tuple[str, str]]
    open: list[object]

    def find(self, name: str, bindings: Bindings) -> Formula | None: ...
    def target(self, name: str, bindings: Bindings) -> SheetValue | None: ...
    def expanded(self, definition: Definition, bindings: Bindings) -> Formula: ...
    def attributes(self, owner: Formula) -> list[str]: ...
    def vocabulary(self) -> list[str]: ...


class BookScope(Scope):
    """The names at one place in a book."""

    def __init__(self, names: Glossary, bindings: Bindings) -> None:
        super().__init__(set())
        self.names = names
        self.bindings = bindings

    def find(self, name: str) -> Formula | None:
        return self.names.find(name, self.bindings)


class BookExpression(Expression):
    """Compiles one expression of a book, working out at once whatever the story's options settle."""

    def __init__(self, source: str, names: Glossary, bindings: Bindings) -> None:
        super().__init__(source, BookScope(names, bindings))
        self.book_names = names
        self.book = names.book
        self.bindings = bindings

    def formula(self, node: ast.expr, hint: ValueType | None, depth: int) -> Formula:
        return folded(super().formula(node, hint, depth))

    def roll(self, node: ast.expr) -> Formula:
        raise BadExpression("expression", "a book throws dice in a step of their own; write `- roll: ...`")

    def type_of(self, node: ast.expr) -> ValueType | None:
        # In `plays_on: at_zero == plays_on` the last name is a word, and no circle.
        definition = self.book.character.definitions.get(self.atom(node))
        return None if any(each is definition for each in self.book_names.open) else super().type_of(node)

    def unknown(self, name: str, hint: ValueType | None) -> BadExpression:
        if name in self.callables():
            return BadExpression("expression", f"`{name}` needs something in brackets; write `{name}(...)`")
        words = hint.words if hint else ()
        cure = f"use {listed(words)}" if words else "declare it, or give it a value in an earlier step with `let`"
        for owner, member in self.bindings.items():
            if terms.list_of(member) and (last := name.rpartition(".")[2]) in self.book_names.attributes(member):
                return BadExpression("unknown-name", f"nothing is called {quoted(name)} here; write `{owner}.{last}`")
        cure = suggestion(name, [*words, *self.bindings, *self.book_names.vocabulary()], cure)
        return BadExpression("unknown-name", f"nothing is called {quoted(name)} here; {cure}")

    def comparison(self, left: ast.expr, op: ast.cmpop, right: ast.expr, depth: int) -> Formula:
        compared = super().comparison(left, op, right, depth)
        for side in compared.operands:
            if side.type in (terms.LIST, terms.MAP, terms.RECORD, terms.BONUSES, terms.PROSE):
                raise BadExpression("wrong-type", f"a {side.type.name} cannot be compared; name one value")
        return folded(compared)

    def membership(self, left: ast.expr, right: ast.expr, depth: int) -> Formula:
        held_type = self.type_of(right)
        if held_type not in (terms.LIST, terms.MAP):
            return folded(super().membership(left, right, depth))
        held = self.formula(right, None, depth + 1).args[0]
        items = held if held_type == terms.LIST else [constant(member, TEXT) for member in held[0]]
        return folded(operators.among(self.formula(left, items[0].type if items else None, depth + 1), items))

    def callables(self) -> list[str]:
        own = [name for name, each in self.book.character.definitions.items() if each.parameters]
        return [*own, *self.book.tables, *self.book.lists, *BUILT_IN, "min", "max", "capital"]

    def call(self, name: str, arguments: list[ast.expr], depth: int) -> Formula:
        names, definition = self.book_names, self.book.character.definitions.get(name)
        if definition and definition.parameters:
            self.needs(name, arguments, *definition.parameters)
            names.used.add(("definition", name))
            pairs = zip(definition.parameters, arguments, strict=True)
            return names.expanded(definition, {each: self.argument(each, node, depth) for each, node in pairs})
        if name in ("min", "max", "capital"):
            return super().call(name, arguments, depth)
        if name in BUILT_IN:
            function, *parameters = BUILT_IN[name]
            self.needs(name, arguments, *parameters)
            return function(self, depth, *arguments)
        is_collection = name in self.book.tables or name in self.book.lists
        held = None if is_collection else self.scope.find(name)
        if not (is_collection or (isinstance(held, Formula) and held.type in (terms.LIST, terms.MAP))):
            cure = suggestion(name, self.callables(), "add it under `tables` or `workings`")
            raise BadExpression("unknown-name", f"no table, list or function is called {quoted(name)}; {cure}")
        self.needs(name, arguments, "key")
        key = self.formula(arguments[0], None, depth + 1)
        if isinstance(held, Formula):
            return self.item(held, key)
        names.used.add(("table", name))
        return self.row(self.book.tables[name], key) if name in self.book.tables else self.list_member(name, key)

    def argument(self, parameter: str, node: ast.expr, depth: int) -> Formula:
        """A parameter that is named for a list takes a member's bare name, as it does in a story."""
        name = unquoted(self.atom(node))
        if name in self.book_names.members.get(parameter, ()) and name not in self.bindings:
            return terms.member(parameter, name)
        return self.formula(node, None, depth + 1)

    def needs(self, name: str, arguments: list[ast.expr], *parameters: str) -> None:
        if len(arguments) != len(parameters):
            message = f"`{name}` takes {len(parameters)} in its brackets; write `{name}({', '.join(parameters)})`"
            raise BadExpression("expression", message)

    def item(self, held: Formula, key: Formula) -> Formula:
        if held.type == terms.LIST:
            return terms.looked_up(self.numeric(key), list(enumerate(held.args[0])) or [(0, constant(0))])
        items, otherwise = held.args[0]
        found: Formula = items.get(self.member_id(key), otherwise)
        return found

    def list_member(self, list_name: str, key: Formula) -> Formula:
        members = self.book_names.members[list_name]
        if key.type != TEXT:
            rows = [(place, terms.member(list_name, each)) for place, each in enumerate(members or [""])]
            return terms.looked_up(self.numeric(key), rows)
        member = self.settled(key)
        if member not in members and self.book.lists[list_name].members is not None:
            cure = suggestion(member, members, f"use {listed(members)}")
            raise BadExpression("unknown-name", f"{quoted(member)} is not in the list `{list_name}`; {cure}")
        return terms.member(list_name, member if member in members else "")

    def row(self, table: Lookup, key: Formula) -> Formula:
        cells = [*table.rows.values(), *filter(None, [table.otherwise])]
        degrees = self.book.degree_type
        are_numbers, are_degrees = all(map(WHOLE.fullmatch, cells)), set(cells) <= set(degrees.words)

        def cell(text: str) -> Formula:
            if are_numbers:
                return constant(int(text))
            return constant(degrees.words.index(text), degrees) if are_degrees else constant(text, TEXT)

        if not table.otherwise:
            return terms.looked_up(self.numeric(key), [(low, cell(text)) for low, text in table.rows.items()])
        found = cell(table.otherwise)
        for word, text in table.rows.items():
            word_shown = word if key.type == TEXT else word.replace("_", " ")
            matches = folded(operators.binary("==", operators.spelling(key), constant(word_shown, TEXT)))
            found = folded(operators.either(matches, cell(text), found))
        return found

    def numeric(self, key: Formula) -> Formula:
        if key.type not in (NUMBER, FLAG):
            raise BadExpression("wrong-type", "this is looked up by a number, counted from 0; give it one")
        return key

    def settled(self, formula: Formula) -> str:
        """A value that must be known before play begins, as text."""
        if formula.reads:
            raise BadExpression("conflict", "this must be known before play begins; use options and keys, not values")
        return spelled(formula.value(Sheet()), formula.type)

    def member_id(self, formula: Formula) -> str:
        if not terms.list_of(formula):
            raise BadExpression("wrong-type", "a member of a list is needed here; name a key that holds one")
        return str(formula.args[0])

    def given(self, depth: int, key: ast.expr) -> Formula:
        return constant(int(terms.is_given(self.formula(key, None, depth + 1))), FLAG)

    def count(self, depth: int, held: ast.expr) -> Formula:
        return constant(len(self.expect(held, terms.LIST, depth).args[0]))

    def place(self, depth: int, member: ast.expr) -> Formula:
        found = self.formula(member, None, depth + 1)
        member_id, members = self.member_id(found), list(self.book_names.members[terms.list_of(found)])
        return constant(members.index(member_id) if member_id in members else 0)

    def signed(self, depth: int, number: ast.expr) -> Formula:
        return signed(self.expect(number, NUMBER, depth))

    def stage_of(self, depth: int, left: ast.expr, full: ast.expr, lost: ast.expr) -> Formula:
        top = int(self.settled(operators.total([self.expect(full, NUMBER, depth), constant(0)])))
        return stage_of(self.expect(left, NUMBER, depth), top, self.expect(lost, FLAG, depth))

    def succeeds(self, depth: int, degree: ast.expr) -> Formula:
        degrees = self.book.degree_type
        good = dict.fromkeys(each for ladder in self.book.degrees.values() for each in successes(ladder))
        return terms.is_one_of(self.expect(degree, degrees, depth), list(good))

    def totals(self, depth: int, notation: ast.expr) -> list[int]:
        text = self.settled(self.expect(notation, TEXT, depth))
        return [throw.total for throw in dice.throws(text, self.book.dice, dice.Details())]

    def most(self, depth: int, notation: ast.expr) -> Formula:
        return constant(max(self.totals(depth, notation)))

    def least(self, depth: int, notation: ast.expr) -> Formula:
        return constant(min(self.totals(depth, notation)))

    def showing(self, depth: int, value: ast.expr) -> Formula:
        self.only_within("showing", "after a `roll`")
        return reading(SHOWING + self.settled(operators.total([self.expect(value, NUMBER, depth), constant(0)])))

    def loses(self, depth: int, answer: ast.expr) -> Formula:
        answers = self.only_within("loses", "in an `offer`").args[0]
        if (name := unquoted(self.atom(answer))) not in answers:
            raise BadExpression("unknown-name", f"this offer has no answer {quoted(name)}; use {listed(answers)}")
        return reading(LOSES + name, FLAG)

    def only_within(self, name: str, place: str) -> Formula:
        if name not in self.bindings:
            raise BadExpression("conflict", f"`{name}` has a meaning only {place}; move it there")
        return self.bindings[name]

    def story_does(self, depth: int, verb: ast.expr) -> Formula:
        used, name = self.only_within("story_does", "under `refuse`").args[0], unquoted(self.atom(verb))
        if name not in self.book.verb_types:
            raise BadExpression("unknown-name", f"no verb is called {quoted(name)}; add it under `verbs`")
        return constant(int(name in used), FLAG)

    def slot(self, value: ast.expr) -> Slot | None:
        target = self.book_names.target(self.atom(value), self.bindings)
        return target.slot if target else None

    def caption(self, depth: int, value: ast.expr) -> Formula:
        slot, number = self.slot(value), self.formula(value, None, depth + 1)
        if not (slot and slot.captions):
            return operators.spelling(number)
        return terms.looked_up(
            number, [(at, constant(words, TEXT)) for at, words in enumerate(slot.captions, slot.low)]
        )

    def captions(self, depth: int, value: ast.expr) -> Formula:
        slot = self.slot(value)
        return constant(", ".join(slot.captions if slot else ()), TEXT)


# Each function that every book has, with what goes in its brackets.
BUILT_IN: dict[str, tuple[Callable[..., Formula], *tuple[str, ...]]] = {
    "given": (BookExpression.given, "key"),
    "count": (BookExpression.count, "list"),
    "place": (BookExpression.place, "member"),
    "signed": (BookExpression.signed, "number"),
    "stage_of": (BookExpression.stage_of, "left", "full", "lost"),
    "succeeds": (BookExpression.succeeds, "degree"),
    "most": (BookExpression.most, "dice"),
    "least": (BookExpression.least, "dice"),
    "showing": (BookExpression.showing, "number"),
    "loses": (BookExpression.loses, "answer"),
    "story_does": (BookExpression.story_does, "verb"),
    "caption": (BookExpression.caption, "value"),
    "captions": (BookExpression.captions, "value"),
}
