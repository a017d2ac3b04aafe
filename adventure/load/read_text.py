"""Reads text: prose, conditional passages, varying passages and named ones."""

import re
import zlib
from typing import NamedTuple

from adventure.core import operators
from adventure.core.expressions import TRUTH
from adventure.core.formula import ALWAYS, Formula, constant
from adventure.core.languages import ENGLISH, Language
from adventure.core.limits import DEPTH_LIMIT, SIZE_LIMIT
from adventure.core.problems import Place, Problem, Where, listed, quoted
from adventure.core.sheet import FLAG, TEXT
from adventure.load import keys
from adventure.load.prose import dropped_quotes
from adventure.load.read_cases import CaseReader
from adventure.load.read_facts import FactReader
from adventure.load.reader import FieldReader
from adventure.load.yaml import traps
from adventure.load.yaml.diagnostics import Abandoned
from adventure.load.yaml.nodes import Map, Node, Scalar, Seq, as_written, is_empty
from adventure.story.counting import values_of
from adventure.story.model import VaryingPassage
from adventure.story.spacing import reflowed
from adventure.story.text import EMPTY_LINE, INSERT, STAR, Case, Marked, Pick, Styled, Text, Vary, Words

MARKUP = re.compile(r"""\\([*$])|\$\{((?:[^}'"]|'[^']*'|"[^"]*")*+)\}|\$\{""")
APOSTROPHE_IN_QUOTES = re.compile(r"[^}]{0,1000}\w\\?'\w")
BODIES = ("text", "by", "sequence", "cycle", "random", "shuffle", "use", "lines", "note")
PASSAGE_COST = 100  # showing a passage or a `${}` takes as long as this many characters


def fingerprint(words: str) -> str:
    """A short id for something that is known by its words."""
    return f"{zlib.crc32(words.encode()):08x}"


class NamedPassage(NamedTuple):
    """A text under `passages`, with its size and depth once the passages that it uses are written out."""

    text: Text
    size: int
    depth: int


