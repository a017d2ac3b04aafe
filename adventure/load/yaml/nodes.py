"""YAML as a tree of positioned text. Scalars stay as typed; the schema decides later what each one means."""

from collections.abc import Collection
from typing import TypeAlias

from adventure.core.problems import Where


class Scalar:
    """A piece of text. `style` is the quote, `|` or `>` that it was written with, and is empty for plain text."""

    __slots__ = ("end", "style", "text", "where")

    def __init__(self, text: str, style: str, where: Where, end: Where) -> None:
        self.text = text
        self.style = style
        self.where = where
        self.end = end

    @property
    def plain(self) -> bool:
        return not self.style

    @property
    def empty(self) -> bool:
        return not (self.text or self.style)


class Spoiled(Scalar):
    """Stands in for a value whose fault has been reported, so that nothing more is said about it."""

    __slots__ = ()

    def __init__(self, where: Where) -> None:
        super().__init__("", "'", where, where)


class Seq:
    """A list. It is `flow` if it was written in brackets."""

    __slots__ = ("flow", "items", "where")

    def __init__(self, items: list["Node"], flow: bool, where: Where) -> None:
        self.items = items
        self.flow = flow
        self.where = where


class Map:
    """Keys and their values. It is `flow` if it was written in braces.

    `where` is the key that introduces it, if it has one, since that is what a writer calls it.
    """

    __slots__ = ("end", "flow", "merged", "pairs", "where")

    def __init__(self, pairs: "Pairs", flow: bool, where: Where, end: Where, merged: Collection[str] = ()) -> None:
        self.pairs = pairs
        self.flow = flow
        self.where = where
        self.end = end
        self.merged = merged  # the keys that came by `<<`

    def get(self, name: str) -> "Node | None":
        """The value of one of the format's own keys, in any letter case."""
        for key, (_, value) in reversed(self.pairs.items()):
            if key.lower() == name:
                return value
        return None


Node: TypeAlias = Scalar | Seq | Map
Pairs: TypeAlias = dict[str, tuple[Scalar, Node]]


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and node.empty


def as_written(node: Node) -> str:
    """The words of all the values in a node, on one line."""
    if isinstance(node, Scalar):
        return " ".join(node.text.split())
    parts = node.items if isinstance(node, Seq) else [value for _, value in node.pairs.values()]
    return " ".join(map(as_written, parts))
