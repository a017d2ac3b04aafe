"""The format's JSON Schema, made from the same tables that the reader uses.

It is for editors, which complete keys and show their help. Names and expressions are left to `adventure check`.
"""

import json
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from adventure.core.expressions import TRUTH
from adventure.load import keys
from adventure.load.read_beats import verbs_of
from adventure.rules import RULE_SETS
from adventure.rules import fields as kinds
from adventure.rules.fields import Amount, Field, Fields, Form, Kind, ListOf, MapOf, Plain, Record, Whole, Word
from adventure.rules.ruleset import RuleSet
from adventure.tools import samples

Schema: TypeAlias = dict[str, Any]

DRAFT = "http://json-schema.org/draft-07/schema#"  # the newest that editors' YAML support follows in full
# An editor reads `12`, `No` and an empty value as a number, a flag and null. The game reads them all as text.
SCALARS = ["string", "number", "boolean", "null"]
SCALAR: Schema = {"type": SCALARS}


def schema(game: type[RuleSet] | None = None) -> Schema:
    """For a scenario's main file and its chapters' files alike. Without a `game`, a file's `rules` picks one."""
    writers = [SchemaWriter(each) for each in ([game] if game else RULE_SETS.values())]
    files = {writer.game.id: writer.named("file") for writer in writers}
    summaries = {writer.game.id: writer.game.summary for writer in writers}
    needed = [name for name, field in keys.SCENARIO.items() if field.required]
    properties = {name: {"description": field.help} for name, field in keys.SCENARIO.items()}
    cases = [
        {"if": {"required": ["rules"], "properties": {"rules": {"const": rules}}}, "then": file}
        for rules, file in files.items()
    ]
    return {
        "$schema": DRAFT,
        "title": f"A Tin Soul scenario, format {keys.FORMAT}",
        "type": "object",
        "properties": properties | {"rules": properties["rules"] | words(summaries)},
        "dependencies": {name: needed for name in keys.SCENARIO if name not in keys.PART},
        "allOf": [files[game.id]]
        if game
        else [*cases, {"if": {"required": ["rules"]}, "else": any_of(*files.values())}],
        "definitions": {name: body for writer in writers for name, body in writer.definitions.items()},
    }


def schema_text(game: type[RuleSet] | None = None) -> str:
    return json.dumps(schema(game), indent=1) + "\n"


