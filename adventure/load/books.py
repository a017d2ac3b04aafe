"""Finds and loads rule books: the built-in ones, a story's own, and any that the command line names."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pathlib import Path

from adventure.core.files import files_in, typed_path
from adventure.core.problems import Place, Problem, ScenarioError, Where, listed, quoted, suggestion
from adventure.load import book_keys
from adventure.load.read_book import BookReader
from adventure.load.read_book_values import BookValueReader
from adventure.load.yaml.diagnostics import Abandoned
from adventure.load.yaml.nodes import Map, Node, Spoiled
from adventure.load.yaml.tree import Files
from adventure.rules.book import Book
from adventure.rules.fields import Record

BOOK = "book"  # among a command's overrides of the rule options, the one that replaces the whole book
GAMES = ("third", "pilot", "battlebot")
BUILT_IN = (*GAMES, "none")
FOLDER = "rules"  # beside a scenario
SIZE_LIMIT = 256 * 1024  # bytes in one book's file
LINEAGE_LIMIT = 8  # books that extend one another


def built_in_file(name: str) -> Path:
    return Path(next(iter(import_module("adventure.content").__path__))) / FOLDER / f"{name}.yaml"


@cache
def built_in(name: str) -> Book:
    return read(built_in_file(name))


def folder_beside(scenario: Path) -> Path:
    return (scenario if scenario.is_dir() else scenario.parent) / FOLDER


def named(name: str, folder: Path, where: Where) -> Path:
    """The file of a built-in book, or else of one in this folder. Raises `Problem`."""
    if name.lower() in BUILT_IN:
        return built_in_file(name.lower())
    files = {file.stem: file for file in files_in(folder, ".yaml", ".yml")}
    if file := files.get(name) or {stem.lower(): file for stem, file in files.items()}.get(name.lower()):
        if not file.resolve().is_relative_to(folder.parent.resolve()):
            raise Problem("unreadable", "this book is a link to a file outside the folder; copy the file in", where)
        return file
    known = [*BUILT_IN, *files]
    cure = suggestion(Path(name).stem, known, f"use {listed(known)}, or write one as `{folder.name}/NAME.yaml`")
    raise Problem("unknown-name", f"no rule book is called {quoted(name)}; {cure}", where)


def located(typed: str, scenario: Path | None, option: str) -> Path:
    """The file that is meant by a name, or by a path from here or from the scenario's folder. Raises `Problem`."""
    path = typed_path(typed)
    for file in [path, folder_beside(scenario).parent / path] if scenario else [path]:
        if typed.lower() not in BUILT_IN and file.is_file():
            return file
    if path.suffix or len(path.parts) > 1:
        raise Problem("unreadable", f"there is no file {quoted(typed, 200)}; check its name", Place(option))
    return named(typed, folder_beside(scenario) if scenario else Path(FOLDER), Place(option))


def portable(overrides: Mapping[str, str], scenario: Path) -> dict[str, str]:
    """The overrides, with a book inside the scenario's folder named from there, so that the folder can be shared."""
    home, book = folder_beside(scenario).parent.resolve(), Path(overrides.get(BOOK, ""))
    return {**overrides, BOOK: book.relative_to(home).as_posix()} if book.is_relative_to(home) else dict(overrides)


def load_book(file: Path) -> Book:
    """Raises `ScenarioError`, with everything that is known to be wrong with the book."""
    if is_built_in(file):
        return built_in(file.stem)
    from adventure.load.book_odds import exhibits_of  # the tests vouch for the built-in books
    from adventure.rules.proofreading import proofread

    book = read(file)
    exhibits_of(book)
    if problems := proofread(book):
        raise ScenarioError(problems, book.sources)
    return book


def is_built_in(file: Path) -> bool:
    return file.stem in BUILT_IN and file == built_in_file(file.stem)


def read(file: Path) -> Book:
    files = Files()
    with files.collecting():
        tree = tree_of(file, files, [])
        book = BookReader(files, tree).book(file, is_built_in(file))
        if not files.problems:
            return book
    raise ScenarioError(files.problems, files.sources)


def tree_of(file: Path, files: Files, extenders: list[Path]) -> Node:
    """A book's tree, laid over that of any book which it extends."""
    if file.is_file() and file.stat().st_size > SIZE_LIMIT:
        raise Problem("too-big", "this rule book is over 256 KB; make it smaller", Place(str(file)))
    tree, reader = files.read(file, file), BookValueReader(files)
    if isinstance(tree, Spoiled):
        raise Abandoned
    if not isinstance(tree, Map) or tree.get("scenes"):
        message = "this is not a rule book; start one with `title`, `sheet`, `self` and `checks`, or with `extends`"
        raise Problem("missing-key", message, tree.where)
    reader.refuse_newer(tree, book_keys.FORMAT, "rule book")
    if not (extends := tree.get("extends")):
        return tree
    from adventure.load.extending import extended

    base = named(reader.label(extends), file.parent, extends.where)
    if base in (*extenders, file) or len(extenders) + 1 >= LINEAGE_LIMIT:
        message = f"books extend one another in a circle here, or over {LINEAGE_LIMIT} deep; extend another"
        raise Problem("conflict", message, extends.where)
    return extended(tree_of(base, files, [*extenders, file]), tree, Record(book_keys.BOOK))
