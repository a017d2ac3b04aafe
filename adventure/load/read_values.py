"""Reads single values: words, names, numbers and prose."""

import re
from collections.abc import Callable, Collection
from typing import Any, TypeVar

from adventure.core.expressions import TRUTH
from adventure.core.letters import as_declared, is_name, names_in
from adventure.core.problems import Place, Problem, Where, listed, now_called, quoted, suggestion
from adventure.core.sheet import NUMBER_LIMIT
from adventure.load.prose import with_line_breaks
from adventure.load.yaml import traps
from adventure.load.yaml.diagnostics import Abandoned, Diagnostics
from adventure.load.yaml.nodes import Map, Node, Scalar, Seq
from adventure.story.spacing import SPACES, reflowed

T = TypeVar("T")
SEARCHED_LINES = 60
WHOLE = re.compile(r"[-+]?\d{1,12}")


class ValueReader:
    """Reads single values.

    Its methods raise `Problem`. `attempt` records one and lets reading go on, so that one run reports them all.
    """

    def __init__(self, files: Diagnostics) -> None:
        self.files = files
        self.record = files.record
        self.report = files.report
        self.renamed: dict[tuple[str, str], str] = {}  # by the kind of thing and its former name

    def attempt(self, read: Callable[..., T], node: Node | None, *args: Any) -> T | None:
        """What `read` makes of a value, or None if the value is absent or faulty."""
        if node is None:
            return None
        try:
            return read(node, *args)
        except Problem as problem:
            self.record(problem)
        except Abandoned:
            self.files.faults += 1
        return None

    def scalar(self, node: Node, wanted: str = "a word") -> str:
        """A value as typed. `wanted` names it in the message if it is a list or a mapping."""
        if type(node) is Scalar:
            return node.text
        if isinstance(node, Scalar):
            raise Abandoned
        if isinstance(node, Map) and not node.flow and len(node.pairs) == 1 and wanted == "text":
            raise self.colon_in(*next(iter(node.pairs.values())))
        found = "a list" if isinstance(node, Seq) else "keys and values"
        if node.flow and wanted == "text":
            sign = "[" if isinstance(node, Seq) else "{"
            raise Problem("needs-quotes", f"YAML reads a leading `{sign}` as {found}; {traps.QUOTE}", node.where)
        cure = f"write just that, without the {'brackets' if node.flow else 'indented lines'}"
        raise Problem("bad-value", f"{wanted} is needed here, not {found}; {cure}", node.where)

    def lines(self, node: Node) -> list[str]:
        """The lines of the file that a value is in."""
        return self.files.sources.get(node.where.name, [])

    def prose(self, node: Node) -> str:
        """Words for the player, all of which must have come through YAML."""
        text, files = self.scalar(node, "text"), self.files
        assert isinstance(node, Scalar)
        problem = files.doubts.get(node)
        if not problem and files.hashed and node.where.name in files.hashed:
            problem = traps.dropped_comment(node, self.lines(node))
        if not problem and (":" in text or " - " in text):
            problem = traps.swallowed_key(node, self.lines(node))
        if not (problem or text) and node.style in ("|", ">"):
            problem = traps.empty_block(node, self.lines(node))
        if problem:
            raise problem
        return text if text.isascii() else with_line_breaks(node, self.lines(node))

    def colon_in(self, key: Scalar, value: Node, flow: bool = False) -> Problem:
        """What is wrong with prose that YAML has split at a colon."""
        one_line = not flow and isinstance(value, Scalar) and value.end.line == key.where.line
        return traps.colon_in_prose(traps.rest_of_line(key.where, self.lines(key)) if one_line else "", key.end)

    def find(self, piece: str, node: Node) -> Where:
        """Where a piece of a long text stands."""
        if isinstance(node, Scalar):
            start = node.where
            lines = self.files.sources.get(start.name, [])
            for number in range(start.line, min(node.end.line + 1, start.line + SEARCHED_LINES, len(lines))):
                if (column := lines[number].find(piece, start.column if number == start.line else 0, 2000)) >= 0:
                    return Place(start.name, number, column)
        return node.where

    def label(self, node: Node) -> str:
        """Words on one line, with no markup."""
        return SPACES.sub(" ", reflowed(self.prose(node))).strip()

    def name(self, node: Node) -> str:
        text = self.scalar(node, "a name")
        if not is_name(text):
            parts = names_in(text[:80])
            better = "_".join(parts).strip("_") or "a_name"
            self.files.mislaid.update([text, better, *parts])
            raise Problem(
                "bad-value", f"a name has only letters, digits and underscores; try {quoted(better)}", node.where
            )
        return text

    def yes_no(self, node: Node) -> bool:
        text = self.scalar(node, "true or false")
        if text.lower() not in TRUTH:
            raise Problem("bad-value", f"{quoted(text)} is not true or false; write `true` or `false`", node.where)
        return bool(TRUTH[text.lower()])

    def whole(self, node: Node, low: int = -NUMBER_LIMIT, high: int = NUMBER_LIMIT) -> int:
        text = self.scalar(node, "a number")
        if not WHOLE.fullmatch(text) or not low <= int(text) <= high:
            raise Problem(
                "bad-value", f"{quoted(text)} will not do; use a whole number from {low:,} to {high:,}", node.where
            )
        return int(text)

    def word(self, node: Node, words: Collection[str]) -> str:
        """One of the format's own words, in any letter case."""
        text = self.scalar(node).strip()
        if text.lower() not in words:
            cure = suggestion(text, words, f"use {listed(words)}")
            raise Problem("bad-value", f"{quoted(text)} has no meaning here; {cure}", node.where)
        return text.lower()

    def known(
        self, node: Node, names: Collection[str], noun: str, code: str = "unknown-name", role: str = "read"
    ) -> str:
        """One of the scenario's own names."""
        name = self.look_up(self.scalar(node, f"a {noun}'s name"), names, noun, node.where, code)
        self.files.note_name(noun, name, role, node)
        return name

    def look_up(self, name: str, names: Collection[str], noun: str, where: Where, code: str = "unknown-name") -> str:
        """A name as it is declared among `names`, which are those of some `noun`."""
        if name in names:
            return name
        if (meant := as_declared(name.strip(), names)) in names:
            return meant
        if name in self.files.mislaid:
            raise Abandoned
        if (noun, name) in self.renamed:
            raise Problem(code, now_called(name, self.renamed[noun, name]), where)
        cure = suggestion(name, names, f"use {listed(names)}" if 0 < len(names) <= 20 else "add it, or use another")
        raise Problem(code, f"no {noun} is called {quoted(name)}; {cure}", where)
