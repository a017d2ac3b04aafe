"""Reads the values of a rule book: its expressions, texts, steps, degrees and tables."""

import re
from collections.abc import Callable
from typing import Any

from adventure.core.grammar import KEYWORDS
from adventure.core.limits import WORD_LIMIT
from adventure.core.problems import Problem, listed, nearest, quoted, suggestion
from adventure.load import book_keys as keys
from adventure.load.read_text import MARKUP
from adventure.load.read_values import WHOLE
from adventure.load.reader import FieldReader
from adventure.load.yaml import traps
from adventure.load.yaml.diagnostics import Abandoned, Diagnostics
from adventure.load.yaml.nodes import Map, Node, Scalar, Seq, is_empty
from adventure.rules.book import BookText, Clause, Fallbacks, Lookup, Phrase, Source
from adventure.rules.fields import Fields, Kind, Plain, Record

NAME = re.compile(r"[^\W\d]\w*")
HEADING = re.compile(r"(\w+) *(?:\(([\w, ]*)\))?")


class BookValueReader(FieldReader):
    """Adds the kinds of value that only a book has. Expressions stay as typed, to be compiled for each story."""

    def __init__(self, files: Diagnostics) -> None:
        super().__init__(files)
        self.readers: dict[Kind, Callable[[Node], Any]] = {
            keys.EXPRESSION: self.source,
            keys.TEXT: self.text,
            keys.NAME: self.lower_name,
            keys.HEADING: self.heading,
            keys.DOTTED: lambda node: self.source(node).text,
            keys.STEPS: self.steps,
            keys.DO: lambda node: self.source(node) if isinstance(node, Scalar) else self.steps(node),
            keys.GRADE: self.grade,
            keys.DEGREES: self.degrees,
            keys.CHECK_DEGREES: lambda node: self.degrees(node) if isinstance(node, Map) else self.phrase(node),
            keys.TABLE: self.table,
            keys.EXHIBITS: lambda node: node,
            keys.LATER: lambda node: node,
        }

    def value(self, node: Node, kind: Kind) -> Any:
        if isinstance(kind, Record):
            return self.clause(node, kind.fields, kind.short)
        if isinstance(kind, Plain) and kind in self.readers:
            return self.readers[kind](node)
        return super().value(node, kind)

    def clause(self, node: Node, fields: Fields, short: str = "") -> Clause:
        is_short = short and not isinstance(node, Map) and not is_empty(node)
        faults = self.files.faults
        given = {short: node} if is_short else self.keys(node, fields, "a rule book" if fields is keys.BOOK else "this")
        clause = Clause(self.values(given, fields), node.where)
        if self.files.faults > faults:
            raise Abandoned
        if "roll" in fields:
            self.check_step(clause, given)
        return clause

    def unknown_key(self, key: Scalar, value: Node, owner: Node, fields: Fields, what: str) -> str | None:
        meant = nearest(key.text, fields)
        if not meant and isinstance(owner, Map) and owner.flow and " " in key.text:
            self.record(traps.comma_in_braces(key, None))
        else:
            cure = f"did you mean `{meant}`?" if meant else f"check its indentation, or use {listed(fields, most=40)}"
            self.report("unknown-key", f"{what} has no key {quoted(key.text)}; {cure}", key.where)
        return meant

    def source(self, node: Node) -> Source:
        return Source(" ".join(self.scalar(node, "an expression").split()), node.where)

    def lower_name(self, node: Node) -> str:
        return self.checked_name(self.name(node), node)

    def checked_name(self, name: str, node: Node) -> str:
        if not NAME.fullmatch(name) or name != name.lower() or (name in (*KEYWORDS, "true", "false") and name != "if"):
            cure = f"write {quoted(name.lower())}" if name != name.lower() else "choose another"
            message = f"a name in a book is in lower case, starts with a letter and is no word such as `and`; {cure}"
            raise Problem("bad-value", message, node.where)
        return name

    def heading(self, node: Node) -> tuple[str, tuple[str, ...], Any]:
        """A definition's name, its parameters and its place."""
        if not (found := HEADING.fullmatch(self.scalar(node, "a name"))):
            raise Problem("bad-value", "this is not a name; write `name`, or `name(first, second)`", node.where)
        parameters = tuple(self.checked_name(each.strip(), node) for each in found[2].split(",")) if found[2] else ()
        return self.checked_name(found[1], node), parameters, node.where

    def text(self, node: Node) -> BookText:
        if isinstance(node, Seq):
            return list(self.all_or_none([self.attempt(self.text, item) for item in self.items(node)]))
        if isinstance(node, Map) and not any(map(node.get, keys.CONDITIONAL_TEXT)):
            self.scalar(node, "text")  # explains the colon or the brace
        return self.clause(node, keys.CONDITIONAL_TEXT) if isinstance(node, Map) else self.phrase(node)

    def phrase(self, node: Node) -> Phrase:
        words, start = self.label(node), 0
        pieces: list[str | Source] = []
        for found in MARKUP.finditer(words):
            if not found[1] and found[2] is None:
                message = "this `${` is never closed; add its `}` (and any missing quote), or write `\\${` to print it"
                raise Problem("expression", message, self.find(words[found.start() :][:12], node))
            pieces += [words[start : found.start()], found[1] or Source(found[2], self.find(found[0], node))]
            start = found.end()
        return Phrase((*pieces, words[start:]), node.where)

    def steps(self, node: Node) -> list[Clause]:
        steps = [self.attempt(self.clause, item, keys.STEP, "do") for item in self.items(node)]
        return list(self.all_or_none(steps))

    def check_step(self, step: Clause, given: dict[str, Node]) -> None:
        needs = {
            **dict.fromkeys(keys.ROLL_ONLY, ("roll",)),
            **dict.fromkeys(keys.OFFER_ONLY, ("answers",)),
            "else": ("if",),
            "note": ("degree", "result"),
            "repeat": ("degree",) if step["roll"] else ("roll",),
            "toll": ("set",),
            "answers": ("offer",),
        }
        for key in given:
            if key in needs and not any(step[other] for other in needs[key]):
                message = f"`{key}` goes with {listed(needs[key])}, in the same step; add that, or line this up with it"
                raise Problem("missing-key", message, given[key].where)
        if step["toll"] and (
            other := next((k for k in ("roll", "announce", "answers", "do", "result") if step[k]), "")
        ):
            raise Problem("conflict", f"a `toll` ends the check; put `{other}` in a step above it", given[other].where)
        if step["roll"] and not isinstance(step["roll"], Phrase | Clause):
            raise Problem(
                "bad-value", "a `roll` takes one throw of dice; join them, as in `d8+d6`", given["roll"].where
            )

    def grade(self, node: Node) -> Source | dict[Source, Source]:
        if isinstance(node, Map):
            return {self.source(key): self.source(value) for key, value in self.pairs(node)}
        return self.source(node)

    def degrees(self, node: Node) -> Fallbacks:
        """`success` and `failure` go without saying, each after the degrees that fall back to it."""
        written = {self.lower_name(key): value for key, value in self.pairs(node)}
        if len(written) > 100:
            raise Problem("too-big", "this lists over 100 degrees; use fewer", node.where)
        arrows = {degree: None if is_empty(to) else self.scalar(to, "a degree") for degree, to in written.items()}
        known = {"success": None, "failure": None} | arrows
        for degree, to in arrows.items():
            where = written[degree].where
            if to and to not in known:
                cure = suggestion(to, known, "write `success`, `failure` or another of these")
                raise Problem("unknown-name", f"no degree is called {quoted(to)}; {cure}", where)
            if to and degree in ("success", "failure"):
                raise Problem("conflict", f"`{degree}` falls back to nothing; leave it empty", where)
        ends = {degree: degree for degree in arrows}
        for _ in known:
            ends = {degree: known[end] or end for degree, end in ends.items()}
        for degree, end in ends.items():
            if end not in ("success", "failure"):
                message = f"`{degree}` must fall back to `success` or `failure`, by way of any others; write which"
                raise Problem("conflict", message, written[degree].where)
        order = list(arrows)
        if "success" not in arrows:
            order.insert(
                max((place for place, each in enumerate(order, 1) if ends[each] == "success"), default=0), "success"
            )
        return {degree: known[degree] for degree in [*order, "failure"]}

    def table(self, node: Node) -> Lookup:
        rows: dict[Any, str]
        if isinstance(node, Seq):
            rows = {str(place): self.label(item) for place, item in enumerate(node.items)}
        else:
            rows = {self.label(key): self.label(value) for key, value in self.pairs(node)}
        otherwise = rows.pop("else", "")
        if not 0 < len(rows) <= WORD_LIMIT:
            raise Problem("bad-value", f"a table has 1 to {WORD_LIMIT:,} rows; write `key: value` for each", node.where)
        if all(map(WHOLE.fullmatch, rows)) and not otherwise:
            return Lookup(dict(sorted((int(key), value) for key, value in rows.items())), "", node.where)
        if not otherwise or all(re.fullmatch(r"[-+–\d ]+", key) for key in rows):
            message = "a table by number gives only the lowest of each row, as in `7: good`, and one by word ends in"
            raise Problem("bad-value", f"{message} `else: ...`; write it one way or the other", node.where)
        return Lookup(rows, otherwise, node.where)
