"""`adventure new`: starts a scenario, with its schema beside it. It never overwrites anything."""

import argparse
import os
from pathlib import Path

from adventure.cli import Refusal
from adventure.core.files import typed_path
from adventure.core.problems import Problem, ScenarioError, printable
from adventure.core.shell import command_line
from adventure.game.walkthrough import name_of
from adventure.load import books
from adventure.load.loader import MAIN_FILE, YAML_SUFFIXES, files_of, main_file_of
from adventure.rules.book import Book
from adventure.rules.in_force import Unplayable
from adventure.tools.schema import schema_text
from adventure.tools.starter import starter


def arguments(parser: argparse.ArgumentParser) -> None:
    games = "; ".join(f"{game.id}: {game.summary.lower()}" for game in map(books.built_in, books.GAMES))
    parser.add_argument("name", metavar="NAME", help="the folder to make, or a name ending in .yaml for a single file")
    parser.add_argument(
        "--rules",
        default="none",
        metavar="BOOK",
        help=f"a rule book's name or path (default: none, a plain story). {games.replace('%', '%%')}",
    )


def run(args: argparse.Namespace) -> int:
    if not args.name.strip():
        raise Refusal("adventure: the scenario needs a name, as in: adventure new night-shift", 2)
    path, game = typed_path(args.name), book_called(args.rules)
    if path.name.lower() == MAIN_FILE:
        path = path.parent
    if path.suffix.lower() in YAML_SUFFIXES:
        name, story, schema = path.stem, path, path.with_suffix(".schema.json")
        owner = main_file_of(path.parent)
        if owner.exists():
            raise refusal(f"{path} would become a chapter of {owner}; make it in another folder")
    else:
        name = name_of(path) if path.is_dir() else path.name
        story, schema = path / MAIN_FILE, path / "schema.json"
    # A folder's other YAML files would all be read as chapters of the new story.
    for taken in (story, schema, *files_of(path)):
        if os.path.lexists(taken):
            raise refusal(f"{taken} already exists, and nothing was changed; pick another name")
    try:
        text = starter(game, name, schema.name)
    except Unplayable as fault:
        raise refusal(f"this book refuses its own defaults ({fault}); give its keys defaults that it accepts") from None
    create({story: text.encode(), schema: schema_text(game).encode(), **copies(game, story.parent / books.FOLDER)})
    typed = command_line(path)
    what = "plain story" if game.id == "none" else f"{game.title} scenario"
    print(printable(f"Started a {what} in {story}. Open it in a text editor, and try:"), end="\n\n")
    for command in ("play --watch", "check", "map"):
        print(printable(f"  adventure {command} {typed}"))
    return 0


def book_called(typed: str) -> Book:
    try:
        book = books.load_book(books.located(typed, None, "--rules"))
    except Problem as problem:
        raise Refusal(printable(f"adventure: {problem.message}"), 2) from None
    except ScenarioError as error:
        raise Refusal(str(error)) from None
    if not book.built_in and book.id.lower() in books.BUILT_IN:
        raise refusal(f"a story that names `{book.id}` gets the built-in book; rename the file")
    return book


def copies(game: Book, folder: Path) -> dict[Path, bytes]:
    """The book and those that it extends, as a story's folder of rules needs them."""
    files = {}
    for source in map(Path, game.sources):
        copy, data = folder / source.with_suffix(".yaml").name, source.read_bytes()
        if books.is_built_in(source) or (copy.is_file() and copy.read_bytes() == data):
            continue
        if os.path.lexists(copy):
            raise refusal(f"{copy} is a different book, and nothing was changed; start the story in another folder")
        files[copy] = data
    return files


def refusal(message: str) -> Refusal:
    return Refusal(printable(f"adventure: {message}"))


def create(files: dict[Path, bytes]) -> None:
    """Writes all the files or none, so that a full disk leaves nothing in the way of a second try."""
    made = []
    try:
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                made.append(path)
                file.write(data)
    except OSError:
        for path in made:
            path.unlink()
        raise
