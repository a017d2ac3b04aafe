"""YAML as a tree of positioned text. Scalars stay as typed; the schema decides later what each one means."""

import io
import json
import re
from typing import Any, TypeAlias, cast

import yaml

from adventure.scenario import traps
from adventure.scenario.problems import Place, Problem, Where, quoted

SIZE_LIMIT = 32 * 2**20
DEPTH_LIMIT = 64
NODE_COST = 4  # the least that a value adds to a file besides its own text
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")


class Scalar:
    __slots__ = ("end", "plain", "text", "where")

    def __init__(self, text: str, plain: bool, where: Where, end: Where) -> None:
        self.text = text
        self.plain = plain
        self.where = where
        self.end = end

    @property
    def empty(self) -> bool:
        return self.plain and not self.text


class Seq:
    __slots__ = ("flow", "items", "where")

    def __init__(self, items: list["Node"], flow: bool, where: Where) -> None:
        self.items = items
        self.flow = flow
        self.where = where


class Map:
    """`where` is the key that introduces it, if it has one, since that is what a writer calls it."""

    __slots__ = ("end", "flow", "pairs", "where")

    def __init__(self, pairs: dict[str, tuple[Scalar, "Node"]], flow: bool, where: Where, end: Where) -> None:
        self.pairs = pairs
        self.flow = flow
        self.where = where
        self.end = end


Node: TypeAlias = Scalar | Seq | Map


class Files:
    """Reads a scenario's files, keeping their lines, their problems and their total size."""

    def __init__(self) -> None:
        self.sources: dict[str, list[str]] = {}
        self.problems: list[Problem] = []
        self.size = 0

    def parse(self, name: str, data: bytes) -> Node:
        """Raises `Problem` if the file gives no tree at all."""
        try:
            text = data.decode(json.detect_encoding(data))
        except UnicodeDecodeError as error:
            self.sources[name] = LINE_BREAK.split(data.decode(error.encoding, "replace"))
            before = LINE_BREAK.split(error.object[: error.start].decode(error.encoding, "replace"))
            message = "this character is not in UTF-8; save the file as UTF-8"
            raise Problem("encoding", message, Place(name, len(before) - 1, len(before[-1]))) from None
        lines = self.sources[name] = LINE_BREAK.split(text)
        stream = io.StringIO(text)
        stream.name = name
        try:
            return Builder(self, stream, lines).document()
        except yaml.YAMLError as error:
            raise traps.explain(error, name, lines) from None


class Builder:
    def __init__(self, files: Files, stream: io.StringIO, lines: list[str]) -> None:
        self.files = files
        self.lines = lines
        self.name = stream.name
        self.next: Any = yaml.CBaseLoader(stream).get_event
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # with its size and its depth
        self.unused: dict[str, Where] = {}  # anchors on text, which may be a writer's ampersand
        self.deepest = 0

    def document(self) -> Node:
        self.next()
        if type(self.next()) is yaml.StreamEndEvent:
            return Map({}, False, Place(self.name), Place(self.name))
        root = self.node(self.next(), 1)
        self.next()
        while type(start := self.next()) is not yaml.StreamEndEvent:
            extra = self.node(self.next(), 1)
            self.next()
            if not (isinstance(extra, Scalar) and extra.empty):
                self.report(
                    "yaml", "`---` starts a second document, which would be ignored; remove it", start.start_mark
                )
        for anchor, where in self.unused.items():
            self.report("needs-quotes", f"YAML would drop `&{anchor}` as an anchor; {traps.QUOTE}", where)
        return root

    def report(self, code: str, message: str, where: Where) -> None:
        self.files.problems.append(Problem(code, message, where))

    def node(self, event: Any, depth: int, key: Scalar | None = None) -> Node:
        kind, files = type(event), self.files
        if kind is yaml.AliasEvent:
            return self.alias(event, depth)
        if event.tag:
            files.problems.append(traps.tagged(event, self.lines))
        size, outer = files.size, self.deepest
        self.deepest = 0
        node: Node
        if kind is yaml.ScalarEvent:
            node = Scalar(event.value, not event.style, event.start_mark, event.end_mark)
            if event.style == '"' and CONTROL.search(node.text):
                self.report("control-character", traps.CONTROL_MESSAGE, node.where)
            self.grow(len(node.text) + NODE_COST, 0, node.where)
        else:
            self.grow(NODE_COST, depth, event.start_mark)
            node = self.sequence(event, depth) if kind is yaml.SequenceStartEvent else self.mapping(event, depth, key)
        if event.anchor:
            self.anchors[event.anchor] = node, files.size - size, self.deepest - depth
            if kind is yaml.ScalarEvent:
                self.unused[event.anchor] = event.start_mark
        self.deepest = max(outer, self.deepest)
        return node

    def grow(self, size: int, depth: int, where: Where) -> None:
        self.files.size += size
        if self.files.size > SIZE_LIMIT:
            raise Problem("too-big", "the scenario is over 32 MB with its aliases written out; make it smaller", where)
        if depth > self.deepest:
            self.deepest = depth
            if depth > DEPTH_LIMIT:
                raise Problem("too-big", f"this is nested more than {DEPTH_LIMIT} deep; flatten it", where)

    def alias(self, event: Any, depth: int) -> Node:
        if event.anchor not in self.anchors:
            message = (
                f"YAML reads `*{event.anchor}` as an alias, and no `&{event.anchor}` comes before it; {traps.QUOTE}"
            )
            raise Problem("needs-quotes", message, event.start_mark)
        node, size, height = self.anchors[event.anchor]
        self.unused.pop(event.anchor, None)
        self.grow(size, depth + height, event.start_mark)
        return node

    def sequence(self, start: Any, depth: int) -> Seq:
        items = []
        while type(event := self.next()) is not yaml.SequenceEndEvent:
            items.append(self.node(event, depth + 1))
        return Seq(items, start.flow_style, start.start_mark)

    def mapping(self, start: Any, depth: int, owner: Scalar | None) -> Map:
        pairs: dict[str, tuple[Scalar, Node]] = {}
        merged: dict[str, tuple[Scalar, Node]] = {}
        while type(event := self.next()) is not yaml.MappingEndEvent:
            key = self.node(event, depth + 1)
            if not isinstance(key, Scalar):
                raise Problem("needs-quotes", f"YAML reads these brackets as a key; {traps.QUOTE}", key.where)
            value = self.node(self.next(), depth + 1, key)
            if key.text == "<<" and key.plain:
                merged = self.merge(value) | merged
            elif (
                start.flow_style and type(value) is Scalar and value.empty and not traps.has_colon(key.end, self.lines)
            ):
                self.files.problems.append(traps.stray_in_braces(key.text, key.where, bool(pairs)))
            elif key.text in pairs:
                first = pairs[key.text][0].where.line + 1
                self.report(
                    "duplicate", f"{quoted(key.text)} is already on line {first}; rename or remove one", key.where
                )
            else:
                pairs[key.text] = key, value
        return Map(
            merged | pairs if merged else pairs,
            start.flow_style,
            owner.where if owner else start.start_mark,
            cast(Where, event.end_mark),
        )

    def merge(self, value: Node) -> dict[str, tuple[Scalar, Node]]:
        merged: dict[str, tuple[Scalar, Node]] = {}
        for source in value.items if isinstance(value, Seq) else [value]:
            if isinstance(source, Map):
                merged = source.pairs | merged
            else:
                self.report(
                    "bad-value", "`<<` merges in the keys of a mapping; give it one, as in `*name`", source.where
                )
        return merged
