"""The JSON Schema of a rule book, made from the same tables that its reader uses."""

from adventure.load import book_keys as keys
from adventure.load.book_odds import EXHIBIT
from adventure.load.extending import REMOVE
from adventure.rules.fields import Fields, Kind, MapOf, Plain, Record
from adventure.tools.json_schema import DRAFT, SCALAR, Schema, shapes
from adventure.tools.schema import TITLE, TableSchema

ANSWER = Plain("answer")  # an answer can hold answers, so it is written by reference


def book_schema() -> Schema:
    writer = BookSchema("book")
    title = f"{TITLE} rule book, format {keys.FORMAT}"
    return {"$schema": DRAFT, "title": title, **writer.record(keys.BOOK), "definitions": writer.definitions}


class BookSchema(TableSchema):
    """A house rule may leave out any key, or `remove` it, so none is required."""

    def record(self, fields: Fields, insist: bool = False) -> Schema:
        return removable(super().record(fields, insist=False))

    def kind(self, kind: Kind) -> Schema:
        if isinstance(kind, Record) and kind.fields is keys.ANSWER:
            return self.named(ANSWER.name)
        return removable(super().kind(kind)) if isinstance(kind, MapOf) else super().kind(kind)

    def definition(self, name: str) -> Schema:
        scalars = {"type": "object", "additionalProperties": SCALAR}
        match kind := Plain(name):
            case keys.TEXT:
                return shapes(SCALAR, self.record(keys.CONDITIONAL_TEXT), self.named(name))
            case keys.STEPS | keys.DO:
                return shapes(SCALAR, self.record(keys.STEP), self.named(name))
            case keys.EXHIBITS:
                return shapes(SCALAR, self.record(EXHIBIT), self.named(name))
            case keys.GRADE | keys.DEGREES | keys.CHECK_DEGREES:
                return shapes(SCALAR, scalars)
            case keys.TABLE:
                return shapes(SCALAR, scalars, SCALAR)
            case keys.LATER:
                return {}
        return shapes(SCALAR, self.record(keys.ANSWER)) if kind == ANSWER else SCALAR


def removable(mapping: Schema) -> Schema:
    return mapping | {"type": ["object", "null", "string"], "pattern": f"^{REMOVE}$"}
