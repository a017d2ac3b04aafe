"""House rules: lays one book's tree over that of the book which it extends."""

from adventure.core.problems import Problem, quoted, suggestion
from adventure.load.yaml.nodes import Map, Node, Scalar, is_empty
from adventure.rules.fields import Kind, MapOf, Record

REMOVE = "remove"


def extended(base: Node, own: Node, kind: Kind) -> Node:
    """Mappings of keys, and sections of named entries, are merged. Anything else, such as a step, is replaced whole."""
    if isinstance(kind, Record):
        base, own = in_full(base, kind.short), in_full(own, kind.short)
    if not (isinstance(kind, Record | MapOf) and isinstance(base, Map) and isinstance(own, Map)):
        return base if is_empty(own) else own
    pairs = {identity(key): pair for key, pair in base.pairs.items()}
    for written, (key, value) in own.pairs.items():
        name = identity(written)
        if isinstance(value, Scalar) and value.plain and value.text == REMOVE:
            if not pairs.pop(name, None):
                cure = suggestion(name, pairs, "delete this line")
                raise Problem("unknown-name", f"the book that this extends has no {quoted(written)}; {cure}", key.where)
        elif name in pairs and (inner := kind_under(kind, name)):
            pairs[name] = key, extended(pairs[name][1], value, inner)
        else:
            pairs[name] = key, value
    return Map({key.text: (key, value) for key, value in pairs.values()}, own.flow, own.where, own.end)


def identity(key: str) -> str:
    """A definition is the same one whatever its parameters are called."""
    return key.partition("(")[0].strip().lower()


def kind_under(kind: Record | MapOf, name: str) -> Kind | None:
    if isinstance(kind, MapOf):
        return kind.value
    return kind.fields[name].kind if name in kind.fields else None


def in_full(node: Node, short: str) -> Node:
    """A clause that is written as one value, with the key that the value belongs to."""
    if isinstance(node, Map) or not short or is_empty(node):
        return node
    return Map({short: (Scalar(short, "", node.where, node.where), node)}, False, node.where, node.where)
