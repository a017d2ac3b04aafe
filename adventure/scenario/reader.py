"""Gives each YAML value the meaning that the schema expects of it, and collects whatever is wrong."""

import re
from collections.abc import Callable, Collection, Iterable
from typing import Any, TypeVar

from adventure.rules import fields as kinds
from adventure.rules.fields import Amount, Fields, Kind, ListOf, MapOf, Record, Whole, Word
from adventure.rules.ruleset import Function, Values
from adventure.rules.sheet import FLAG, NUMBER, NUMBER_LIMIT, Formula, Sort, reading, within
from adventure.scenario import traps
from adventure.scenario.codes import WARNINGS
from adventure.scenario.expressions import TRUTH, BadExpression, Expression, Scope
from adventure.scenario.model import Silence, visits_key
from adventure.scenario.problems import Place, Problem, Where, listed, quoted, suggestion
from adventure.scenario.tree import Files, Map, Node, Scalar, Seq

T = TypeVar("T")
PROBLEM_LIMIT = 100
SEARCHED_LINES = 60
NAME = re.compile(r"\w+")
WHOLE = re.compile(r"[-+]?\d{1,12}")


class Abandoned(Exception):
    """This value cannot be read, for a reason that has been reported already."""


class TooManyProblems(Exception):
    pass


