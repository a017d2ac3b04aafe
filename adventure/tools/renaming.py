"""Renames something throughout a scenario's files, adds its `was`, and changes no other byte."""

import codecs
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from adventure.core.letters import is_name
from adventure.core.problems import Place, ScenarioError, Where, quoted
from adventure.core.sheet import NUMBER
from adventure.load.prose import source_of
from adventure.load.yaml.nodes import Map, Node, Scalar, Seq, is_empty
from adventure.tools.occurrences import NameIndex, NameUse, Occurrence, Subject, subject_of

SAVED_KINDS = ("scene", "variable", "word", "choice", "journal entry")  # those that saves know by name
RENAMABLE = (*SAVED_KINDS, "passage")
LINE_END = re.compile(r"(\r\n|\r|\n)")
SAFE_IN_BRACES = re.compile(r"[\w-][\w .!'’-]*")


class CannotRename(Exception):
    """The message says why not. Nothing has been changed."""


class Splice(NamedTuple):
    """New text for what stands between two places in a file."""

    start: Where
    end: Where
    text: str


class Renaming:
    """Works out the files' new bytes. Raises `CannotRename`."""

    def __init__(self, index: NameIndex, subject: Subject, new: str) -> None:
        self.index = index
        self.subject = subject
        self.old = subject.name
        self.new = new
        self.occurrences = index.occurrences(subject)

    def files(self, rules: Mapping[str, str]) -> dict[str, bytes]:
        """The new bytes of each file that changes, which have been loaded and found to mean the same."""
        self.refuse_bad_names()
        splices = defaultdict(list)
        for splice in (splice for occurrence in self.occurrences for splice in self.splices(occurrence)):
            splices[splice.start.name].append(splice)
        edited = {name: spliced(Path(name).read_bytes(), each) for name, each in splices.items()}
        try:
            after = NameIndex(self.index.scenario.path, rules, edited)
        except ScenarioError as error:
            raise CannotRename(f"the story would then have an error: {error.problems[0]}") from None
        self.refuse_new_meanings(after)
        return edited

    def refuse_bad_names(self) -> None:
        kind = self.subject.kind
        if kind not in RENAMABLE or not any(each.use.role == "declared" for each in self.occurrences):
            owner = "a beat under `then`" if kind == "choice" else "the rules"
            raise CannotRename(f"{quoted(self.old)} belongs to {owner}, and saves could not follow a new name")
        if not is_name(self.new.replace("-", "_") if kind in ("scene", "choice") else self.new):
            raise CannotRename(f"{quoted(self.new)} will not do as a name; use letters, digits and underscores")
        is_listed = kind == "word" and self.new in self.subject.words
        if self.subject._replace(name=self.new) in self.index.subjects() or is_listed:
            raise CannotRename(f"there is already a {kind} called {quoted(self.new)}")
        for each in self.occurrences:
            if not each.length:
                raise CannotRename(f"{place_of(each.where)} spells it with escapes; write it plainly there first")

    def refuse_new_meanings(self, after: NameIndex) -> None:
        """The new name must not capture a use of another, as a variable would one of the rules' values."""

        def renamed(use: NameUse) -> Subject:
            subject = subject_of(use)
            words = subject.words
            shares_list = self.subject.kind == subject.kind == "word" and words == self.subject.words
            if shares_list or (self.subject.kind, subject.kind) == ("scene", "choice"):
                words = tuple(self.new if word == self.old else word for word in words)
            return Subject(subject.kind, self.new if subject == self.subject else subject.name, words)

        for place, use in enumerate(after.uses):
            if place >= len(self.index.uses) or renamed(self.index.uses[place]) != subject_of(use):
                raise CannotRename(f"that would change the meaning of {place_of(use.node.where)}; pick another name")
        if len(after.uses) < len(self.index.uses):
            raise CannotRename(f"{quoted(self.new)} has a meaning of its own; pick another name")
        heirs = [name for name, scene in after.scenario.scenes.items() if self.old in scene.was]
        if self.subject.kind == "scene" and heirs != [self.new]:
            raise CannotRename("its keys are shared with another scene by an anchor; rename it by hand")

    def splices(self, occurrence: Occurrence) -> Iterator[Splice]:
        use, start, length = occurrence
        end = start._replace(column=start.column + length)
        if use.role != "declared" or use.kind not in SAVED_KINDS:
            yield Splice(start, end, self.new)
        elif use.body is use.node:  # a bare word of a list
            opening = use.node.where if use.node.style else start
            yield Splice(opening, use.node.end, f"{{word: {self.new}, was: {as_yaml(self.old)}}}")
        else:
            assert use.body
            yield Splice(start, end, self.new)
            yield self.was(use, use.body)

    def was(self, declaration: NameUse, body: Node) -> Splice:
        old = as_yaml(self.old)
        key = declaration.node.where
        if isinstance(body, Scalar):
            if is_empty(body):
                return Splice(body.end, body.end, f" {{was: {old}}}")
            if (body.where.line, body.where.column) < (key.line, key.column) or self.typed(body).startswith("&"):
                raise CannotRename("its value is shared by an anchor; rename it by hand")
            return Splice(body.where, body.end, f"{{start: {self.in_braces(body)}, was: {old}}}" + self.closing(body))
        assert isinstance(body, Map)
        own = {name.lower(): pair for name, pair in body.pairs.items() if name not in body.merged}
        if "was" in own:
            return self.added_to(own["was"][1], old)
        if not own:
            raise CannotRename("it has no keys of its own to put `was` beside; rename it by hand")
        keys = [f"was: {old}"]
        if declaration.kind == "variable" and own.keys() == {"start"} == body.pairs.keys() and self.is_number():
            keys.insert(0, "min: 0")  # `start` and `was` alone would take away its floor
        first = min((key.where for key, _ in own.values()), key=lambda where: (where.line, where.column))
        if declaration.kind in ("word", "choice"):  # after the name, which leaves the key by the dash in its place
            end = declaration.node.end
            return Splice(end, end, f", {keys[0]}") if body.flow else self.line_below(end, " " * first.column + keys[0])
        gap = ", " if body.flow else "\n" + " " * first.column
        return Splice(first, first, "".join(key + gap for key in keys))

    def added_to(self, was: Node, old: str) -> Splice:
        """Adds the old name to a `was`, in the place of the new one if that is being taken back."""
        items = was.items if isinstance(was, Seq) else [was]
        for item in items:
            if isinstance(item, Scalar) and (item.text == self.new or is_empty(item)):
                return Splice(item.where, item.end, old if item.text else f" {old}")
        if isinstance(was, Scalar):
            return Splice(was.where, was.end, f"[{self.in_braces(was)}, {old}]")
        assert isinstance(was, Seq)
        if not was.flow:
            dash = self.index.sources[was.where.name][items[0].where.line][: items[0].where.column]
            return Splice(items[0].where, items[0].where, f"{old}\n{dash}")
        inside = Place(was.where.name, was.where.line, was.where.column + 1)
        return Splice(inside, inside, f"{old}, " if items else old)

    def line_below(self, where: Where, text: str) -> Splice:
        end = Place(where.name, where.line, len(self.index.sources[where.name][where.line]))
        return Splice(end, end, f"\n{text}")

    def is_number(self) -> bool:
        return self.index.scenario.variables[self.old].formula.type == NUMBER

    def typed(self, node: Scalar) -> str:
        return source_of(node, self.index.sources[node.where.name])

    def in_braces(self, node: Scalar) -> str:
        """A value as it can stand between braces."""
        typed = self.typed(node)
        if "\n" not in typed and (node.style in ("'", '"') or SAFE_IN_BRACES.fullmatch(typed.lstrip("+"))):
            return typed
        return json.dumps(node.text, ensure_ascii=False)

    def closing(self, node: Scalar) -> str:
        """The line ends that a block below a `|` takes in."""
        typed = self.typed(node)
        return typed[len(typed.rstrip()) :]


def as_yaml(name: str) -> str:
    return name if SAFE_IN_BRACES.fullmatch(name) else json.dumps(name, ensure_ascii=False)


def place_of(where: Where) -> str:
    return f"{where.name}:{where.line + 1}"


def spliced(data: bytes, splices: list[Splice]) -> bytes:
    """A file with some changes, in its own encoding and with its own line ends."""
    codec = json.detect_encoding(data).removesuffix("-sig")
    if codec in ("utf-16", "utf-32"):  # with an explicit order, the byte-order mark is kept as it is
        codec += "-le" if data.startswith(codecs.BOM_UTF16_LE) else "-be"
    text = data.decode(codec)
    ends = list(LINE_END.finditer(text))
    starts = [int(text.startswith("\ufeff")), *(end.end() for end in ends), len(text)]
    for start, end, new in sorted(splices, key=lambda each: (each.start.line, each.start.column, each.end.column))[
        ::-1
    ]:
        line_end = ends[min(start.line, len(ends) - 1)][0] if ends else "\n"
        before, after = text[: starts[start.line] + start.column], text[starts[end.line] + end.column :]
        text = before + new.replace("\n", line_end) + after
    return text.encode(codec)
