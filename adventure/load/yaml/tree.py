"""Turns a scenario's files into trees, going on past each fault so that one run can report them all."""

from pathlib import Path

from adventure.core.limits import SIZE_LIMIT
from adventure.core.problems import Place, Problem, Where
from adventure.load.yaml.decoding import decoded
from adventure.load.yaml.diagnostics import Diagnostics
from adventure.load.yaml.nodes import Node, Spoiled
from adventure.load.yaml.prepared import PREPARED, tree_from

FILE_COST = 40  # opening a file takes as long as reading this many values
MENDING_LIMIT = 4 * 2**20  # a bigger file is not read twice


class Files(Diagnostics):
    """The files of one load. A file that gives no tree at all is reported, and comes back `Spoiled`."""

    def read(self, file: Path, root: Path) -> Node:
        """The tree of a file, which is either `root` itself or in that folder."""
        try:
            fault = reason_not_to_open(file, root)
            if not fault:
                with file.open("rb") as stream:
                    return self.parse(str(file), stream.read(min(file.stat().st_size, SIZE_LIMIT) + 1))
        except (OSError, RuntimeError) as error:  # a loop of links is a RuntimeError
            reason = getattr(error, "strerror", "") or "its links go round in a circle"
            fault = f"the file cannot be read ({reason}); check it and its permissions"
        self.report("unreadable", fault, Place(str(file)))
        return Spoiled(Place(str(file)))

    def parse(self, name: str, data: bytes) -> Node:
        """The tree of a file's bytes."""
        self.spend(FILE_COST, Place(name), len(data))
        if PREPARED and data in PREPARED:
            decoded(name, data, self)
            return tree_from(PREPARED[data], name)
        import yaml  # a site never gets this far, and would have to compile it

        from adventure.load.yaml.builder import Misread, TreeBuilder

        try:
            text = decoded(name, data, self)
            reported, values, size = len(self.problems), self.values, self.size
            try:
                return TreeBuilder(self, name, text).document()
            except Misread as error:
                stopped = error.where
            except yaml.MarkedYAMLError as error:
                stopped = error.problem_mark or Place(name)
                if "nesting" in (error.problem or ""):  # the parser looks ahead, so it can meet its own limit first
                    raise self.too_deep(stopped) from None
            earlier = self.problems[reported:]
            del self.problems[reported:]
            self.values, self.size = values, size
            return self.salvage(name, stopped, earlier, read_again=len(data) < MENDING_LIMIT)
        except Problem as problem:
            self.record(problem)
        return Spoiled(Place(name))

    def salvage(self, name: str, stopped: Where, earlier: list[Problem], read_again: bool) -> Node:
        """What is left of a file that YAML refused. `earlier` is what had been found before it did."""
        import yaml

        from adventure.load.yaml.builder import TreeBuilder
        from adventure.load.yaml.syntax import Proofreader  # only a faulty scenario pays for the import

        mended = Proofreader(self, name, stopped).proofread()
        reported = len(self.problems)
        try:
            if mended is not None and read_again:
                return TreeBuilder(self, name, mended, mended=True).document()
        except yaml.MarkedYAMLError:
            del self.problems[reported:]
        reported_lines = {(problem.where.name, problem.where.line) for problem in self.problems}
        self.problems += [each for each in earlier if (each.where.name, each.where.line) not in reported_lines]
        return Spoiled(Place(name))


def reason_not_to_open(file: Path, root: Path) -> str:
    if file != root and not file.resolve().is_relative_to(root.resolve()):
        return "this is a link to a file outside the scenario's folder; copy the file in"
    if not file.exists():
        cure = "check its name" if file == root else "add it, or name another folder"
        return f"there is no such file; {cure}"
    return "" if file.is_file() else "this is not an ordinary file; rename or remove it"