class Reader:
    """Its methods raise `Problem`; `attempt` records one and lets reading go on, so that one run reports them all."""

    def __init__(self, files: Files) -> None:
        self.files = files
        self.scope = Scope()
        self.cast_ids: Collection[str] = ()
        self.read_prose: Callable[[Node], object] = self.prose
        self.counted: dict[str, None] = {}
        self.used: set[str] = set()
        self.silences: list[Silence] = []
        self.expressions: list[tuple[Formula, Where]] = []
        self.mentions: list[tuple[str, Function, Where]] = []
        self.compiled: dict[tuple[str, Sort | None], tuple[Formula, Expression]] = {}

    def report(self, code: str, message: str, where: Where) -> None:
        self.record(Problem(code, message, where))

    def record(self, problem: Problem) -> None:
        self.files.problems.append(problem)
        if len(self.files.problems) >= PROBLEM_LIMIT:
            raise TooManyProblems

    def attempt(self, read: Callable[..., T], node: Node | None, *args: Any) -> T | None:
        """None for a value that is absent or faulty."""
        if node is None:
            return None
        try:
            return read(node, *args)
        except Problem as problem:
            self.record(problem)
        except Abandoned:
            pass
        return None

    def scalar(self, node: Node, wanted: str = "a word") -> str:
        if isinstance(node, Scalar):
            return node.text
        found = "a list" if isinstance(node, Seq) else "keys and values"
        cure = traps.QUOTE if node.flow else "write it on the same line as its key"
        raise Problem("bad-value", f"{wanted} is needed here, but YAML reads this as {found}; {cure}", node.where)

    def prose(self, node: Node) -> str:
        text = self.scalar(node, "text")
        if isinstance(node, Scalar) and node.plain:
            lost = traps.dropped_comment(node.end, self.files.sources.get(node.end.name, []))
            if lost:
                raise lost
        return text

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
        return " ".join(self.prose(node).split())

    def name(self, node: Node) -> str:
        text = self.scalar(node, "a name")
        if not NAME.fullmatch(text):
            better = re.sub(r"\W+", "_", text).strip("_") or "a_name"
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
        text = self.scalar(node)
        if text.lower() not in words:
            cure = suggestion(text, words, f"use {listed(words)}")
            raise Problem("bad-value", f"{quoted(text)} has no meaning here; {cure}", node.where)
        return text.lower()

    def known(self, node: Node, names: Collection[str], noun: str, code: str = "unknown-name") -> str:
        """One of the scenario's own names."""
        return self.look_up(self.scalar(node, f"a {noun}'s name"), names, noun, node.where, code)

    def look_up(self, name: str, names: Collection[str], noun: str, where: Where, code: str = "unknown-name") -> str:
        if name not in names:
            cure = suggestion(name, names, f"use {listed(names)}" if 0 < len(names) <= 20 else "add it, or use another")
            raise Problem(code, f"no {noun} is called {quoted(name)}; {cure}", where)
        return name

    def items(self, node: Node) -> list[Node]:
        found = node.items if isinstance(node, Seq) else [node]
        return [item for item in found if not (isinstance(item, Scalar) and item.empty)]

    def pairs(self, node: Node) -> Iterable[tuple[Scalar, Node]]:
        if isinstance(node, Map):
            return node.pairs.values()
        if isinstance(node, Seq):
            raise Problem(
                "bad-value", "this takes `key: value` lines, not a list; remove the dashes or brackets", node.where
            )
        if node.empty:
            return ()
        raise Problem(
            "bad-value", f"this takes `key: value` lines, not {quoted(node.text)}; put `: ` after each key", node.where
        )

    def keys(self, node: Node, fields: Fields, what: str) -> dict[str, Node]:
        """The values of a mapping, by lower-case key. A key with nothing after it counts as absent."""
        found: dict[str, Node] = {}
        misspelt = False
        for key, value in self.pairs(node):
            name = key.text.lower()
            if name not in fields:
                self.unknown_key(key, fields, what)
                misspelt = True
            elif name in found:
                self.report(
                    "duplicate", f"`{name}` is already on line {found[name].where.line + 1}; remove one", key.where
                )
            elif type(value) is not Scalar or not value.empty:
                found[name] = value
            elif fields[name].kind in (kinds.PROSE, kinds.LABEL):
                self.prose(value)  # it may only look empty, because YAML took its words for a comment
        if "ignore" in found and isinstance(node, Map):
            for code in self.attempt(self.value, found["ignore"], ListOf(Word(WARNINGS))) or ():
                self.silences.append(Silence(code, node.where, node.end))
        for name, field in fields.items():
            if field.required and name not in found:
                if misspelt:
                    raise Abandoned
                raise Problem("missing-key", f"{what} needs `{name}`; add it ({field.help.rstrip('.')})", node.where)
        return found

    def unknown_key(self, key: Scalar, fields: Fields, what: str) -> None:
        cure = suggestion(key.text, fields, "")
        if not cure and (" " in key.text or not key.text.islower()) and "text" in fields:
            self.report("needs-quotes", f"YAML reads {quoted(key.text + ':')} as a key; {traps.QUOTE}", key.where)
        else:
            cure = cure or (f"check its indentation, or use {listed(fields)}" if fields else "remove it")
            self.report("unknown-key", f"{what} has no key {quoted(key.text)}; {cure}", key.where)

    def formula(self, node: Node, wanted: Sort | None) -> Formula:
        source = self.scalar(node, "an expression")
        return self.expression(source, wanted, node.where)[0]

    def expression(self, source: str, wanted: Sort | None, where: Where, sets: str = "") -> tuple[Formula, Expression]:
        """`sets` is the variable being assigned, since changing one by its own value is not yet a use of it."""
        if (source, wanted) not in self.compiled:
            try:
                parsed = Expression(source, self.scope)
                self.compiled[source, wanted] = parsed.compile(wanted), parsed
            except BadExpression as bad:
                raise Problem(bad.code, bad.message, where) if bad.code else Abandoned() from None
        formula, parsed = compiled = self.compiled[source, wanted]
        self.mentions += [(word, function, where) for word, function in parsed.mentions]
        self.used |= parsed.names - {sets}
        self.expressions.append((formula, where))
        return compiled

    def visits(self, scene: str) -> Formula:
        """Only the scenes that something asks about have their visits counted."""
        self.counted[scene] = None
        return reading(visits_key(scene))

    def amount(self, node: Node, kind: Amount) -> Formula:
        formula = self.formula(node, NUMBER)
        if formula.op == "const":
            self.whole(Scalar(str(formula.args[0]), True, node.where, node.where), *kind)
            return formula
        return formula if kind == Amount() else within(formula, *kind)

    def value(self, node: Node, kind: Kind) -> Any:
        match kind:
            case Whole(low, high):
                return self.whole(node, low, high)
            case Amount():
                return self.amount(node, kind)
            case Word(words):
                return self.word(node, words)
            case ListOf(item):
                return tuple(self.value(each, item) for each in self.items(node))
            case MapOf(key, value):
                return {self.value(name, key): self.value(each, value) for name, each in self.pairs(node)}
            case Record(fields, short):
                whole = isinstance(node, Map) or not short
                return self.values(self.keys(node, fields, "this") if whole else {short: node}, fields)
            case kinds.CONDITION:
                return self.formula(node, FLAG)
            case kinds.CAST_ID:
                return self.known(node, self.cast_ids, "cast member")
            case kinds.PROSE:
                return self.read_prose(node)
        return {kinds.YES_NO: self.yes_no, kinds.LABEL: self.label, kinds.NAME: self.name}[kind](node)

    def values(self, given: dict[str, Node], fields: Fields) -> Values:
        """Every field's value or default. All are tried, so that all their faults are reported."""
        read = {
            name: self.attempt(self.value, node, fields[name].kind) for name, node in given.items() if name in fields
        }
        if any(value is None for value in read.values()):
            raise Abandoned
        return kinds.defaults(fields) | read
