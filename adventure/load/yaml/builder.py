"""Builds a file's tree from the YAML parser's events, refusing whatever YAML would silently drop."""

import io
import re
from typing import Any, NamedTuple

import yaml

from adventure.core.limits import DEPTH_LIMIT, VALUE_LIMIT
from adventure.core.problems import Place, Problem, Where
from adventure.load.yaml import traps
from adventure.load.yaml.diagnostics import Diagnostics
from adventure.load.yaml.nodes import Map, Node, Pairs, Scalar, Seq, Spoiled, is_empty

# Untyped, since the stubs say that an event may have no marks, and the parser's always do.
ALIAS: Any = yaml.AliasEvent
SCALAR: Any = yaml.ScalarEvent
LIST_START: Any = yaml.SequenceStartEvent
LIST_END: Any = yaml.SequenceEndEvent
MAP_END: Any = yaml.MappingEndEvent
HARMLESS_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "bool", "map", "seq")}
FOLDED_BLANK_LINE = re.compile(r"(?m)^(\S.*\n)(?=\S)")


class Misread(Exception):
    """YAML accepts the file, but not as its writer meant it."""

    def __init__(self, where: Where) -> None:
        self.where = where


class Anchor(NamedTuple):
    node: Node
    values: int
    size: int
    height: int


class Builder:
    """In a `mended` file, `traps.GAP` stands wherever a fault has been cut out."""

    def __init__(self, findings: Diagnostics, name: str, text: str, mended: bool = False) -> None:
        stream = io.BytesIO(text.encode())
        stream.name = name  # which the parser puts in every mark
        self.next: Any = yaml.CBaseLoader(stream).get_event
        self.findings = findings
        self.name = name
        self.lines = findings.sources[name]
        self.mended = mended
        self.anchors: dict[str, Anchor] = {}
        self.deepest = 0
        self.closed: Any = None  # where the latest list or mapping ended

    def document(self) -> Node:
        """A `---` above a header of comments, or after the last line, makes an empty document, which is harmless."""
        root: Node | None = None
        self.next()
        while type(start := self.next()) is not yaml.StreamEndEvent:
            node = self.node(self.next(), 1)
            self.next()
            self.findings.spend(2, start.start_mark)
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
            self.findings.record(traps.tagged(event.start_mark, key.text if key else "", self.lines))
            return Spoiled(node.where)
        if event.tag == "tag:yaml.org,2002:str" and isinstance(node, Scalar):
            node.style = node.style or "'"
        return node

    def styled(self, node: Scalar) -> Scalar:
        if self.mended and node.text == traps.GAP:
            return Spoiled(node.where)
        if node.style == '"' and (found := traps.CONTROL.search(node.text)):
            self.findings.record(traps.control_character(found[0], node.where))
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
                raise self.findings.too_deep(where)

    def anchored(self, event: Any, depth: int, key: Scalar | None) -> Node:
        findings, name, outer = self.findings, event.anchor, self.deepest
        values, size = findings.values, findings.size
        event.anchor, self.deepest = None, depth - 1
        node = self.node(event, depth, key)
        size = (
            findings.size
            - size
            + (event.end_mark if isinstance(node, Scalar) else self.closed).index
            - event.start_mark.index
        )
        self.anchors[name] = Anchor(node, findings.values - values, size, self.deepest - depth)
        self.deepest = max(outer, self.deepest)
        findings.spend(2, node.where)
        if isinstance(node, Scalar) and node.plain and len(findings.doubts) < 10_000:
            message = f"YAML takes `&{name}` for an anchor that nothing uses, and drops it; remove it, or {traps.QUOTE}"
            findings.doubts[node] = Problem("needs-quotes", message, node.where)
        return node

    def alias(self, event: Any, depth: int) -> Node:
        where = event.start_mark
        if not (anchor := self.anchors.get(event.anchor)):
            if not self.mended:  # or else its anchor may have been cut out
                message = (
                    f"YAML reads `*{event.anchor}` as a copy of `&{event.anchor}`, which is not above it in this file"
                )
                self.findings.report("needs-quotes", f"{message}; {traps.QUOTE}", where)
            return Spoiled(where)
        if isinstance(anchor.node, Scalar):
            self.findings.doubts.pop(anchor.node, None)
        self.findings.spend(anchor.values, where, anchor.size)
        self.reach(depth + anchor.height, where)
        return anchor.node

    def sequence(self, start: Any, depth: int) -> Seq:
        items, findings = [], self.findings
        while type(event := self.next()) is not LIST_END:
            items.append(self.node(event, depth + 1))
            findings.values += 1
            if findings.values > VALUE_LIMIT:
                findings.spend(0, event.start_mark)
        self.closed = event.end_mark
        return Seq(items, start.flow_style, start.start_mark)

    def mapping(self, start: Any, depth: int, owner: Scalar | None) -> Node:
        pairs: Pairs = {}
        merged: Pairs = {}
        findings, spoiled, flow = self.findings, False, start.flow_style
        while type(event := self.next()) is not MAP_END:
            findings.values += 2
            if findings.values > VALUE_LIMIT:
                findings.spend(0, event.start_mark)
            key = self.node(event, depth + 1)
            if type(key) is not Scalar:
                self.node(self.next(), depth + 1)
                if not isinstance(key, Spoiled):
                    findings.record(traps.brackets_as_key(event.start_mark, self.lines))
                spoiled = True
                continue
            name = key.text
            if not name.isascii() and name[0] in traps.ODD_SPACES and self.starts_line(key):
                raise Misread(key.where)
            value = self.node(self.next(), depth + 1, key)
            if name == "<<" and key.plain:
                spoiled |= not self.merge(value, merged)
            elif type(value) is Scalar and not value.text and not traps.has_colon(key.end, self.lines):
                if not spoiled:  # one message serves all the commas of a sentence
                    findings.record(traps.key_alone(key, list(pairs.values())[-1:], flow, self.lines))
                spoiled = True
            elif name in pairs:
                findings.record(traps.duplicate(key, pairs[name][0]))
                findings.mislaid.update(value.pairs if isinstance(value, Map) and depth == 1 else ())
            else:
                pairs[name] = key, value
        where, self.closed = owner.where if owner else start.start_mark, event.end_mark
        if spoiled and (flow or len(pairs) < 2):
            findings.mislaid.update(pairs)
            return Spoiled(where)
        if merged:
            return Map(merged | pairs, flow, where, event.end_mark, merged.keys() - pairs.keys())
        return Map(pairs, flow, where, event.end_mark)

    def starts_line(self, key: Scalar) -> bool:
        return key.plain and not self.mended and traps.indentation(self.lines[key.where.line]) == key.where.column

    def merge(self, value: Node, merged: Pairs) -> bool:
        for source in value.items if isinstance(value, Seq) else [value]:
            if not isinstance(source, Map):
                if not isinstance(source, Spoiled):
                    message = "`<<` copies in keys and values; give it some, as in `<<: *name`"
                    self.findings.report("bad-value", message, source.where)
                return False
            for name, pair in source.pairs.items():
                merged.setdefault(name, pair)
        return True
