"""Reads what a scenario says of its rules: the book, its options, the character and the cast."""

from collections.abc import Collection, Mapping
from pathlib import Path

from adventure.core.problems import Problem, ScenarioError, listed, quoted, suggestion
from adventure.load import books, keys
from adventure.load.overrides import as_node
from adventure.load.reader import FieldReader
from adventure.load.yaml.diagnostics import Abandoned
from adventure.load.yaml.nodes import Map, Node, Scalar
from adventure.load.yaml.tree import Files
from adventure.rules.book import Book, Values
from adventure.rules.fields import Fields, defaults
from adventure.rules.in_force import Rules, Unplayable

MEMBER_COST = 400  # a cast member brings slots and readable names with it

Section = dict[str, tuple[Scalar, Node]]


class RulesReader:
    """Sets up the rules in force. `rules` and `starts` are the command line's overrides, as `load` takes them."""

    def __init__(
        self,
        reader: FieldReader,
        files: Files,
        rules: Mapping[str, str],
        starts: Mapping[str, str],
        sections: Mapping[str, Section],
    ) -> None:
        self.files = files
        self.cast = sections["cast"]
        self.variables: Collection[str] = sections["variables"]
        self.book_override = rules.get(books.BOOK, "")
        self.reader = reader
        self.rule_overrides = {
            key: as_node(files, "--rule", key, value) for key, value in rules.items() if key != books.BOOK
        }
        self.start_overrides = {key: as_node(files, "--set", key, value) for key, value in starts.items()}

    def book(self, path: Path, own: Node) -> Book:
        """The story's rule book, unless the command line names another."""
        if self.book_override:
            file = books.located(self.book_override, path, "--rules")
        else:
            file = books.named(
                self.reader.scalar(own, "a rule book's name").strip(), books.folder_beside(path), own.where
            )
        try:
            book = books.load_book(file)
        except ScenarioError as error:
            self.files.sources |= error.sources
            self.files.problems += error.problems
            raise Abandoned from None
        self.files.sources |= book.sources
        return book

    def rules_in_force(
        self, book: Book, top: dict[str, Node]
    ) -> tuple[Rules, dict[str, dict[str, Node]], dict[str, Node]]:
        """The rules, each cast member's keys, and the character's keys that must wait for the variables."""
        reader = self.reader
        own_fields, cast_fields = {**keys.NAMED, **book.character_fields}, {**keys.NAMED, **book.cast_fields}
        options = reader.attempt(reader.keys, top.get("options"), book.option_fields, "`options`") or {}
        for name, node in self.rule_overrides.items():
            if name.lower() in own_fields:
                message = f"{quoted(name)} is a starting value, not an option; the playtester takes it with --set"
                raise Problem("unknown-name", message, node.where)
            options[reader.look_up(name.lower(), book.option_fields, "option", node.where)] = node
        character = reader.attempt(reader.keys, top.get("character"), own_fields, "`character`") or {}
        members = {}
        for foe, (key, node) in self.cast.items():
            self.files.spend(MEMBER_COST, key.where)
            reader.attempt(reader.name, key)
            members[foe] = reader.attempt(reader.keys, node, {**cast_fields, **keys.BLOWS}, "a cast member") or {}
        self.override_starts(character, own_fields, members, cast_fields, book.option_fields)
        late = {name: character.pop(name) for name, field in own_fields.items() if field.late and name in character}
        cast = {foe: self.values(given, cast_fields) for foe, given in members.items()}
        for foe, member in cast.items():
            member["name"] = member["name"] or foe.replace("_", " ").capitalize()
        settings, sheet = self.values(options, book.option_fields), self.values(character, own_fields)
        try:
            return Rules(book, settings, sheet, cast), members, late
        except Unplayable as fault:
            given = members[fault.foe] if fault.foe else options | character
            reader.report("conflict", str(fault), given.get(fault.key, top["rules"]).where)
        try:  # under the defaults, the rest of the scenario can still be checked
            plain_cast = {foe: defaults(cast_fields) | {"name": foe} for foe in cast}
            return Rules(book, defaults(book.option_fields), defaults(own_fields), plain_cast), members, late
        except Unplayable:
            raise Abandoned from None

    def values(self, given: dict[str, Node], fields: Fields) -> Values:
        """A faulty value gives way to its default, so that the rest of the scenario can still be checked."""
        read = {name: self.reader.attempt(self.reader.value, given.get(name), fields[name].kind) for name in fields}
        if any(field.required and read[name] is None for name, field in fields.items()):
            raise Abandoned
        return defaults(fields) | {name: value for name, value in read.items() if value is not None}

    def override_starts(
        self,
        character: dict[str, Node],
        fields: Fields,
        members: dict[str, dict[str, Node]],
        cast_fields: Fields,
        options: Fields,
    ) -> None:
        """`--set` names a variable, a key of `character` (`hp`, `skills.force`) or a foe's (`lark.humanity`)."""
        for name, node in self.start_overrides.items():
            owner, _, inner = name.partition(".")
            if name in self.variables:
                continue
            if name.lower() in fields:
                character[name.lower()] = node
            elif owner in members and inner.lower() in cast_fields:
                members[owner][inner.lower()] = node
            elif owner in fields:
                before = character.get(owner)
                pair = Scalar(inner, "", node.where, node.where), node
                pairs = {**(before.pairs if isinstance(before, Map) else {}), inner: pair}
                character[owner] = Map(pairs, False, node.where, node.where)
            else:
                known = [
                    *self.variables,
                    *fields,
                    *(f"{foe}.{key}" for foe in members for key in cast_fields),
                ]
                other = "To vary a number in a scene, such as a check's, put a variable in its place and name that"
                cure = suggestion(name, [*known, *options], f"use {listed(dict.fromkeys(known))}. {other}")
                cure = "it is an option, so use --rule" if name.lower() in options else cure
                raise Problem("unknown-name", f"{quoted(name)} has no starting value to set; {cure}", node.where)
