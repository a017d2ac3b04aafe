"""The format's JSON Schema, made from the same tables that the reader uses.

It is for editors, which complete keys and show their help. Names and expressions are left to `adventure check`.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping

from adventure.core.expressions import TRUTH
from adventure.load import keys
from adventure.load.books import BUILT_IN, built_in
from adventure.load.read_beats import verbs_of
from adventure.load.yaml.decoding import as_text
from adventure.rules import fields as kinds
from adventure.rules.book import Book
from adventure.rules.fields import Amount, Dice, Field, Fields, Form, Kind, ListOf, MapOf, Plain, Record, Whole, Word
from adventure.tools.json_schema import (
    DRAFT,
    EMPTY,
    LOWER_CASE_KEYS,
    SCALAR,
    SCALARS,
    Schema,
    has_key,
    in_any_case,
    is_among,
    mapping_of,
    needing,
    one_word_of,
    shapes,
    when,
)

TITLE = "A Tin Soul"  # how the title of every schema of ours begins


def schema(game: Book | None = None) -> Schema:
    """The schema of a scenario's main file and its chapters alike. Without a `game`, a file's `rules` picks one."""
    writers = [SchemaWriter(each) for each in ([game] if game else map(built_in, BUILT_IN))]
    files = {writer.game.id: writer.named("file") for writer in writers}
    properties: Schema = {name: {"description": field.help} for name, field in keys.SCENARIO.items()}
    books = one_word_of({writer.game.id: writer.game.summary for writer in writers})
    properties["rules"] |= books if game else {"anyOf": books["anyOf"]}  # a story may have a book of its own
    if game:
        cases = [files[game.id]]
    else:
        cases = [when(key_is("rules", [rules]), file) for rules, file in files.items()]
        cases.append({"if": {"required": ["rules"]}, "else": {"anyOf": list(files.values())}})
    main_file = needing([name for name, field in keys.SCENARIO.items() if field.required])
    return {
        "$schema": DRAFT,
        "title": f"{TITLE} scenario, format {keys.FORMAT}",
        "type": ["object", "null"],
        "properties": properties,
        "dependencies": {name: main_file for name in keys.SCENARIO if name not in keys.PART},
        "allOf": cases,
        "definitions": {name: body for writer in writers for name, body in writer.definitions.items()},
    }


def schema_text(game: Book | None = None) -> str:
    return json.dumps(schema(game), indent=1) + "\n"


def is_our_schema(head: bytes) -> bool:
    """Whether a file that starts like this is one of these schemas, even one that a shell has saved as UTF-16."""
    text = as_text(head)
    return text.startswith("{") and f'"title": "{TITLE} ' in text


def key_is(name: str, words: Iterable[str]) -> Schema:
    return {"required": [name], "properties": {name: is_among(words)}}


class TableSchema(ABC):
    """Writes tables of keys as a schema. Each definition is written when it is first referred to."""

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix
        self.definitions: dict[str, Schema] = {}

    def named(self, name: str) -> Schema:
        """A reference, which lets a kind contain itself."""
        key = f"{self.prefix}.{name}"
        if key not in self.definitions:
            self.definitions[key] = {}
            self.definitions[key] = self.definition(name)
        return {"$ref": f"#/definitions/{key}"}

    def record(self, fields: Fields, insist: bool = True) -> Schema:
        """A table of keys. Without `insist`, even the required ones may be left out."""
        needed = [name for name, field in fields.items() if field.required and insist]
        return mapping_of({name: self.field(field) for name, field in fields.items()}, needed)

    def field(self, field: Field) -> Schema:
        described: Schema = {"description": field.help}
        if type(field.default) in (bool, int, str) and field.default != "":
            described["default"] = field.default
        body = self.kind(field.kind)
        return described | ({"allOf": [body]} if "$ref" in body else body)  # this draft ignores keys beside a `$ref`

    def kind(self, kind: Kind) -> Schema:
        match kind:
            case Whole(low, high):
                return {
                    "type": ["integer", "string", "null"],
                    "minimum": low,
                    "maximum": high,
                    "pattern": r"^[-+]?\d+$",
                }
            case Amount(low, high):
                return {"type": ["integer", "string", "boolean", "null"], "minimum": low, "maximum": high}
            case Word(known):
                return one_word_of(dict.fromkeys(known, ""))
            case Dice(_, examples):
                return SCALAR | {"examples": list(examples)}
            case ListOf(item):
                return shapes(self.kind(item), item=self.kind(item))
            case MapOf(Word(known), value):
                return mapping_of({word: self.kind(value) for word in known})
            case MapOf(_, value):
                return {"type": ["object", "null"], "additionalProperties": self.kind(value)}
            case Record(fields, short):
                return shapes(self.kind(fields[short].kind), self.record(fields)) if short else self.record(fields)
            case kinds.YES_NO:
                return {"type": ["boolean", "string", "null"], "pattern": in_any_case(TRUTH)}
            case kinds.LABEL | kinds.NAME | kinds.CONDITION | kinds.CAST_ID | keys.RULES:
                return SCALAR
        assert isinstance(kind, Plain)
        return self.named(kind.name)

    @abstractmethod
    def definition(self, name: str) -> Schema:
        """The schema of a kind that has a reader of its own."""


class SchemaWriter(TableSchema):
    """Writes the definitions for the scenarios of one rule book."""

    def __init__(self, game: Book) -> None:
        super().__init__(game.id)
        self.game = game

    def definition(self, name: str) -> Schema:
        game, record = self.game, self.record
        match Plain(name):
            case Plain("file"):
                return record(keys.SCENARIO, insist=False)
            case kinds.PROSE:
                return shapes(SCALAR, record(keys.PASSAGE), self.named(name))
            case keys.ROUTE:
                return shapes(SCALAR | {"examples": ["stay", "return"]}, record(keys.LEG), self.named(name))
            case keys.EXPRESSION:
                return {"type": [*SCALARS, "array"], "items": SCALAR}  # a set may be given as a list
            case keys.JOIN:
                return self.kind(kinds.YES_NO) | {"pattern": in_any_case(["tight", *TRUTH]), "examples": ["tight"]}
            case keys.VARIABLE:
                return shapes(SCALAR, record(keys.DECLARATION))
            case keys.OPTIONS:
                return record(game.option_fields)
            case keys.CHARACTER:
                return record({**keys.NAMED, **game.character_fields})
            case keys.CAST_MEMBER:
                return record({**keys.NAMED, **game.cast_fields, **keys.BLOWS})
            case keys.BLOW:
                return self.short_beat(keys.DEEDS)
            case Plain("outcome"):
                return self.short_beat(keys.OUTCOME)
            case keys.THEN:
                sequel = record({**keys.PASSAGE, **keys.SEQUEL})  # a passage alone will do for a beat
                return shapes(SCALAR, sequel, shapes(SCALAR, sequel))
            case keys.OUTCOMES:
                return self.outcomes()
            case keys.CHOICES:
                return shapes(self.named("choice"), item=self.named("choice"))
            case Plain("choice"):
                hint = {"properties": {"offer": {"description": keys.OFFER["offer"].help}}}
                return hint | {"if": has_key("offer"), "then": record(keys.OFFER), "else": record(keys.CHOICE)}
            case keys.CHECK:
                return self.check()
            case keys.VERBS:
                return self.verbs(verbs_of(game))
        return {}  # it has no table, so anything may do

    def short_beat(self, fields: Fields) -> Schema:
        return shapes(SCALAR, self.record(fields), self.kind(kinds.PROSE))

    def outcomes(self) -> Schema:
        """The degrees of all the rule book's checks. Which of them a check has is left to `adventure check`."""
        properties = {
            degree: {"description": f"Builds on `{base}`." if base else "Required.", "allOf": [self.named("outcome")]}
            for degrees in self.game.degrees.values()
            for degree, base in degrees.items()
        }
        return mapping_of(properties, ["success", "failure"])

    def check(self) -> Schema:
        forms = self.game.checks
        alike: dict[int, list[str]] = {}  # many types of check share one table of keys
        for name in forms:
            alike.setdefault(id(self.game.check_types[name].keys), []).append(name)
        type_field = {"type": Field(Plain("anything"), "The type of check.")}
        cases = [
            when(key_is("type", group), self.record({**type_field, **forms[group[0]].fields}))
            for group in alike.values()
        ]
        mapping = {
            "properties": {"type": one_word_of({name: form.help for name, form in forms.items()})},
            "allOf": [needing(["type"]), *cases],
        }
        needed = {name: [key for key, field in form.fields.items() if field.required] for name, form in forms.items()}
        bare = {name: form.help for name, form in forms.items() if not needed[name]}
        snippets = [snippet(name, forms[name], {"type": name}, needed[name]) for name in forms if needed[name]]
        return shapes(one_word_of(bare), mapping) | {"defaultSnippets": snippets}

    def verbs(self, forms: Mapping[str, Form]) -> Schema:
        if not forms:
            return EMPTY
        bare = {name: form.help for name, form in forms.items() if name not in form.fields}
        valued = {name: form for name, form in forms.items() if name not in bare}
        mapping = self.record(keys.CONDITIONAL_VERBS)
        if valued:
            names_one = when(LOWER_CASE_KEYS, {"anyOf": [{"required": [name]} for name in valued]})
            cases = [when({"required": [name]}, self.record(form.fields)) for name, form in valued.items()]
            verb = {
                "properties": {name: {"description": form.help} for name, form in valued.items()},
                "allOf": [names_one, *cases],
            }
            mapping = {"if": {"required": ["if"]}, "then": mapping, "else": verb}
        snippets = [snippet(name, form, {}, [name]) for name, form in valued.items()]
        return shapes(one_word_of(bare), mapping, self.kind(keys.VERBS)) | {"defaultSnippets": snippets}


def snippet(label: str, form: Form, given: Mapping[str, str], blanks: list[str]) -> Schema:
    """A completion that writes a whole mapping, with a stop for the cursor after each of the `blanks`."""
    body = {**given, **{key: f"${number}" for number, key in enumerate(blanks, 1)}}
    return {"label": label, "description": form.help, "body": body}
