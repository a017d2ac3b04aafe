"""Reads text: prose, conditional passages, varying passages and named ones."""

import re
import zlib

from adventure.rules.sheet import FLAG, NUMBER_LIMIT, TEXT, Formula, constant
from adventure.scenario import keys, operators, traps
from adventure.scenario.expressions import TRUTH, describe, find_word
from adventure.scenario.problems import Problem, listed, quoted, suggestion
from adventure.scenario.reader import Abandoned, Reader
from adventure.scenario.text import INSERT, STAR, Case, Pick, Styled, Text, Vary, Words
from adventure.scenario.tree import DEPTH_LIMIT, SIZE_LIMIT, Map, Node, Scalar, Seq

MARKUP = re.compile(r"""\\([*$])|\$\{((?:[^}'"]|'[^']*'|"[^"]*")*+)\}|\$\{""")
RANGE = re.compile(r"(-?\w+)\s*(?:(\+)|[-–]\s*(-?\w+))?")
BODIES = ("text", "by", "sequence", "cycle", "random", "use", "lines", "note")
SENTENCE_ENDS = tuple(".!?…:*\"'”’)")


def as_written(node: Node) -> str:
    if isinstance(node, Scalar):
        return " ".join(node.text.split())
    parts = node.items if isinstance(node, Seq) else [value for _, value in node.pairs.values()]
    return " ".join(map(as_written, parts))


def fingerprint(words: str) -> str:
    return f"{zlib.crc32(words.encode()):08x}"


