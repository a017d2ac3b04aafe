"""Pieces of JSON Schema, in the forms that editors get most out of.

The YAML language server gives apt messages for `if` and `then`, but looks for values to complete only in `anyOf`.
The game reads its own keys and words in any letter case, and an empty value as an absent one, so these do too.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

Schema: TypeAlias = dict[str, Any]

DRAFT = "http://json-schema.org/draft-07/schema#"  # the newest that editors' YAML support follows in full
# An editor reads `12`, `No` and an empty value as a number, a flag and null. The game reads them all as text.
SCALARS = ["string", "number", "boolean", "null"]
SCALAR: Schema = {"type": SCALARS}
EMPTY: Schema = {"type": "null"}
LOWER_CASE_KEYS: Schema = {"propertyNames": {"pattern": "^[^A-Z]*$"}}


def in_any_case(words: Iterable[str]) -> str:
    """A pattern for any of the words. JSON Schema has no flag for ignoring case."""

    def either_case(char: str) -> str:
        return f"[{char.upper()}{char}]" if char.islower() else re.sub(r"[^\w -]", r"\\\g<0>", char)

    return "^(" + "|".join("".join(map(either_case, word)) for word in words) + ")$"


def is_among(words: Iterable[str]) -> Schema:
    return {"type": "string", "pattern": in_any_case(words)}


def has_key(name: str) -> Schema:
    return {"type": "object", "not": {"propertyNames": {"not": is_among([name])}}}


def when(test: Schema, then: Schema) -> Schema:
    return {"if": test, "then": then}


def needing(names: list[str]) -> Schema:
    """Requires keys. It cannot know them in another case, so it passes over a mapping with any capital in its keys."""
    return when(LOWER_CASE_KEYS, {"required": names}) if names else {}


def one_word_of(helps: Mapping[str, str]) -> Schema:
    """One of some words, each with its help, or nothing."""
    if not helps:
        return EMPTY
    numbers = [int(word) for word in helps if word.isdecimal()]
    offered = {"enum": list(helps)} | ({"enumDescriptions": list(helps.values())} if any(helps.values()) else {})
    return {
        "anyOf": [offered, {}],
        "if": is_among(helps) | {"type": ["string", "null"]},
        "else": {"enum": [*helps, *numbers]},
    }


def mapping_of(properties: Mapping[str, Schema], needed: Iterable[str] = ()) -> Schema:
    """A mapping with no keys but these, or nothing. What is under a key in capitals is not examined."""
    return {
        "type": ["object", "null"],
        "properties": dict(properties),
        "patternProperties": {in_any_case(["<<", *properties]): {}},
        "additionalProperties": False,
        **needing(list(needed)),
    }


def shapes(scalar: Schema, mapping: Schema | None = None, item: Schema | None = None) -> Schema:
    """A value that may be written as a scalar, a mapping or a list of items, told apart by its type."""
    result = scalar
    if item:
        result = {"if": {"type": "array"}, "then": {"items": item}, "else": result}
    if mapping:
        result = {"if": {"type": "object"}, "then": mapping, "else": result}
    return result | {key: scalar[key] for key in ("anyOf", "examples") if key in scalar}
