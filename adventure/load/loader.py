"""Loads a scenario from a file or a folder."""

import gc
from collections.abc import Mapping
from pathlib import Path

from adventure.core.files import files_in
from adventure.core.problems import Problem, ScenarioError
from adventure.load.read_scenario import ScenarioReader
from adventure.load.yaml.nodes import Map, Node, Spoiled
from adventure.load.yaml.tree import Files
from adventure.story.model import Scenario

MAIN_FILE = "scenario.yaml"
YAML_SUFFIXES = (".yaml", ".yml")


def main_file_of(folder: Path) -> Path:
    """A folder's `scenario.yaml`, in whatever letter case it has it, since not every disk tells them apart."""
    variants = [file for file in files_in(folder, *YAML_SUFFIXES) if file.name.lower() == MAIN_FILE]
    return variants[-1] if variants else folder / MAIN_FILE  # the one in lower case sorts last


def root_of(path: Path) -> Path:
    """The folder that a `scenario.yaml` stands for. Any other path stands for itself."""
    usual = path.parent / MAIN_FILE
    if path.name.lower() == MAIN_FILE and path.is_file() and usual.is_file() and path.samefile(usual):
        return path.parent
    return path


def files_of(path: Path) -> list[Path]:
    """A scenario's files: the main one, then its chapters."""
    path = root_of(path)
    if not path.is_dir():
        return [path]
    main = main_file_of(path)
    return [main, *(file for file in files_in(path, *YAML_SUFFIXES) if file != main)]


def load(
    path: Path,
    rules: Mapping[str, str] | None = None,
    starts: Mapping[str, str] | None = None,
    facts: Mapping[str, str] | None = None,
    files: Files | None = None,
) -> Scenario:
    """The scenario at a path. Raises `ScenarioError`.

    `rules` overrides options and `starts` starting values, as a writer would type them. Under `book`, `rules` may
    name a rule book to use in place of the story's own. `facts` has conditions to put at the end of `always`, each
    under the option that it was typed after. A tool that wants the trees or the uses of names gives its own `files`.
    """
    path, files = root_of(path), files or Files()
    enabled = gc.isenabled()
    gc.disable()  # loading makes no garbage, and the collector would triple its time
    try:
        with files.collecting():
            if trees := trees_of(path, files):
                scenario = ScenarioReader(files, rules or {}, starts or {}).scenario(path, trees, facts or {})
                if not files.problems:
                    return scenario
    finally:
        if enabled:
            gc.enable()
    from adventure.load.other_tools import explained  # only a faulty scenario pays for the import

    raise ScenarioError(explained(path, files.problems, files.sources), files.sources)


def trees_of(path: Path, files: Files) -> list[Node]:
    """Each file's tree. If one is missing there are none, since its names would all be reported as unknown."""
    main, *parts = files_of(path)
    first = files.read(main, path)
    if str(main) not in files.sources:
        return []
    is_part = isinstance(first, Map) and not (first.get("title") or first.get("rules"))
    if is_part and main == path and main_file_of(path.parent).is_file():
        raise Problem("missing-key", "this file is one part of a scenario; name its folder instead", first.where)
    trees = [first, *(files.read(part, path) for part in parts)]
    return [] if any(isinstance(tree, Spoiled) for tree in trees) else trees
