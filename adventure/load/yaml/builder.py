"""Builds a file's tree from the YAML parser's events, refusing whatever YAML would silently drop."""

import re
from typing import Any, NamedTuple

import yaml

from adventure.core.limits import DEPTH_LIMIT, VALUE_LIMIT
from adventure.core.problems import Place, Problem, Where
from adventure.load.yaml import traps
from adventure.load.yaml.diagnostics import Diagnostics
from adventure.load.yaml.nodes import Map, Node, Pairs, Scalar, Seq, Spoiled, is_empty
from adventure.load.yaml.parsing import event_source

# Untyped, since the stubs say that an event may have no marks, and the parser's always do.
ALIAS: Any = yaml.AliasEvent
SCALAR: Any = yaml.ScalarEvent
LIST_START: Any = yaml.SequenceStartEvent
LIST_END: Any = yaml.SequenceEndEvent
MAP_END: Any = yaml.MappingEndEvent
HARMLESS_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "bool", "map", "seq")}
MOST_DOUBTS = 10_000
FOLDED_BLANK_LINE = re.compile(r"(?m)^(\S.*\n)(?=\S)")


class Misread(Exception):
    """YAML accepts the file, but not as its writer meant it."""

    def __init__(self, where: Where) -> None:
        self.where = where


class Anchor(NamedTuple):
    """A node that `&name` has marked, with how much of each limit an alias of it uses up."""

    node: Node
    values: int
    size: int
    height: int