def any_of(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def words(helps: Mapping[str, str]) -> Schema:
    return {"enum": list(helps), "enumDescriptions": list(helps.values())}


def shapes(scalar: Schema, mapping: Schema | None = None, item: Schema | None = None) -> Schema:
    """A value that may be written in several shapes. Telling them apart first keeps an editor's messages apt."""
    result = scalar
    if item:
        result = {"if": {"type": "array"}, "then": {"items": item}, "else": result}
    if mapping:
        result = {"if": {"type": "object"}, "then": mapping, "else": result}
    return result


def by_key(branches: Iterable[tuple[Schema, Schema]]) -> list[Schema]:
    return [{"if": test, "then": then} for test, then in branches]


class SchemaWriter:
    def __init__(self, game: type[RuleSet]) -> None:
        self.game = game
        self.definitions: dict[str, Schema] = {}

    def named(self, name: str) -> Schema:
        """A reference, which lets a kind contain itself."""
        key = f"{self.game.id}.{name}"
        if key not in self.definitions:
            self.definitions[key] = {}
            self.definitions[key] = self.definition(name)
        return {"$ref": f"#/definitions/{key}"}

    def record(self, fields: Fields, insist: bool = True) -> Schema:
        needed = [name for name, field in fields.items() if field.required and insist]
        return {
            "type": "object" if needed else ["object", "null"],
            "properties": {name: self.field(field) for name, field in fields.items()},
            **({"required": needed} if needed else {}),
            "patternProperties": {"^<<$": {}},
            "additionalProperties": False,
        }

    def field(self, field: Field) -> Schema:
        body = self.kind(field.kind)
        default = {"default": field.default} if type(field.default) in (bool, int, str) and field.default != "" else {}
        # Keys beside a reference are ignored in this draft.
        return {"description": field.help, **default, **({"allOf": [body]} if "$ref" in body else body)}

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
                return {"enum": [*known, *(int(word) for word in known if word.isdecimal())]}
            case ListOf(item):
                return shapes(self.kind(item), item=self.kind(item))
            case MapOf(Word(known), value):
                listed = {word: self.kind(value) for word in known}
                return {"type": ["object", "null"], "properties": listed, "additionalProperties": False}
            case MapOf(_, value):
                return {"type": ["object", "null"], "additionalProperties": self.kind(value)}
            case Record(fields, short):
                return shapes(self.kind(fields[short].kind), self.record(fields)) if short else self.record(fields)
            case kinds.YES_NO:
                return {"type": ["boolean", "string", "null"], "pattern": f"^({'|'.join(TRUTH)})$"}
            case kinds.LABEL | kinds.NAME | kinds.CONDITION | kinds.CAST_ID | keys.RULES:
                return SCALAR
        assert isinstance(kind, Plain)
        return self.named(kind.name)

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
                return self.kind(kinds.YES_NO) | {"pattern": f"^(tight|{'|'.join(TRUTH)})$", "examples": ["tight"]}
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
                return self.short_beat(keys.BEAT)
            case keys.OUTCOMES:
                return self.outcomes()
            case keys.CHOICES:
                return shapes(self.named("choice"), item=self.named("choice"))
            case Plain("choice"):
                offer = {"type": "object", "required": ["offer"]}
                hint = {"properties": {"offer": {"description": keys.OFFER["offer"].help}}}
                return hint | {"if": offer, "then": record(keys.OFFER), "else": record(keys.CHOICE)}
            case keys.CHECK:
                return self.check()
            case keys.VERBS:
                return self.verbs(verbs_of(game))
        return {}  # a kind with a reader of its own and no table: anything may do

    def short_beat(self, fields: Fields) -> Schema:
        return shapes(SCALAR, self.record(fields), self.kind(kinds.PROSE))

    def outcomes(self) -> Schema:
        outcome = self.named("outcome")
        arrows = {
            degree: base
            for sample in samples.checks(self.game)
            for degree, base in sample.prospect.check.degrees.items()
        }
        helps = {degree: f"Builds on `{base}`." if base else "Required." for degree, base in arrows.items()}
        return {
            "type": "object",
            "properties": {degree: {"description": words, "allOf": [outcome]} for degree, words in helps.items()},
            "additionalProperties": outcome,
            "required": ["success", "failure"],
        }

    def check(self) -> Schema:
        forms = self.game.checks
        alike: dict[int, list[str]] = {}  # many kinds of check share one table of keys
        for kind, form in forms.items():
            alike.setdefault(id(form.fields), []).append(kind)
        branches = (
            (
                {"required": ["type"], "properties": {"type": {"enum": group}}},
                self.record({"type": Field(kinds.NAME, "The type of check."), **forms[group[0]].fields}),
            )
            for group in alike.values()
        )
        every = words({kind: form.help for kind, form in forms.items()})
        bare = {kind: form.help for kind, form in forms.items() if not any(f.required for f in form.fields.values())}
        mapping = {"required": ["type"], "properties": {"type": every}, "allOf": by_key(branches)}
        return shapes(words(bare) if bare else {"type": "object"}, mapping)

    def verbs(self, forms: Mapping[str, Form]) -> Schema:
        if not forms:
            return {"type": "null"}
        bare = {name: form.help for name, form in forms.items() if name not in form.fields}
        valued = {name: form for name, form in forms.items() if name not in bare}
        mapping = {
            "properties": {name: {"description": form.help} for name, form in valued.items()},
            "anyOf": [{"required": [name]} for name in valued],
            "allOf": by_key(({"required": [name]}, self.record(form.fields)) for name, form in valued.items()),
        }
        conditional = self.record(keys.CONDITIONAL_VERBS)
        either = {"if": {"required": ["if"]}, "then": conditional, "else": mapping} if valued else conditional
        return shapes(words(bare) if bare else {"type": "object"}, either, self.kind(keys.VERBS))
