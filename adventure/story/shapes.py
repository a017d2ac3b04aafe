"""The shapes that a text variable's value can have, worked out from every line that sets it.

A shape is a text with `ANY` wherever the story cannot say what it holds, such as an answer that the player types.
"""

from collections.abc import Collection, Mapping, Sequence
from glob import escape
from itertools import product

from adventure.core.formula import Formula, constant
from adventure.core.sheet import FLAG, TEXT, ValueType, spelled

ANY = "\3"
MOST_SHAPES = 500  # of one joined text; past this, its parts are looked for one by one


def has_shape(value: Formula, shape: str) -> Formula:
    """Whether a text has a shape. Letter case counts."""
    if ANY not in shape:
        return Formula("==", (value, constant(shape, TEXT)), FLAG)
    pattern = "*".join(escape("x" + part)[1:] for part in shape.split(ANY))  # the `x` is so that none starts a drive
    return Formula("like", (value, constant(pattern, TEXT)), FLAG)


def values_of(value_type: ValueType, numbers: Sequence[int]) -> Sequence[int]:
    """The values of a flag or a word. Of a number, only the `numbers` that matter."""
    if value_type == FLAG:
        return (0, 1)
    return range(len(value_type.words)) if value_type.name == "word" else numbers


class Shapes:
    """Finds the shapes of one slot. `sources` has all that each text slot is given, with None for an answer."""

    def __init__(self, sources: Mapping[str, Collection[Formula | None]], numbers: Sequence[int]) -> None:
        self.sources = sources
        self.numbers = numbers
        self.visited: set[str] = set()
        self.parts: set[str] = set()  # every shape met on the way
        self.loose = False  # whether `ANY` has stood in for some of those

    def of_slot(self, key: str) -> list[str]:
        shapes = self.slot(key)
        if self.loose:
            shapes |= {ANY + part + ANY for part in self.parts if part.strip(ANY)}
        return sorted(shapes)

    def slot(self, key: str) -> set[str]:
        if key in self.visited:  # as in `log: ${log} and more`
            self.loose = True
            return {ANY}
        self.visited.add(key)
        return {shape for source in self.sources[key] for shape in (self.of(source) if source else [ANY])}

    def of(self, value: Formula) -> set[str]:
        shapes = self.worked_out(value)
        self.parts |= shapes
        return shapes

    def worked_out(self, value: Formula) -> set[str]:
        if value.op == "const":
            return {spelled(value.args[0], value.type)}
        if value.op == "if":
            return self.of(value.args[1]) | self.of(value.args[2])
        if value.op in ("spell", "named"):
            return self.of(value.args[0])
        if value.op == "capital":
            return {shape[:1].upper() + shape[1:] for shape in self.of(value.args[0])}
        if value.op == "join":
            return self.joined([self.of(part) for part in value.args])
        if value.type == TEXT:
            return self.slot(value.args[0])
        if value.type.name == "set":
            self.loose = True
            members = [value.type.word_shown(place) for place in range(len(value.type.words))]
            self.parts |= {*members, *(word[:1].upper() + word[1:] for word in members)}
            return {ANY}
        listed = {spelled(each, value.type) for each in values_of(value.type, self.numbers)}
        return listed | {ANY} if value.type.name == "number" else listed

    def joined(self, parts: list[set[str]]) -> set[str]:
        shapes = {""}
        for part in parts:
            if len(shapes) * len(part) > MOST_SHAPES:
                self.loose = True
                part = {ANY}
            shapes = {before + after for before, after in product(shapes, part)}
        return shapes