class TreeBuilder:
    """Builds one file's tree, by recursive descent.

    In a `mended` file, `traps.GAP` stands wherever a fault has been cut out.
    """

    def __init__(self, diagnostics: Diagnostics, name: str, text: str, mended: bool = False) -> None:
        self.next = event_source(text, name)
        self.diagnostics = diagnostics
        self.name = name
        self.lines = diagnostics.sources[name]
        self.mended = mended
        self.anchors: dict[str, Anchor] = {}
        self.deepest = 0
        self.last_end: Any = None  # where the latest list or mapping ended

    def document(self) -> Node:
        """The file's one document. A `---` above a header of comments or after the last line adds only empty ones."""
        root: Node | None = None
        self.next()  # the start of the stream
        while type(start := self.next()) is not yaml.StreamEndEvent:
            node = self.node(self.next(), 1)
            self.next()  # the end of the document
            self.diagnostics.spend(2, start.start_mark)
            if root is None or is_empty(root):
                root = node
            elif not is_empty(node):
                message = "`---` ends the story here, and the rest would be ignored; remove this line"
                raise Problem("yaml", message, start.start_mark)
        return root or Scalar("", "", Place(self.name), Place(self.name))

    def node(self, event: Any, depth: int, key: Scalar | None = None) -> Node:
        if type(event) is ALIAS:
            return self.alias(event, depth)
        if event.anchor:
            return self.anchored(event, depth, key)
        node: Node
        if type(event) is SCALAR:
            node = Scalar(event.value, event.style or "", event.start_mark, event.end_mark)
            if event.style or "\n" in node.text or self.mended:
                node = self.styled(node)
        else:
            self.reach(depth, event.start_mark)
            node = self.sequence(event, depth) if type(event) is LIST_START else self.mapping(event, depth, key)
        if event.tag and event.tag not in HARMLESS_TAGS:
            self.diagnostics.record(traps.tagged(event.start_mark, key.text if key else "", self.lines))
            return Spoiled(node.where)
        if event.tag == "tag:yaml.org,2002:str" and isinstance(node, Scalar):
            node.style = node.style or "'"
        return node

    def styled(self, node: Scalar) -> Scalar:
        """A quoted or many-lined scalar, checked for its traps and with its paragraph breaks restored."""
        if self.mended and node.text == traps.GAP:
            return Spoiled(node.where)
        if node.style == '"' and (found := traps.CONTROL.search(node.text)):
            self.diagnostics.record(traps.control_character(found[0], node.where))
            return Spoiled(node.where)
        if node.style == "|" or node.where.line == node.end.line:
            return node
        if node.style in ("'", '"') and not self.mended and traps.runs_on(node, self.lines):
            raise Misread(node.where)
        # Outside a `|`, YAML turns a blank line into one line break, which would then count as a mere space.
        if node.style != '"' or not any("\\n" in line for line in self.lines[node.where.line : node.end.line + 1]):
            node.text = FOLDED_BLANK_LINE.sub("\\1\n", node.text)
        return node

    def reach(self, depth: int, where: Where) -> None:
        if depth > self.deepest:
            self.deepest = depth
            if depth > DEPTH_LIMIT:
                raise self.diagnostics.too_deep(where)

    def anchored(self, event: Any, depth: int, key: Scalar | None) -> Node:
        """A node with an anchor, which is measured as it is built."""
        diagnostics, name = self.diagnostics, event.anchor
        values_before, size_before, deepest_before = diagnostics.values, diagnostics.size, self.deepest
        event.anchor = None
        self.deepest = depth - 1
        node = self.node(event, depth, key)
        end = event.end_mark if isinstance(node, Scalar) else self.last_end
        self.anchors[name] = Anchor(
            node=node,
            values=diagnostics.values - values_before,
            size=end.index - event.start_mark.index + diagnostics.size - size_before,
            height=self.deepest - depth,
        )
        self.deepest = max(deepest_before, self.deepest)
        diagnostics.spend(2, node.where)
        if isinstance(node, Scalar) and node.plain and len(diagnostics.doubts) < MOST_DOUBTS:
            message = f"YAML takes `&{name}` for an anchor that nothing uses, and drops it; remove it, or {traps.QUOTE}"
            diagnostics.doubts[node] = Problem("needs-quotes", message, node.where)
        return node

    def alias(self, event: Any, depth: int) -> Node:
        where = event.start_mark
        if not (anchor := self.anchors.get(event.anchor)):
            if not self.mended:  # or else its anchor may have been cut out
                message = (
                    f"YAML reads `*{event.anchor}` as a copy of `&{event.anchor}`, which is not above it in this file"
                )
                self.diagnostics.report("needs-quotes", f"{message}; {traps.QUOTE}", where)
            return Spoiled(where)
        if isinstance(anchor.node, Scalar):
            self.diagnostics.doubts.pop(anchor.node, None)
        self.diagnostics.spend(anchor.values, where, anchor.size)
        self.reach(depth + anchor.height, where)
        return anchor.node

    def sequence(self, start: Any, depth: int) -> Seq:
        items, diagnostics = [], self.diagnostics
        while type(event := self.next()) is not LIST_END:
            items.append(self.node(event, depth + 1))
            diagnostics.values += 1
            if diagnostics.values > VALUE_LIMIT:
                diagnostics.spend(0, event.start_mark)
        self.last_end = event.end_mark
        return Seq(items, start.flow_style, start.start_mark)

    def mapping(self, start: Any, depth: int, owner: Scalar | None) -> Node:
        pairs: Pairs = {}
        merged: Pairs = {}
        diagnostics, spoiled, flow = self.diagnostics, False, start.flow_style
        while type(event := self.next()) is not MAP_END:
            diagnostics.values += 2
            if diagnostics.values > VALUE_LIMIT:
                diagnostics.spend(0, event.start_mark)
            key = self.node(event, depth + 1)
            if type(key) is not Scalar:
                self.node(self.next(), depth + 1)
                if not isinstance(key, Spoiled):
                    diagnostics.record(traps.brackets_as_key(event.start_mark, self.lines))
                spoiled = True
                continue
            name = key.text
            if not name.isascii() and name[0] in traps.ODD_SPACES and self.starts_line(key):
                raise Misread(key.where)
            value = self.node(self.next(), depth + 1, key)
            if name == "<<" and key.plain:
                if not self.merge(value, merged):
                    spoiled = True
            elif type(value) is Scalar and not value.text and not traps.has_colon(key.end, self.lines):
                if not spoiled:  # one message serves all the commas of a sentence
                    previous = next(reversed(pairs.values()))[1] if pairs else None
                    diagnostics.record(traps.key_alone(key, previous, flow, self.lines))
                spoiled = True
            elif name in pairs:
                diagnostics.record(traps.duplicate(key, pairs[name][0]))
                if isinstance(value, Map) and depth == 1:
                    diagnostics.mislaid.update(value.pairs)
            else:
                pairs[name] = key, value
        self.last_end = event.end_mark
        where = owner.where if owner else start.start_mark
        if spoiled and (flow or len(pairs) < 2):
            diagnostics.mislaid.update(pairs)
            return Spoiled(where)
        if merged:
            return Map(merged | pairs, flow, where, event.end_mark, merged=merged.keys() - pairs.keys())
        return Map(pairs, flow, where, event.end_mark)

    def starts_line(self, key: Scalar) -> bool:
        return key.plain and not self.mended and traps.indentation(self.lines[key.where.line]) == key.where.column

    def merge(self, value: Node, merged: Pairs) -> bool:
        """Adds the keys that `<<` copies in to `merged`, and says whether it could."""
        for source in value.items if isinstance(value, Seq) else [value]:
            if not isinstance(source, Map):
                if not isinstance(source, Spoiled):
                    message = "`<<` copies in keys and values; give it some, as in `<<: *name`"
                    self.diagnostics.report("bad-value", message, source.where)
                return False
            for name, pair in source.pairs.items():
                merged.setdefault(name, pair)
        return True
