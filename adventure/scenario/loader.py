"""Loads a scenario from a file or a folder."""

import gc
from collections.abc import Mapping
from pathlib import Path

from adventure.scenario.model import Scenario
from adventure.scenario.problems import Place, Problem, ScenarioError
from adventure.scenario.read_scenario import ScenarioReader
from adventure.scenario.reader import Abandoned, TooManyProblems
from adventure.scenario.tree import SIZE_LIMIT, Files, Node

MAIN_FILE = "scenario.yaml"


def root_of(path: Path) -> Path:
    """A folder's `scenario.yaml` stands for the folder."""
    return path.parent if path.name == MAIN_FILE and path.is_file() else path


def files_of(path: Path) -> list[Path]:
    """The main file first. Hidden files are what editors and other systems leave behind."""
    path = root_of(path)
    if not path.is_dir():
        return [path]
    parts = (file for file in path.glob("*") if file.suffix.lower() in (".yaml", ".yml") and file.name[0] != ".")
    return [path / MAIN_FILE, *sorted(file for file in parts if file.name != MAIN_FILE)]


def load(path: Path, rules: Mapping[str, str] | None = None, starts: Mapping[str, str] | None = None) -> Scenario:
    """`rules` overrides options and `starts` starting values, as a writer would type them. Raises `ScenarioError`."""
    path, files = root_of(path), Files()
    collecting = gc.isenabled()
    gc.disable()  # loading makes no garbage, and the collector would triple its time
    try:
        trees = [tree for file in files_of(path) if (tree := parse(file, path, files))]
        if len(trees) == len(files_of(path)):
            scenario = ScenarioReader(files, rules or {}, starts or {}).scenario(path, trees)
            if not files.problems:
                return scenario
    except Problem as problem:
        files.problems.append(problem)
    except (Abandoned, TooManyProblems):
        pass
    finally:
        if collecting:
            gc.enable()
    raise ScenarioError(files.problems, files.sources)


def parse(file: Path, root: Path, files: Files) -> Node | None:
    try:
        return files.parse(str(file), read(file, root, files))
    except Problem as problem:
        if problem.code == "too-big":
            raise
        files.problems.append(problem)
        return None


def read(file: Path, root: Path, files: Files) -> bytes:
    where = Place(str(file))
    try:
        if file != root and not file.resolve().is_relative_to(root.resolve()):
            raise Problem(
                "unreadable", "this is a link to a file outside the scenario's folder; copy the file in", where
            )
        if not file.is_file():
            raise Problem("unreadable", "there is no such file; check its name and folder", where)
        if files.size + file.stat().st_size > SIZE_LIMIT:
            raise Problem("too-big", "the scenario is over 32 MB; make it smaller", where)
        return file.read_bytes()
    except (OSError, RuntimeError) as error:
        raise Problem("unreadable", f"the file cannot be read ({error}); check its permissions", where) from None
