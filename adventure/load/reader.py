"""Gives each YAML value the meaning that the schema expects of it, and collects whatever is wrong."""

import re
from collections.abc import Callable, Collection
from typing import Any

from adventure.core import dice
from adventure.core.expressions import Expression, Function, Scope
from adventure.core.formula import Formula, reading, within
from adventure.core.grammar import BadExpression
from adventure.core.problems import Problem, Where, quoted
from adventure.core.sheet import FLAG, NUMBER, ValueType
from adventure.load.read_keys import KeyReader
from adventure.load.yaml import traps
from adventure.load.yaml.diagnostics import Abandoned, Diagnostics
from adventure.load.yaml.nodes import Map, Node, Scalar
from adventure.rules import fields as kinds
from adventure.rules.book import Values
from adventure.rules.fields import Amount, Dice, Fields, Kind, ListOf, MapOf, Record, Whole, Word
from adventure.story.slots import visits_key


class FieldReader(KeyReader):
    """A reader of every kind of value that the tables of keys describe, expressions included."""

    def __init__(self, files: Diagnostics) -> None:
        super().__init__(files)
        self.scope = Scope(files.mislaid)
        self.cast_ids: Collection[str] = ()
        self.read_prose: Callable[[Node], object] = self.prose
        self.counted: dict[str, None] = {}
        self.used: set[str] = set()
        self.warnings: list[Problem] = []
        self.expressions: list[tuple[Formula, Where]] = []
        self.mentions: list[tuple[str, Function, Where]] = []
        self.compiled: dict[tuple[str, ValueType | None], tuple[Formula, Expression]] = {}
        self.mentioning: list[tuple[str, ValueType | None]] = []  # the compiled expressions that name a scene or such

    def formula(self, node: Node, wanted: ValueType | None, sets: str = "") -> Formula:
        if wanted == FLAG and not isinstance(node, Scalar):
            message = "a condition is one line; write it as in `lit and coins > 2`"
            raise Problem("bad-value", message, node.where)
        source = self.scalar(node, "an expression")
        if ("'" in source or '"' in source) and isinstance(node, Scalar) and node.plain:
            unclosed = re.fullmatch(r"""(?:[^'"]|'[^']*'|"[^"]*")*+""", source) is None
            if unclosed and (problem := traps.dropped_comment(node, self.lines(node))):
                raise problem
        formula = self.expression(source, wanted, node.where, sets)
        self.files.note_expression(self.compiled[source, wanted][1], node, is_assigned=bool(sets))
        return formula

    def expression(self, source: str, wanted: ValueType | None, where: Where, sets: str = "") -> Formula:
        """`sets` is the variable being assigned, since changing one by its own value is not yet a use of it."""
        if not (compiled := self.compiled.get((source, wanted))):
            try:
                parsed = Expression(source, self.scope)
                compiled = self.compiled[source, wanted] = parsed.compile(wanted), parsed
            except BadExpression as bad:
                self.files.spend(min(len(source), 1000), where)
                raise Problem(bad.code, bad.message, where) if bad.code else Abandoned() from None
            self.files.spend(parsed.cost, where)
            if parsed.mentions:
                self.mentioning.append((source, wanted))
        formula, parsed = compiled
        if parsed.rolls and not sets:
            message = "`roll` goes only in the `set` of a number, flag or word; set one to it, and use that here"
            raise Problem("expression", message, where)
        if parsed.mentions:
            self.mentions += [(word, function, where) for word, function in parsed.mentions]
        if (many := len(parsed.mentions) + len(formula.reads)) > 2:
            self.files.spend(many // 2, where)
        self.used |= parsed.names - {sets} if sets else parsed.names
        self.expressions.append((formula, where))
        return formula

    def redefine(self, name: str, function: Function) -> None:
        """Gives a function a new meaning, and forgets what has been compiled with the old one."""
        self.scope.given[name] = function
        for key in self.mentioning:
            self.compiled.pop(key, None)
        self.mentioning.clear()

    def visits(self, scene: str) -> Formula:
        """Only the scenes that something asks about have their visits counted."""
        self.counted[scene] = None
        return reading(visits_key(scene))

    def amount(self, node: Node, kind: Amount) -> Formula:
        formula = self.formula(node, NUMBER)
        if formula.op == "const":
            self.whole(Scalar(str(formula.args[0]), "", node.where, node.where), *kind)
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
            case Dice(named):
                return self.notation(node, named)
            case ListOf(item):
                if item != kinds.LABEL and isinstance(node, Scalar) and node.plain and "," in node.text:
                    self.mislay(node)
                    cure = f"write {quoted(f'[{node.text}]', 80)}"
                    raise Problem("bad-value", f"a list on one line goes in brackets; {cure}", node.where)
                return self.all_or_none([self.attempt(self.value, each, item) for each in self.items(node)])
            case MapOf(key, value):
                pairs = list(self.caseless(node).values() if isinstance(key, Word) else self.pairs(node))
                names = [self.attempt(self.value, name, key) for name, _ in pairs]
                values = self.all_or_none([self.attempt(self.value, each, value) for _, each in pairs])
                return dict(zip(self.all_or_none(names), values, strict=True))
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

    def notation(self, node: Node, named: dice.NamedDice) -> str:
        text = self.scalar(node, "dice")
        try:
            dice.throws(text, named, dice.Details())
        except dice.BadDice as bad:
            raise Problem("bad-value", str(bad), node.where) from None
        return dice.tidied(text)

    def all_or_none(self, values: list[Any]) -> tuple[Any, ...]:
        if any(value is None for value in values):
            raise Abandoned
        return tuple(values)

    def values(self, given: dict[str, Node], fields: Fields) -> Values:
        """Every field's value or default. All are tried, so that all their faults are reported."""
        read = {
            name: self.attempt(self.value, node, fields[name].kind) for name, node in given.items() if name in fields
        }
        self.all_or_none(list(read.values()))
        return kinds.defaults(fields) | read