class TextReader:
    def __init__(self, reader: Reader, named: dict[str, tuple[Scalar, Node]]) -> None:
        self.reader = reader
        self.named = named
        self.passages: dict[str, tuple[Text, int, int]] = {}  # with size and depth, named passages written out
        self.open: list[str] = []
        self.used: set[str] = set()
        self.owner = ""  # the scene or named passage being read, which varying text is counted under
        self.size = self.depth = self.deepest = 0

    def text(self, node: Node) -> Text:
        if type(node) is Scalar:
            return (self.words(node),)
        if isinstance(node, Seq) and node.flow:
            self.refuse_brackets(node)
        return tuple(passage for text in self.each(node) for passage in text)

    def each(self, node: Node) -> tuple[Text, ...]:
        self.depth += 1
        self.deepest = max(self.deepest, self.depth)
        try:
            self.refuse_excess(node)
            return tuple(self.reader.attempt(self.passage, item) or () for item in self.reader.items(node))
        finally:
            self.depth -= 1

    def refuse_excess(self, node: Node) -> None:
        if self.deepest > DEPTH_LIMIT or self.size > SIZE_LIMIT:
            self.deepest = self.size = 0
            raise Problem(
                "too-big", "with its named passages written out, this is too long or deep; use fewer", node.where
            )

    def refuse_brackets(self, node: Seq) -> None:
        """`[Static]` and `[Well, hello]` are lists to YAML, but hardly ever to the writer."""
        unquoted = [item for item in node.items if isinstance(item, Scalar) and item.plain]
        if unquoted and len(node.items) == 1:
            raise Problem(
                "needs-quotes", f"YAML reads `[` as a list and would drop the brackets; {traps.QUOTE}", node.where
            )
        for item in unquoted:
            if item is not node.items[-1] and not item.text.endswith(SENTENCE_ENDS):
                raise Problem("needs-quotes", f"inside brackets, this comma ends the passage; {traps.QUOTE}", item.end)

    def words(self, node: Node) -> Words:
        source = self.reader.prose(node)
        self.size += len(source) + 1
        if "$" not in source and "\\" not in source:
            return Words(source, (), node.where)
        inserts = []

        def replace(found: re.Match[str]) -> str:
            if found[1]:
                return STAR if found[1] == "*" else "$"
            if found[2] is None:
                raise Problem(
                    "expression", "this `${` is never closed; add `}`, or write `\\${` to print it", node.where
                )
            inserts.append(self.reader.expression(found[2], None, self.reader.find(found[0], node))[0])
            return INSERT

        return Words(MARKUP.sub(replace, source), tuple(inserts), node.where)

    def passage(self, node: Node) -> Text:
        if not isinstance(node, Map):
            return self.text(node)
        reader, reported = self.reader, len(self.reader.files.problems)
        given = reader.keys(node, keys.PASSAGE, "a passage")
        bodies = [key for key in BODIES if key in given]
        if len(bodies) != 1 or ("by" in given) != ("cases" in given):
            if len(reader.files.problems) > reported:
                raise Abandoned
            message = f"a passage has exactly one of {listed(BODIES)}, and `by` goes with `cases`"
            raise Problem("conflict" if bodies else "missing-key", f"{message}; start another with `- `", node.where)
        [body] = bodies
        otherwise = (Case(None, self.text(given["else"]), given["else"].where),) if "else" in given else ()
        if otherwise and "if" not in given and body != "by":
            raise Problem("conflict", "`else` needs `if` or `by` beside it; line it up under one", given["else"].where)
        test = reader.attempt(reader.formula, given.get("if"), FLAG)
        if body == "by":
            text: Text = (Pick(self.cases(given["cases"], reader.formula(given["by"], None)) + otherwise),)
            otherwise = ()
        else:
            text = self.body(body, given[body])
        if test:
            text = (Pick((Case(test, text, node.where), *otherwise)),)
        return (Styled("join", text),) if reader.attempt(reader.yes_no, given.get("join")) else text

    def body(self, kind: str, node: Node) -> Text:
        if kind == "text":
            return self.text(node)
        if kind == "use":
            name = self.reader.known(node, self.named, "passage")
            self.used.add(name)
            return self.use(name, node)
        if kind == "note":
            return (Styled(kind, self.text(node)),)
        if kind == "lines":
            return (Styled(kind, tuple(Styled("", line) for line in self.each(node))),)
        # An item may be left empty, to say nothing that time round.
        items = tuple(self.text(item) for item in node.items) if isinstance(node, Seq) else ()
        if not items:
            raise Problem("bad-value", f"`{kind}` takes a list of texts; start each with `- `", node.where)
        return (Vary(kind, items, f"{self.owner}/{fingerprint(as_written(node))}"),)

    def use(self, name: str, node: Node) -> Text:
        if name in self.open:
            raise Problem("conflict", f"the passage {quoted(name)} uses itself; break the circle", node.where)
        if name not in self.passages:
            outer = self.owner, self.size, self.deepest
            self.owner, self.size, self.deepest = f"passage:{name}", 0, self.depth
            self.open.append(name)
            text = self.reader.attempt(self.text, self.named[name][1]) or ()
            self.open.pop()
            self.passages[name] = (Styled("", text),), self.size, self.deepest - self.depth
            self.owner, self.size, self.deepest = outer
        text, size, depth = self.passages[name]
        self.size += size
        self.deepest = max(self.deepest, self.depth + depth)
        self.refuse_excess(node)
        return text

    def cases(self, node: Node, by: Formula) -> tuple[Case, ...]:
        cases: list[Case] = []
        taken: list[tuple[int, int, Scalar]] = []
        for key, value in self.reader.pairs(node):
            if by.sort == TEXT:
                tests = [operators.binary("==", by, constant(key.text, TEXT))]
            else:
                ranges = self.reader.attempt(self.ranges, key, by) or []
                for first in {other for a, b in ranges for low, high, other in taken if a <= high and low <= b}:
                    message = (
                        f"{quoted(key.text)} overlaps the case on line {first.where.line + 1}; give each value once"
                    )
                    self.reader.report("duplicate", message, key.where)
                taken += [(low, high, key) for low, high in ranges]
                tests = [between(by, low, high) for low, high in ranges]
            cases.append(Case(operators.any_of(*tests), self.reader.attempt(self.text, value) or (), key.where))
        return tuple(cases)

    def ranges(self, key: Scalar, by: Formula) -> list[tuple[int, int]]:
        ranges = []
        for part in key.text.split(","):
            found = RANGE.fullmatch(part.strip())
            low = self.case_value(found[1] if found else part, by, key)
            high = (
                NUMBER_LIMIT
                if found and found[2]
                else self.case_value(found[3], by, key)
                if found and found[3]
                else low
            )
            ranges.append((min(low, high), max(low, high)))
        return ranges

    def case_value(self, text: str, by: Formula, key: Scalar) -> int:
        if by.sort.name == "word" and (word := find_word(text, by.sort.words)):
            return by.sort.words.index(word)
        if by.sort == FLAG and text.lower() in TRUTH:
            return TRUTH[text.lower()]
        if by.sort.name == "number" and re.fullmatch(r"-?\d{1,10}", text):
            return int(text)
        cure = suggestion(text, by.sort.words, f"use {describe(by.sort)}")
        if text.lower() == "else":
            cure = "line `else` up with `cases`, not inside it"
        elif by.sort.name == "set":
            cure = "test a set with `if: ... in ...`"
        raise Problem("bad-value", f"{quoted(text)} is not a value that this `by` can have; {cure}", key.where)


def between(value: Formula, low: int, high: int) -> Formula:
    if low == high:
        return operators.binary("==", value, constant(low))
    at_least = operators.binary(">=", value, constant(low))
    return (
        at_least if high == NUMBER_LIMIT else operators.all_of(at_least, operators.binary("<=", value, constant(high)))
    )
