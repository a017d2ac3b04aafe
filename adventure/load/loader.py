"""Loads a scenario from a file or a folder."""

import gc
from collections.abc import Mapping
from pathlib import Path

from adventure.core.problems import Problem, ScenarioError
from adventure.load.read_scenario import ScenarioReader
from adventure.load.yaml.nodes import Map, Node, Spoiled
from adventure.load.yaml.tree import Files
from adventure.story.model import Scenario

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
    enabled = gc.isenabled()
    gc.disable()  # loading makes no garbage, and the collector would triple its time
    try:
        with files.collecting():
            if trees := trees_of(path, files):
                scenario = ScenarioReader(files, rules or {}, starts or {}).scenario(path, trees)
                if not files.problems:
                    return scenario
    finally:
        if enabled:
            gc.enable()
    raise ScenarioError(files.problems, files.sources)


def trees_of(path: Path, files: Files) -> list[Node]:
    """Empty unless every file gave one, since the names in a missing file would all be reported as unknown."""
    main, *parts = files_of(path)
    first = files.read(main, path)
    if str(main) not in files.sources:
        return []
    is_part = isinstance(first, Map) and not (first.get("title") or first.get("rules"))
    if is_part and main == path and (path.parent / MAIN_FILE).is_file():
        raise Problem("missing-key", "this file is one part of a scenario; name its folder instead", first.where)
    trees = [first, *(files.read(part, path) for part in parts)]
    return [] if any(isinstance(tree, Spoiled) for tree in trees) else trees
