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
from adventure.scenario.findings import Abandoned, Findings, TooManyProblems
from adventure.scenario.model import Silence, visits_key
from adventure.scenario.nodes import Map, Node, Scalar, Seq, Spoiled, as_written, is_empty
from adventure.scenario.problems import Place, Problem, Where, listed, nearest, quoted, suggestion

__all__ = ["WHOLE", "Abandoned", "Reader", "TooManyProblems"]

T = TypeVar("T")
SEARCHED_LINES = 60
NAME = re.compile(r"\w+")
WHOLE = re.compile(r"[-+]?\d{1,12}")
NULLS = ("~", "null", "Null", "NULL")
TAKEN_AS_TYPED = (kinds.PROSE, kinds.LABEL, kinds.NAME, kinds.CAST_ID, kinds.Plain("route"), kinds.Plain("expression"))
SCENE_SIGNS = ("text", "choices", "ending")
IGNORED = ListOf(Word(WARNINGS))


class Reader:
    """Its methods raise `Problem`; `attempt` records one and lets reading go on, so that one run reports them all."""

    def __init__(self, files: Findings) -> None:
        self.files = files
        self.scope = Scope(files.mislaid)
        self.cast_ids: Collection[str] = ()
        self.record = files.record
        self.report = files.report
        self.read_prose: Callable[[Node], object] = self.prose
        self.counted: dict[str, None] = {}
        self.used: set[str] = set()
        self.silences: list[Silence] = []
        self.expressions: list[tuple[Formula, Where]] = []
        self.mentions: list[tuple[str, Function, Where]] = []
        self.compiled: dict[tuple[str, Sort | None], tuple[Formula, Expression]] = {}

    def attempt(self, read: Callable[..., T], node: Node | None, *args: Any) -> T | None:
        """None for a value that is absent or faulty."""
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
        if problem:
            raise problem
        return text

    def colon_in(self, key: Scalar, value: Node) -> Problem:
        one_line = isinstance(value, Scalar) and value.end.line == key.where.line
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
        self.prose(node)
        return as_written(node)

    def name(self, node: Node) -> str:
        text = self.scalar(node, "a name")
        if not NAME.fullmatch(text):
            better = re.sub(r"\W+", "_", text[:80]).strip("_") or "a_name"
            self.files.mislaid.update([text, better, *NAME.findall(text[:80])])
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

    def known(self, node: Node, names: Collection[str], noun: str, code: str = "unknown-name") -> str:
        """One of the scenario's own names."""
        return self.look_up(self.scalar(node, f"a {noun}'s name"), names, noun, node.where, code)

    def look_up(self, name: str, names: Collection[str], noun: str, where: Where, code: str = "unknown-name") -> str:
        if name in names:
            return name
        if name.strip() in names:
            return name.strip()
        if name in self.files.mislaid:
            raise Abandoned
        cure = suggestion(name, names, f"use {listed(names)}" if 0 < len(names) <= 20 else "add it, or use another")
        raise Problem(code, f"no {noun} is called {quoted(name)}; {cure}", where)

    def items(self, node: Node) -> list[Node]:
        return [item for item in (node.items if isinstance(node, Seq) else [node]) if not is_empty(item)]

    def pairs(self, node: Node) -> Iterable[tuple[Scalar, Node]]:
        if isinstance(node, Map):
            return node.pairs.values()
        if isinstance(node, Seq):
            if node.flow and not node.items:
                return ()
            self.mislay(node)
            remedy = "use braces in place of the brackets" if node.flow else "remove the dashes"
            raise Problem("bad-value", f"this takes `key: value` lines, not a list; {remedy}", node.where)
        text = self.scalar(node)
        if node.empty or (node.plain and text in NULLS):
            return ()
        self.mislay(node)
        if node.plain and re.match(r"[\w.]+:\S", text):
            raise traps.tight_colon(text, node.where)
        if found := re.fullmatch(r"(\w+) *([-+]?)= *(.+)", text[:80]):
            value = f"{found[1]} {found[2]} {found[3]}" if found[2] else found[3]
            remedy = f"write `{found[1]}: {value}` on the next line, indented"
        else:
            remedy = "put each key on an indented line of its own, with `: ` after it"
        raise Problem("bad-value", f"this takes `key: value` lines, not {quoted(text)}; {remedy}", node.where)

    def mislay(self, node: Node) -> None:
        """Notes the names that a faulty value may have been meant to declare."""
        if isinstance(node, Scalar):
            self.files.mislaid.update(NAME.findall(node.text[:1000]))
        elif isinstance(node, Map):
            self.files.mislaid.update(node.pairs)
        else:
            self.files.mislaid.update(name for item in node.items if isinstance(item, Map) for name in item.pairs)

    def caseless(self, node: Node, own: Collection[str] = ()) -> dict[str, tuple[Scalar, Node]]:
        """A mapping by lower-case key, apart from the scenario's `own` names."""
        found: dict[str, tuple[Scalar, Node]] = {}
        for key, value in self.pairs(node):
            name = key.text if key.text in own else key.text.lower()
            if name in found and isinstance(node, Map) and found[name][0].text not in node.merged:
                self.record(traps.duplicate(key, found[name][0]))
            else:
                found[name] = key, value
        return found

    def keys(self, node: Node, fields: Fields, what: str) -> dict[str, Node]:
        """The values of a mapping, by lower-case key. A key with nothing after it counts as absent."""
        found: dict[str, Node] = {}
        faults = self.files.faults
        pairs = node.pairs if type(node) is Map and node.pairs.keys() <= fields.keys() else self.caseless(node)
        for name, (key, value) in pairs.items():
            if name not in fields:
                if (meant := self.unknown_key(key, value, node, fields, what)) and meant not in pairs:
                    # Reading on as if it were spelt right spares the writer the errors that would follow from it.
                    found[meant] = Spoiled(value.where) if isinstance(value, Scalar) else value
            elif (
                type(value) is not Scalar
                or value.style
                or (value.text and value.text not in NULLS)
                or (value.text and fields[name].kind in TAKEN_AS_TYPED)
            ):
                found[name] = value
            elif fields[name].kind in (kinds.PROSE, kinds.LABEL):
                self.attempt(self.prose, value)  # it may only look empty, because YAML took its words for a comment
        if "ignore" in found and isinstance(node, Map):
            for code in self.attempt(self.value, found["ignore"], IGNORED) or ():
                self.silences.append(Silence(code, node.where, node.end))
        for name, field in fields.items():
            if field.required and name not in found:
                if self.files.faults == faults:
                    hint = field.help[0].lower() + field.help[1:].rstrip(".")
                    self.report("missing-key", f"{what} needs `{name}`; add it ({hint})", node.where)
                found[name] = Spoiled(node.where)
        return found

    def unknown_key(self, key: Scalar, value: Node, owner: Node, fields: Fields, what: str) -> str | None:
        """Reports it, and gives the key that was probably meant."""
        assert isinstance(owner, Map)
        meant, first = nearest(key.text, fields), key is next(iter(owner.pairs.values()))[0]
        self.files.mislaid.add(key.text)
        wordy = isinstance(value, Scalar) and "text" in fields and (" " in key.text or not key.text.islower())
        if key.text[:1] in "-–—•" and meant:
            self.report("yaml", "an entry of a list starts with a plain dash and a space; write `- `", key.where)
        elif wordy and owner.flow and not first and not meant:
            self.record(traps.comma_in_braces(key, None))
        elif wordy and not owner.flow and (len(owner.pairs) == 1 or not meant) and "title" not in fields:
            self.record(self.colon_in(key, value))
            return None
        else:
            if meant:
                cure = f"did you mean `{meant}`?"
            elif not fields:
                cure = "remove it"
            elif "title" in fields and isinstance(value, Map) and any(map(value.get, SCENE_SIGNS)):
                cure = "if it is a scene, line it up with the other scenes under `scenes`"
            else:
                cure = f"check its indentation, or use {listed(fields)}"
                self.mislay(value if isinstance(value, Map) else key)
            self.report("unknown-key", f"{what} has no key {quoted(key.text)}; {cure}", key.where)
        return meant

    def formula(self, node: Node, wanted: Sort | None, sets: str = "") -> Formula:
        source = self.scalar(node, "an expression")
        if ("'" in source or '"' in source) and isinstance(node, Scalar) and node.plain:
            unclosed = re.fullmatch(r"""(?:[^'"]|'[^']*'|"[^"]*")*+""", source) is None
            if unclosed and (problem := traps.dropped_comment(node, self.lines(node))):
                raise problem
        return self.expression(source, wanted, node.where, sets)

    def expression(self, source: str, wanted: Sort | None, where: Where, sets: str = "") -> Formula:
        """`sets` is the variable being assigned, since changing one by its own value is not yet a use of it."""
        if not (compiled := self.compiled.get((source, wanted))):
            try:
                parsed = Expression(source, self.scope)
                compiled = self.compiled[source, wanted] = parsed.compile(wanted), parsed
            except BadExpression as bad:
                self.files.spend(min(len(source), 1000), where)
                raise Problem(bad.code, bad.message, where) if bad.code else Abandoned() from None
            self.files.spend(parsed.cost, where)
        formula, parsed = compiled
        if parsed.mentions:
            self.mentions += [(word, function, where) for word, function in parsed.mentions]
        if (many := len(parsed.mentions) + len(formula.reads)) > 2:
            self.files.spend(many // 2, where)
        self.used |= parsed.names - {sets} if sets else parsed.names
        self.expressions.append((formula, where))
        return formula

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