class TextReader:
    """Reads texts, and keeps each within the limits. `named` has the nodes under `passages`."""

    def __init__(
        self, reader: FieldReader, named: dict[str, tuple[Scalar, Node]], facts: FactReader, language: Language
    ) -> None:
        self.reader = reader
        self.facts = facts
        self.language = language
        self.named = named
        self.passages: dict[str, NamedPassage] = {}
        self.open: list[str] = []  # the named passages being read
        self.printed: set[Formula] = set()  # the values that are inserted
        self.used: set[str] = set()
        self.owner = ""  # the scene or named passage being read, which varying text is counted under
        self.size = 0  # of the owner's texts so far
        self.depth = 0
        self.deepest = 0
        self.twins: dict[str, dict[Node, int]] = {}
        self.varying: dict[str, VaryingPassage] = {}

    def text(self, node: Node) -> Text:
        if isinstance(node, Scalar):
            return (self.words(node),)
        if isinstance(node, Seq):
            self.refuse_split_prose(node)
        text = tuple(passage for text in self.each(node) for passage in text)
        if not self.depth:
            self.facts.refuse_tangle(text, node.where)
        return text

    def refuse_split_prose(self, node: Seq) -> None:
        """Refuses a list that YAML has made out of prose which begins with a bracket or a dash."""
        problem = traps.brackets_in_prose(node) if node.flow else traps.dash_in_prose(node, self.reader.lines(node))
        if problem:
            raise problem

    def aside(self, node: Node, what: str) -> Text:
        """A text that the player sees outside the story's flow, such as a label, and that can introduce nothing."""
        text = self.text(node)
        self.facts.refuse_introductions(text, what, "put `introduces` on a passage of a `text`", node.where)
        return text

    def each(self, node: Node) -> list[Text]:
        """The text of each item of a list. An item that is left empty gives none."""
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
        """A string, with its markup replaced and its inserts compiled."""
        source = self.reader.prose(node)
        assert isinstance(node, Scalar)
        if node.style == '"' and (warning := dropped_quotes(node, self.reader.lines(node))):
            self.reader.warnings.append(warning)
        self.size += len(source) + PASSAGE_COST
        if self.size > SIZE_LIMIT:
            self.refuse_excess(node)
        if "$" not in source and "\\" not in source:
            return Words(source, (), node.where)
        inserts: list[Formula] = []
        forks: dict[Formula, Where] = {}

        def mark(found: re.Match[str]) -> str:
            escaped, expression = found.groups()
            if escaped:
                self.reader.files.spend(1, node.where)
                return STAR if escaped == "*" else "$"
            if expression is None:
                raise self.unclosed(source[found.start() :], node)
            where = self.reader.find(found[0], node)
            self.size += PASSAGE_COST
            self.reader.files.spend(12, where)
            written = reflowed(expression)  # wrapped lines reflow inside quotes too
            insert = self.reader.attempt(lambda _: self.reader.expression(written, None, where), node)
            inserts.append(self.in_language(insert or ALWAYS))
            if insert:
                _, parsed = self.reader.compiled[written, None]
                self.reader.files.note_expression(parsed, node, source, found.end())
                forks.update((fork, where) for fork in parsed.forks if fork.op == "if")
            return INSERT

        marked = MARKUP.sub(mark, source)
        words = Words(marked, tuple(inserts), node.where, forks)
        self.printed.update(value for insert in inserts for value in values_of(insert, words))
        return words

    def in_language(self, value: Formula) -> Formula:
        """A value that prints in the story's language. A set knows that already, and a flag does not."""
        if value.type != FLAG or self.language == ENGLISH:
            return value
        return operators.either(value, constant(self.language.true, TEXT), constant(self.language.false, TEXT))

    def unclosed(self, rest: str, node: Node) -> Problem:
        """What is wrong with a `${` that has no `}`. `rest` is the text from there on."""
        cure = "add its `}` and any missing quote, or write `\\${` to print it"
        if APOSTROPHE_IN_QUOTES.match(rest):
            cure = "double the quote that is inside its quotation, as in `'it''s'`"
        return Problem("expression", f"this `${{` is never closed; {cure}", self.reader.find(rest[:12], node))

    def passage(self, node: Node) -> Text:
        """One item of a text: a string, a list, or a passage with keys."""
        if not isinstance(node, Map):
            words = self.text(node)
            return () if is_empty(node) else words
        reader = self.reader
        given, body = self.passage_keys(node)
        test = reader.attempt(reader.formula, given.get("if"), FLAG)
        fallback = reader.attempt(self.text, given.get("else"))
        otherwise = () if fallback is None else (Case(None, fallback, given["else"].where),)
        marks = self.marks(given, test)
        if body == "by":
            cases = CaseReader(reader, reader.formula(given["by"], None), test).cases(given["cases"], self.text)
            text: Text = (Pick((*(case._replace(text=self.marked(case.text, marks)) for case in cases), *otherwise)),)
        else:
            text = self.marked(self.body(body, given[body]), marks)
            if test:
                text = (Pick((Case(test, text, node.where), *otherwise)),)
        style = reader.attempt(self.join_style, given.get("join"))
        return (Styled(style, text),) if style else text

    def passage_keys(self, node: Map) -> tuple[dict[str, Node], str]:
        """A passage's values by key, and which of the `BODIES` it has."""
        faults = self.reader.files.faults
        given = self.reader.keys(node, keys.PASSAGE, "a passage")
        sound = self.reader.files.faults == faults  # or else a fault already reported may be the cause
        if given.keys().isdisjoint(BODIES) and "else" in given and "if" in given:
            given["text"] = Seq([], False, node.where)
        bodies = [key for key in BODIES if key in given]
        if len(bodies) != 1 or ("by" in given) != ("cases" in given):
            raise misshapen(given, bodies, node) if sound else Abandoned
        if sound and "else" in given and "if" not in given and "by" not in given:
            raise Problem("conflict", "`else` needs `if` or `by` beside it; line it up under one", given["else"].where)
        return given, bodies[0]

    def marks(self, given: dict[str, Node], test: Formula | None) -> Marked | None:
        """A passage's `assume` and `introduces`, still without its words."""
        facts = self.facts.facts(given.get("assume"), test)
        if introduces := self.reader.attempt(self.facts.introductions, given.get("introduces")):
            return Marked((), facts, introduces, given["introduces"].where)
        return Marked((), facts) if facts else None

    def marked(self, text: Text, marks: Marked | None) -> Text:
        if not marks:
            return text
        passage = Marked(text, marks.facts, marks.introduces, marks.where)
        if self.open:
            self.facts.named.add(passage)
        return (passage,)

    def join_style(self, node: Node) -> str:
        word = self.reader.scalar(node, "`true` or `tight`").lower()
        if word == "tight":
            return word
        if word not in TRUTH:
            cure = "write `true`, or `tight` for a join with no space"
            raise Problem("bad-value", f"{quoted(word)} is not a kind of join; {cure}", node.where)
        return "join" if TRUTH[word] else ""

    def body(self, kind: str, node: Node) -> Text:
        """What stands under one of the `BODIES`, other than `by`."""
        if kind == "text":
            return self.text(node)
        if kind == "use":
            name = self.reader.known(node, self.named, "passage")
            self.used.add(name)
            return self.use(name, node)
        if kind == "note":
            return (Styled(kind, self.text(node)),)
        if kind == "lines":
            lines = self.each(split_lines(node, self.reader))
            return (Styled(kind, tuple(Styled("", line) for line in lines)),)
        return (self.varying_passage(kind, node),)

    def varying_passage(self, kind: str, node: Node) -> Vary:
        if isinstance(node, Seq) and node.flow and (problem := traps.brackets_in_prose(node, alternatives=True)):
            raise problem
        if not (isinstance(node, Seq) and node.items):
            raise Problem("bad-value", f"`{kind}` takes a list of texts; start each with `- `", node.where)
        # Its words name it, so that its count survives edits elsewhere. Twins in one scene each keep their own.
        name = f"{self.owner}/{fingerprint(as_written(node))}"
        twins = self.twins.setdefault(name, {})
        twin = twins.setdefault(node, len(twins))
        passage = Vary(kind, tuple(self.each(node)), f"{name}/{twin}" if twin else name)
        self.varying[passage.id] = VaryingPassage(passage, self.owner, tuple(map(as_written, node.items)))
        for item, text in zip(node.items, passage.items, strict=True):
            cure = f"put `introduces` beside `{kind}`, or on a passage of its own"
            self.facts.refuse_introductions(text, f"an item of a `{kind}`", cure, item.where)
        return passage

    def use(self, name: str, node: Node) -> Text:
        """A named passage, which is read when it is first used."""
        if name in self.open:
            raise Problem("conflict", f"the passage {quoted(name)} uses itself; break the circle", node.where)
        if name not in self.passages:
            outer = self.owner, self.size, self.deepest
            self.owner, self.size, self.deepest = f"passage:{name}", 0, self.depth
            self.open.append(name)
            text = self.reader.attempt(self.text, self.named[name][1]) or ()
            self.open.pop()
            self.passages[name] = NamedPassage((Styled("", text),), self.size, self.deepest - self.depth)
            self.owner, self.size, self.deepest = outer
        text, size, depth = self.passages[name]
        self.size += size + PASSAGE_COST
        self.deepest = max(self.deepest, self.depth + depth)
        self.refuse_excess(node)
        return text


