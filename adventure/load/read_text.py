"""Reads text: prose, conditional passages, varying passages and named ones."""

import re
import zlib
from typing import Any

from adventure.core import operators
from adventure.core.expressions import TRUTH, describe, find_word
from adventure.core.formula import ALWAYS, Formula, constant
from adventure.core.limits import DEPTH_LIMIT, SIZE_LIMIT
from adventure.core.problems import Problem, Where, listed, quoted, suggestion
from adventure.core.sheet import FLAG, NUMBER_LIMIT, TEXT
from adventure.load import keys
from adventure.load.reader import Reader
from adventure.load.yaml import traps
from adventure.load.yaml.diagnostics import Abandoned
from adventure.load.yaml.nodes import Map, Node, Scalar, Seq, as_written, is_empty
from adventure.story.model import VaryingPassage
from adventure.story.spacing import reflowed
from adventure.story.text import EMPTY_LINE, INSERT, STAR, Case, Pick, Styled, Text, Vary, Words

MARKUP = re.compile(r"""\\([*$])|\$\{((?:[^}'"]|'[^']*'|"[^"]*")*+)\}|\$\{""")
RANGE = re.compile(r"(-?\w+)\s*(?:(\+)|[-–]\s*(-?\w+))?")
BODIES = ("text", "by", "sequence", "cycle", "random", "use", "lines", "note")
PASSAGE_COST = 100  # showing a passage or a `${}` takes as long as this many characters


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
        self.twins: dict[str, dict[Node, int]] = {}
        self.varying: dict[str, VaryingPassage] = {}

    def text(self, node: Node) -> Text:
        if isinstance(node, Scalar):
            return (self.words(node),)
        if isinstance(node, Seq):
            problem = traps.brackets_in_prose(node) if node.flow else traps.dash_in_prose(node, self.reader.lines(node))
            if problem:
                raise problem
        return tuple(passage for text in self.each(node) for passage in text)

    def each(self, node: Node) -> list[Text]:
        """An item that is left empty gives no text."""
        self.depth += 1
        self.deepest = max(self.deepest, self.depth)
        self.size += PASSAGE_COST
        self.refuse_excess(node)
        items = node.items if isinstance(node, Seq) else [node]
        texts = [self.reader.attempt(self.passage, item) or () for item in items]
        self.depth -= 1
        return texts

    def refuse_excess(self, node: Node) -> None:
        if self.deepest > DEPTH_LIMIT or self.size > SIZE_LIMIT:
            excess = "too long" if self.size > SIZE_LIMIT else f"nested more than {DEPTH_LIMIT} deep"
            raise self.reader.files.too_big(
                f"with any named passages written out, this text is {excess}; cut it down", node.where
            )

    def words(self, node: Node) -> Words:
        source = self.reader.prose(node)
        self.size += len(source) + PASSAGE_COST
        if self.size > SIZE_LIMIT:
            self.refuse_excess(node)
        if "$" not in source and "\\" not in source:
            return Words(source, (), node.where)
        inserts: list[Formula] = []
        forks: dict[Formula, Where] = {}

        def replace(found: re.Match[str]) -> str:
            if found[1]:
                self.reader.files.spend(1, node.where)
                return STAR if found[1] == "*" else "$"
            if found[2] is None:
                message = "this `${` is never closed; add its `}` (and any missing quote), or write `\\${` to print it"
                raise Problem("expression", message, self.reader.find(source[found.start() :][:12], node))
            where = self.reader.find(found[0], node)
            self.size += PASSAGE_COST
            self.reader.files.spend(12, where)
            written = reflowed(found[2])  # wrapped lines reflow inside quotes too
            insert = self.reader.attempt(lambda _: self.reader.expression(written, None, where), node)
            inserts.append(insert or ALWAYS)
            if insert:
                _, parsed = self.reader.compiled[written, None]
                forks.update((fork, where) for fork in parsed.forks if fork.op == "if")
            return INSERT

        marked = MARKUP.sub(replace, source)
        return Words(marked, tuple(inserts), node.where, forks)

    def passage(self, node: Node) -> Text:
        if not isinstance(node, Map):
            text = self.text(node)
            return () if is_empty(node) else text
        reader, faults = self.reader, self.reader.files.faults
        given = reader.keys(node, keys.PASSAGE, "a passage")
        bodies = [key for key in BODIES if key in given]
        if not bodies and "else" in given and "if" in given:
            bodies, given["text"] = ["text"], Seq([], False, node.where)
        if len(bodies) != 1 or ("by" in given) != ("cases" in given):
            raise Abandoned() if reader.files.faults > faults else misshapen(given, bodies, node)
        [body] = bodies
        if "else" in given and "if" not in given and body != "by" and reader.files.faults == faults:
            raise Problem("conflict", "`else` needs `if` or `by` beside it; line it up under one", given["else"].where)
        test = reader.attempt(reader.formula, given.get("if"), FLAG)
        fallback = reader.attempt(self.text, given.get("else"))
        otherwise = () if fallback is None else (Case(None, fallback, given["else"].where),)
        if body == "by":
            cases = self.cases(given["cases"], reader.formula(given["by"], None), test)
            text = (Pick(cases + otherwise),)
        else:
            text = self.body(body, given[body])
            text = (Pick((Case(test, text, node.where), *otherwise)),) if test else text
        style = reader.attempt(self.join_style, given.get("join"))
        return (Styled(style, text),) if style else text

    def join_style(self, node: Node) -> str:
        word = self.reader.scalar(node, "`true` or `tight`").lower()
        if word == "tight":
            return word
        if word not in TRUTH:
            cure = "write `true`, or `tight` for a join with no space"
            raise Problem("bad-value", f"{quoted(word)} is not a kind of join; {cure}", node.where)
        return "join" if TRUTH[word] else ""

    def body(self, kind: str, node: Node) -> Text:
        if kind == "text":
            return self.text(node)
        if kind == "use":
            name = self.reader.known(node, self.named, "passage")
            self.used.add(name)
            return self.use(name, node)
        if kind == "note":
            return (Styled(kind, self.text(node)),)
        if isinstance(node, Seq) and node.flow and kind != "lines" and (problem := traps.brackets_in_prose(node, True)):
            raise problem
        if kind == "lines":
            # One block of text has its lines already.
            return (Styled(kind, tuple(Styled("", line) for line in self.each(split_lines(node, self.reader)))),)
        if not (isinstance(node, Seq) and node.items):
            raise Problem("bad-value", f"`{kind}` takes a list of texts; start each with `- `", node.where)
        # Its words name it, so that its count survives edits elsewhere. Twins in one scene each keep their own.
        name = f"{self.owner}/{fingerprint(as_written(node))}"
        twins = self.twins.setdefault(name, {})
        twin = twins.setdefault(node, len(twins))
        passage = Vary(kind, tuple(self.each(node)), f"{name}/{twin}" if twin else name)
        self.varying[passage.id] = VaryingPassage(passage, self.owner, tuple(map(as_written, node.items)))
        return (passage,)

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
        self.size += size + PASSAGE_COST
        self.deepest = max(self.deepest, self.depth + depth)
        self.refuse_excess(node)
        return text

    def cases(self, node: Node, by: Formula, test: Formula | None) -> tuple[Case, ...]:
        cases: list[Case] = []
        taken: list[tuple[Any, Any, Scalar]] = []
        for key, value in self.reader.pairs(node):
            self.reader.files.spend(20 * (1 + key.text.count(",")) * (1 + len(by.reads) // 10), key.where)
            if by.type == TEXT and key.text.lower() != "else":
                values = dict.fromkeys([key.text, *(part.strip() for part in key.text.split(",") if key.plain)])
                taken += [(each, each, key) for each in values]
                tests = [operators.binary("==", by, constant(each, TEXT)) for each in values]
            else:
                ranges = self.reader.attempt(self.ranges, key, by) or []
                taken += [(low, high, key) for low, high in ranges]
                tests = [between(by, low, high) for low, high in ranges]
            holds = operators.all_of(*filter(None, [test, operators.any_of(*tests)]))
            cases.append(Case(holds, self.reader.attempt(self.text, value) or (), key.where))
        self.refuse_overlaps(taken)
        return tuple(cases)

    def refuse_overlaps(self, taken: list[tuple[Any, Any, Scalar]]) -> None:
        furthest = None
        for low, high, key in sorted(taken, key=lambda entry: entry[:2]):
            if furthest and low <= furthest[0] and key is not furthest[1]:
                first, second = sorted([key, furthest[1]], key=lambda each: (each.where.line, each.where.column))
                message = f"{quoted(second.text)} overlaps the case on line {first.where.line + 1}"
                self.reader.report("duplicate", f"{message}; give each value once", second.where)
            if not furthest or high > furthest[0]:
                furthest = high, key

    def ranges(self, key: Scalar, by: Formula) -> list[tuple[int, int]]:
        ranges = []
        for part in key.text.split(","):
            found = RANGE.fullmatch(part.strip())
            low = high = self.case_value(found[1] if found else part.strip(), by, key)
            if found and (found[2] or found[3]):
                high = NUMBER_LIMIT if found[2] else self.case_value(found[3], by, key)
            ranges.append((min(low, high), max(low, high)))
        return ranges

    def case_value(self, text: str, by: Formula, key: Scalar) -> int:
        if by.type.name == "word" and (word := find_word(text, by.type.words)):
            return by.type.words.index(word)
        if by.type == FLAG and text.lower() in TRUTH:
            return TRUTH[text.lower()]
        if by.type.name == "number" and re.fullmatch(r"-?\d{1,10}", text):
            return int(text)
        ranges = ", or a range such as `4-6` or `7+`" if by.type.name == "number" else ""
        cure = suggestion(text, by.type.words, f"use {describe(by.type)}{ranges}")
        if text.lower() in ("else", "default", "otherwise"):
            cure = "line `else` up with `cases`, not inside it"
        elif by.type.name == "set":
            cure = "test a set with `if: ... in ...`"
        raise Problem("bad-value", f"{quoted(text)} is not a value that this `by` can have; {cure}", key.where)


def misshapen(given: dict[str, Node], bodies: list[str], node: Map) -> Problem:
    if len(bodies) > 1:
        message = f"one passage cannot have both {listed(bodies[:2], 'and')}; start the second with `- `"
        return Problem("conflict", message, given[bodies[1]].where)
    if "else" in given and len(given) == 1:
        return Problem("conflict", "`else` belongs to the passage above; remove its dash", node.where)
    if "by" in given or "cases" in given:
        return Problem("missing-key", "`by` and `cases` go together; add the other, lined up with it", node.where)
    return Problem("missing-key", "this passage has no words; add `text:` under it, without a dash", node.where)


def split_lines(node: Node, reader: Reader) -> Node:
    if not (isinstance(node, Scalar) and node.style == "|"):
        return node
    reader.files.spend(4 * node.text.count("\n"), node.where)
    lines = [line.rstrip(" \t") or EMPTY_LINE for line in node.text.strip("\n").split("\n")]
    return Seq([Scalar(line, "'", node.where, node.end) for line in lines], False, node.where)


def between(value: Formula, low: int, high: int) -> Formula:
    if low == high:
        return operators.binary("==", value, constant(low))
    at_least = operators.binary(">=", value, constant(low))
    return (
        at_least if high == NUMBER_LIMIT else operators.all_of(at_least, operators.binary("<=", value, constant(high)))
    )
