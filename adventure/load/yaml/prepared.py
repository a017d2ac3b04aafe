"""Trees that were built ahead of time, for a host where parsing YAML is slow.

A tree is stored as plain rows, one for each node, that refer to earlier rows by their places. The root is the last.
"""

from typing import Any, TypeAlias

from adventure.core.problems import Place
from adventure.load.yaml.nodes import Map, Node, Scalar, Seq

Rows: TypeAlias = list[list[Any]]

# By the bytes of a file that is known to load. Only a site fills this, from its own archive.
PREPARED: dict[bytes, Rows] = {}


def rows_of(root: Node) -> Rows:
    rows: Rows = []
    places: dict[Node, int] = {}  # an alias is the same node as its anchor, and stays so

    def place_of(node: Node) -> int:
        if node not in places:
            row: list[Any] = [node.where.line, node.where.column]
            if isinstance(node, Scalar):
                row += [node.end.line, node.end.column, node.text, node.style]
            elif isinstance(node, Seq):
                row += [list(map(place_of, node.items)), node.flow]
            else:
                pairs = [(place_of(key), place_of(value)) for key, value in node.pairs.values()]
                row += [node.end.line, node.end.column, pairs, node.flow, sorted(node.merged)]
            places[node] = len(rows)
            rows.append(row)
        return places[node]

    place_of(root)
    return rows


def tree_from(rows: Rows, name: str) -> Node:
    """The tree that `rows_of` was given, as it would be in a file of this name."""
    nodes: list[Any] = []
    for row in rows:
        match row:
            case [line, column, end_line, end_column, text, style]:
                nodes.append(Scalar(text, style, Place(name, line, column), Place(name, end_line, end_column)))
            case [line, column, items, flow]:
                nodes.append(Seq([nodes[item] for item in items], flow, Place(name, line, column)))
            case [line, column, end_line, end_column, places, flow, merged]:
                pairs = {nodes[key].text: (nodes[key], nodes[value]) for key, value in places}
                nodes.append(Map(pairs, flow, Place(name, line, column), Place(name, end_line, end_column), merged))
    root: Node = nodes[-1]
    return root
