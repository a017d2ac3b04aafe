"""Where a scenario's names stand in its files, as the readers note it for `adventure uses` and `adventure rename`."""

from typing import NamedTuple

from adventure.core.expressions import Expression
from adventure.load.yaml.nodes import Node, Scalar


class NameUse(NamedTuple):
    """A name in a value. `kind` is such as `scene` or `word`, and `role` is `declared`, `set`, `read` or `reached`.

    A word has the `words` that it is one of, and a declaration has its `body`. If the name is only part of the value,
    it is `spelled` so, and `after` is all that follows it there.
    """

    kind: str
    name: str
    role: str
    node: Scalar
    words: tuple[str, ...] = ()
    body: Node | None = None
    spelled: str = ""
    after: str = ""


class ExpressionUse(NamedTuple):
    """An expression in a value, whose `text` goes on from `end`. `is_assigned` says that a `set` stores its result."""

    expression: Expression
    node: Scalar
    text: str = ""
    end: int = 0
    is_assigned: bool = False
