"""Turns a scenario's files into trees, going on past each fault so that one run can report them all."""

import json
import re
from pathlib import Path

import yaml

from adventure.core.limits import SIZE_LIMIT, VALUE_LIMIT
from adventure.core.problems import Place, Problem, Where
from adventure.load.yaml import traps
from adventure.load.yaml.builder import Builder, Misread
from adventure.load.yaml.diagnostics import Diagnostics
from adventure.load.yaml.nodes import Node, Spoiled
from adventure.load.yaml.traps import CONTROL

TABBED_BLANK = re.compile(r"(?m)^ *+\t[ \t]*+$|^\t[ \t]*+(?=# )")  # tabs that indent nothing but a comment
TIGHT_HASH = re.compile(r"#(?! )(?<!\n#)")
FILE_COST = 40  # opening a file takes as long as reading this many values
MENDING_LIMIT = 4 * 2**20  # a bigger file is not read twice


class Files(Diagnostics):
    """A file that gives no tree at all is reported, and comes back `Spoiled`."""

    def read(self, file: Path, root: Path) -> Node:
        where = Place(str(file))
        try:
            if file != root and not file.resolve().is_relative_to(root.resolve()):
                fault = "this is a link to a file outside the scenario's folder; copy the file in"
            elif not file.exists():
                fault = "there is no such file; " + (
                    "check its name" if file == root else "add it, or name another folder"
                )
            elif not file.is_file():
                fault = "this is not an ordinary file; rename or remove it"
            else:
                with file.open("rb") as stream:
                    return self.parse(str(file), stream.read(min(file.stat().st_size, SIZE_LIMIT) + 1))
        except (OSError, RuntimeError) as error:  # a loop of links is a RuntimeError
            reason = getattr(error, "strerror", "") or "its links go round in a circle"
            fault = f"the file cannot be read ({reason}); check it and its permissions"
        self.report("unreadable", fault, where)
        return Spoiled(where)

    def parse(self, name: str, data: bytes) -> Node:
        self.spend(FILE_COST, Place(name), len(data))
        try:
            text = decoded(name, data, self)
            reported, values, size = len(self.problems), self.values, self.size
            try:
                return Builder(self, name, text).document()
            except (yaml.MarkedYAMLError, Misread) as error:
                if "nesting" in getattr(
                    error, "problem", ""
                ):  # the parser looks ahead, so its own limit can be the first to be met
                    raise self.too_deep(stopped_at(error, name)) from None
                earlier = self.problems[reported:]
                del self.problems[reported:]
                self.values, self.size = values, size
                return self.mended(name, stopped_at(error, name), earlier, len(data) < MENDING_LIMIT)
        except Problem as problem:
            self.record(problem)
        return Spoiled(Place(name))

    def mended(self, name: str, stopped: Where, earlier: list[Problem], small: bool) -> Node:
        """What is left of a file that YAML refused. `earlier` is what had been found before it did."""
        from adventure.load.yaml.syntax import Proofreading  # only a faulty scenario pays for the import

        proof = Proofreading(self, name, stopped)
        reported = len(self.problems)
        try:
            if proof.mended and small:
                return Builder(self, name, "\n".join(proof.lines), mended=True).document()
        except yaml.MarkedYAMLError:
            del self.problems[reported:]
        told = {problem.where[:2] for problem in self.problems}
        self.problems += [problem for problem in earlier if problem.where[:2] not in told]
        return Spoiled(Place(name))


def stopped_at(error: yaml.MarkedYAMLError | Misread, name: str) -> Where:
    return error.where if isinstance(error, Misread) else error.problem_mark or Place(name)


def decoded(name: str, data: bytes, findings: Diagnostics) -> str:
    """Also keeps the file's lines. Raises `Problem` for a file that is not text at all."""
    if data.startswith((b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")):
        raise Problem("encoding", "this is a word processor's file; save it as plain text, in UTF-8", Place(name))
    encoding, bad = json.detect_encoding(data), None
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        text = data.decode(encoding, "replace")  # only so that its other faults can be reported too
        bad = len(unix(error.object[: error.start].decode(error.encoding, "replace").removeprefix("\ufeff")))
    text = unix(text)
    if text.count("\n") > 2 * VALUE_LIMIT:
        raise findings.too_big(f"this file has over {2 * VALUE_LIMIT:,} lines; make it smaller", Place(name))
    findings.sources[name] = text.split("\n")

    def place(index: int) -> Place:
        return Place(name, text.count("\n", 0, index), index - text.rfind("\n", 0, index) - 1)

    control = CONTROL.search(text)
    if bad is not None:
        problem = Problem("encoding", "this character is not in UTF-8; save the file as UTF-8", place(bad))
        if control:
            raise problem
        findings.record(problem)
    elif control:
        problem = traps.control_character(control[0], place(control.start()))
        text, count = CONTROL.subn(" ", text, 20)
        if count == 20:
            raise problem
        findings.sources[name] = text.split("\n")
        findings.record(problem)
    if (directive := f"\n{text}".find("\n%TAG")) >= 0:  # the parser takes quadratic time over these
        raise Problem("yaml", "`%TAG` has no meaning in a scenario; remove the line", place(directive))
    if TIGHT_HASH.search(text):
        findings.hashed.add(name)
    return TABBED_BLANK.sub("", text) if "\t" in text else text


def unix(text: str) -> str:
    """YAML would break a line at the separators that word processors leave in pasted prose, though no editor does."""
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\u2028", " ").replace("\u2029", " ")
