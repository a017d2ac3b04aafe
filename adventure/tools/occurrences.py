"""Finds each place in a scenario's files where one of its names stands."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from adventure.core.expressions import Expression, unquoted
from adventure.core.grammar import TOKEN, place_of_atom
from adventure.core.letters import marks_as_letters
from adventure.core.problems import Place
from adventure.load.loader import load
from adventure.load.prose import source_of
from adventure.load.yaml.nodes import Node, Scalar
from adventure.load.yaml.tree import Files
from adventure.story.model import Scenario

KINDS = ("scene", "variable", "word", "choice", "journal entry", "passage", "cast member")


class NameUse(NamedTuple):
    """A name in a value, as `Diagnostics.note_name` hears of it."""

    kind: str
    name: str
    role: str
    node: Scalar
    words: tuple[str, ...] = ()
    body: Node | None = None
    spelled: str = ""
    after: str = ""


class ExpressionUse(NamedTuple):
    """An expression in a value, as `Diagnostics.note_expression` hears of it."""

    expression: Expression
    node: Scalar
    text: str
    end: int
    is_assigned: bool


class Occurrence(NamedTuple):
    """A use of a name, with the place and the length of the name itself. That is 0 where it is spelt with escapes."""

    use: NameUse
    where: Place
    length: int


class Subject(NamedTuple):
    """One thing that has a name. `words` tells it from its namesakes: it is a word's list, or has a choice's scene."""

    kind: str
    name: str
    words: tuple[str, ...] = ()


class KeptFiles(Files):
    """A load's files, with their trees and each use of a name kept. `edited` has bytes to read in place of some."""

    def __init__(self, edited: Mapping[str, bytes] | None = None) -> None:
        super().__init__()
        self.edited = edited or {}
        self.trees: list[Node] = []
        self.uses: list[NameUse | ExpressionUse] = []

    def note_name(self, kind: str, name: str, role: str, node: Node, **details: Any) -> None:
        assert isinstance(node, Scalar)
        self.uses.append(NameUse(kind, name, role, node, **details))

    def note_expression(
        self, expression: Expression, node: Node, text: str = "", end: int = 0, is_assigned: bool = False
    ) -> None:
        assert isinstance(node, Scalar)
        self.uses.append(ExpressionUse(expression, node, text, end, is_assigned))

    def read(self, file: Path, root: Path) -> Node:
        name = str(file)
        self.trees.append(self.parse(name, self.edited[name]) if name in self.edited else super().read(file, root))
        return self.trees[-1]


class NameIndex:
    """A scenario, and every use of each of its names in the order of reading. Raises `ScenarioError`."""

    def __init__(self, path: Path, rules: Mapping[str, str], edited: Mapping[str, bytes] | None = None) -> None:
        files = KeptFiles(edited)
        self.scenario = load(path, rules, files=files)
        self.sources = files.sources
        self.uses: list[NameUse] = []
        for use in files.uses:
            self.uses += names_in_expression(use, self.scenario) if isinstance(use, ExpressionUse) else [use]

    def subjects(self) -> list[Subject]:
        return list(dict.fromkeys(subject_of(use) for use in self.uses if use.kind in KINDS))

    def called(self, written: str) -> list[Subject]:
        """All that goes by a name. A word may be written as `VARIABLE.WORD`, and a choice as `SCENE.ID`."""
        owner, _, word = written.partition(".")
        variable = self.scenario.variables.get(owner)
        if variable and word in variable.formula.type.words:
            return [Subject("word", word, variable.formula.type.words)]
        return [subject for subject in self.subjects() if written in (subject.name, self.in_full(subject))]

    def in_full(self, subject: Subject) -> str:
        """The name with what tells a word or a choice from its namesakes."""
        owners = subject.words if subject.kind == "choice" else self.owners(subject) if subject.kind == "word" else ()
        return ".".join([*owners[:1], subject.name])

    def owners(self, word: Subject) -> list[str]:
        """The variables that can hold a word. They share it if their lists are the same, as they can be compared."""
        variables = self.scenario.variables.values()
        return [each.name for each in variables if each.slots and each.formula.type.words == word.words]

    def occurrences(self, subject: Subject) -> list[Occurrence]:
        """In the order of the files, and once however often an alias repeats it."""
        found = (self.located(use) for use in self.uses if subject_of(use) == subject)
        order = {name: place for place, name in enumerate(self.sources)}
        unique = {each.where: each for each in found if each.where.name in order}
        return sorted(unique.values(), key=lambda each: (order[each.where.name], each.where))

    def located(self, use: NameUse) -> Occurrence:
        """Namesakes in the value are counted from its end, since it may begin with an anchor or a comment."""
        node, spelled = use.node, use.spelled or use.node.text.strip()
        start = Place(node.where.name, node.where.line, node.where.column)
        source = source_of(node, self.sources[start.name]) if start.name in self.sources else ""
        if node.style == '"':
            source = re.sub(r"\\[nt]", "  ", source)
        places, later = places_of(spelled, source), len(places_of(spelled, use.after))
        if later >= len(places):
            return Occurrence(use, start, 0)
        before = source[: places[-1 - later]]
        column = len(before.rpartition("\n")[2]) + (0 if "\n" in before else start.column)
        return Occurrence(use, Place(start.name, start.line + before.count("\n"), column), len(spelled))


def subject_of(use: NameUse) -> Subject:
    return Subject(use.kind, use.name, use.words)


def places_of(name: str, text: str) -> list[int]:
    """Where a name stands as a whole word."""
    pattern = rf"(?<!\w){re.escape(marks_as_letters(name))}(?!\w)"
    starts = (found.start() for found in re.finditer(pattern, marks_as_letters(text)))
    return [start for start in starts if text.startswith(name, start)]


def names_in_expression(use: ExpressionUse, scenario: Scenario) -> Iterator[NameUse]:
    source, atoms = use.expression.source, use.expression.atoms
    ends: list[int] = []  # of each atom
    for token in TOKEN.finditer(marks_as_letters(source)):
        if len(ends) < len(atoms) and source[token.start() : token.end()] == atoms[len(ends)]:
            ends.append(token.end())
    for node, kind, name, words, is_tested in use.expression.references:
        atom = place_of_atom(node)
        spelled, after = unquoted(atoms[atom]), f"{source[ends[atom] :]} {use.text[use.end :]}"
        if kind == "choice":  # `chosen(SCENE.ID)` has a scene's id in it
            scenes = (name[:dot] for dot, char in enumerate(name) if char == "." and name[:dot] in scenario.scenes)
            if scene := next(scenes, None):
                yield NameUse("scene", scene, "read", use.node, spelled=scene, after=f"{name[len(scene) :]} {after}")
                name, words = name[len(scene) + 1 :], (scene,)
                spelled = spelled[len(scene) + 1 :]
            yield NameUse(kind, name, "read", use.node, words, spelled=spelled, after=after)
        else:
            role = "set" if kind == "word" and use.is_assigned and not is_tested else "read"
            yield NameUse(kind, name, role, use.node, words, spelled=spelled, after=after)