def misshapen(given: dict[str, Node], bodies: list[str], node: Map) -> Problem:
    """What is wrong with a passage that does not have exactly one of the `BODIES`."""
    if len(bodies) > 1:
        message = f"one passage cannot have both {listed(bodies[:2], 'and')}; start the second with `- `"
        return Problem("conflict", message, given[bodies[1]].where)
    if "else" in given and len(given) == 1:
        return Problem("conflict", "`else` belongs to the passage above; remove its dash", node.where)
    if "by" in given or "cases" in given:
        return Problem("missing-key", "`by` and `cases` go together; add the other, lined up with it", node.where)
    for key in ("assume", "introduces"):
        if key in given and len(given) == 1:
            message = f"`{key}` belongs to a passage; remove its dash, and line it up under that passage's `text:`"
            return Problem("missing-key", message, node.where)
    return Problem("missing-key", "this passage has no words; add `text:` under it, without a dash", node.where)


def split_lines(node: Node, reader: FieldReader) -> Node:
    """A block below a `|` as the list of its lines."""
    if not (isinstance(node, Scalar) and node.style == "|"):
        return node
    reader.files.spend(4 * node.text.count("\n"), node.where)
    first = node.where.line + 1 + len(node.text) - len(node.text.lstrip("\n"))
    source, lines = reader.lines(node), list[Node]()
    for number, line in enumerate(node.text.strip("\n").split("\n"), first):
        length = len(source[number]) if number < len(source) else 0
        start, end = Place(node.where.name, number, max(0, length - len(line))), Place(node.where.name, number, length)
        lines.append(Scalar(line.rstrip(" \t") or EMPTY_LINE, "|", start, end))
    return Seq(lines, False, node.where)
